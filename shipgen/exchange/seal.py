"""Seals an exported file with a hash of itself, so that shipgen knows its own unchanged file and may replace it."""

import hashlib
import json
import re
import zlib
from typing import Any

_LENGTH = 32
_JSON_SEAL = re.compile(rb'(?<="seal": ")[0-9a-f]{%d}(?=")' % _LENGTH)
_PNG_KEYWORD = b"ShipgenSeal\0"
# A PNG's chunk has this many bytes besides its content. The last chunk has no content.
_CHUNK_FRAME = 12


def sealed_json(data: Any) -> bytes:
    """Returns a mapping as JSON. Its seal is among its `flags`, where Foundry keeps other programs' data."""
    flags = {**data.get("flags", {})}
    flags["shipgen"] = {**flags.get("shipgen", {}), "seal": "0" * _LENGTH}
    text = json.dumps({**data, "flags": flags}, indent=2, ensure_ascii=False) + "\n"
    return _resealed_json(text.encode(errors="backslashreplace"))


def sealed_png(png: bytes) -> bytes:
    """Returns the PNG with its seal in a text chunk, just before its last chunk."""
    content = _PNG_KEYWORD + _hash(png)
    chunk = len(content).to_bytes(4) + b"tEXt" + content + zlib.crc32(b"tEXt" + content).to_bytes(4)
    return png[:-_CHUNK_FRAME] + chunk + png[-_CHUNK_FRAME:]


def has_unbroken_seal(file: bytes) -> bool:
    if file.startswith(b"\x89PNG"):
        seal_size = _CHUNK_FRAME + len(_PNG_KEYWORD) + _LENGTH
        unsealed = file[: -seal_size - _CHUNK_FRAME] + file[-_CHUNK_FRAME:]
        return sealed_png(unsealed) == file
    return _JSON_SEAL.search(file) is not None and _resealed_json(file) == file


def _resealed_json(file: bytes) -> bytes:
    return _JSON_SEAL.sub(_hash(_JSON_SEAL.sub(b"", file)), file)


def _hash(data: bytes) -> bytes:
    return hashlib.sha256(data).hexdigest()[:_LENGTH].encode()
