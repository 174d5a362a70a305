"""A multilingual extractive summarizer that chooses whole summaries, not sentences.

The names exported here are the public interface, with the helpers for plugins' commands in
`holsum.cli`. Every other module may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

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
from .spaces.options import choose_space, space_options
from .summarizer import Summarizer, split, summarize
from .summary import Summary
from .task import Task
from .text import Text
from .words import count_words

if TYPE_CHECKING:
    from .evaluation.results import Evaluation
    from .evaluation.run import evaluate
    from .spaces.importing import import_space
    from .spaces.stored import WordSpace
    from .spaces.training import add_to_space, merge_spaces, train_space

_ON_DEMAND = {
    "Evaluation": ".evaluation.results",
    "WordSpace": ".spaces.stored",
    "add_to_space": ".spaces.training",
    "evaluate": ".evaluation.run",
    "import_space": ".spaces.importing",
    "merge_spaces": ".spaces.training",
    "train_space": ".spaces.training",
}
"""Names that a plain summary does not need, and the modules that are imported at first use."""


def __getattr__(name: str) -> Any:
    if name not in _ON_DEMAND:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_ON_DEMAND[name], __name__), name)


__all__ = [
    "Budget",
    "Document",
    "Evaluation",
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
    "WordSpace",
    "add_to_space",
    "choose_space",
    "count_words",
    "evaluate",
    "explain",
    "headline",
    "hookimpl",
    "import_space",
    "load_pack",
    "merge_spaces",
    "read_corpus",
    "read_document",
    "read_text",
    "score",
    "space_options",
    "split",
    "summarize",
    "summarize_batch",
    "summarize_each",
    "train_space",
]
