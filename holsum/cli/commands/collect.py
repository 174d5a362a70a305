"""`holsum collect`: gathering human extracts. Only its `serve` needs the `web` extra."""

import sys
from collections import Counter
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from holsum.cli import options, output
from holsum.cli.grouped_help import GroupedCommand
from holsum.cli.serving import require_web_extra, server_options
from holsum.collecting.answer_files import answer_files, import_answers
from holsum.collecting.creating import create_study
from holsum.collecting.exporting import export_study
from holsum.collecting.page import write_page
from holsum.collecting.study import StorageError, Study
from holsum.collecting.wording import read_wording, write_wording
from holsum.errors import HolsumError

_study = click.argument("path", metavar="STUDY")
_wording = click.option(
    "--wording", metavar="FILE", help="The page's words, translated. The study keeps them."
)


def _output(what: str) -> Callable[[options.Function], options.Function]:
    return click.option("-o", "--output", "target", required=True, metavar="FILE", help=what)


@click.group("collect")
def command() -> None:
    """Collect human extracts from speakers, in a browser.

    Make a study with `new`. Then `serve` it or, without a network, write a `page` and `import` the
    answers. Last, `export` the corpus.
    """


@command.command(cls=GroupedCommand)
@click.argument("sources", nargs=-1, required=True)
@_output("The study file.")
@click.option("--words", type=int, metavar="N", help="Ask for about this many words.")
@click.option("--sentences", type=int, metavar="N", help="Ask for about this many sentences.")
@click.option("--ratio", type=float, metavar="N", help="Ask for about this share of the words.")
@click.option("--people", default=5, metavar="N", help="Extracts for each text. Default: 5.")
@click.option("--title", help="What speakers see at the top. Default: the file's name.")
@_wording
@options.language_options
@options.column_option
@options.limit_option
@click.option("--id", help="To make the same study again, for its files of answers.")
@options.format_option()
def new(sources: tuple[str, ...], target: str, output_format: str, **settings: Any) -> None:
    """Make a study of files, folders or a corpus.

    With no length, speakers are asked for a fifth of the words, at most 250.
    """
    with create_study(sources, target, **settings) as study:
        texts = study.texts.values()
        facts = {
            "study": target,
            "texts": len(texts),
            "sentences": sum(len(text.units) for text in texts),
            "languages": [code for code, _ in Counter(t.language for t in texts).most_common()],
            "wanted": len(texts) * study.people_wanted,
        }
    _report(facts, output_format)


@command.command()
@_output("The YAML file.")
def wording(target: str) -> None:
    """Write the words of the speakers' page, to translate."""
    write_wording(target)


@command.command()
@_study
@server_options(port=8001)
@_wording
def serve(path: str, host: str, port: int, url: str | None, wording: str | None) -> None:
    """Serve a study, and print the links for speakers and the owner."""
    require_web_extra()
    from holsum.web.server import listen
    from holsum.web.study_app import owner_link, speaker_link, study_app

    with _open(path, wording) as study, listen(host, port, url) as listener:
        app = study_app(study, listener.url, listener.names)
        output.emit(f"For speakers:  {speaker_link(study, listener.url)}")
        output.emit(f"For the owner: {owner_link(study, listener.url)}")
        sys.stdout.flush()
        if listener.private:
            output.say("the links work on this computer alone; for others, see --host and --url")
        listener.run(app)


@command.command()
@_study
@_output("The HTML file.")
@_wording
def page(path: str, target: str, wording: str | None) -> None:
    """Write one HTML file that works without a network."""
    with _open(path, wording) as study:
        write_page(study, target)


@command.command("import")
@_study
@click.argument("answers", nargs=-1, required=True, type=Path)
@options.format_option()
def import_(path: str, answers: tuple[Path, ...], output_format: str) -> int:
    """Take in the files that the page saved, or folders of them.

    A file that is refused does not stop the others. Importing a file twice changes nothing.
    """
    files, imported = answer_files(answers), []
    with Study(path) as study:
        for file in files:
            try:
                imported.append(import_answers(study, file))
            except StorageError:
                raise
            except HolsumError as error:
                output.say(str(error))
    if output_format == "json":
        output.emit_json(list(map(asdict, imported)))
    else:
        for one in imported:
            output.emit(f"{one.name}: answers {one.answers}, new or changed {one.changed}")
    return int(len(imported) < len(files))


@command.command()
@_study
@_output("The corpus, named *.jsonl.")
@click.option("--names/--no-names", help="Give people's names. Default: P1, P2 and so on.")
@click.option("--unfinished", is_flag=True, help="Also take extracts that were left half done.")
@options.format_option()
def export(path: str, target: str, output_format: str, **settings: bool) -> None:
    """Write the extracts as a corpus for evaluate, agreement and tune."""
    with Study(path) as study:
        extracts = export_study(study, target, **settings).values()
    facts = {
        "corpus": target,
        "texts": len(extracts),
        "extracts": sum(map(len, extracts)),
        "people": len(set().union(*extracts)),
    }
    _report(facts, output_format)


def _open(path: str, wording: str | None) -> Study:
    phrases = read_wording(wording) if wording else None
    study = Study(path)
    if phrases is not None:
        study.wording = phrases
    return study


def _report(facts: dict[str, Any], output_format: str) -> None:
    if output_format == "json":
        output.emit_json(facts)
    else:
        for name, value in facts.items():
            output.emit(f"{name:<11}{', '.join(value) if isinstance(value, list) else value}")
