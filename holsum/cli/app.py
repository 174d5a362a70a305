"""Finding the subcommand, and turning what goes wrong into one line and an exit code."""

import gc
import logging
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import Any, NoReturn, cast

import click

from holsum import registry
from holsum.errors import HolsumError, UsageError, suggestion

from .output import say


class _Commands(click.Group):
    """Imports only the subcommand that runs."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted({*_built_in(), *registry.offered("holsum_commands")})

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in _built_in():
            return cast(click.Command, import_module(f"{__package__}.commands.{cmd_name}").command)
        if cmd_name in (offered := registry.offered("holsum_commands")):
            return cast(click.Command, offered[cmd_name])
        remedy = suggestion(cmd_name, self.list_commands(ctx))
        raise UsageError(f"unknown command {cmd_name!r}; {remedy}")

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:  # Click would print an empty line first.
            raise click.Abort from None


def _built_in() -> list[str]:
    return [path.stem for path in (Path(__file__).parent / "commands").glob("[!_]*.py")]


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="holsum")
@click.pass_obj
def holsum(own_process: bool) -> None:
    """Summarize text by choosing the whole summary that is closest to it."""
    if own_process:  # The subcommand has been imported.
        gc.freeze()
        gc.enable()


class _Notes(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        say(f"note: {record.getMessage()}")


def main(args: Sequence[str] | None = None) -> NoReturn:
    """Exit 0, 1 for bad input, 2 for bad usage, and 130 on Ctrl-C."""
    own_process = args is None
    if own_process:
        gc.disable()  # Importing makes many objects and no garbage.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Spare threads would only spin.
    notes = _Notes()
    logging.getLogger("holsum").addHandler(notes)
    try:
        with registry.blame_plugins():
            status = holsum.main(args, "holsum", standalone_mode=False, obj=own_process)
        sys.stdout.flush()
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        status = 2
    except click.ClickException as error:
        say(error.format_message())
        status = error.exit_code
    except HolsumError as error:
        say(str(error))
        status = 2 if isinstance(error, UsageError) else 1
    except (click.Abort, KeyboardInterrupt):
        say("interrupted")
        status = 130
    except MemoryError:
        say("out of memory; give less text at a time")
        status = 1
    except OSError as error:
        if not isinstance(error, BrokenPipeError):  # As after `| head`, which is no fault.
            say(f"{error.filename or 'output'}: {error.strerror or error}; check the path and disk")
        if error.filename is None:  # Python flushes standard output once more as it exits.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 1
    finally:
        logging.getLogger("holsum").removeHandler(notes)
    if own_process:
        gc.freeze()  # Spares the collection at exit.
    sys.exit(status if isinstance(status, int) else 0)
