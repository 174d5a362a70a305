"""What holsum raises."""

from collections.abc import Iterable


class HolsumError(Exception):
    """Reports anything that bad input can cause. Its message is one line."""


class UsageError(HolsumError, ValueError):
    """Reports options that are wrong, whatever the input."""


class PluginError(HolsumError):
    """Reports a plugin or pack that failed or broke its contract. What it raised is `__cause__`."""


def suggestion(name: str, known: Iterable[str]) -> str:
    """Return the remedy for a name that is not known: the nearest one, or else the choices."""
    from difflib import get_close_matches

    choices = sorted(known)
    if nearest := get_close_matches(name.lower(), choices, n=1):
        return f"did you mean {nearest[0]!r}?"
    return f"choose from {', '.join(choices[:12])}{' and more' if len(choices) > 12 else ''}"


def too_large(name: object, limit: int) -> HolsumError:
    """Make the error for input past `limit` bytes."""
    return HolsumError(f"{name}: more than {limit / 1e6:g} MB; split it, or raise --max-mb")
