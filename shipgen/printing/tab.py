"""Prints pages in one tab of a browser, through the DevTools protocol. The tab keeps its fonts from page to page."""

import base64
import re
from collections.abc import Sequence
from typing import Any, Self

from choreographer import Browser, Tab
from choreographer.errors import DevtoolsProtocolError

from shipgen.printing.printer import Pdf
from shipgen.resources import TEMPLATES

# This address exists nowhere. It is answered here, to give the tab a policy that no page can loosen.
_ADDRESS = "https://shipgen.invalid/"
_POLICY = (
    "sandbox allow-same-origin; default-src 'none'; style-src 'unsafe-inline' data:; img-src data:; font-src data:"
)
_SCRIPT = (TEMPLATES / "print" / "tab.js").read_text(encoding="utf-8")
_DATE = re.compile(rb"/(?:Creation|Mod)Date \(D:[^)]*\)")
_PAGE = re.compile(rb"<</Type /Page\s")


class PrintingTab:
    def __init__(self, tab: Tab) -> None:
        self._tab = tab
        self._font_css: str | None = None
        self._helpers_id = ""

    @classmethod
    async def open(cls, browser: Browser) -> Self:
        # The browser's first tab is taken by whoever comes first.
        unused = [tab for tab in browser.tabs.values() if not tab.get_session().subscriptions]
        self = cls(unused[0] if unused else await browser.create_tab(window=True))
        self._tab.subscribe("Fetch.requestPaused", self._answer_request)
        await self._send("Fetch.enable")
        await self._send("Page.enable")
        # Half the work would otherwise go into styling and painting each page for a screen.
        await self._send("Emulation.setEmulatedMedia", media="print")
        window = await self._send("Browser.getWindowForTarget")
        await self._send("Browser.setWindowBounds", windowId=window["windowId"], bounds={"windowState": "minimized"})
        return self

    async def print(self, html: str, font_css: str, css: Sequence[str]) -> Pdf:
        if font_css != self._font_css:
            await self._start_afresh(font_css)
        await self._send("Page.setDocumentContent", frameId=self._tab.target_id, html=html)
        missing_characters = await self._call("prepare", css)
        printed = await self._send(
            "Page.printToPDF", preferCSSPageSize=True, printBackground=True, generateTaggedPDF=False
        )
        data = _undated(base64.b64decode(printed["data"]))
        return Pdf(data, len(_PAGE.findall(data)), tuple(missing_characters))

    async def _start_afresh(self, font_css: str) -> None:
        loaded = self._tab.subscribe_once("Page.loadEventFired")
        await self._send("Page.navigate", url=_ADDRESS)
        await loaded
        helpers = await self._send("Runtime.evaluate", expression=_SCRIPT)
        self._helpers_id = helpers["result"]["objectId"]
        await self._call("loadFonts", font_css)
        self._font_css = font_css

    async def _answer_request(self, event: Any) -> None:
        request_id = event["params"]["requestId"]
        if event["params"]["request"]["url"] != _ADDRESS:
            await self._tab.send_command("Fetch.failRequest", {"requestId": request_id, "errorReason": "Aborted"})
            return
        headers = [
            {"name": "Content-Type", "value": "text/html; charset=utf-8"},
            {"name": "Content-Security-Policy", "value": _POLICY},
        ]
        await self._send(
            "Fetch.fulfillRequest", requestId=request_id, responseCode=200, responseHeaders=headers, body=""
        )

    async def _call(self, function: str, argument: object) -> Any:
        """Calls a function of tab.js, and returns its result."""
        answer = await self._send(
            "Runtime.callFunctionOn",
            objectId=self._helpers_id,
            functionDeclaration=f"function (argument) {{ return this.{function}(argument); }}",
            arguments=[{"value": argument}],
            awaitPromise=True,
            returnByValue=True,
        )
        if "exceptionDetails" in answer:
            raise RuntimeError(answer["result"].get("description"))
        return answer["result"].get("value")

    async def _send(self, command: str, **parameters: object) -> Any:
        response = await self._tab.send_command(command, parameters)
        if "error" in response:
            raise DevtoolsProtocolError(response)
        return response["result"]


def _undated(pdf: bytes) -> bytes:
    """Blanks the dates, so that the same page gives the same bytes. The length stays, so the offsets still hold."""
    return _DATE.sub(lambda date: b" " * len(date[0]), pdf)
