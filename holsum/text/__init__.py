"""From documents to sentences and terms: what a method chooses from."""

from .text import Text

__all__ = ["Text"]
