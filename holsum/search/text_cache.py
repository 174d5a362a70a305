"""Remembering work on a text for as long as the text lives, so that a further query is cheap."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar
from weakref import WeakKeyDictionary

from holsum.text import Text

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def cached_per_text(
    function: Callable[Concatenate[Text, Arguments], Result],
) -> Callable[Concatenate[Text, Arguments], Result]:
    """Keep a function's last result for each text. That result must not refer to the text."""
    last: WeakKeyDictionary[Text, tuple[Any, Result]] = WeakKeyDictionary()

    @wraps(function)
    def cached(text: Text, /, *args: Arguments.args, **keywords: Arguments.kwargs) -> Result:
        known = last.get(text)
        if known is None or known[0] != (args, keywords):
            known = last[text] = (args, keywords), function(text, *args, **keywords)
        return known[1]

    return cached
