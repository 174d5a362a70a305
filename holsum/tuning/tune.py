"""Fitting weights to a user's corpora, and measuring what that gains on tasks held out."""

import heapq
import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Any

import numpy as np

from holsum import registry
from holsum._helpers.atomic_write import atomic_write
from holsum.contracts.options import Option, number_range, resolve_options
from holsum.errors import HolsumError, UsageError
from holsum.evaluation.cases import prepare
from holsum.evaluation.lengths import length_for
from holsum.evaluation.metrics import scorer_of
from holsum.evaluation.notes import Notes
from holsum.evaluation.statistics import intervals
from holsum.io.corpora import read_corpus
from holsum.packs import Folders, Pack, load_pack
from holsum.search.extraction import extract
from holsum.search.learned import weights
from holsum.search.learned.model import Model
from holsum.summarizer import DEFAULT_METHOD

from .examples import Example, train

File = str | os.PathLike[str]
Scores = Mapping[str, float]

_MAX_TASKS = 1000
"""The most tasks to take from one corpus. More would cost memory and teach nothing more."""
_MIN_TASKS = 5
_SCORES = ("rouge1_f", "rouge2_f")


@dataclass(frozen=True)
class Tuning:
    """Reports what tuned weights gain on tasks left out of their fit. `str()` gives the table.

    Attributes:
        tasks: How many each corpus gave.
        before, after: By corpus, `rouge1_f` and `rouge2_f` in percent. `before` is for the shipped
            weights, or the weighting `position` if the fit was from scratch.
        interval: For each of the two scores, the 95% bootstrap interval of its `gain`.
    """

    tasks: Mapping[str, int]
    before: Mapping[str, Scores]
    after: Mapping[str, Scores]
    interval: Mapping[str, tuple[float, float]] = field(default_factory=dict)

    @property
    def gain(self) -> dict[str, float]:
        """Return the mean gain in each score over the corpora; empty if nothing was held out."""
        gaps = {s: [self.after[c][s] - self.before[c][s] for c in self.after] for s in _SCORES}
        return {score: fmean(some) for score, some in gaps.items() if some}

    @property
    def keep(self) -> bool | None:
        """Tell whether the weights are worth keeping, or give None if nothing was held out.

        They are if one score's interval is above zero and the other score does not fall.
        """
        if not self.interval:
            return None
        return any(low > 0 for low, _ in self.interval.values()) and min(self.gain.values()) >= 0

    def to_dict(self) -> dict[str, Any]:
        """Return the report as plain data for JSON."""
        names = ("tasks", "before", "after", "gain", "interval", "keep")
        return {name: getattr(self, name) for name in names}

    def __str__(self) -> str:
        if not self.after:
            return f"Fitted on {sum(self.tasks.values())} tasks, none held out."

        def pair(scores: Scores, form: str = "4.1f") -> str:
            return " / ".join(f"{scores[score]:{form}}" for score in _SCORES)

        width = max(map(len, ["corpus", *self.after]))
        lines = [f"{'corpus':{width}}  tasks  {'before':11}  after"]
        for corpus, after in self.after.items():
            before = pair(self.before[corpus])
            lines.append(f"{corpus:{width}}  {self.tasks[corpus]:5}  {before}  {pair(after)}")
        gain = pair(self.gain, "+.1f")
        lines += ["", f"Cross-validated gain in ROUGE-1 / ROUGE-2 F: {gain}"]
        if self.interval:
            ranges = (f"{low:+.1f} to {high:+.1f}" for low, high in self.interval.values())
            lines += [f"95% interval: {' / '.join(ranges)}", self._advice()]
        return "\n".join(lines)

    def _advice(self) -> str:
        if self.keep:
            return "Keep these weights: the gain is unlikely to be chance."
        if any(high < 0 for _, high in self.interval.values()):
            return "Do not keep these weights: they make the summaries worse."
        return "Do not keep these weights: the gain may be chance. More tasks may help."


