"""A PDF as one picture, with its pages side by side."""

import io

import pypdfium2
from PIL import Image

DPI = 150
_PAGES_ACROSS = 2


def png_of(pdf: bytes) -> bytes:
    document = pypdfium2.PdfDocument(pdf)
    try:
        pages = [page.render(scale=DPI / 72).to_pil() for page in document]
    finally:
        document.close()
    width, height = pages[0].size
    picture = Image.new(
        "RGB", (width * min(len(pages), _PAGES_ACROSS), height * -(-len(pages) // _PAGES_ACROSS)), "white"
    )
    for index, page in enumerate(pages):
        row, column = divmod(index, _PAGES_ACROSS)
        picture.paste(page, (column * width, row * height))
    data = io.BytesIO()
    picture.save(data, "png", dpi=(DPI, DPI))
    return data.getvalue()
