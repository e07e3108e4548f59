"""The printer that uses WeasyPrint. This is the only module that knows it. It is slow to import, and needs Pango."""

import atexit
import contextlib
import io
import logging
import os
import re
import warnings
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any, NamedTuple

from shipgen.document.fonts import Fonts
from shipgen.document.look import Look
from shipgen.errors import CannotRunError
from shipgen.layout.metrics import FACES
from shipgen.markup.html import local_font_css
from shipgen.printing.printer import Pdf
from shipgen.resources import FONTS
from shipgen.workers import tune_garbage_collector

_FONT_FACE_RULE = re.compile(r"@font-face[^}]*", re.IGNORECASE)


class _FontSet(NamedTuple):
    """All the fonts that a page declares."""

    fonts: Fonts
    own_rules: tuple[str, ...]
    """The `@font-face` rules of a campaign's templates. Each holds its font file."""


class WeasyPrinter:
    def __init__(self) -> None:
        """Raises OSError or ImportError if WeasyPrint cannot be loaded."""
        load_weasyprint()

    def print(self, html: str, look: Look, *css: str) -> Pdf:
        with _missing_characters() as missing:
            document = lay_out(html, look, *css)
            data = document.write_pdf()
        return Pdf(data, len(document.pages), tuple(missing))

    def close(self) -> None:
        """Does nothing, as WeasyPrint runs in this process."""


@cache
def load_weasyprint() -> Any:
    """Imports WeasyPrint and returns it."""
    # Without HarfBuzz's subsetter, fonts are stamped with the time unless this is set.
    os.environ.setdefault("SOURCE_DATE_EPOCH", "0")
    # It prints its own advice when a library is missing.
    with contextlib.redirect_stdout(io.StringIO()), warnings.catch_warnings(action="ignore"):
        import weasyprint as module
    # WeasyPrint skips `@supports` with a warning, and page.css keeps its rules for browsers there.
    logging.getLogger("weasyprint").addFilter(lambda record: "<AtRule @supports" not in record.getMessage())
    tune_garbage_collector()
    return module


def lay_out(html: str, look: Look, *css: str) -> Any:
    """Returns the page as a document that WeasyPrint has laid out."""
    fonts = _FontSet(look.fonts, tuple(rule for text in (html, *css) for rule in _FONT_FACE_RULE.findall(text)))
    stylesheets = [_stylesheet(text, fonts) for text in (local_font_css(look), *css)]
    page = load_weasyprint().HTML(string=html, url_fetcher=_fetcher())
    return page.render(font_config=_font_configuration(fonts), stylesheets=stylesheets)


@cache
def _font_configuration(fonts: _FontSet) -> Any:
    """Returns one configuration for each set of fonts, because a family name keeps the first font that it is given."""
    configuration = load_weasyprint().text.fonts.FontConfiguration()
    atexit.register(_remove_copied_fonts, configuration)
    return configuration


def _remove_copied_fonts(configuration: Any) -> None:
    """Removes WeasyPrint's copies of the fonts from the temp folder. Its `__del__` would, but may not run on exit."""
    configuration.__del__()
    # If it does run, it may be so late that it fails with a traceback, so leave it nothing to do.
    configuration._folder = None


@lru_cache(maxsize=256)
def _stylesheet(css: str, fonts: _FontSet) -> Any:
    try:
        return load_weasyprint().CSS(string=css, font_config=_font_configuration(fonts), url_fetcher=_fetcher())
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