def tune(
    corpora: File | Iterable[File],
    output: File,
    language: str | Pack | None = None,
    *,
    folds: int | str = 5,
    from_scratch: bool = False,
    seed: int = 0,
    packs: Folders = None,
    encoding: str | None = None,
    max_mb: float | None = None,
    progress: Callable[[float], None] | None = None,
) -> Tuning:
    """Fit weights to the human summaries or extracts of some corpora, and write them to `output`.

    Args:
        corpora: One corpus or several, in any layout that `read_corpus` reads.
        output: The weights file to write. An existing file must hold weights.
        language: The language of every task. Default: the task's own, or else detected.
        folds: How many parts of the tasks to hold out in turn, 0 for no cross-validation, or
            "languages" to hold out each language. The weights written are fitted on all tasks.
        from_scratch: Whether to fit a whole model, not a correction to the shipped one.
        seed: The seed of the sampling and the fit.
        packs: Folders to look for language packs in first.
        encoding: The encoding of the corpora, when it is not to be detected.
        max_mb: The most megabytes of text to take in for one task.
        progress: Called after each fit with that fit's share of the work.

    Returns:
        The scores before and after tuning, on the tasks held out.

    Raises:
        UsageError: If an option is wrong, or no task can be held out.
        HolsumError: If a corpus can't be read, fewer than five tasks have human summaries, or
            `output` can't be written.

    Example:
        ```python
        print(holsum.tune("our-summaries.jsonl", "ours.json"))
        summary = holsum.summarize(text, weights="ours.json")
        ```
    """
    folds = Option("folds", type=_folds).convert(folds)
    seed = Option("seed", type=number_range(0)).convert(seed)
    paths = [corpora] if isinstance(corpora, str | os.PathLike) else list(corpora)
    base = None if from_scratch else weights.load(weights.SHIPPED)
    weights.protect(Path(output))
    with (
        atomic_write(output, inputs=paths, signature=weights.SIGNATURE) as file,
        registry.blame_plugins(),
    ):
        pack = load_pack(language, packs) if isinstance(language, str) else language
        examples = list(read_examples(paths, pack, seed, packs, encoding, max_mb))
        if len(examples) < _MIN_TASKS:
            raise HolsumError(
                f"{', '.join(map(str, paths))}: {len(examples)} tasks have human summaries;"
                f" give at least {_MIN_TASKS}"
            )
        parts = _held_out_folds(examples, folds, seed)
        advance = progress or (lambda share: None)
        before: dict[str, list[Scores]] = {}
        after: dict[str, list[Scores]] = {}
        for part in parts:
            model = train([e for i, e in enumerate(examples) if i not in part], base, seed)
            for example in (examples[i] for i in sorted(part)):
                before.setdefault(example.corpus, []).append(_scores(example, base))
                after.setdefault(example.corpus, []).append(_scores(example, model))
            advance(1 / (len(parts) + 1))
        file.write(weights.to_json(train(examples, base, seed)).encode())
        advance(1 / (len(parts) + 1))

    tasks = dict(Counter(example.corpus for example in examples))
    return Tuning(
        tasks, _means(before, tasks), _means(after, tasks), _interval(before, after, seed)
    )


def read_examples(
    paths: Sequence[File],
    pack: Pack | None = None,
    seed: int = 0,
    packs: Folders = None,
    encoding: str | None = None,
    max_mb: float | None = None,
) -> Iterator[Example]:
    """Read and prepare the tasks that have references, sampling from a large corpus."""
    notes, random = Notes(), Random(seed)
    for path in dict.fromkeys(os.fspath(path) for path in paths):
        tasks = enumerate(read_corpus(path, pack, encoding, max_mb))
        sample = sorted(heapq.nsmallest(_MAX_TASKS, tasks, key=lambda _: random.random()))
        if sample and sample[-1][0] >= len(sample):
            notes.add("sampled corpora", f"{path}: a sample of {_MAX_TASKS} tasks is used")
        for _, task in sample:
            if case := prepare(
                task, pack, {"references"}, notes, {"packs": packs, "max_mb": max_mb}
            ):
                yield Example(path, case.task, case.text, length_for(case, "reference"))
    notes.tell()


def _held_out_folds(examples: Sequence[Example], folds: int | str, seed: int) -> list[set[int]]:
    """List the sets of examples to hold out in turn. Tasks on one text stay together."""
    if folds == 0:
        return []
    by_language = isinstance(folds, str)
    groups: dict[object, set[int]] = {}
    for i, example in enumerate(examples):
        text = example.text
        groups.setdefault(text.pack.code if by_language else tuple(text.lines), set()).add(i)
    if len(groups) < 2:
        kind = "language" if by_language else "text"
        raise UsageError(f"all tasks have one {kind}, so none can be held out; add another")
    shuffled = Random(seed).sample(list(groups.values()), len(groups))
    count = len(groups) if isinstance(folds, str) else min(folds, len(groups))
    return [set().union(*shuffled[first::count]) for first in range(count)]


def _scores(example: Example, model: Model | None) -> Scores:
    """Score the summary that a model gives, or with None the weighting `position`."""
    method = registry.find("holsum_methods", DEFAULT_METHOD, "method")
    given = {"weights": model} if model else {"weighting": "position"}
    options = resolve_options("", method.options, {**given, "query": example.task.query})
    summary = extract(example.text, method, example.length, options).text
    return scorer_of(_SCORES[0], variants="1,2")(example.task, summary, example.text.pack)


def _interval(
    before: Mapping[str, list[Scores]], after: Mapping[str, list[Scores]], seed: int
) -> dict[str, tuple[float, float]]:
    """Bootstrap the gains of the tasks, scaled so that every corpus counts alike in their mean."""
    if not after:
        return {}
    mean_size = fmean(map(len, after.values()))
    gains = [
        [(new[name] - old[name]) * mean_size / len(after[corpus]) for name in _SCORES]
        for corpus in after
        for old, new in zip(before[corpus], after[corpus], strict=True)
    ]
    bounds = intervals(np.array(gains), seed).tolist()
    return {name: (low, high) for name, (low, high) in zip(_SCORES, bounds, strict=True)}


def _means(scores: Mapping[str, list[Scores]], order: Iterable[str]) -> dict[str, Scores]:
    return {
        corpus: {name: fmean(some[name] for some in scores[corpus]) for name in _SCORES}
        for corpus in order
        if corpus in scores
    }


def _folds(value: Any) -> int | str:
    if value != "languages" and (not str(value).isdecimal() or int(value) == 1):
        raise ValueError("give 0, a number of 2 or more, or languages")
    return "languages" if value == "languages" else int(value)
