"""What a run compares and how, checked and resolved before the first task is summarized."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from holsum import registry
from holsum.contracts.document import PROSE_ROLES
from holsum.contracts.evaluator import Evaluator
from holsum.contracts.method import HeadlineMethod, Method
from holsum.contracts.options import Option, resolve_options
from holsum.errors import UsageError, suggestion
from holsum.packs import Pack, list_packs, load_pack
from holsum.packs.catalog import absolute
from holsum.search.budget import Length
from holsum.summarizer import Summarizer

from . import lengths, systems
from .cases import Case
from .corpus import File
from .outcome import HUMAN
from .rows import BUDGETS, PREPARATION, RowSpec, offered_methods, parse_row
from .systems import System

_RANDOM_SEEDS = 100
_HEADLINE = Length("bytes", 75)

# The paper's protocol for `short` and `long` has a rule for the length of each baseline.
_MATCHING = {"lead": lengths.nearest_lead, "random": lengths.up_to, "opening": lengths.up_to}
_AROUND_THE_MEAN = {"below": lengths.just_below, "above": lengths.just_above}


@dataclass(frozen=True)
class Request:
    """Holds the arguments of `evaluate` that bear on each task, as they were given."""

    language: str | Pack | None
    packs: Sequence[File]
    max_mb: float | None
    methods: Sequence[str]
    summaries: Mapping[str, Mapping[str, str]]
    metrics: Sequence[str]
    length: str | None
    seeds: range
    options: Mapping[str, Any]


@dataclass(frozen=True)
class Row:
    """Holds one row of the table.

    Attributes:
        system: What makes its summaries. The row of people has none.
        spec: What the user asked for. Summaries that were made elsewhere have none.
        length: Its own budget, if it has one.
        preparation: Its own keywords of `Summarizer`, with which its text is prepared again.
        pack: Its own language, from the task's, if it has one.
        matching: Its length, from that of the first row that is no baseline.
    """

    system: System | None
    spec: RowSpec | None = None
    length: Length | None = None
    preparation: Mapping[str, Any] = field(default_factory=dict)
    pack: Callable[[Pack], Pack] | None = None
    matching: Callable[[Case, float], Length] | None = None
    is_baseline: bool = False


class Plan:
    """Resolves a request into rows and metrics.

    Attributes:
        pack: The language of every task, if one was named.
        preparation: The keywords of `Summarizer` with which each task is prepared.
        length: The run's budget, or a name among `LENGTHS`.
        metrics: Each metric with its options.
        needs: Which of "references" and "extracts" a task must have.
        rows: By name.
    """

    def __init__(self, request: Request) -> None:
        self.request = request
        language, packs, options = request.language, request.packs, dict(request.options)
        self.pack = load_pack(language, packs) if isinstance(language, str) else language
        self.preparation = _take(options, PREPARATION)
        self.preparation.update(packs=packs, max_mb=request.max_mb)
        Summarizer(self.pack, **self.preparation)  # A bad value is the run's fault, not a task's.
        specs = list(map(parse_row, request.methods))
        evaluators: list[Evaluator] = [
            registry.find("holsum_evaluators", name, "metric") for name in request.metrics
        ]
        self.needs = _needs(specs, evaluators)

        self._tokenizer = options.pop("tokenizer", None)
        headlines = any(isinstance(spec.method, HeadlineMethod) for spec in specs)
        given = self._length(request.length, options)
        self.length = given or (_HEADLINE if headlines else "reference")
        in_tokens = "tokens" in request.options or any("tokens" in spec.options for spec in specs)
        if self._tokenizer and not in_tokens:
            raise UsageError("a tokenizer only counts for a budget of tokens; add --tokens N")
        _check_declared(options, [*(spec.method for spec in specs if spec.method), *evaluators])
        self._options = options
        if isinstance(self.length, Length) and self.length.unit in ("words", "bytes"):
            options = {**options, self.length.unit: self.length.amount}
        self.metrics = [(metric, _resolved(metric.options, options)) for metric in evaluators]

        self.rows = {name: row for spec in specs for name, row in self._rows(spec, options)}
        for name, texts in request.summaries.items():
            if name in self.rows or name in (HUMAN, *_MATCHING, "majority"):
                raise UsageError(f"summaries cannot be named {name!r}, as a method is; rename them")
            self.rows[name] = Row(systems.outside(name, texts))

    def __reduce__(self) -> tuple[type["Plan"], tuple[Request]]:
        """Have a worker process make its own plan, since systems are closures."""
        return Plan, (self.request,)

    def unaffected(self) -> Iterator[tuple[str, list[str]]]:
        """Yield each of the run's method options that some rows do not use, with those rows."""
        of_metrics = {option.name for metric, _ in self.metrics for option in metric.options}
        for option in (name for name in self._options if name not in of_metrics):
            rows = [
                name
                for name, row in self.rows.items()
                if row.spec
                and row.system
                and (option in row.spec.options or option not in _names(row.spec.method))
            ]
            if rows:
                yield option, rows

    def _length(self, name: str | None, options: dict[str, Any]) -> Length | str | None:
        """Take the budget out of some options. `name` is one of `LENGTHS`, in place of it."""
        minimum, amounts = options.pop("min_length", None), _take(options, BUDGETS)
        if name and amounts:
            raise UsageError(f"length and {' and '.join(amounts)} each set a budget; give only one")
        if amounts:
            return Length.of(minimum, self._tokenizer if "tokens" in amounts else None, **amounts)
        if minimum is not None:
            raise UsageError("a minimum length needs a budget, such as a number of words")
        return name and str(Option("length", choices=lengths.LENGTHS).convert(name))

    def _rows(self, spec: RowSpec, shared: Mapping[str, Any]) -> Iterator[tuple[str, Row]]:
        """Yield the row that a spec asks for, or the two rows of a method set around the mean."""
        own, method = dict(spec.options), spec.method
        length = self._length(None, own)
        assert not isinstance(length, str)
        pack = _own_pack(own.pop("pack", None), own.pop("language", None), self.request.packs)
        preparation = _take(own, PREPARATION)
        if (
            isinstance(method, Method)
            and method.roles != PROSE_ROLES
            and "roles" not in self.preparation
        ):
            preparation.setdefault("roles", method.roles)
        if isinstance(method, HeadlineMethod):
            self._check_headline(spec.name, length or self.length)

        as_paper = self.length in ("short", "long") and length is None
        row = Row(
            self._system(spec, {**shared, **own}, own.get("seed")),
            spec,
            length,
            preparation,
            pack,
            _MATCHING.get(spec.name) if as_paper else None,
            is_baseline=method is None or spec.name in _MATCHING,
        )
        if as_paper and row.system and getattr(method, "around_mean", False):
            for side, at in _AROUND_THE_MEAN.items():
                yield f"{spec.label}-{side}", replace(row, system=at(row.system), is_baseline=True)
        else:
            yield spec.label, row

    def _system(self, spec: RowSpec, options: Mapping[str, Any], seed: int | None) -> System | None:
        if spec.method is None:
            return {"majority": systems.majority, "opening": systems.opening}.get(spec.name)
        first = self.request.seeds.start if seed is None else seed
        count = max(len(self.request.seeds), _RANDOM_SEEDS * (spec.name == "random"))
        settings, seeds = _resolved(spec.method.options, options), range(first, first + count)
        if isinstance(spec.method, HeadlineMethod):
            return systems.headlining(spec.method, settings, seeds)
        return systems.summarizing(spec.method, settings, seeds)

    def _check_headline(self, name: str, length: Length | str) -> None:
        if isinstance(length, str) or length.unit != "bytes":
            raise UsageError(f"{name} writes headlines, which need a budget in bytes")
        if "extracts" in self.needs:
            raise UsageError(f"{name} writes headlines, not extracts; choose a metric for text")


