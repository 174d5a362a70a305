"""A multilingual extractive summarizer that chooses whole summaries, not sentences.

The names exported here are the public interface, with the helpers for plugins' commands in
`holsum.cli`. Every other module may change.
"""

from .batch import summarize_batch, summarize_each
from .budget import Budget
from .corpora import read_corpus
from .decoding import read_text
from .document import Document, Sentence
from .errors import HolsumError, UsageError
from .evaluator import Evaluator
from .explanation import explain
from .files import read_document
from .headlines import HeadlineMethod, headline
from .hookspecs import hookimpl
from .method import Method, Option
from .packs import Pack, load_pack
from .parsing import Token
from .scoring import score
from .summarizer import Summarizer, split, summarize
from .summary import Summary
from .task import Task
from .text import Text
from .words import count_words

__all__ = [
    "Budget",
    "Document",
    "Evaluator",
    "HeadlineMethod",
    "HolsumError",
    "Method",
    "Option",
    "Pack",
    "Sentence",
    "Summarizer",
    "Summary",
    "Task",
    "Text",
    "Token",
    "UsageError",
    "count_words",
    "explain",
    "headline",
    "hookimpl",
    "load_pack",
    "read_corpus",
    "read_document",
    "read_text",
    "score",
    "split",
    "summarize",
    "summarize_batch",
    "summarize_each",
]
