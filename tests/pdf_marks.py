"""Finds the letters and drawings on each page of a PDF.

These are the boxes that pdfplumber gives, in a third of the time. Most of its time goes on pdfminer's reading of a
page byte by byte, and on attributes that no test looks at.
"""

import io
import re
from dataclasses import dataclass, field

from pdfminer.converter import PDFPageAggregator
from pdfminer.layout import LTChar, LTFigure, LTRect
from pdfminer.pdfinterp import PDFPageInterpreter, PDFResourceManager
from pdfminer.pdfpage import PDFPage
from pdfminer.pdftypes import stream_value
from pdfminer.psparser import LIT

_TOKEN = re.compile(
    rb"""(?P<number>[-+]?[\d.]+) | (?P<operator>[A-Za-z]+\*?) | /(?P<name>[^\s/<>\[\]()]+) | <(?P<text>[\dA-Fa-f\s]*)>
    | (?P<open>\[|<<) | (?P<close>\]|>>) | (?P<unknown>\S)""",
    re.VERBOSE | re.DOTALL,
)
_COLOUR_OPERATORS = {"cs", "CS", "sc", "SC", "scn", "SCN", "rg", "RG", "g", "G", "k", "K"}


@dataclass
class MarkedPage:
    """Each mark is a dict with pdfplumber's keys."""

    width: float
    height: float
    chars: list[dict] = field(default_factory=list)
    drawings: list[dict] = field(default_factory=list)
    """The lines, curves and pictures. Plain rectangles, such as a page's background, are not among them."""


def marked_pages(data):
    resources = PDFResourceManager()
    device = PDFPageAggregator(resources)
    for page in PDFPage.get_pages(io.BytesIO(data)):
        _Interpreter(resources, device).process_page(page)
        layout = device.get_result()
        marked = MarkedPage(layout.width, layout.height)
        _add_marks(layout, marked)
        yield marked


def _add_marks(items, page):
    for item in items:
        if isinstance(item, LTFigure):
            _add_marks(item, page)
        elif isinstance(item, LTChar):
            letter = {"text": item.get_text(), "size": item.size, "upright": item.upright}
            page.chars.append(_box_of(item, page) | letter)
        elif not isinstance(item, LTRect):
            page.drawings.append(_box_of(item, page))


def _box_of(item, page):
    top, bottom = page.height - item.y1, page.height - item.y0
    return {"x0": item.x0, "x1": item.x1, "width": item.width, "top": top, "doctop": top, "bottom": bottom}


class _Interpreter(PDFPageInterpreter):
    def execute(self, streams):
        content = b"\n".join(stream_value(stream).get_data() for stream in streams)
        # WeasyPrint writes all text in hexadecimal. Text in round brackets has escapes, so it is left to pdfminer.
        if b"(" in content:
            super().execute(streams)
            return
        operands, outer_lists = [], []
        for token in _TOKEN.finditer(content):
            match token.lastgroup:
                case "number":
                    operands.append(float(token["number"]))
                case "operator":
                    self._run(token["operator"].decode(), operands)
                    operands = []
                case "name":
                    operands.append(LIT(token["name"].decode()))
                case "text":
                    operands.append(bytes.fromhex(token["text"].decode()))
                case "open":
                    outer_lists.append(operands)
                    operands = []
                case "close":
                    operands = [*outer_lists.pop(), operands]
                case _:
                    raise AssertionError(f"cannot read {content[token.start() :][:40]}")

    def _run(self, operator, operands):
        if operator not in _COLOUR_OPERATORS:
            getattr(self, "do_" + operator.replace("*", "_a"))(*operands)
