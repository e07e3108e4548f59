"""How long the catalog's index takes to answer a key, in Chromium."""

import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

# From the key's own time stamp to the first task after the next frame is drawn.
_STOPWATCH = """
window.delays = [];
addEventListener("keydown", (key) => {
  requestAnimationFrame(() => setTimeout(() => delays.push(performance.now() - key.timeStamp)));
});
"""
_SEARCHES = ("railgun", "corsairs 7", "cruiser heavy")


def keystroke_delays(index: Path) -> list[float]:
    """In milliseconds, typing each search and then deleting it."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1280, "height": 900})
        page.goto(index.as_uri())
        page.evaluate(_STOPWATCH)
        page.focus("[name=q]")
        page.wait_for_timeout(1000)
        for search in _SEARCHES:
            for key in (*search, *["Backspace"] * len(search)):
                page.keyboard.press(key)
                page.wait_for_timeout(150)
        delays: list[float] = page.evaluate("delays")
        return delays
