"""Stamps the fleet book's page numbers on pages that are already printed.

The ten digits are printed once, and every page draws its number from them. pypdf's `merge_page` could do that too,
but it parses all that a page draws, which takes many times as long as the rest of the binding.
"""

from typing import cast

from pypdf import PageObject, PdfWriter
from pypdf.generic import ArrayObject, DictionaryObject, NameObject, PdfObject, RectangleObject, StreamObject

from shipgen.document.look import Look
from shipgen.layout.fleet_book import digits_width, page_number_area
from shipgen.layout.style import Paper
from shipgen.markup.fleet_book import digits_html
from shipgen.printing.joining import pages_of
from shipgen.printing.pdf import print_html


def stamp_page_numbers(book: PdfWriter, paper: Paper, look: Look) -> None:
    """Numbers every page of the book, over the sheet's own "1 of 2"."""
    digit_pages = pages_of(print_html(digits_html(paper, look), look).data)
    forms = {str(digit): _add_as_form(book, page, paper) for digit, page in enumerate(digit_pages)}
    for index, page in enumerate(book.pages):
        number = str(index + 1)
        resources = cast(DictionaryObject, page["/Resources"])
        # A browser leaves this entry out where a page has no picture.
        resources.setdefault(NameObject("/XObject"), DictionaryObject())
        page_forms = cast(DictionaryObject, resources["/XObject"])
        for digit in number:
            page_forms[_form_name(digit)] = forms[digit]
        _draw_over(page, _number_operators(number, paper, look))


def _form_name(digit: str) -> NameObject:
    return NameObject(f"/Digit{digit}")


def _add_as_form(book: PdfWriter, page: PageObject, paper: Paper) -> PdfObject | None:
    """Copies a page into the book as a form, which any page can draw (ISO 32000-1, 8.10). Returns its reference."""
    form = cast(StreamObject, page["/Contents"])
    form[NameObject("/Subtype")] = NameObject("/Form")
    form[NameObject("/BBox")] = RectangleObject((0, 0, paper.width, paper.height))
    form[NameObject("/Resources")] = page.raw_get("/Resources")
    return form.clone(book).indirect_reference


def _number_operators(number: str, paper: Paper, look: Look) -> str:
    """Returns the PDF operators that paint the footer's corner white, and draw the number there."""
    area = page_number_area(paper)
    width, height = area.right - area.left, area.top - area.bottom
    operators = [f"q 1 g {area.left:.2f} {area.bottom:.2f} {width:.2f} {height:.2f} re f Q"]
    for index, digit in enumerate(number):
        # A form draws its digit in the last place, so the earlier digits move left.
        shift = -digits_width(number[index + 1 :], look)
        operators.append(f"q 1 0 0 1 {shift:.2f} 0 cm {_form_name(digit)} Do Q")
    return "\n".join(operators)


def _draw_over(page: PageObject, operators: str) -> None:
    # The entry is taken out first, or `replace_contents` would overwrite the stream that it points to.
    own_drawing = page.pop("/Contents").get_object()
    # Between q and Q, the page's own scale and colours do not reach what is drawn after them.
    page.replace_contents(ArrayObject([_stream("q\n"), own_drawing, _stream(f"\nQ\n{operators}")]))


def _stream(operators: str) -> StreamObject:
    stream = StreamObject()
    stream.set_data(operators.encode())
    return stream
