"""Prints HTML as PDF. This is the only module that knows WeasyPrint, which is slow to import and needs Pango."""

import atexit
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
from shipgen.layout.paging import Layout, fit
from shipgen.layout.style import Paper
from shipgen.markup.html import local_font_css, page_css, page_number_css, unstyled_html
from shipgen.resources import FONTS
from shipgen.workers import tune_garbage_collector

_INSTALL_PANGO = {
    "linux": "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0\n"
    "(on Fedora: sudo dnf install pango)",
    "darwin": "brew install pango",
    "win32": "pacman -S mingw-w64-ucrt-x86_64-pango\n(in the UCRT64 shell of MSYS2, from www.msys2.org; then set "
    "WEASYPRINT_DLL_DIRECTORIES to C:\\msys64\\ucrt64\\bin)",
}
# A font of the computer's can set taller lines than ours do. A sheet that runs over is fitted again with this slack.
_SLACK_ON_RETRY = 60


class NoPrinterError(CannotRunError):
    """Pango is missing."""


@dataclass(frozen=True)
class Pdf:
    data: bytes
    missing_characters: tuple[str, ...]
    """The characters that no font could draw."""


@cache
def load_weasyprint() -> Any:
    """Imports WeasyPrint and returns it, or raises NoPrinterError with advice on installing Pango."""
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
        layout = fit(sheet, paper)
        document = render(layout)
        planned_to_fit = not any(page.overflows for page in layout.pages)
        if planned_to_fit and len(document.pages) != len(layout.pages):
            document = render(fit(sheet, paper, _SLACK_ON_RETRY))
        data = document.write_pdf()
    return Pdf(data, tuple(missing))


def print_html(html: str, look: Look, *css: str) -> Pdf:
    """Prints pages that are not a sheet, in the bundled fonts."""
    with _missing_characters() as missing:
        data = _document(html, look, *css).write_pdf()
    return Pdf(data, tuple(missing))


def render(layout: Layout) -> Any:
    """Returns the sheet as a document that WeasyPrint has laid out."""
    css = [page_css(layout)]
    if layout.sheet.page_of:
        css.append(page_number_css(*layout.sheet.page_of))
    return _document(unstyled_html(layout), layout.sheet.look, *css)


def _document(html: str, look: Look, *css: str) -> Any:
    stylesheets = [_stylesheet(text) for text in (local_font_css(look), *css)]
    page = load_weasyprint().HTML(string=html, url_fetcher=_fetcher())
    return page.render(font_config=_font_configuration(), stylesheets=stylesheets)


@cache
def _font_configuration() -> Any:
    configuration = load_weasyprint().text.fonts.FontConfiguration()
    # WeasyPrint copies the fonts into the temp folder and removes them in `__del__`, which Python may skip on exit.
    atexit.register(configuration.__del__)
    return configuration


@cache
def _stylesheet(css: str) -> Any:
    try:
        return load_weasyprint().CSS(string=css, font_config=_font_configuration(), url_fetcher=_fetcher())
    except OSError as error:
        # The next printing must start afresh, or WeasyPrint would take a half-copied font for a whole one.
        _font_configuration.cache_clear()
        _stylesheet.cache_clear()
        raise CannotRunError(f"cannot copy the fonts into the temp folder: {error.strerror}") from error


@cache
def _fetcher() -> Any:
    fonts = {(FONTS / file).as_uri() for file in FACES.values()}

    class ConfinedFetcher(load_weasyprint().urls.URLFetcher):  # type: ignore[misc]
        """Opens only the bundled fonts and what the page itself holds."""

        def fetch(self, url: str, headers: Any = None) -> Any:
            if url not in fonts and not url.startswith("data:"):
                raise ValueError(f"a page may not load {url}")
            return super().fetch(url, headers)

    return ConfinedFetcher()


@contextlib.contextmanager
def _missing_characters() -> Iterator[list[str]]:
    """Collects the characters that no font has, which WeasyPrint reports only in its log."""
    missing: list[str] = []

    def keep_in_log(record: logging.LogRecord) -> bool:
        if ".notdef" not in str(record.msg) or not isinstance(record.args, tuple):
            return True
        character = str(record.args[0])
        if character not in missing:
            missing.append(character)
        return False

    logger = logging.getLogger("weasyprint")
    logger.addFilter(keep_in_log)
    try:
        yield missing
    finally:
        logger.removeFilter(keep_in_log)
