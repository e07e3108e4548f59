"""The part of GitHub's API that the comment workflow calls, on a loopback port."""

import io
import json
import zipfile
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread
from urllib.parse import parse_qsl, urlsplit

REPOSITORY = "gm/nebula"
TOKEN = "mock-token"
SHA = "a" * 40
RUN_URL = f"https://example.com/{REPOSITORY}/actions/runs/5"


def zipped(text, name="report.md", compression=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", compression) as archive:
        archive.writestr(name, text)
    return data.getvalue()


def pull(number=7, repository_id=2, branch="ship&#1", sha=SHA):
    return {"number": number, "head": {"repo": {"id": repository_id}, "ref": branch, "sha": sha}}


def event(**changes):
    """The event of a review of a fork's pull request."""
    run = {
        "id": 5,
        "event": "pull_request",
        "conclusion": "success",
        "html_url": RUN_URL,
        "head_repository": {"id": 2, "owner": {"login": "player"}},
        "head_branch": "ship&#1",
        "head_sha": SHA,
        "pull_requests": [],
    }
    return {"workflow_run": run | changes}


class GitHub(HTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.pulls = [pull()]
        self.files = [{"filename": "builds/wren.yaml"}]
        self.comments = []
        self.artifacts = {}

    def add_comment(self, login, body):
        self.comments.append({"id": len(self.comments), "user": {"login": login}, "body": body})

    def answer(self, method, parts, query, body):
        match method, *parts:
            case "GET", "pulls" if query["state"] == "open" and query["head"] == "player:ship&#1":
                return page_of(self.pulls, query)
            case "GET", "pulls", "7", "files":
                return page_of(self.files, query)
            case "GET", "issues", "7", "comments":
                return page_of(self.comments, query)
            case "GET", "actions", "runs", "5", "artifacts":
                artifacts = [
                    {"id": number, "name": name, "expired": False, "size_in_bytes": len(data)}
                    for number, (name, data) in enumerate(self.artifacts.items())
                ]
                return {"artifacts": [artifact for artifact in artifacts if artifact["name"] == query["name"]]}
            case "POST", "issues", "7", "comments" if len(body["body"]) <= 65536:
                self.add_comment("github-actions[bot]", body["body"])
                return {}
            case "PATCH", "issues", "comments", number if len(body["body"]) <= 65536:
                self.comments[int(number)] |= body
                return {}
        return None


def page_of(items, query):
    size = int(query["per_page"])
    start = (int(query["page"]) - 1) * size
    return items[start : start + size]


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        url = urlsplit(self.path)
        parts = url.path.removeprefix(f"/repos/{REPOSITORY}").split("/")[1:]
        if parts[0] == "storage":
            status = 403 if self.headers["Authorization"] else 200
            self.reply(status, list(self.server.artifacts.values())[int(parts[1])])
        elif self.headers["Authorization"] != f"Bearer {TOKEN}":
            self.reply(401)
        elif parts[-1] == "zip":
            self.reply(302, location=f"{self.server.url}/storage/{parts[-2]}")
        else:
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"] or 0)) or "{}")
            answer = self.server.answer(self.command, parts, dict(parse_qsl(url.query)), body)
            self.reply(422 if answer is None else 200, json.dumps(answer).encode())

    do_POST = do_PATCH = do_GET

    def reply(self, status, data=b"", location=None):
        self.send_response(status)
        if location:
            self.send_header("Location", location)
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *arguments):
        pass


@contextmanager
def serving():
    with GitHub() as server:
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
