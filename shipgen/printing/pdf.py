"""PDF, through WeasyPrint. Importing that is slow and needs Pango, so nothing else imports it."""

import contextlib
import io
import logging
import os
import sys
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

from shipgen.document.blocks import Sheet
from shipgen.document.look import Look
from shipgen.errors import CannotRunError
from shipgen.layout.metrics import FACES
from shipgen.layout.paging import SLACK, Layout, fit
from shipgen.layout.style import Paper
from shipgen.markup.html import font_css, page_css, unstyled_html
from shipgen.resources import FONTS
from shipgen.workers import tune_garbage_collector

_INSTALL_PANGO = {
    "linux": "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0\n"
    "(on Fedora: sudo dnf install pango)",
    "darwin": "brew install pango",
    "win32": "pacman -S mingw-w64-ucrt-x86_64-pango\n(in the UCRT64 shell of MSYS2, from www.msys2.org; then set "
    "WEASYPRINT_DLL_DIRECTORIES to C:\\msys64\\ucrt64\\bin)",
}
# A system font can set taller lines than ours do.
_SLACK_ON_RETRY = 60


class NoPrinterError(CannotRunError):
    """Pango is missing."""


@dataclass(frozen=True)
class Pdf:
    data: bytes
    missing_characters: tuple[str, ...]


@cache
def weasyprint() -> Any:
    # Without HarfBuzz's subsetter, fonts are stamped with the time unless this is set.
    os.environ.setdefault("SOURCE_DATE_EPOCH", "0")
    try:
        # It prints its own advice when a library is missing.
        with contextlib.redirect_stdout(io.StringIO()), warnings.catch_warnings(action="ignore"):
            import weasyprint as module
    except (OSError, ImportError) as error:
        command = _INSTALL_PANGO.get(sys.platform, _INSTALL_PANGO["linux"]).replace("\n", "\n    ")
        raise NoPrinterError(
            f"PDF and PNG need the Pango library, which could not be loaded. Install it with:\n    {command}\n"
            "Until then, `--format html` makes pages that print from a browser."
        ) from error
    tune_garbage_collector()
    return module


def print_pdf(sheet: Sheet, paper: Paper) -> Pdf:
    with _missing_characters() as missing:
        for slack in (SLACK, _SLACK_ON_RETRY):
            layout = fit(sheet, paper, slack)
            document = render(layout)
            if len(document.pages) == len(layout.pages) or any(page.overflows for page in layout.pages):
                break
        data = document.write_pdf()
    return Pdf(data, tuple(dict.fromkeys(missing)))


def render(layout: Layout) -> Any:
    """WeasyPrint's laid-out document."""
    css = [page_css(layout)]
    if layout.sheet.page_of:
        css.append('@page {{ @bottom-right {{ content: "{} of {}" }} }}'.format(*layout.sheet.page_of))
    return _document(unstyled_html(layout), layout.sheet.look, *css)


def print_html(html: str, look: Look, *css: str) -> Pdf:
    """A page that is not a sheet, in the bundled fonts."""
    with _missing_characters() as missing:
        data = _document(html, look, *css).write_pdf()
    return Pdf(data, tuple(dict.fromkeys(missing)))


def _document(html: str, look: Look, *css: str) -> Any:
    stylesheets = [_stylesheet(text) for text in (font_css(look, embedded=False), *css)]
    page = weasyprint().HTML(string=html, url_fetcher=_fetcher())
    return page.render(font_config=_fonts(), stylesheets=stylesheets)


@cache
def _fonts() -> Any:
    return weasyprint().text.fonts.FontConfiguration()


@cache
def _stylesheet(css: str) -> Any:
    return weasyprint().CSS(string=css, font_config=_fonts(), url_fetcher=_fetcher())


@cache
def _fetcher() -> Any:
    fonts = {(FONTS / file).as_uri() for file in FACES.values()}

    class Confined(weasyprint().urls.URLFetcher):  # type: ignore[misc]
        """Opens the bundled fonts and what the page itself holds: no other file, and no network."""

        def fetch(self, url: str, headers: Any = None) -> Any:
            if url not in fonts and not url.startswith("data:"):
                raise ValueError(f"a page may not load {url}")
            return super().fetch(url, headers)

    return Confined()


@contextlib.contextmanager
def _missing_characters() -> Iterator[list[str]]:
    """WeasyPrint tells of a character that no font has only in its log."""
    missing: list[str] = []

    def note(record: logging.LogRecord) -> bool:
        if ".notdef" not in str(record.msg) or not isinstance(record.args, tuple):
            return True
        missing.append(str(record.args[0]))
        return False

    logger = logging.getLogger("weasyprint")
    logger.addFilter(note)
    try:
        yield missing
    finally:
        logger.removeFilter(note)
