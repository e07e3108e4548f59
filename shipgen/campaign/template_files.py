"""Reads the fonts and pictures in a campaign's templates folder."""

import base64
from pathlib import Path

from shipgen.document.look import FILE_KINDS, TemplateFile

_MOST_MEGABYTES_EACH = 5
_MOST_MEGABYTES_IN_ALL = 20
_MEGABYTE = 1_000_000


def read_template_files(root: Path, files: dict[str, Path]) -> tuple[TemplateFile, ...]:
    """Reads each font and picture among the files. A bad one is no error until a template asks for it."""
    room = _MOST_MEGABYTES_IN_ALL * _MEGABYTE
    found = []
    for name, path in files.items():
        kind = FILE_KINDS.get(path.suffix.lower())
        if kind is None:
            continue
        if refusal := _refusal(path, root, room):
            found.append(TemplateFile(name, refusal=refusal))
            continue
        try:
            content = path.read_bytes()
        except OSError as error:
            found.append(TemplateFile(name, refusal=f"cannot be read: {error.strerror}"))
            continue
        room -= len(content)
        if kind.start.match(content):
            found.append(TemplateFile(name, f"data:{kind.media_type};base64,{base64.b64encode(content).decode()}"))
        else:
            found.append(TemplateFile(name, refusal=f"is not really a {path.suffix} file, so export it again"))
    return tuple(found)


def _refusal(path: Path, root: Path, room: int) -> str:
    """Says why a file may not be read, in words that follow its name. It is empty if the file may be."""
    if not path.is_file():
        return "is a broken link, or no ordinary file"
    if not path.resolve().is_relative_to(root.resolve()):
        return "is a link that leads out of the templates folder"
    size = path.stat().st_size
    if size > _MOST_MEGABYTES_EACH * _MEGABYTE:
        return f"is over the limit of {_MOST_MEGABYTES_EACH} MB"
    if size > room:
        return f"takes the folder's fonts and pictures over their limit of {_MOST_MEGABYTES_IN_ALL} MB in all"
    return ""
