"""The printer that drives a browser. One browser serves every thread, with a tab for each page being printed."""

import asyncio
import threading
from collections.abc import Callable
from pathlib import Path

from choreographer import Browser
from choreographer.errors import BrowserClosedError, BrowserFailedError, ChannelClosedError, DevtoolsProtocolError

from shipgen.document.look import Look
from shipgen.errors import CannotRunError
from shipgen.markup.html import embedded_font_css
from shipgen.printing.chromium import confined_browser
from shipgen.printing.printer import NoPrinterError, Pdf
from shipgen.printing.tab import PrintingTab
from shipgen.workers import letting_others_run

_SECONDS_TO_START = 60
_SECONDS_TO_PRINT = 180
_SECONDS_TO_CLOSE = 10
# choreographer cancels the commands that are under way when the browser dies.
_FAILURES = (BrowserClosedError, BrowserFailedError, ChannelClosedError, DevtoolsProtocolError, asyncio.CancelledError)


class BrowserPrinter:
    def __init__(self, path: Path, before_first_page: Callable[[], None] | None = None) -> None:
        self._path = path
        self._before_first_page = before_first_page
        # choreographer is asynchronous. Only the loop's own thread touches the browser and its tabs.
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._browser: Browser | None = None
        self._idle_tabs: list[PrintingTab] = []
        self._starting_or_stopping = asyncio.Lock()
        self._closed = False

    def print(self, html: str, look: Look, *css: str) -> Pdf:
        if self._closed:
            raise CannotRunError("the browser has been closed")
        if self._thread.ident is None:
            if self._before_first_page:
                self._before_first_page()
            self._thread.start()
        printing = asyncio.run_coroutine_threadsafe(self._print(html, embedded_font_css(look), css), self._loop)
        with letting_others_run():
            return printing.result()

    def close(self) -> None:
        self._closed = True
        if self._thread.is_alive():
            asyncio.run_coroutine_threadsafe(self._finish(), self._loop).result()
            self._loop.call_soon_threadsafe(self._loop.stop)
            self._thread.join()
        self._loop.close()

    async def _print(self, html: str, font_css: str, css: tuple[str, ...]) -> Pdf:
        browser = await self._running_browser()
        try:
            async with asyncio.timeout(_SECONDS_TO_PRINT):
                tab = self._idle_tabs.pop() if self._idle_tabs else await PrintingTab.open(browser)
                pdf = await tab.print(html, font_css, css)
        except (*_FAILURES, TimeoutError) as error:
            async with self._starting_or_stopping:
                if browser is self._browser:
                    # `serve` and `--watch` go on, and their next page starts another.
                    await self._stop_browser()
            raise CannotRunError(f"{self._path} stopped before it had printed a page. Run again to go on") from error
        self._idle_tabs.append(tab)
        return pdf

    async def _running_browser(self) -> Browser:
        async with self._starting_or_stopping:
            if self._browser and self._browser.subprocess.poll() is not None:
                await self._stop_browser()
            if self._closed:
                raise CannotRunError("the browser has been closed")
            if self._browser is None:
                self._browser = confined_browser(self._path)
                try:
                    await asyncio.wait_for(self._browser.open(), _SECONDS_TO_START)
                except (*_FAILURES, OSError) as error:
                    await self._stop_browser()
                    raise NoPrinterError(
                        f"{self._path} did not start, so nothing can be printed through it.\n"
                        "Set BROWSER_PATH to the program of another Chrome, Edge or Chromium."
                    ) from error
            return self._browser

    async def _stop_browser(self) -> None:
        browser, self._browser = self._browser, None
        self._idle_tabs.clear()
        if browser:
            # A browser that does not answer in time is killed.
            closing = asyncio.create_task(browser.close())
            self._loop.call_later(_SECONDS_TO_CLOSE, closing.cancel)
            await closing

    async def _finish(self) -> None:
        async with self._starting_or_stopping:
            await self._stop_browser()
        if unfinished := asyncio.all_tasks() - {asyncio.current_task()}:
            await asyncio.wait(unfinished, timeout=_SECONDS_TO_CLOSE)
