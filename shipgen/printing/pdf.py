"""Prints sheets and other pages as PDF, on whichever printer the command has chosen."""

from shipgen.document.blocks import Sheet
from shipgen.document.look import Look
from shipgen.layout.paging import Layout, fit
from shipgen.layout.style import Paper
from shipgen.markup.html import sheet_stylesheets, unstyled_html
from shipgen.printing.choice import load_printer
from shipgen.printing.printer import Pdf

# A font of the computer's can set taller lines than ours do. A sheet that runs over is fitted again with this slack.
_SLACK_ON_RETRY = 60


def print_pdf(sheet: Sheet, paper: Paper) -> Pdf:
    layout = fit(sheet, paper)
    pdf = print_layout(layout)
    planned_to_fit = not any(page.overflows for page in layout.pages)
    if planned_to_fit and not sheet.own and pdf.page_count != len(layout.pages):
        return print_layout(fit(sheet, paper, _SLACK_ON_RETRY))
    return pdf


def print_layout(layout: Layout) -> Pdf:
    return print_html(unstyled_html(layout), layout.sheet.look, *sheet_stylesheets(layout))


def print_html(html: str, look: Look, *css: str) -> Pdf:
    """Prints any page in the look's fonts."""
    return load_printer().print(html, look, *css)
