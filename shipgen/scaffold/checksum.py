"""Tells a workflow that shipgen wrote from one that has been edited since."""

import hashlib
import re

# The lines that a GM may change without the workflow counting as edited.
SETTING = re.compile(r"(?m)^ +(?P<key>SHIPGEN_URL|branches): (?P<value>.*)$")
_PREAMBLE = "# `shipgen init --update` renews this file, unless you have edited it. Checksum: "
_CHECKSUM_LINE = re.compile(rf"(?m)^{re.escape(_PREAMBLE)}(\w+)\n")
# The review and the catalog workflow of the release whose files state no checksum.
_RELEASED_CHECKSUMS = ("a5df61b9f03a64ce", "b832fda9df9dc666")


def with_checksum(text: str) -> str:
    return f"{_PREAMBLE}{_checksum(text)}\n{text}"


def stated_checksum(text: str) -> str | None:
    """Returns the checksum that a workflow had when shipgen wrote it."""
    line = _CHECKSUM_LINE.search(text)
    return line[1] if line else None


def is_unedited(text: str) -> bool:
    return _checksum(text) in (stated_checksum(text), *_RELEASED_CHECKSUMS)


def _checksum(text: str) -> str:
    fixed_text = SETTING.sub(r"\g<key>", _CHECKSUM_LINE.sub("", text)).strip()
    return hashlib.sha256(fixed_text.encode()).hexdigest()[:16]
