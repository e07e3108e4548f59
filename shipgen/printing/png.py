"""Turns a PDF into one picture, with its pages side by side."""

import io
from math import ceil

import pypdfium2
from PIL import Image

_DPI = 150
_POINTS_TO_AN_INCH = 72
_PAGES_ACROSS = 2


def png_of(pdf: bytes) -> bytes:
    document = pypdfium2.PdfDocument(pdf)
    try:
        pages = [page.render(scale=_DPI / _POINTS_TO_AN_INCH).to_pil() for page in document]
    finally:
        document.close()
    width, height = pages[0].size
    columns = min(len(pages), _PAGES_ACROSS)
    rows = ceil(len(pages) / _PAGES_ACROSS)
    picture = Image.new("RGB", (width * columns, height * rows), "white")
    for index, page in enumerate(pages):
        row, column = divmod(index, _PAGES_ACROSS)
        picture.paste(page, (column * width, row * height))
    file = io.BytesIO()
    picture.save(file, "png", dpi=(_DPI, _DPI))
    return file.getvalue()
