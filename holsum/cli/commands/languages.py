"""The `holsum languages` commands."""

import shlex
from dataclasses import asdict
from typing import Any

import click

from holsum.cli import options, output
from holsum.errors import HolsumError
from holsum.packs import Pack, list_packs
from holsum.porting.checking import PackCheck, check_pack
from holsum.porting.creating import new_pack
from holsum.porting.measuring import GoldScores


@click.group("languages")
def command() -> None:
    """List, write and check language packs."""


@command.command("list")
@options.pack_option
@options.format_option()
def list_(packs: tuple[str, ...], output_format: str) -> None:
    """List the packs that can be used."""
    found = list_packs(packs)
    if output_format == "json":
        output.emit_json([_describe(pack) for pack in found])
    else:
        rows = (f"{p.code:<5} {p.name:<17} {', '.join(p.spec.aliases)}".rstrip() for p in found)
        output.emit("\n".join(rows))


@command.command("new")
@click.argument("code")
@click.option("--corpus", multiple=True, metavar="PATH", help="Raw text: a file or a folder.")
@click.option("-o", "--output", "folder", required=True, metavar="DIR", help="The pack's folder.")
@click.option("--name", help="The language's name.")
@click.option("--lines", is_flag=True, help="Each line of a text file is a document.")
@click.option("--encoding", help="Of text files. Default: detected.")
@click.option("--force", is_flag=True, help="Replace a pack.yaml that is there.")
@options.format_option()
def new(code: str, corpus: tuple[str, ...], folder: str, output_format: str, **how: Any) -> None:
    """Write a pack: induced from raw text, or without --corpus a skeleton."""
    with output.progress("Reading") as advance:
        pack = new_pack(code, folder, corpus or None, progress=advance, **how)
    if output_format == "json":
        output.emit_json(_describe(pack))
    else:
        rules = pack.spec.sentences
        output.emit(
            f"Wrote {pack.folder / 'pack.yaml'}: {len(pack.stop_words)} stop words,"
            f" {len(rules.abbreviations + rules.final_abbreviations)} abbreviations.\n"
            f"Try it with: holsum languages check {shlex.quote(folder)} --sample FILE"
        )


@command.command("check")
@click.argument("pack", metavar="CODE|DIR")
@click.option("--sample", metavar="PATH", help="A text to try it on. Default: its cases.")
@click.option("--gold", metavar="FILE", help="Measure it on CoNLL-U, or on one sentence a line.")
@click.option("--encoding", help="Of the sample and the gold file. Default: detected.")
@options.pack_option
@options.format_option()
def check(pack: str, sample: str | None, output_format: str, **how: Any) -> None:
    """Validate a pack, run its cases, and try it on a text or on gold sentences."""
    source = options.sources([sample], how["encoding"]) if sample else None
    found = check_pack(pack, source, **how)
    if output_format == "json":
        output.emit_json(asdict(found))
    else:
        output.emit(_report(found))
    if found.problems:
        more = f" (and {len(found.problems) - 1} more)" if found.problems[1:] else ""
        raise HolsumError(found.problems[0] + more)


def _describe(pack: Pack) -> dict[str, Any]:
    aliases, folder = pack.spec.aliases, str(pack.folder)
    return {"code": pack.code, "name": pack.name, "aliases": aliases, "folder": folder}


def _gold_report(gold: GoldScores) -> list[str]:
    rows = {
        "Sentence boundaries": gold.boundaries,
        "Stems, in pairs of forms": gold.stems,
        "  first four letters": gold.first_four_letters,
    }
    lines = ["", f"{'Against the gold file':<26}Precision  Recall      F1   Items"]
    for name, score in rows.items():
        if score:
            shares = f"{score.precision:9.1%}{score.recall:8.1%}{score.f1:8.1%}"
            lines.append(f"{name:<26}{shares}{score.total:8}")
    if gold.misses:
        lines += ["", "The commonest misses:"]
    for miss in gold.misses:
        remedy = f"see `{miss.key}`" if miss.key else "no key mends it"
        lines += [f"{miss.count:6}  {miss.fault}; {remedy}", f"          {miss.example}"]
    return lines


def _report(found: PackCheck) -> str:
    lines = [
        f"{found.name} ({found.code}) in {found.folder}",
        f"Stop words: {found.stop_words}. Cases: {found.cases}. Problems: {len(found.problems)}."
        f" Warnings: {len(found.warnings)}.",
        *(f"  {problem}" for problem in found.problems),
        *(f"  Warning: {warning}" for warning in found.warnings),
        *(_gold_report(found.gold) if found.gold else ()),
        "",
    ]
    if not found.sample:
        return "\n".join([*lines, "To see it at work, give a text with --sample."])
    lines.append(
        f"The sample is detected as {found.detected}. Its first sentences and their terms:"
    )
    for sentence, terms in found.sample:
        lines += [f"  {sentence}", f"    {' '.join(terms)}"]
    return "\n".join(lines)
