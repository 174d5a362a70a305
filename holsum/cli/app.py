"""Finds the subcommand, and turns what goes wrong into one line and an exit status."""

import errno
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
from holsum._helpers import interrupts
from holsum.errors import HolsumError, UsageError, suggestion

from .output import discard, replace_closed_streams, say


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

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        return super().parse_args(ctx, list(map(_decoded, args, ["", *args])))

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
        interrupts.raise_on_interrupt()


class _Notes(logging.Handler):
    """Shows the `holsum` logger's notes on standard error."""

    def emit(self, record: logging.LogRecord) -> None:
        say(f"note: {record.getMessage()}")


def main(args: Sequence[str] | None = None) -> NoReturn:
    """Run the `holsum` command, and exit.

    Args:
        args: The arguments after the program's name. Default: those of this process.

    Raises:
        SystemExit: Always, with 0 for success, 1 for bad input, 2 for bad usage and 130 after
            Ctrl-C.
    """
    own_process = args is None
    if own_process:
        interrupts.exit_on_interrupt()
        gc.disable()  # Importing makes many objects and no garbage.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Spare threads would only spin.
        replace_closed_streams()
    notes = _Notes()
    logging.getLogger("holsum").addHandler(notes)
    try:
        with registry.blame_plugins():
            status = holsum.main(args, "holsum", standalone_mode=False, obj=own_process)
        sys.stdout.flush()
    except (Exception, KeyboardInterrupt) as error:
        status = _report(error)
    finally:
        logging.getLogger("holsum").removeHandler(notes)
    if own_process:
        interrupts.exit_on_interrupt()
        gc.freeze()  # Spares the collection at exit.
    sys.exit(status if isinstance(status, int) else 0)


def _report(error: BaseException) -> int:
    """Say in one line what went wrong, and return the exit status. A bug is raised again."""
    if isinstance(error, click.Abort | KeyboardInterrupt) or interrupts.was_interrupted():
        say("interrupted")
        return interrupts.EXIT_STATUS
    match error:
        case click.exceptions.NoArgsIsHelpError():
            error.show()
            return 2
        case click.ClickException():
            say(error.format_message())
            return error.exit_code
        case HolsumError():
            say(str(error))
            return 2 if isinstance(error, UsageError) else 1
        case MemoryError():
            say("out of memory; give less text at a time")
        case OSError(errno=errno.EBADF):
            say("standard output is closed; send it to a file or a pipe")
        case BrokenPipeError():  # As after `| head`, which is no fault.
            pass
        case OSError(errno=errno.EINVAL, filename=None) if sys.platform == "win32":
            pass  # This is how Windows reports a broken pipe.
        case OSError():
            say(f"{error.filename or 'output'}: {error.strerror or error}; check the path and disk")
        case _:
            raise error
    if isinstance(error, OSError) and error.filename is None:
        discard(sys.stdout)
    return 1


def _decoded(argument: str, previous: str) -> str:
    """Return an argument as text. Python leaves bytes that the locale lacks as surrogates."""
    is_path = previous in ("-o", "--output") or argument.startswith("--output=")
    if argument.isprintable() or is_path or os.path.lexists(argument):
        return argument
    try:
        return argument.encode(errors="surrogateescape").decode()
    except UnicodeError:
        shown = argument.encode(errors="replace").decode()
        raise UsageError(
            f"the argument {shown!r} is not UTF-8 text, nor a file; set the terminal to UTF-8"
        ) from None
