"""The builder's routes. They serve its own page, and are not public."""

import mimetypes
import threading
from collections.abc import Callable
from pathlib import Path

from flask import Flask, Response, abort, jsonify, request, send_from_directory
from werkzeug.exceptions import HTTPException

from shipgen.builder.actions import text_fields
from shipgen.builder.folder import BuildsFolder, ConflictError
from shipgen.builder.local_actions import answer_locally
from shipgen.campaign.campaign import Campaign
from shipgen.catalog.assets import site_css
from shipgen.errors import CannotRunError
from shipgen.exchange.parsing import MOST_BYTES
from shipgen.markup.html import linked_font_css
from shipgen.model.workshop import ImpossibleError
from shipgen.resources import FONTS, TEMPLATES

_LOCAL_HOSTS = ("127.0.0.1", "localhost")
# Python asks the Windows registry for a file's type. A browser refuses a script or style that it calls plain text.
_TYPE_BY_SUFFIX = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
_CONTENT_POLICY = (
    "default-src 'self' data:; script-src 'self'; style-src 'self' 'unsafe-inline'; frame-ancestors 'self'"
)


def builder_app(root: Path, read_campaign: Callable[[], Campaign]) -> Flask:
    """Returns the builder's web app. The campaign is read for each request, so that the GM's edits show at once."""
    for suffix, media_type in _TYPE_BY_SUFFIX.items():
        mimetypes.add_type(media_type, suffix)
    app = Flask(__name__, static_folder=TEMPLATES / "builder", static_url_path="")
    # The largest request is a file to import, in base64, beside the open ship's text.
    app.config["MAX_CONTENT_LENGTH"] = 2 * MOST_BYTES
    app.before_request(_refuse_other_sites)
    app.after_request(_add_security_headers)
    for kind in (CannotRunError, ImpossibleError, HTTPException):
        app.register_error_handler(kind, _error_response)
    lock = threading.Lock()

    @app.get("/")
    def page() -> Response:
        return send_from_directory(TEMPLATES / "builder", "index.html")

    @app.get("/host.js")
    def host() -> Response:
        return send_from_directory(TEMPLATES / "builder", "server-host.js")

    @app.get("/assets/<any(site, fonts):name>.css")
    def styles(name: str) -> Response:
        look = read_campaign().look
        return Response(site_css(look) if name == "site" else linked_font_css(look, "fonts"), mimetype="text/css")

    @app.get("/assets/fonts/<name>")
    def font(name: str) -> Response:
        return send_from_directory(FONTS, name)

    @app.post("/api/<action>")
    def api(action: str) -> Response:
        fields = text_fields(request.get_json())
        # The printer is not made for threads, and two saves must not cross.
        with lock:
            result = answer_locally(BuildsFolder(root), read_campaign(), action, fields)
        return Response(result, mimetype="application/pdf") if isinstance(result, bytes) else jsonify(result)

    return app


def _refuse_other_sites() -> None:
    """Refuses a request that does not come from the builder's own page.

    Another site can reach a local port through the visitor's browser, by a form or by a name that it controls.
    """
    host = request.headers.get("Host", "")
    own_origin = f"http://{host}"
    name, _, port = host.partition(":")
    is_local = name in _LOCAL_HOSTS and (port == "" or port.isdecimal())
    if not is_local or request.headers.get("Origin", own_origin) != own_origin:
        abort(403, "The builder answers only its own page, on this computer.")


def _add_security_headers(response: Response) -> Response:
    response.headers.update({"Content-Security-Policy": _CONTENT_POLICY, "X-Content-Type-Options": "nosniff"})
    return response


def _error_response(error: Exception) -> tuple[Response, int]:
    if isinstance(error, HTTPException):
        return jsonify(error=error.description), error.code or 500
    status = 409 if isinstance(error, ConflictError) else 400
    return jsonify(error=str(error)), status
