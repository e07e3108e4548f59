"""Words what a user is told when a printer is missing."""

import os
import sys
from pathlib import Path

_INSTALL_PANGO = {
    "linux": "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0\n"
    "    (on Fedora: sudo dnf install pango)",
    "darwin": "brew install pango",
    "win32": "pacman -S mingw-w64-ucrt-x86_64-pango\n    (in the UCRT64 shell of MSYS2, from www.msys2.org; then set "
    "WEASYPRINT_DLL_DIRECTORIES to C:\\msys64\\ucrt64\\bin)",
}
# Where Homebrew, on each kind of Mac, and MacPorts put libraries. Only their own Pythons look there.
MAC_LIBRARY_FOLDERS = (Path("/opt/homebrew/lib"), Path("/usr/local/lib"), Path("/opt/local/lib"))
_INSTALL_A_BROWSER = "Install Chrome, Edge or Chromium. If you have one already, set BROWSER_PATH to its program."
_UNTIL_THEN = "Until then, `shipgen build --format html` makes pages that print from Firefox or any other browser."


def falling_back(browser: Path) -> str:
    return f"WeasyPrint cannot be loaded, so {browser} prints instead. `--printer weasyprint` says why."


def weasyprint_failure(error: Exception) -> str:
    return (
        f"WeasyPrint could not be loaded: {_cause(error)}\n{_how_to_get_pango()}\n"
        "Or leave out `--printer weasyprint`, to print through Chrome, Edge or Chromium."
    )


def browser_failure() -> str:
    return f"`--printer browser` found no browser to print through.\n{_how_to_get_a_browser()}"


def no_printer(weasyprint_error: Exception) -> str:
    ways_on = [_how_to_get_a_browser(), _how_to_get_pango()]
    # A package is the shorter way on Linux, and so is a variable on a Mac that has Pango.
    if "BROWSER_PATH" not in os.environ and (sys.platform == "linux" or _unseen_pango_folder()):
        ways_on.reverse()
    shortest, other = ways_on
    return (
        "PDF and PNG need WeasyPrint or a browser. No browser was found, and WeasyPrint could not be loaded: "
        f"{_cause(weasyprint_error)}\nDo one of these:\n- {shortest}\n- {other}\n{_UNTIL_THEN}"
    )


def _cause(error: Exception) -> str:
    # cffi goes on to say, at length, that a second way of looking failed too.
    cause, _, _ = str(error).partition("  Additionally")
    return cause


def _how_to_get_a_browser() -> str:
    if "BROWSER_PATH" in os.environ:
        return (
            f'BROWSER_PATH is "{os.environ["BROWSER_PATH"]}", which is not a file. '
            "Set it to the program of Chrome, Edge or Chromium, or unset it to have shipgen look for one."
        )
    return _INSTALL_A_BROWSER


def _how_to_get_pango() -> str:
    if folder := _unseen_pango_folder():
        return (
            f"Show Python where the Pango library is installed, with:\n    export DYLD_FALLBACK_LIBRARY_PATH={folder}"
        )
    command = _INSTALL_PANGO.get(sys.platform, _INSTALL_PANGO["linux"])
    return f"Give WeasyPrint the Pango library, which you can install with:\n    {command}"


def _unseen_pango_folder() -> Path | None:
    if sys.platform == "darwin":
        for folder in MAC_LIBRARY_FOLDERS:
            if any(folder.glob("libpango-1.0*.dylib")):
                return folder
    return None
