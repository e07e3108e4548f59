import logging
import os
import signal
import sys
from unittest.mock import patch

import pytest
from hypothesis import settings
from playwright.sync_api import sync_playwright

from shipgen import workers
from shipgen.printing.choice import PRINTERS, load_printer, printing_with
from shipgen.printing.chromium import UNUSED_FEATURES, find_browser
from shipgen.printing.printer import NoPrinterError
from shipgen.printing.weasy import WeasyPrinter

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=150, database=None)
settings.load_profile("seeded")
pytest.register_assert_rewrite("tests.pages", "tests.support")

PRIVILEGE_NOT_HELD = 1314
# Chromium heeds only the last list of features to disable, so this repeats what matters of Playwright's.
PLAYWRIGHT_DISABLES = (
    "AimEnabled",
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "HttpsUpgrades",
    "LensOverlay",
    "NetworkTimeServiceQuerying",
    "PaintHolding",
    "PreconnectToSearch",
)
BROWSER_FLAGS = [
    # These halve the cost of opening a page.
    "--disable-gpu",
    f"--disable-features={','.join(PLAYWRIGHT_DISABLES + UNUSED_FEATURES)}",
    # Optimising Pyodide's WebAssembly costs more than it saves in a visit as short as a test's.
    "--js-flags=--liftoff-only",
]
_printed_pages = {}


def pytest_addoption(parser):
    parser.addoption("--printer", choices=PRINTERS, default="auto", help="the printer of the tests that name none")


def pytest_collection_modifyitems(items):
    for item in items:
        if {"browser", "each_printer"} & set(item.fixturenames):
            item.add_marker(pytest.mark.slow)


def pytest_collection_finish():
    workers.tune_garbage_collector()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    """Skips a test that was refused a symbolic link, which Windows makes only in Developer Mode."""
    report = yield
    if call.excinfo and getattr(call.excinfo.value, "winerror", None) == PRIVILEGE_NOT_HELD:
        report.outcome = "skipped"
        report.longrepr = (str(item.path), 0, "Windows makes symbolic links only in Developer Mode")
    return report


@pytest.fixture(scope="session", autouse=True)
def _ctrl_c_reaches_commands():
    """A run that a shell started in the background ignores Ctrl-C, and so would each command that it starts."""
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session", autouse=True)
def _usual_printer(request):
    with printing_with(request.config.getoption("--printer")):
        yield


@pytest.fixture(scope="module", params=["weasyprint", "browser"])
def each_printer(request):
    """Runs a test on both printers. The tests of one file share a browser."""
    with printing_with(request.param):
        try:
            load_printer()
        except NoPrinterError as error:
            (pytest.fail if os.environ.get("CI") and sys.platform == "linux" else pytest.skip)(str(error))
        yield request.param


@pytest.fixture
def no_reprints(monkeypatch):
    """Lets a page that WeasyPrint has printed for such a test, such as a rules card, serve again.

    It is not for a test that compares two printings.
    """

    def print_or_reuse(printer, *page):
        if page not in _printed_pages:
            _printed_pages[page] = really_print(printer, *page)
        return _printed_pages[page]

    really_print = WeasyPrinter.print
    monkeypatch.setattr(WeasyPrinter, "print", print_or_reuse)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An empty working folder."""
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture(autouse=True)
def _one_core():
    """Starting workers costs more than a test's few ships do. A test of workers passes `--jobs`, or has `two_cores`."""
    with patch.object(workers, "_core_count", lambda: 1):
        yield


@pytest.fixture
def two_cores(_one_core):
    with patch.object(workers, "_core_count", lambda: 2):
        yield


@pytest.fixture(autouse=True)
def _no_printer_complaints(caplog):
    yield
    complaints = [record.getMessage() for record in caplog.get_records("call") if record.levelno >= logging.WARNING]
    assert not complaints


@pytest.fixture(scope="module")
def browser():
    chromium = find_browser()
    if chromium is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chrome, Edge or Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=BROWSER_FLAGS)
