"""The installed plugins, and who is to blame when one fails."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from traceback import walk_tb
from typing import Any

import pluggy

from holsum import hookspecs
from holsum.errors import HolsumError, PluginError, UsageError, suggestion

PACK_MODULES = "holsum_pack_"
"""How the module name of a pack's `plugin.py` begins."""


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
    return plugins


@cache
def hooks() -> pluggy.HookRelay:
    """The hooks that belong to no language."""
    return manager().hook


@cache
def offered(hook: str) -> dict[str, Any]:
    """What plugins offer through a hook, by name. The plugin of highest precedence keeps a name."""
    with blame_plugins():
        return {item.name: item for items in getattr(hooks(), hook)()[::-1] for item in items}


def find(hook: str, name: str, kind: str) -> Any:
    """The object called `name` among those offered through a hook."""
    known = offered(hook)
    if name not in known:
        raise UsageError(f"unknown {kind} {name!r}; {suggestion(name, known)}")
    return known[name]


@contextmanager
def blame_plugins() -> Iterator[None]:
    """Turn an exception that passed through a plugin's code into an error that names the plugin."""
    try:
        yield
    except (HolsumError, BrokenPipeError, MemoryError):
        raise
    except Exception as error:
        modules = [frame.f_globals.get("__name__", "") for frame, _ in walk_tb(error.__traceback__)]
        culprit = next(filter(None, map(_plugin_of, reversed(modules))), None)
        if culprit is None:
            raise
        raise plugin_failure(culprit, error) from error


def plugin_failure(plugin: str, error: Exception) -> PluginError:
    cause = " ".join(f"{type(error).__name__}: {error}".split())
    return PluginError(f"plugin {plugin} failed with {cause}; repair or remove it")


def _plugin_of(module: str) -> str | None:
    if module.startswith(PACK_MODULES):
        return sys.modules[module].__file__
    for entry, _ in _installed():
        if _is_core(entry):
            continue
        package = entry.module if _is_built_in(entry) else entry.module.partition(".")[0]
        if f"{module}.".startswith(f"{package}."):
            return repr(entry.name)
    return None


def _is_core(entry: Any) -> bool:
    """Tell whether an entry point is the core's own, whose faults are not a plugin's."""
    return _is_built_in(entry) and entry.module.split(".")[1] not in ("plugins", "languages")


def _is_built_in(entry: Any) -> bool:
    return bool(entry.module.startswith("holsum."))


@cache
def _installed() -> list[tuple[Any, object]]:
    """Entry points with their plugins, the built-in ones first so that any other overrides them."""
    from importlib.metadata import entry_points

    def precedence(entry: Any) -> tuple[bool, bool, str]:
        return not _is_built_in(entry), not _is_core(entry), entry.name

    installed = []
    for entry in sorted(entry_points(group="holsum"), key=precedence):
        try:
            installed.append((entry, entry.load()))
        except Exception as error:
            raise plugin_failure(repr(entry.name), error) from error
    return installed
