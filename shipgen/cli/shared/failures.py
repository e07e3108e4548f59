"""Gives every failure its message and exit status, so that status 1 always means an error in a user's file."""

import contextlib
import os
import sys
import traceback
from collections.abc import Iterator
from typing import NoReturn

import click

from shipgen.errors import CannotRunError
from shipgen.files import reason_for
from shipgen.words.phrases import one_line, visible

_COULD_NOT_RUN = 2
# What a shell reports for a command that Ctrl-C has stopped.
_INTERRUPTED = 130


@contextlib.contextmanager
def failing_cleanly() -> Iterator[None]:
    """Ends the program with a message if the block raises an error. click itself reports a fault of usage."""
    try:
        yield
    except (click.exceptions.Exit, click.UsageError):
        raise
    except click.ClickException as error:
        _stop(f"Error: {error.format_message()}", _COULD_NOT_RUN)
    except (KeyboardInterrupt, click.Abort):
        _stop("\nAborted!", _INTERRUPTED)
    except CannotRunError as error:
        _stop(f"Error: {error}", _COULD_NOT_RUN)
    except OSError as error:
        _stop(f"Error: {one_line(_reason(error))}", _COULD_NOT_RUN)
    except Exception:
        _stop(f"{traceback.format_exc()}This is a bug in shipgen. Please report it, with these lines.", _COULD_NOT_RUN)


def _reason(error: OSError) -> str:
    reason = reason_for(error)
    if error.filename:
        return f"cannot use {error.filename}: {reason}"
    return f"the command could not finish: {reason}"


def _stop(message: str, status: int) -> NoReturn:
    with contextlib.suppress(OSError):
        click.echo(visible(message), err=True)
    _discard_what_cannot_be_written()
    sys.exit(status)


def _discard_what_cannot_be_written() -> None:
    """Points a broken stream at the null device. Python would try it again on exit, and change the status to 120."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
