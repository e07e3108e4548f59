"""Marks for the tests that not every computer can run."""

import os
import re
import sys

import pytest

from shipgen.loading.file_names import name_problem
from shipgen.paths import as_on_disk
from shipgen.printing.weasy import load_weasyprint


def posix_only(need):
    return pytest.mark.skipif(os.name != "posix", reason=f"Windows has no {need}")


def require_pango():
    """Skips a test of WeasyPrint itself where that cannot be loaded. CI on Linux must have it."""
    try:
        load_weasyprint()
    except (OSError, ImportError):
        if os.environ.get("CI") and sys.platform == "linux":
            raise
        pytest.skip("WeasyPrint cannot load Pango")


def require_name(path):
    """Skips a test that needs a file under a name which this computer cannot give it."""
    if sys.platform == "linux":
        return
    for name in path.relative_to(path.anchor).parts:
        if os.name == "nt" and name != ".." and (problem := name_problem(name)):
            pytest.skip(f"the test needs an odd file, and {problem}")
        if name.encode(errors="replace").decode() != name:
            pytest.skip("this disk takes only names that are text")
    if str(as_on_disk([path])[0]) != str(path):
        pytest.skip("this disk cannot hold two names that differ only in case or accents")


def with_forward_slashes(output):
    """Returns a command's bytes with each path as Linux spells it, so that one expectation holds everywhere."""
    is_json = output.startswith((b"{", b"["))
    separator = rb"\\\\" if is_json else rb"\\(?!x[0-9a-f]{2}|u[0-9a-f]{4})"
    return re.sub(rb"(?<=[\w:.])" + separator + rb"(?=\.?[A-Za-z0-9\x80-\xff])", b"/", output)
