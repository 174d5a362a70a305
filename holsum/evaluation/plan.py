"""What a run compares and how, settled before the first task is summarized."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from statistics import fmean
from typing import Any

from holsum import registry
from holsum._helpers.words import count_words
from holsum.contracts.evaluator import Evaluator
from holsum.contracts.method import HeadlineMethod, Method
from holsum.contracts.options import Option, resolve_options
from holsum.errors import UsageError, suggestion
from holsum.search.budget import Length

from . import lengths, systems
from .cases import Case
from .notes import Notes
from .outcome import HUMAN, Outcome
from .systems import Output, System

_OWN: dict[str, System] = {"majority": systems.majority, "opening": systems.opening}
_RANDOM_SEEDS = 100
_HEADLINE = Length("bytes", 75)

# The paper's protocol for `short` and `long` has a rule for each of its baselines.
_MATCHING = {"lead": lengths.nearest_lead, "random": lengths.up_to, "opening": lengths.up_to}
_AROUND_THE_MEAN = {"below": lengths.just_below, "above": lengths.just_above}


def offered_methods() -> dict[str, Method | HeadlineMethod | None]:
    """Every name that `methods` may hold. Those that only an evaluation has are None."""
    offered = registry.offered("holsum_headline_methods") | registry.offered("holsum_methods")
    return offered | dict.fromkeys([HUMAN, *_OWN])


class Plan:
    """`length` is a budget, a name among `LENGTHS`, or None for the default."""

    def __init__(
        self,
        methods: Sequence[str],
        summaries: Mapping[str, Mapping[str, str]],
        metrics: Sequence[str],
        length: Length | str | None,
        seeds: range,
        options: Mapping[str, Any],
        notes: Notes,
    ) -> None:
        found = {name: _find(name) for name in methods}
        self.evaluators: list[Evaluator] = [
            registry.find("holsum_evaluators", name, "metric") for name in metrics
        ]
        self.needs: set[str] = {e.needs for e in self.evaluators if e.needs}
        if "majority" in found:
            self.needs.add("extracts")
        headlines = [name for name, method in found.items() if isinstance(method, HeadlineMethod)]
        self.length = length or (_HEADLINE if headlines else "reference")
        self._notes = notes
        self._baselines = {HUMAN, *_OWN, *_MATCHING}
        self._as_paper = self.length in ("short", "long")
        self._columns: dict[str, tuple[Evaluator, str]] = {}

        unit = self.length.unit if isinstance(self.length, Length) else None
        if headlines and unit != "bytes":
            raise UsageError(f"{headlines[0]} writes headlines, which need a budget in bytes")
        if headlines and "extracts" in self.needs:
            raise UsageError(
                f"{headlines[0]} writes headlines, not extracts; choose a metric for text"
            )
        owners = [*filter(None, found.values()), *self.evaluators]
        declared = {option.name for owner in owners for option in owner.options}
        for name in options.keys() - declared:
            remedy = suggestion(name, declared) if declared else "drop it"
            raise UsageError(f"no method or metric of this run has the option {name!r}; {remedy}")
        if isinstance(self.length, Length) and unit in ("words", "bytes"):
            options = {**options, unit: self.length.amount}
        self._options = {e.name: _settled(e.options, options) for e in self.evaluators}

        self.rows: dict[str, System | None] = {}
        for name, method in found.items():
            self.rows |= self._rows_of(name, method, options, seeds)
        for name, texts in summaries.items():
            if name in self.rows or name in self._baselines:
                raise UsageError(f"summaries cannot be named {name!r}, as a method is; rename them")
            self.rows[name] = systems.outside(name, texts, notes)

    def outcomes(self, case: Case) -> Iterator[Outcome]:
        """Each row's on one case."""
        outputs = self._outputs(case)
        source_words = sum(map(count_words, case.text.lines))
        task, pack = case.task, case.text.pack
        for name in self.rows:
            scores: dict[str, float] = {}
            judged: list[Output] = []
            for evaluator in self.evaluators:
                by_extracts = evaluator.needs == "extracts"
                made = systems.human(case, by_extracts) if name == HUMAN else outputs[name]
                scores |= self._scores(evaluator, made, case, any_of=name == HUMAN)
                judged = judged or made
            if scores:
                words, first = lengths.size(judged), judged[0]
                yield Outcome(
                    name, task, pack, scores, words, first.text, first.sentences, source_words
                )
            elif name == HUMAN:
                note = f"{task.origin}: only one person, so the row {HUMAN} leaves this task out"
                self._notes.add("tasks with one person", note)

    @property
    def shown(self) -> dict[str, str]:
        """The scores for a table, of those given so far, each with its heading."""
        shown: dict[str, str] = {}
        for evaluator in self.evaluators:
            own = {name: column for column, (e, name) in self._columns.items() if e is evaluator}
            headings = evaluator.shown if isinstance(evaluator.shown, Mapping) else {}
            for name in [name for name in evaluator.shown if name in own] or own:
                shown[own[name]] = headings.get(own[name], own[name])
        return shown

    @property
    def counts(self) -> list[str]:
        return [column for column, (e, name) in self._columns.items() if name in e.counts]

    def _rows_of(
        self,
        name: str,
        method: Method | HeadlineMethod | None,
        options: Mapping[str, Any],
        seeds: range,
    ) -> dict[str, System | None]:
        if method is None:
            return {name: _OWN.get(name)}
        if name == "random":
            seeds = range(seeds.start, seeds.start + max(len(seeds), _RANDOM_SEEDS))
        settings = _settled(method.options, options)
        if isinstance(method, HeadlineMethod):
            return {name: systems.headlining(method, settings, seeds)}
        system = systems.summarizing(method, settings, seeds)
        if method.around_mean and self._as_paper:
            rows = {f"{name}-{side}": at(system) for side, at in _AROUND_THE_MEAN.items()}
            self._baselines.update(rows)
            return {**rows}
        return {name: system}

    def _outputs(self, case: Case) -> dict[str, list[Output]]:
        length = self.length
        if not isinstance(length, Length):
            length = lengths.length_for(case, length)
        following = _MATCHING if self._as_paper else {}
        rows = {name: system for name, system in self.rows.items() if system}
        outputs = {name: rows[name](case, length) for name in rows if name not in following}
        leader = next((outputs[name] for name in outputs if name not in self._baselines), None)
        for name in rows.keys() & following.keys():
            own = following[name](case, lengths.size(leader)) if leader else length
            outputs[name] = rows[name](case, replace(own, minimum=None))
        return outputs

    def _scores(
        self, evaluator: Evaluator, outputs: list[Output], case: Case, any_of: bool
    ) -> dict[str, float]:
        """Means over the outputs. With `any_of`, a count is 1 if it is for any of them."""
        score = partial(evaluator.score, **self._options[evaluator.name])
        values: dict[str, list[float]] = {}
        with registry.blame_plugins():
            for output in outputs:
                summary = output.sentences if evaluator.needs == "extracts" else output.text
                for name, value in score(output.task, summary, case.text.pack).items():
                    values.setdefault(name, []).append(float(value))
        return {
            self._column(evaluator, name): (
                max(found) if any_of and name in evaluator.counts else fmean(found)
            )
            for name, found in values.items()
        }

    def _column(self, evaluator: Evaluator, name: str) -> str:
        """A score's own name, or "metric/name" if an earlier metric has taken that."""
        if self._columns.setdefault(name, (evaluator, name))[0] is evaluator:
            return name
        self._columns[f"{evaluator.name}/{name}"] = evaluator, name
        return f"{evaluator.name}/{name}"


def _find(name: str) -> Method | HeadlineMethod | None:
    known = offered_methods()
    if name not in known:
        raise UsageError(f"unknown method {name!r}; {suggestion(name, known)}")
    return known[name]


def _settled(declared: Sequence[Option], given: Mapping[str, Any]) -> dict[str, Any]:
    return resolve_options(
        "", declared, {option.name: given.get(option.name) for option in declared}
    )
