"""How long the builder's preview takes to follow a change, in Chromium."""

import shutil
import subprocess
from pathlib import Path

from playwright.sync_api import sync_playwright

# From the change to the first task after the frame that shows its answer.
_TIMED_CHANGE = """(share) => new Promise((done) => {
  const parts = document.querySelectorAll("#form section:not(:first-child) select");
  const select = parts[Math.floor(share * parts.length)];
  const start = performance.now();
  const watcher = new MutationObserver(() => {
    watcher.disconnect();
    requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
  });
  watcher.observe(document.getElementById("preview").contentDocument.body, { childList: true });
  select.selectedIndex = (select.selectedIndex + 1) % select.length;
  select.dispatchEvent(new Event("change", { bubbles: true }));
})"""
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
            page.wait_for_selector("body[aria-busy=false]")
            page.select_option("#files", file)
            page.wait_for_timeout(1000)
            return [page.evaluate(_TIMED_CHANGE, step / _CHANGES) for step in range(_CHANGES)]
    finally:
        server.terminate()