def _needs(specs: Sequence[RowSpec], metrics: Sequence[Evaluator]) -> set[str]:
    """Return which of "references" and "extracts" the rows and metrics need."""
    needs: set[str] = {metric.needs for metric in metrics if metric.needs}
    if any(spec.name == "majority" for spec in specs):
        needs.add("extracts")
    if any(isinstance(spec.method, Method) and spec.method.uses_references for spec in specs):
        needs.add("references")
    return needs


def _own_pack(
    folder: str | None, language: str | None, packs: Sequence[File]
) -> Callable[[Pack], Pack] | None:
    """Return what gives a row's pack from the task's. A folder that is a pack serves all tasks."""
    if folder is None and language is None:
        return None
    folders = [*filter(None, [folder]), *packs]
    if language is not None:
        named = load_pack(language, folders)
        return lambda _: named
    if alone := [pack for pack in list_packs(folders) if pack.folder == absolute(folders[0])]:
        return lambda _: alone[0]
    return lambda usual: load_pack(usual.code, folders)


def _check_declared(options: Mapping[str, Any], owners: Sequence[Any]) -> None:
    declared = {name for owner in owners for name in _names(owner)}
    for name in options.keys() - declared:
        takers = [method for method, o in offered_methods().items() if name in _names(o)]
        remedy = suggestion(name, declared) if declared and not takers else "drop it"
        raise UsageError(f"no method or metric of this run has the option {name!r}; {remedy}")


def _names(owner: Any) -> list[str]:
    """Return the names of the options that a method or metric declares."""
    return [option.name for option in owner.options] if owner else []


def _resolved(declared: Sequence[Option], given: Mapping[str, Any]) -> dict[str, Any]:
    return resolve_options("", declared, {o.name: given.get(o.name) for o in declared})


def _take(options: dict[str, Any], names: Sequence[str]) -> dict[str, Any]:
    return {name: options.pop(name) for name in names if name in options}
