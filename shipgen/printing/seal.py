"""Seals a PDF with a hash of itself, so that shipgen can know its own unchanged file where it keeps no records."""

import hashlib
import re

_LENGTH = 32
EMPTY_SEAL = {"/ShipgenSeal": "0" * _LENGTH}
"""The metadata that a PDF needs, if it is to be sealed."""
_SEAL = re.compile(rb"(?<=/ShipgenSeal \()[0-9a-f]{%d}" % _LENGTH)


def sealed(pdf: bytes) -> bytes:
    """Returns the PDF with its seal filled in. Its length stays the same, so the offsets in it still hold."""
    seal = hashlib.sha256(_SEAL.sub(b"", pdf)).hexdigest()[:_LENGTH]
    return _SEAL.sub(seal.encode(), pdf)


def has_unbroken_seal(pdf: bytes) -> bool:
    return _SEAL.search(pdf) is not None and sealed(pdf) == pdf
