"""A multilingual extractive summarizer that chooses whole summaries, not sentences.

The names exported here are the public interface, with the helpers for plugins' commands in
`holsum.cli`. Every other module may change.
"""

from .budget import Budget
from .corpora import read_corpus
from .document import Document, Sentence
from .errors import HolsumError, UsageError
from .files import read_text
from .hookspecs import hookimpl
from .method import Method, Option
from .packs import Pack, load_pack
from .scoring import score
from .summarizer import Summarizer, split, summarize
from .summary import Summary
from .task import Task
from .text import Text

__all__ = [
    "Budget",
    "Document",
    "HolsumError",
    "Method",
    "Option",
    "Pack",
    "Sentence",
    "Summarizer",
    "Summary",
    "Task",
    "Text",
    "UsageError",
    "hookimpl",
    "load_pack",
    "read_corpus",
    "read_text",
    "score",
    "split",
    "summarize",
]
