"""Counting a language model's tokens, with the caller's own tokenizer."""

import math
import os
from collections.abc import Callable, Mapping
from copy import deepcopy
from dataclasses import dataclass
from functools import cached_property, lru_cache
from numbers import Integral
from pathlib import Path
from typing import Any

from holsum.errors import HolsumError, UsageError


@dataclass(frozen=True)
class TokenCounter:
    """Counts the tokens of a string. `encode` gives those tokens, or their number."""

    encode: Callable[[str], Any]

    @classmethod
    def of(cls, tokenizer: Any) -> "TokenCounter":
        """Accept a callable, an object with `encode`, a `tokenizer.json` or a Hugging Face name."""
        if isinstance(tokenizer, str | os.PathLike):
            return _load(os.fspath(tokenizer))
        if hasattr(tokenizer, "no_truncation"):
            return cls(_without_fixed_length(deepcopy(tokenizer)).encode)
        encode = getattr(tokenizer, "encode", tokenizer)
        if not callable(encode):
            raise UsageError(
                f"tokenizer cannot be {type(tokenizer).__name__}; give a function from a text to"
                " its tokens, a Hugging Face name or a tokenizer.json"
            )
        return cls(encode)

    def __call__(self, text: str) -> int:
        tokens = self.encode(text)
        if isinstance(tokens, Mapping):  # As a tokenizer of `transformers` gives when called.
            tokens = tokens.get("input_ids")
        if isinstance(tokens, Integral):
            return int(tokens)
        if hasattr(tokens, "shape"):  # An array or a tensor, perhaps as a batch of one.
            return math.prod(tokens.shape)
        if isinstance(tokens, list) and len(tokens) == 1 and isinstance(tokens[0], list):
            [tokens] = tokens
        try:
            return len(tokens) if hasattr(tokens, "__len__") else len(list(tokens))
        except TypeError:
            kind = type(tokens).__name__
            raise UsageError(f"the tokenizer gave {kind}; give tokens or their number") from None

    @cached_property
    def overhead(self) -> int:
        """Counts the tokens that any text gets, such as [CLS] and [SEP]."""
        return self("")

    @cached_property
    def line_break(self) -> int:
        """Counts the tokens that a line break between two sentences adds."""
        return max(self("A.\nA.") - 2 * self("A.") + self.overhead, 0)


@lru_cache(maxsize=4)
def _load(name: str) -> TokenCounter:
    try:
        from tokenizers import Tokenizer
    except ImportError:
        raise HolsumError(
            "--tokenizer needs the `tokenizers` library; install holsum's `tokens` extra"
        ) from None
    path = Path(name, "tokenizer.json") if Path(name).is_dir() else Path(name)
    is_file = path.suffix.lower() == ".json" or path.exists()
    try:
        tokenizer = Tokenizer.from_file(str(path)) if is_file else Tokenizer.from_pretrained(name)
    except Exception as error:  # The library raises bare Exceptions.
        remedy = "give a tokenizer.json" if is_file else "check the name and the connection"
        raise HolsumError(f"{name}: no tokenizer could be loaded; {remedy}") from error
    return TokenCounter(_without_fixed_length(tokenizer).encode)


def _without_fixed_length(tokenizer: Any) -> Any:
    """Turn off the truncation and padding that many a `tokenizer.json` asks for."""
    tokenizer.no_truncation()
    tokenizer.no_padding()
    return tokenizer
