"""What holsum raises."""

from collections.abc import Iterable


class HolsumError(Exception):
    """The base of every error that input can cause. Its message is one line."""


class UsageError(HolsumError, ValueError):
    """The options are wrong, whatever the input."""


class PluginError(HolsumError):
    """A plugin or a pack's code raised; the original is `__cause__`."""


def suggestion(name: str, known: Iterable[str]) -> str:
    """The remedy for a name that is not known: the nearest one, or else the choices."""
    from difflib import get_close_matches

    choices = sorted(known)
    if nearest := get_close_matches(name.lower(), choices, n=1):
        return f"did you mean {nearest[0]!r}?"
    return f"choose from {', '.join(choices[:12])}{' and more' if len(choices) > 12 else ''}"


def too_large(name: object, limit: int) -> HolsumError:
    """The refusal of input past `limit` bytes."""
    return HolsumError(f"{name}: more than {limit / 1e6:g} MB; split it, or raise --max-mb")
