"""How long the builder's preview takes to follow a change, in Chromium."""

import shutil
import subprocess
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

# From picking a part in the open list to the first task after the frame that shows the new sheet.
_TIMED_PICK = """() => new Promise((done) => {
  const start = performance.now();
  const watcher = new MutationObserver(() => {
    watcher.disconnect();
    requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
  });
  watcher.observe(document.getElementById("preview").contentDocument.body, { childList: true, subtree: true });
  [...document.querySelectorAll(".choice[aria-selected=false]")].slice(0, 2).at(-1).click();
})"""
_IDLE = "body[aria-busy=false]"
_CHANGES = 15


def preview_delays(shipgen: Path, builds: Path, file: str) -> list[float]:
    """Returns the delay of each change, in milliseconds. Each is to another part, so that no answer repeats."""
    command: list[str | Path] = [shipgen, "serve", builds, "--port", "0", "--no-browser"]
    server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    try:
        with sync_playwright() as playwright:
            assert server.stdout
            page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
            page.goto(server.stdout.readline().strip())
            page.get_by_role("button", name=file, exact=True).click()
            page.wait_for_timeout(1000)
            return [_pick_delay(page, step / _CHANGES) for step in range(_CHANGES)]
    finally:
        server.terminate()


def _pick_delay(page: Page, share: float) -> float:
    """Returns the delay of one pick, in the control that stands `share` of the way down the form."""
    parts = page.locator("#form .part:visible")
    parts.nth(int(share * parts.count())).click()
    page.wait_for_selector(".choice")
    page.wait_for_selector(_IDLE)
    return float(page.evaluate(_TIMED_PICK))
