"""Builds sites with the builder, serves them as a plain static host does, and talks to their Python."""

import functools
import http.server
import os
import shutil
import threading
from contextlib import contextmanager

import pytest

from tests.support import run

_ASK = """async ([action, fields]) => {
  const { connect } = await import(document.querySelector("script[src^='host.js']").src);
  window.host ??= await connect(() => {});
  return host.ask(action, fields);
}"""


def require_npm():
    if shutil.which("npm") is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("npm is not installed")


def build_site(folder, *flags):
    """Builds the folder's builds into www/fleet, so that the site is under a sub-path."""
    return run("build", folder / "builds", "-o", folder / "www" / "fleet", "--format", "html", *flags)


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


class Host(http.server.ThreadingHTTPServer):
    """Serves files that a browser may keep for ten minutes. It notes each path, and can spoil a file by name."""

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), functools.partial(_Handler, directory=folder))
        self.builder_url = f"http://127.0.0.1:{self.server_port}/fleet/builder/"
        self.requested = []
        self.spoilt = {}
        """What to send in the place of a file, by its name. None means that it is not found."""

    def handle_error(self, request, client_address):
        """A browser may hang up at any time."""


class _Handler(http.server.SimpleHTTPRequestHandler):
    def do_GET(self):
        self.server.requested.append(self.path)
        name = self.path.partition("?")[0].rpartition("/")[2]
        if name not in self.server.spoilt:
            super().do_GET()
        elif self.server.spoilt[name] is None:
            self.send_error(404)
        else:
            self.send_response(200)
            self.send_header("Content-Type", self.guess_type(name))
            self.end_headers()
            self.wfile.write(self.server.spoilt[name])

    def send_response(self, code, message=None):
        super().send_response(code, message)
        if code == 200:
            self.send_header("Cache-Control", "max-age=600")

    def log_message(self, *arguments):
        pass


@contextmanager
def hosting(folder):
    with Host(folder / "www") as host:
        threading.Thread(target=host.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()


def ask(page, action, **fields):
    """Asks the Python behind an open builder, as its page does."""
    return page.evaluate(_ASK, [action, fields])
