"""The notes that keep a table from being misread."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from .plan import Plan
from .trial import Trial

_MANY_CUT = 0.1
"""The share of a row's summaries from which their being cut is worth a note."""


def about_options(plan: Plan) -> Iterator[str]:
    """Yield what is known before the run: options that miss a row, and rows with other packs."""
    for option, rows in plan.unaffected():
        yield f"the run's option {option.rstrip('_')} has no effect on {', '.join(rows)}"
    unit = None if isinstance(plan.length, str) else plan.length.unit
    cutting = [metric.name for metric, options in plan.metrics if unit and options.get(unit)]
    if cutting and (own := [name for name, row in plan.rows.items() if row.length]):
        yield f"{cutting[0]} cuts every summary to the run's budget, even that of {', '.join(own)}"
    if any(row.pack for row in plan.rows.values()):
        which = f"the pack {plan.pack.code}" if plan.pack else "each task's usual pack"
        yield f"the rows differ in pack, so {which} tokenizes and stems for all the scores"


def about_rows(plan: Plan, trials: Sequence[Trial]) -> Iterator[str]:
    """Yield the options and seeds that turned out to change no summary."""
    specs = {name: row.spec for name, row in plan.rows.items() if row.spec and row.system}
    texts = {name: [t.rows[name].text for t in trials if name in t.rows] for name in specs}
    for (first, one), (second, other) in combinations(specs.items(), 2):
        if one.name == other.name and one.label != other.label and texts[first] == texts[second]:
            yield f"{second} gave the same summaries as {first}, so its options had no effect"
    varied = {name for trial in trials for name, row in trial.rows.items() if row.varies_by_seed}
    if len(plan.request.seeds) > 1 and (steady := [name for name in specs if name not in varied]):
        yield f"the seeds have no effect on {', '.join(steady)}"


def about_corpus(plan: Plan, trials: Sequence[Trial]) -> Iterator[str]:
    """Yield a note if many of a corpus's summaries were cut, or one person is too few."""
    cut = {name: sum(name in t.rows and t.rows[name].was_cut for t in trials) for name in plan.rows}
    total = len(trials)
    if many := [f"{name}: {n} of {total}" for name, n in cut.items() if n >= _MANY_CUT * total]:
        yield (
            "some summaries are one sentence cut to fit"
            f" ({', '.join(many)}); give a larger budget, or one in sentences"
        )
    for metric, _ in plan.metrics:
        alone = sum(len(getattr(t.task, metric.needs or "references")) == 1 for t in trials)
        if alone and metric.of_several:
            yield (
                f"{alone} of {total} tasks have only one person's summary, and there"
                f" {' and '.join(metric.of_several)} means nothing"
            )
