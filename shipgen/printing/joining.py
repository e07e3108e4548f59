"""Reads the pages of printed PDFs, and writes a PDF that was joined from them."""

import io
from typing import IO

from pypdf import PageObject, PdfReader, PdfWriter

from shipgen.words.phrases import one_line


def pages_of(pdf: bytes) -> list[PageObject]:
    return list(PdfReader(io.BytesIO(pdf)).pages)


def write_joined(joined: PdfWriter, title: str, file: IO[bytes]) -> None:
    """Writes the PDF with its title. It has no date, so the same pages give the same bytes."""
    joined.add_metadata({"/Title": one_line(title), "/Creator": "shipgen"})
    joined.write(file)
