"""Chooses the printer for a command. A printer is slow to import, so it is loaded only when there is work for it."""

import contextlib
from collections.abc import Callable, Iterator

from shipgen.printing.advice import browser_failure, falling_back, no_printer, weasyprint_failure
from shipgen.printing.printer import NoPrinterError, Printer

AUTO, WEASYPRINT, BROWSER = "auto", "weasyprint", "browser"
PRINTERS = (AUTO, WEASYPRINT, BROWSER)


class _Choice:
    def __init__(self, wanted: str, tell: Callable[[str], None]) -> None:
        self.name = BROWSER if wanted == BROWSER else WEASYPRINT
        self._may_fall_back = wanted == AUTO
        self._tell = tell
        self._printer: Printer | None = None

    def printer(self) -> Printer:
        if self._printer is None:
            self._printer = self._browser() if self.name == BROWSER else self._weasyprint()
        return self._printer

    def close(self) -> None:
        if self._printer:
            self._printer.close()

    def _weasyprint(self) -> Printer:
        from shipgen.printing.weasy import WeasyPrinter

        try:
            return WeasyPrinter()
        except (OSError, ImportError) as error:
            if not self._may_fall_back:
                raise NoPrinterError(weasyprint_failure(error)) from error
            return self._browser_instead(error)

    def _browser(self) -> Printer:
        from shipgen.printing.browser import BrowserPrinter
        from shipgen.printing.chromium import find_browser

        path = find_browser()
        if path is None:
            raise NoPrinterError(browser_failure())
        return BrowserPrinter(path)

    def _browser_instead(self, weasyprint_error: Exception) -> Printer:
        from shipgen.printing.browser import BrowserPrinter
        from shipgen.printing.chromium import find_browser

        path = find_browser()
        if path is None:
            raise NoPrinterError(no_printer(weasyprint_error)) from weasyprint_error
        self.name = BROWSER
        return BrowserPrinter(path, before_first_page=lambda: self._tell(falling_back(path)))


# Outside a command, such as in a worker that Windows has started afresh, the printer is WeasyPrint.
_choice = _Choice(WEASYPRINT, tell=print)


@contextlib.contextmanager
def printing_with(wanted: str, tell: Callable[[str], None] = print) -> Iterator[None]:
    """Makes one of PRINTERS print all that the block prints, and closes it. `tell` hears once if `auto` falls back."""
    global _choice
    outer, _choice = _choice, _Choice(wanted, tell)
    try:
        with contextlib.closing(_choice):
            yield
    finally:
        _choice = outer


def load_printer() -> Printer:
    """Returns the chosen printer, or raises NoPrinterError with the shortest way to get one."""
    return _choice.printer()


def printer_name() -> str:
    """Returns WEASYPRINT or BROWSER, and loads neither. `auto` counts as WEASYPRINT until that has failed to load."""
    return _choice.name
