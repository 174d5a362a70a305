"""Holds the options that say how files are read."""

from dataclasses import dataclass
from typing import Self

from holsum._helpers.decoding import check_encoding
from holsum._helpers.files import byte_limit


@dataclass(frozen=True)
class ReadOptions:
    """Says how to read files, in the terms that the reader hooks take.

    Attributes:
        encoding: The encoding of text files, if the user named one.
        limit: The most bytes to read or unpack at once.
        column: The column of a table that holds the texts.
    """

    encoding: str | None
    limit: int
    column: str | None = None

    @classmethod
    def of(
        cls, encoding: str | None = None, max_mb: float | None = None, column: str | None = None
    ) -> Self:
        """Check and convert the arguments of a public function."""
        check_encoding(encoding)
        return cls(encoding, byte_limit(max_mb), column)
