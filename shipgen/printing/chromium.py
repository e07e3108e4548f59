"""Finds Chrome, Edge or Chromium, and runs it shut off from the network and from the user's own profile."""

import logging
import os
from collections.abc import MutableMapping, Sequence
from pathlib import Path

from choreographer import Browser
from choreographer.browsers import Chromium

# choreographer passes these, so that a page may read files and other sites.
_UNSAFE_FLAGS = ("--allow-file-access-from-files", "--disable-web-security", "--disable-popup-blocking")
# A window with no screen still builds its toolbar and address bar, which costs more than printing does.
UNUSED_FEATURES = (
    "InitialWebUI",
    "PreloadTopChromeWebUI",
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxPopup",
    "WebUIReloadButton",
    "SpareRendererForSitePerProcess",
    "AutofillServerCommunication",
    "MediaRouter",
    "OptimizationHints",
    "Translate",
)
_FLAGS = (
    # No name and no address leads anywhere, for the page or for the browser itself.
    "--host-resolver-rules=MAP * ~NOTFOUND",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-extensions-with-background-pages",
    "--disable-default-apps",
    f"--disable-features={','.join(UNUSED_FEATURES)}",
    # Letters keep the widths that the layout measured.
    "--font-render-hinting=none",
    # A first window would only cost time.
    "--no-startup-window",
)
# Chromium makes a socket in the temp folder, and does not start if its path is over 107 bytes.
_LONGEST_TEMP_FOLDER = 56

# What goes wrong is raised as well as logged.
logging.getLogger("choreographer").setLevel(logging.CRITICAL)


def find_browser() -> Path | None:
    """Returns the program that BROWSER_PATH names, or else an installed browser. Nothing is ever downloaded."""
    found = Chromium.find_browser(skip_local=True)
    return Path(found) if found and Path(found).is_file() else None


def confined_browser(path: Path) -> Browser:
    """Returns a browser that is not yet open. Opening it makes a profile in the temp folder, and closing removes it."""
    # Chromium refuses to run as root inside its sandbox.
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    return _WindowlessBrowser(path, browser_cls=_ConfinedChromium, enable_sandbox=not is_root, enable_extensions=False)


class _ConfinedChromium(Chromium):
    def get_cli(self) -> Sequence[str]:
        return [*(flag for flag in super().get_cli() if flag not in _UNSAFE_FLAGS), *_FLAGS]

    def get_env(self) -> MutableMapping[str, str]:
        environment = super().get_env()
        # The crash reporter would keep its files beside the user's own profile.
        environment["BREAKPAD_DUMP_LOCATION"] = str(self.tmp_dir.path)
        if len(os.fsencode(environment.get("TMPDIR", ""))) > _LONGEST_TEMP_FOLDER:
            del environment["TMPDIR"]
        return environment


class _WindowlessBrowser(Browser):
    async def populate_targets(self) -> None:
        """Opens the first tab, which `open` waits for."""
        await self.create_tab()
