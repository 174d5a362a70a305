"""How far the people of an extract corpus agree, by Krippendorff's alpha.

Each sentence is a unit, and each person who read its text codes it as chosen or not. The data are
nominal, and people need not have read the same texts (Krippendorff 2004, chapter 11).
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any

import numpy as np

from holsum import registry
from holsum._helpers.arrays import Floats
from holsum.contracts.task import Task
from holsum.errors import HolsumError
from holsum.packs import Folders, Pack, load_pack

from . import statistics
from .cases import with_numbered_extracts
from .corpus import File, load_corpus
from .notes import Notes
from .tables import aligned

_FEWEST_TEXTS = 5
"""With fewer, the interval comes from resampling sentences, since texts give too few samples."""


@dataclass(frozen=True)
class Person:
    """Holds one person's figures. An alpha is None where it is not defined.

    Attributes:
        texts: How many texts they share with someone else.
        sentences: How many sentences they chose in a text, on average.
        alpha: Alpha over the pairs of this person and each other one.
        alpha_without: The corpus's alpha with this person left out.
        low: Whether their alpha is under half that of the corpus without them, which is positive.
    """

    texts: int
    sentences: float
    alpha: float | None
    alpha_without: float | None
    low: bool


@dataclass(frozen=True)
class Agreement:
    """Holds the agreement among the people of a corpus. `str()` gives the table.

    Attributes:
        alpha: Krippendorff's alpha: 1 if all choose alike, 0 if they agree as often as by chance.
        interval: Its 95% bootstrap interval.
        people: By name, lowest alpha first, each person's `texts`, mean number of `sentences`,
            `alpha` with the others, the corpus's `alpha_without` them, and whether they are `low`.
        texts: By id, the alpha of each text that two people or more have read. It is None if
            everyone chose every sentence.
        notes: What was skipped or did not align.
    """

    alpha: float
    interval: tuple[float, float]
    people: Mapping[str, Person]
    texts: Mapping[str, float | None]
    notes: Sequence[str]

    def to_dict(self) -> dict[str, Any]:
        """Return plain data for JSON."""
        return asdict(self)

    def __str__(self) -> str:
        def shown(alpha: float | None) -> str:
            return "-" if alpha is None else f"{alpha:.2f}"

        rows = [["person", "texts", "sentences", "alpha", "alpha without", ""]]
        for name, p in self.people.items():
            sizes = str(p.texts), f"{p.sentences:.1f}"
            rows.append([name, *sizes, shown(p.alpha), shown(p.alpha_without), "low" * p.low])
        low, high = self.interval
        return "\n".join(
            [
                f"Krippendorff's alpha: {self.alpha:.3f} (95% interval {low:.3f} to {high:.3f});"
                f" texts: {len(self.texts)}, people: {len(self.people)}",
                "",
                *aligned(rows, numbers=True),
                "",
                "alpha is a person's agreement with the others: 1 is perfect, and 0 is chance.",
                "low marks one that is under half the alpha of the corpus without that person.",
            ]
        )


def agreement(
    corpus: File | Iterable[Task],
    language: str | Pack | None = None,
    *,
    seed: int = 0,
    packs: Folders = None,
    encoding: str | None = None,
    max_mb: float | None = None,
) -> Agreement:
    """Measure how far people chose the same sentences.

    Args:
        corpus: A path that `read_corpus` reads, or tasks.
        language: For every task. Default: the task's own, or else detected. It matters only for
            a language's own layout, and for extracts that are given as text.
        seed: For the bootstrap.
        packs: Folders to look for packs in first.
        encoding: Of the files, when it is not to be detected.
        max_mb: The most megabytes of text in one task. Default: 100.

    Returns:
        Krippendorff's alpha with its interval, and the figures of each person and text.

    Raises:
        HolsumError: The corpus is malformed, or has no text on which people could disagree.

    Example:
        >>> votes = {"Ann": [0, 1], "Bo": [0, 1], "Cy": [0, 3]}
        >>> task = holsum.Task("a", [], sentences=["A.", "B.", "C.", "D."], extracts=votes)
        >>> found = holsum.agreement([task])
        >>> round(found.alpha, 2), list(found.people)
        (0.39, ['Cy', 'Ann', 'Bo'])
    """
    notes = Notes()
    with registry.blame_plugins():
        pack = load_pack(language, packs) if isinstance(language, str) else language
        loaded = load_corpus(corpus, pack, encoding, max_mb, notes)
        settings = {"packs": packs, "max_mb": max_mb}
        tasks = [with_numbered_extracts(task, pack, notes, settings) for task in loaded.tasks]
    shared = [task for task in tasks if len(task.extracts) > 1]
    if 0 < len(shared) < len(tasks):
        note = f"{len(tasks) - len(shared)} of {len(tasks)} texts have fewer than two extracts"
        notes.add("skipped tasks", f"{loaded.path}: {note}, and are skipped")
    if not all(task.people for task in shared):
        note = "people without names are numbered in each text, so a number may be several people"
        notes.add("unnamed people", f"{loaded.path}: {note}")
    told = notes.tell()
    if not shared:
        raise HolsumError(
            f"{loaded.path}: no text has the extracts of two people; add some (a reference counts"
            " only if it is copied from the text)"
        )

    labels = [_labels(task) for task in shared]
    by_sentence = [_coincidences(some) for some in labels]
    by_text = np.array([some.sum(axis=0) for some in by_sentence])
    alpha = _defined(_alpha(by_text.sum(axis=0)))
    if alpha is None:
        raise HolsumError(f"{loaded.path}: everyone chose every sentence; ask for shorter extracts")
    units = by_text if len(shared) >= _FEWEST_TEXTS else np.concatenate(by_sentence)
    resampled = len(units) * statistics.bootstrap_means(units, np.random.default_rng(seed))
    return Agreement(
        alpha,
        statistics.percentile_interval(_alpha(resampled.T)),
        _people(shared, labels, by_text),
        {task.id: _defined(_alpha(sums)) for task, sums in zip(shared, by_text, strict=True)},
        told,
    )


def _labels(task: Task) -> Floats:
    """Return (people, sentences), with 1 where a person chose a sentence and 0 elsewhere."""
    numbers = np.arange(len(task.sentences))
    return np.array([np.isin(numbers, extract) for extract in task.extracts], float)


def _coincidences(labels: Floats) -> Floats:
    """Return (sentences, 3): each one's part in the coincidence matrix, as `_alpha` takes it."""
    people, votes = len(labels), labels.sum(axis=0)
    if people < 2:  # No value can be paired.
        return np.zeros((len(votes), 3))
    return np.column_stack([votes * (people - votes) / (people - 1), votes, people - votes])


