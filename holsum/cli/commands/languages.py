import click

from ...packs import catalog
from .. import options, output


@click.group("languages")
def command() -> None:
    """Work with language packs."""


@command.command("list")
@options.pack_option
@options.format_option()
def list_(packs: tuple[str, ...], output_format: str) -> None:
    """List the packs that can be used."""
    found = catalog(packs).packs
    if output_format == "json":
        output.emit_json(
            [
                {"code": p.code, "name": p.name, "aliases": p.spec.aliases, "folder": str(p.folder)}
                for p in found
            ]
        )
    else:
        output.emit("\n".join(f"{pack.code:<5} {pack.name}" for pack in found))
