"""Makes Ctrl-C end the command with one line, at whatever moment it comes."""

import os
import signal
import sys
from contextlib import suppress
from typing import Any, NoReturn

EXIT_STATUS = 130

_interrupted = False


def exit_on_interrupt() -> None:
    """Have Ctrl-C end the process at once. This is for when there is nothing to clean up."""
    _handle_with(_exit)


def raise_on_interrupt() -> None:
    """Have Ctrl-C raise KeyboardInterrupt, as usual, and be remembered by `was_interrupted`."""
    _handle_with(_raise)
    sys.unraisablehook = _report_unraisable


def was_interrupted() -> bool:
    """Tell whether Ctrl-C was pressed. An import that it stops may raise some other error."""
    return _interrupted


def _handle_with(handler: Any) -> None:
    # A job in the background ignores Ctrl-C, and only the main thread may set a handler.
    if signal.getsignal(signal.SIGINT) in (signal.default_int_handler, _exit, _raise):
        with suppress(ValueError):
            signal.signal(signal.SIGINT, handler)


def _exit(*_: object) -> NoReturn:
    with suppress(OSError):
        os.write(2, b"holsum: interrupted\n")
    os._exit(EXIT_STATUS)


def _raise(*_: object) -> NoReturn:
    global _interrupted
    _interrupted = True
    raise KeyboardInterrupt


def _report_unraisable(unraisable: Any) -> None:
    """Exit if Ctrl-C came in a finalizer, where Python would print it and go on."""
    if issubclass(unraisable.exc_type, KeyboardInterrupt):
        _exit()
    sys.__unraisablehook__(unraisable)
