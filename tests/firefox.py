"""Prints HTML files as a person's Firefox does, with the print dialog's defaults."""

import contextlib
import json
import socket
import subprocess
import time

_PATIENCE_SECONDS = 90
_TO_A_FILE = "print.printer_Mozilla_Save_to_PDF"


def print_in_firefox(program, pages, scratch):
    """Returns a PDF for each page, from `window.print()`. WebDriver's own printing skips the dialog's defaults."""
    pdf = scratch / "printed.pdf"
    preferences = {
        "marionette.port": 0,
        "print.always_print_silent": True,
        "print_printer": "Mozilla Save to PDF",
        f"{_TO_A_FILE}.print_to_file": True,
        # The paper in the printer, which Firefox would otherwise take from the locale.
        f"{_TO_A_FILE}.print_paper_id": "na_letter",
        f"{_TO_A_FILE}.print_paper_size_unit": 0,
        f"{_TO_A_FILE}.print_paper_width": "8.5",
        f"{_TO_A_FILE}.print_paper_height": "11",
        f"{_TO_A_FILE}.print_to_filename": str(pdf),
    }
    lines = [f"user_pref({json.dumps(name)}, {json.dumps(value)});" for name, value in preferences.items()]
    (scratch / "user.js").write_text("\n".join(lines))
    printed = []
    with _marionette(program, scratch) as send:
        for page in pages:
            send("WebDriver:Navigate", url=page.as_uri())
            send("WebDriver:ExecuteScript", script="window.print()", args=[])
            printed.append(_content_once(pdf, lambda content: content.rstrip().endswith(b"%%EOF")))
            pdf.unlink()
    return printed


@contextlib.contextmanager
def _marionette(program, profile):
    command = [program, "--headless", "--marionette", "--offline", "--no-remote", "--profile", profile]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as firefox:
        try:
            port = int(_content_once(profile / "MarionetteActivePort", bool))
            with socket.create_connection(("127.0.0.1", port), _PATIENCE_SECONDS) as line, line.makefile("rb") as heard:

                def send(name, **parameters):
                    message = json.dumps([0, 1, name, parameters]).encode()
                    line.sendall(b"%d:%s" % (len(message), message))
                    _, _, error, _ = _next_message(heard)
                    assert error is None

                _next_message(heard)
                send("WebDriver:NewSession")
                yield send
        finally:
            firefox.terminate()


def _next_message(stream):
    length = b"".join(iter(lambda: stream.read(1) or b":", b":"))
    return json.loads(stream.read(int(length)))


def _content_once(file, is_whole):
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not (file.exists() and is_whole(file.read_bytes())):
        assert time.monotonic() < deadline, f"Firefox did not write {file.name}"
        time.sleep(0.1)
    return file.read_bytes()
