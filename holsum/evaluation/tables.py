"""Writing a table of results as text, Markdown or LaTeX, and each task's scores as CSV."""

import csv
import io
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from .outcome import Outcome
from .statistics import RESAMPLES

_SIGNIFICANCE_LEVEL = 0.05
_FORMULA = ("=", "+", "-", "@")
"""A spreadsheet runs a cell that begins with one of these."""
_LAST_LATIN = "\u017f"
_LATEX = str.maketrans(
    {character: f"\\{character}" for character in "&%$#_{}"}
    | {character: f"{{{character}}}" for character in "[]*"}  # These would be taken as part of \\.
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
    | {"<": "$<$", ">": "$>$", "|": "$|$"}
)


@dataclass(frozen=True)
class Cell:
    """Holds a formatted value, its 95% interval, and the p-value of its test."""

    value: str
    interval: tuple[float, float] | None = None
    p: float | None = None

    @property
    def mark(self) -> str:
        return "*" if self.p is not None and self.p < _SIGNIFICANCE_LEVEL else ""

    @property
    def bounds(self) -> str:
        return "{:.1f}-{:.1f}".format(*self.interval) if self.interval else ""


@dataclass(frozen=True)
class Row:
    name: str
    cells: Sequence[Cell]
    is_total: bool = False


@dataclass(frozen=True)
class Table:
    """Holds rows in blocks, by each block's title. All `methods` are tested against the first."""

    header: Sequence[str]
    blocks: Mapping[str, Sequence[Row]]
    methods: Sequence[str]

    def legend(self, intervals: str = "95% intervals") -> list[str]:
        """Return the sentences that explain the cells."""
        if any(c.interval for rows in self.blocks.values() for row in rows for c in row.cells):
            means = (
                f"Means are in percent, with {intervals} from {RESAMPLES:,} resamples of the tasks."
            )
        else:
            means = "Means are in percent."
        first, *others = self.methods
        test = "paired randomization test" + ", with Holm's correction" * (len(others) > 1)
        marks = f"* differs from {first} at p < {_SIGNIFICANCE_LEVEL} ({test})."
        return [means, marks] if others else [means]


def as_text(table: Table) -> str:
    """Write each block in aligned columns, with its title in the corner."""
    lines = []
    for title, rows in table.blocks.items():
        columns = [[title or table.header[0], *(row.name for row in rows)]]
        for heading, *cells in zip(table.header[1:], *(row.cells for row in rows), strict=True):
            bounds = [cell.bounds and f" [{cell.bounds}]" for cell in cells]
            width = max(len(heading) * (not any(bounds)), *(len(cell.value) for cell in cells))
            marked = any(cell.p is not None or cell.interval for cell in cells)
            values = (f"{cell.value:>{width}}{cell.mark or ' ' * marked}" for cell in cells)
            columns.append([heading.rjust(width), *map(str.__add__, values, bounds)])
        lines += [*aligned(list(zip(*columns, strict=True))), ""]
    return "\n".join([*lines, *table.legend()])


def aligned(rows: Sequence[Sequence[str]], numbers: bool = False) -> list[str]:
    """Pad cells into columns. With `numbers`, all but the first column are set flush right."""
    rows = [list(map(_one_line, row)) for row in rows]
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    pad = str.rjust if numbers else str.ljust
    return [
        "  ".join([name.ljust(first), *map(pad, rest, widths)]).rstrip() for name, *rest in rows
    ]


def as_markdown(table: Table, signature: str) -> str:
    """Write a pipe table, its legend, and the signature as a block of code."""

    def escaped(text: str) -> str:
        return re.sub(r"[\\`*_|<\[\]&~$]", r"\\\g<0>", _one_line(text))

    def text(cell: Cell) -> str:
        return cell.value + escaped(cell.mark) + (cell.bounds and f" ({cell.bounds})")

    lines = [[*map(escaped, table.header)], [":--", *["--:"] * (len(table.header) - 1)]]
    for title, rows in table.blocks.items():
        if title:
            lines.append([f"**{escaped(title)}**", *[""] * (len(table.header) - 1)])
        lines += [[escaped(row.name), *map(text, row.cells)] for row in rows]
    grid = "\n".join(f"| {' | '.join(cells)} |" for cells in lines)
    legend = re.sub(r"\\<(?= )", "<", escaped(" ".join(table.legend())))
    return f"{grid}\n\n{legend}\n\n    {_one_line(signature)}"


def as_latex(table: Table, signature: str) -> str:
    """Write a `table` float with booktabs rules, under the signature as a comment."""

    def escaped(text: str) -> str:
        return _one_line(text).translate(_LATEX)

    def text(cell: Cell) -> str:
        mark = cell.mark and r"\rlap{$^*$}"
        if not cell.interval:
            return cell.value + mark
        low, high = cell.interval
        return rf"{cell.value}{mark}\enspace{{\tiny$\pm${(high - low) / 2:.1f}}}"

    def line(*cells: str) -> str:
        return " & ".join(cells) + r" \\"

    width, body = len(table.header), []
    for title, rows in table.blocks.items():
        body.append(r"\midrule")
        if title:
            body.append(line(rf"\multicolumn{{{width}}}{{l}}{{\textit{{{escaped(title)}}}}}"))
        for row in rows:
            body += [rf"\cmidrule{{1-{width}}}"] * row.is_total
            body.append(line(escaped(row.name), *map(text, row.cells)))
    engine = ""
    if max("".join([*table.header, *body])) > _LAST_LATIN:
        engine = ", and LuaLaTeX or XeLaTeX with a font that has these names' letters"
    caption = escaped(" ".join(table.legend("half the width of 95% intervals")))
    return "\n".join(
        [
            f"% {_one_line(signature)}",
            rf"% Needs \usepackage{{booktabs}}{engine}.",
            r"\begin{table}",
            r"\centering\footnotesize\setlength{\tabcolsep}{4.5pt}",
            rf"\begin{{tabular}}{{l{'r' * (width - 1)}}}",
            r"\toprule",
            line(*map(escaped, table.header)),
            *body,
            r"\bottomrule",
            r"\end{tabular}",
            rf"\caption{{{caption}}}",
            r"\end{table}",
        ]
    )


def as_csv(outcomes: Sequence[Outcome], by_corpus: bool) -> str:
    """Write a row for each outcome. With `by_corpus`, a first column names its corpus."""
    scores = list(dict.fromkeys(score for outcome in outcomes for score in outcome.scores))
    buffer = io.StringIO()
    writer = csv.writer(buffer, lineterminator="\n")
    header = ["id", "method", "language", "source_words", "words", *map(_no_formula, scores)]
    writer.writerow(["corpus"] * by_corpus + header)
    for outcome in outcomes:
        names = [outcome.corpus] * by_corpus + [outcome.task.id, outcome.method, outcome.pack.code]
        numbers = outcome.source_words, outcome.words, *map(outcome.scores.get, scores)
        rounded = (number if number is None else round(number, 4) for number in numbers)
        writer.writerow([*map(_no_formula, names), *rounded])
    return buffer.getvalue()


def _no_formula(text: str) -> str:
    """Keep a spreadsheet from running a cell as a formula."""
    # Control characters go first, since dropping them later could lay a formula bare.
    text = _one_line(text)
    return f"'{text}" if text.lstrip().startswith(_FORMULA) else text


def _one_line(text: str) -> str:
    return "".join(c if c.isprintable() else " " for c in text)
