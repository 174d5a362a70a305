from pathlib import Path
from typing import Any

import click

from holsum import registry, scoring
from holsum.cli import options, output
from holsum.io.sources import read_source
from holsum.summarizer import DEFAULT_METHOD

_DEFAULT = registry.find("holsum_methods", DEFAULT_METHOD, "method")


class _Command(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Let `--summary` take every path that follows it, as `--summary *.txt` gives."""
        repeated: list[str] = []
        for arg in args:
            if repeated[-2:-1] == ["--summary"] and not arg.startswith("-"):
                repeated.append("--summary")
            repeated.append(arg)
        return super().parse_args(ctx, repeated)


@click.command("score", cls=_Command)
@click.argument("paths", nargs=-1)
@click.option(
    "--summary", "summaries", multiple=True, required=True, metavar="FILE...", help="Candidates."
)
@options.language_options
@options.input_options
@click.option("--method", metavar="NAME", help="Whose space and weighting: holsum or paper.")
@options.declared_options(option for option in _DEFAULT.options if option.name in scoring.OPTIONS)
@options.raw_option
@options.format_option()
def command(
    paths: tuple[str, ...], summaries: tuple[str, ...], output_format: str, **settings: Any
) -> None:
    """Rank summaries from any source by their cosine with the text.

    Name the text first: every path after --summary is a candidate.
    """
    source = options.sources(paths, settings["encoding"])
    candidates = read_source(map(Path, summaries), settings["encoding"], settings["max_mb"])
    names, scores = [c.name for c in candidates], scoring.score(source, candidates, **settings)
    ranked = sorted(zip(names, scores, strict=True), key=lambda pair: -pair[1])
    if output_format == "json":
        output.emit_json([{"summary": name, "similarity": score} for name, score in ranked])
    else:
        output.emit("\n".join(f"{score:.4f}  {name}" for name, score in ranked))
