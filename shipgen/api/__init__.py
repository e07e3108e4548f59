"""The Python API. Its users import these names from `shipgen`, and a release may add to them but not change one."""

import logging

from shipgen.api.errors import ShipgenError
from shipgen.api.judging import judge_file, judge_text
from shipgen.api.verdict import Diagnostic, Verdict

__all__ = ["Diagnostic", "ShipgenError", "Verdict", "judge_file", "judge_text"]

# These libraries log the quirks of a font or a picture, and Python prints a warning that no handler takes.
for _library in ("fontTools", "PIL"):
    logging.getLogger(_library).addHandler(logging.NullHandler())