def _alpha(sums: Floats) -> Floats:
    """Return one less the ratio of observed to expected disagreement, or NaN if none is expected.

    `sums` are the coincidence matrix's cell off the diagonal, and its margins for 1 and for 0.
    """
    mismatches, ones, zeros = sums
    with np.errstate(invalid="ignore"):
        return np.asarray(1 - mismatches * (ones + zeros - 1) / (ones * zeros))


def _people(tasks: Sequence[Task], labels: Sequence[Floats], by_text: Floats) -> dict[str, Person]:
    """Return each person's figures, the lowest alpha first."""
    rows_of: dict[str, dict[int, list[int]]] = {}
    for text, task in enumerate(tasks):
        for row, name in enumerate(task.people or map(str, range(1, len(task.extracts) + 1))):
            rows_of.setdefault(name, {}).setdefault(text, []).append(row)

    people = {}
    for name, texts in rows_of.items():
        paired, rest, sizes = np.zeros(3), np.delete(by_text, list(texts), axis=0).sum(axis=0), []
        for text, rows in texts.items():
            # Someone may have sent in two extracts of one text. Neither is among "the others".
            own, others = labels[text][rows].mean(axis=0), np.delete(labels[text], rows, axis=0)
            sizes.append(own.sum())
            rest += _coincidences(others).sum(axis=0)
            if len(others):
                votes = others.mean(axis=0)
                mismatches = own * (1 - votes) + (1 - own) * votes
                paired += np.sum([mismatches, own + votes, 2 - own - votes], axis=1)
        alpha, without = _defined(_alpha(paired)), _defined(_alpha(rest))
        low = alpha is not None and without is not None and max(alpha, 0) < without / 2
        people[name] = Person(len(texts), float(np.mean(sizes)), alpha, without, low)
    return dict(sorted(people.items(), key=lambda item: (item[1].alpha is None, item[1].alpha)))


def _defined(alpha: Floats) -> float | None:
    return float(alpha) if np.isfinite(alpha) else None
