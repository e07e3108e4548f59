"""The one exception of the Python API."""

import contextlib
from collections.abc import Iterator

from shipgen.errors import CannotRunError
from shipgen.files import reason_for


class ShipgenError(Exception):
    """shipgen cannot do what was asked, and the message says why. A fault in a build is a `Diagnostic` instead."""

    # A traceback then shows the name to catch it by.
    __module__ = "shipgen"


@contextlib.contextmanager
def as_shipgen_error() -> Iterator[None]:
    """Turns whatever would stop a command into a ShipgenError."""
    try:
        yield
    except CannotRunError as error:
        raise ShipgenError(str(error)) from error
    except OSError as error:
        raise ShipgenError(f"cannot use {error.filename or 'a file'}: {reason_for(error)}") from error
