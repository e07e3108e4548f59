"""Prints a PDF in a process of its own, which has ended by the time that the PDF is returned.

The printers are no guests for another program: between them they log, read `sys.argv`, change the environment and the
garbage collector, and are not safe in threads.
"""

import contextlib
import os
import pickle
import subprocess
import sys

from shipgen.api.errors import ShipgenError, as_shipgen_error
from shipgen.document.blocks import Sheet
from shipgen.layout.style import Paper
from shipgen.resources import PACKAGE


def print_in_a_process(sheet: Sheet, paper: Paper, printer: str) -> bytes:
    # The process finds its modules where this one does. With -P, it does not also look in the working folder.
    search_path = os.pathsep.join([*map(os.path.abspath, sys.path), str(PACKAGE.parent)])
    process = subprocess.run(
        [sys.executable, "-P", "-c", f"from {__name__} import answer_request; answer_request()"],
        input=pickle.dumps((sheet, paper, printer)),
        capture_output=True,
        env={**os.environ, "PYTHONPATH": search_path},
    )
    if process.returncode != 0:
        said = process.stderr.decode(errors="replace")
        raise ShipgenError(f"the process that prints the PDF stopped with status {process.returncode}\n{said}".strip())
    answer: bytes | ShipgenError = pickle.loads(process.stdout)
    if isinstance(answer, ShipgenError):
        raise answer
    return answer


def answer_request() -> None:
    """Reads a request from standard input, and writes the PDF or the error to standard output."""
    from shipgen.printing.choice import printing_with
    from shipgen.printing.pdf import print_pdf

    sheet, paper, printer = pickle.load(sys.stdin.buffer)
    answer: bytes | ShipgenError
    try:
        with contextlib.redirect_stdout(sys.stderr), as_shipgen_error(), printing_with(printer):
            answer = print_pdf(sheet, paper).data
    except ShipgenError as error:
        answer = error
    pickle.dump(answer, sys.stdout.buffer)
