"""A multilingual extractive summarizer that chooses whole summaries, not sentences.

The names exported here are the public interface, with the helpers for plugins' commands in
`holsum.cli`. Every other module may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .batch import summarize_batch, summarize_each
    from .budget import Budget
    from .corpora import read_corpus
    from .decoding import open_text, read_text
    from .document import Document, Sentence
    from .errors import HolsumError, UsageError
    from .evaluation.results import Evaluation
    from .evaluation.run import evaluate
    from .evaluator import Evaluator
    from .explanation import explain
    from .files import read_document
    from .headlines import HeadlineMethod, headline
    from .hookspecs import hookimpl
    from .learning.tuning import Tuning, tune
    from .method import Method, Option
    from .packs import Pack, list_packs, load_pack
    from .parsing import Token
    from .porting.checking import check_pack
    from .porting.creating import new_pack
    from .scoring import score
    from .spaces.importing import import_space
    from .spaces.options import choose_space, space_options
    from .spaces.stored import WordSpace
    from .spaces.training import add_to_space, merge_spaces, train_space
    from .summarizer import Summarizer, split, summarize
    from .summary import Summary
    from .task import Task
    from .text import Text
    from .words import count_words

_ON_DEMAND = {
    "Budget": ".budget",
    "Document": ".document",
    "Evaluation": ".evaluation.results",
    "Evaluator": ".evaluator",
    "HeadlineMethod": ".headlines",
    "HolsumError": ".errors",
    "Method": ".method",
    "Option": ".method",
    "Pack": ".packs",
    "Sentence": ".document",
    "Summarizer": ".summarizer",
    "Summary": ".summary",
    "Task": ".task",
    "Text": ".text",
    "Token": ".parsing",
    "Tuning": ".learning.tuning",
    "UsageError": ".errors",
    "WordSpace": ".spaces.stored",
    "add_to_space": ".spaces.training",
    "check_pack": ".porting.checking",
    "choose_space": ".spaces.options",
    "count_words": ".words",
    "evaluate": ".evaluation.run",
    "explain": ".explanation",
    "headline": ".headlines",
    "hookimpl": ".hookspecs",
    "import_space": ".spaces.importing",
    "list_packs": ".packs",
    "load_pack": ".packs",
    "merge_spaces": ".spaces.training",
    "new_pack": ".porting.creating",
    "open_text": ".decoding",
    "read_corpus": ".corpora",
    "read_document": ".files",
    "read_text": ".decoding",
    "score": ".scoring",
    "space_options": ".spaces.options",
    "split": ".summarizer",
    "summarize": ".summarizer",
    "summarize_batch": ".batch",
    "summarize_each": ".batch",
    "train_space": ".spaces.training",
    "tune": ".learning.tuning",
}
"""Each name's module, imported at first use, so that a program pays only for what it calls."""

if not TYPE_CHECKING:  # A type checker would take any misspelt name for one of these.

    def __getattr__(name: str) -> object:
        if name not in _ON_DEMAND:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        globals()[name] = getattr(import_module(_ON_DEMAND[name], __name__), name)
        return globals()[name]


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})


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
    "Tuning",
    "UsageError",
    "WordSpace",
    "add_to_space",
    "check_pack",
    "choose_space",
    "count_words",
    "evaluate",
    "explain",
    "headline",
    "hookimpl",
    "import_space",
    "list_packs",
    "load_pack",
    "merge_spaces",
    "new_pack",
    "open_text",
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
    "tune",
]
