"""A built catalog, and a browser to visit it with."""

import functools
import http.server
import os
import shutil
import threading

import pytest

from tests.support import ROOT, run, write

# Windows allows no question mark in a name.
ODD_NAME = "odd #1 & 100%.yaml" if os.name == "nt" else "odd #1 & 100%?.yaml"
ODD = """\
name: "<img src=x onerror=alert(1)> </script> Émile's & Co"
chassis: Frigate
author: "<b>Ann</b>"
tags: ['"><i>']
description: "</p><script>alert(2)</script>"
power_core: Compact
thrusters: Standard
life_support: Emergency
"""


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """Builds the catalog of the examples and one awkward ship, under a sub-path."""
    folder = tmp_path_factory.mktemp("site")
    shutil.copytree(ROOT / "builds", folder / "builds")
    write(folder / "builds" / ODD_NAME, ODD)
    assert run("build", folder / "builds", "-o", folder / "www" / "fleet", "--format", "html").exit_code == 0
    return folder / "www" / "fleet"


@pytest.fixture
def visit(browser, site):
    """Gives a function that opens a page. A script error, failed load, dialog or outside request fails the test."""
    problems, contexts = [], []

    def on_dialog(dialog):
        problems.append(dialog.message)
        dialog.dismiss()

    def on_console(message):
        if message.type == "error":
            problems.append(message.text)

    def open_page(path, base=None, **options):
        base = base or site.as_uri()

        def on_request(request):
            if not request.url.startswith((base, "data:")):
                problems.append(request.url)

        context = browser.new_context(**options)
        contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: problems.append(error))
        page.on("dialog", on_dialog)
        page.on("console", on_console)
        page.on("request", on_request)
        page.goto(f"{base}/{path}")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert problems == []


class CachingHandler(http.server.SimpleHTTPRequestHandler):
    """Serves files that a browser may keep for ten minutes without asking again."""

    def end_headers(self):
        self.send_header("Cache-Control", "max-age=600")
        super().end_headers()

    def log_message(self, *arguments):
        pass


@pytest.fixture
def serve():
    """Gives a function that serves a folder on the loopback address, and returns its URL."""
    servers = []

    def start(folder):
        server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(CachingHandler, directory=folder))
        servers.append(server)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        return f"http://127.0.0.1:{server.server_port}"

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()
