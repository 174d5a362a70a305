"""The installed plugins, and who is to blame when one fails."""

import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from traceback import walk_tb
from typing import Any

import pluggy

from holsum import hookspecs
from holsum.contracts.signatures import check_signature
from holsum.errors import HolsumError, PluginError, UsageError, suggestion

PACK_MODULES = "holsum_pack_"
"""How the module name of a pack's `plugin.py` begins."""

_RETURNED_FUNCTIONS = {
    "holsum_sentence_splitter": "text",
    "holsum_tokenizer": "text",
    "holsum_stemmer": "words",
    "holsum_parser": "sentences",
    "holsum_document_reader": "path",
}
"""The hooks that return a function, with that function's one argument."""
_OFFERED_FUNCTIONS = {
    "holsum_methods": ("select", ("text", "budget")),
    "holsum_headline_methods": ("write", ("text", "bytes")),
    "holsum_evaluators": ("score", ("task", "summary", "pack")),
}
"""The hooks that offer objects, with the attribute that is called and its first arguments."""
_checked: dict[tuple[str, str], object] = {}
"""By hook and name, the objects whose signatures have been checked, which is slow."""


def manager(*pack_plugins: object) -> pluggy.PluginManager:
    """Register the installed plugins and then `pack_plugins`, which take precedence."""
    plugins = pluggy.PluginManager("holsum")
    plugins.add_hookspecs(hookspecs)
    for plugin in (*(loaded for _, loaded in _installed()), *pack_plugins):
        try:
            plugins.register(plugin)
            plugins.check_pending()
        except pluggy.PluginValidationError as error:
            cause = " ".join(str(error).split())
            raise PluginError(f"a plugin does not fit holsum's hooks: {cause}") from error
    plugins.add_hookcall_monitoring(lambda *call: None, _check_returned_function)
    return plugins


@cache
def hooks() -> pluggy.HookRelay:
    """Return the hooks without any pack's own plugin."""
    return manager().hook


@cache
def offered(hook: str) -> dict[str, Any]:
    """Return what plugins offer through a hook, by name. The highest in precedence keeps a name."""
    with blame_plugins():
        offers = getattr(hooks(), hook)()[::-1]
        try:
            return {item.name: item for items in offers for item in items}
        except (TypeError, AttributeError) as error:
            raise PluginError(
                f"a plugin's {hook} must return a list of named objects: {error}"
            ) from error


def find(hook: str, name: str, kind: str) -> Any:
    """Return the method or evaluator called `name`. `kind` is what a message calls it."""
    known = offered(hook)
    if name not in known:
        raise UsageError(f"unknown {kind} {name!r}; {suggestion(name, known)}")
    found, (attribute, arguments) = known[name], _OFFERED_FUNCTIONS[hook]
    if _checked.get((hook, name)) is not found:
        keywords = [option.name for option in found.options]
        keywords += ["references"] if getattr(found, "uses_references", False) else []
        check_signature(getattr(found, attribute, None), f"{kind} {name}", arguments, keywords)
        _checked[hook, name] = found
    return found


@contextmanager
def blame_plugins() -> Iterator[None]:
    """Turn an exception that passed through a plugin's code into an error that names the plugin."""
    try:
        yield
    except (HolsumError, BrokenPipeError, MemoryError):
        raise
    except Exception as error:
        if type(error).__module__.startswith("click."):  # How a command stops or reports misuse.
            raise
        modules = [frame.f_globals.get("__name__", "") for frame, _ in walk_tb(error.__traceback__)]
        if isinstance(error, OSError):  # A full disk is no fault of the plugins that ship here.
            modules = [module for module in modules if not _is_built_in(module)]
        culprit = next(filter(None, map(_plugin_of, reversed(modules))), None)
        if culprit is None:
            raise
        raise plugin_failure(culprit, error) from error


def plugin_failure(plugin: str, error: Exception) -> PluginError:
    """Make the one-line error for an exception that `plugin` raised."""
    cause = " ".join(f"{type(error).__name__}: {error}".split())
    return PluginError(f"plugin {plugin} failed with {cause}; repair or remove it")


def _check_returned_function(
    outcome: pluggy.Result[Any], hook: str, impls: Sequence[object], arguments: Mapping[str, Any]
) -> None:
    if hook in _RETURNED_FUNCTIONS and (function := outcome.get_result()) is not None:
        check_signature(function, f"a plugin's {hook}", [_RETURNED_FUNCTIONS[hook]])


def _plugin_of(module: str) -> str | None:
    """Name the plugin that a module belongs to, if any."""
    if module.startswith(PACK_MODULES):
        return sys.modules[module].__file__
    for entry, _ in _installed():
        package = entry.module if _is_built_in(entry.module) else entry.module.partition(".")[0]
        if f"{module}.".startswith(f"{package}.") and not _is_core(entry.module):
            return repr(entry.name)
    return None


def _is_built_in(module: str) -> bool:
    return module.startswith("holsum.")


def _is_core(module: str) -> bool:
    return _is_built_in(module) and module.split(".")[1] not in ("plugins", "languages")


@cache
def _installed() -> list[tuple[Any, object]]:
    """Load each entry point's plugin once, the built-in ones first so that others override them."""
    from importlib.metadata import entry_points

    def precedence(entry: Any) -> tuple[bool, bool, str]:
        return not _is_built_in(entry.module), not _is_core(entry.module), entry.name

    installed: dict[int, tuple[Any, object]] = {}
    for entry in sorted(entry_points(group="holsum"), key=precedence):
        try:
            plugin = entry.load()
        except Exception as error:
            raise plugin_failure(repr(entry.name), error) from error
        installed.setdefault(id(plugin), (entry, plugin))
    return list(installed.values())
