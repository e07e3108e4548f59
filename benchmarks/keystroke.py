"""How long the catalog's index takes to answer a key, in Chromium."""

import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

# The browser's own time from a key to the frame on screen, in steps of 8 ms. It reports nothing quicker than 16.
_QUICKEST = 16
_STOPWATCH = f"""
window.delays = {{}};
new PerformanceObserver((list) => {{
  for (const {{ interactionId: key, duration }} of list.getEntries()) {{
    if (key) delays[key] = Math.max(delays[key] ?? 0, duration);
  }}
}}).observe({{ type: "event", durationThreshold: {_QUICKEST} }});
"""
_SEARCHES = ("railgun", "corsairs 7", "cruiser heavy")


def keystroke_delays(index: Path) -> list[float]:
    """Types each search and deletes it again, and returns the delay of each key in milliseconds."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1280, "height": 900})
        page.goto(index.as_uri())
        page.evaluate(_STOPWATCH)
        page.focus("[name=q]")
        page.wait_for_timeout(1000)
        keys: list[str] = []
        for search in _SEARCHES:
            keys += list(search)
            keys += ["Backspace"] * len(search)
        for key in keys:
            page.keyboard.press(key)
            page.wait_for_timeout(150)
        delays: list[float] = page.evaluate("Object.values(delays)")
        assert delays, "the browser timed no key"
        # A key that the browser did not report was quicker than it can measure.
        return delays + [_QUICKEST] * (len(keys) - len(delays))
