"""Checking that a plugin's function can be called as holsum will call it."""

import inspect
from collections.abc import Iterable, Sequence

from holsum.errors import PluginError


def check_signature(
    function: object, owner: str, arguments: Sequence[str], keywords: Iterable[str] = ()
) -> None:
    """Raise PluginError unless `function` takes `arguments` by position and `keywords` by name.

    A call with the wrong arguments fails before it enters the plugin, so its traceback would not
    show whose fault it is.
    """
    keywords = list(keywords)
    expected = f"a function of ({', '.join([*arguments, *keywords])})"
    if not callable(function):
        raise PluginError(f"{owner} must give {expected}, not {type(function).__name__}")
    try:
        signature = inspect.signature(function, follow_wrapped=False)
    except ValueError:  # Some functions written in C declare none.
        return
    try:
        signature.bind(*arguments, **dict.fromkeys(keywords))
    except TypeError as error:
        raise PluginError(f"{owner} must give {expected}: {error}") from error
