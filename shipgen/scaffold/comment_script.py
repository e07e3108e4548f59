"""Puts the outcome of a ship review in its pull request's one comment.

The comment workflow holds this whole script, so it uses only Python's own library. A fork can change the review and
upload anything. So the pull request and the verdict come from GitHub's event, and the report is only ever text.
"""

import io
import json
import os
import re
import textwrap
import zipfile
import zlib
from collections.abc import Iterator
from html import unescape
from itertools import count
from pathlib import Path
from typing import Any
from urllib.parse import urlencode
from urllib.request import Request, urlopen

Json = dict[str, Any]

MARKER = "<!-- shipgen review -->"
AUTHOR = "github-actions[bot]"
VERDICTS = {"success": "✅ Ship review: passed", "failure": "❌ Ship review: not passed"}
UNFINISHED = "⚠️ Ship review: did not finish"
# GitHub refuses a comment of more than 65,536 characters.
MOST_CHARACTERS = 50_000
MOST_ZIP_BYTES = 2_000_000
MOST_BYTES_READ = 250_000
MOST_FILES_LISTED = 3000
PAGE_SIZE = 100
LINE_WIDTH = 100
LONGEST_HEADING = 30
FENCE = "```"


def main() -> None:
    run = json.loads(Path(os.environ["GITHUB_EVENT_PATH"]).read_bytes())["workflow_run"]
    numbers = pull_requests_of(run)
    if not numbers:
        print("No open pull request is at the commit that was reviewed, so there is no comment to write.")
    elif len(numbers) > 1:
        print("This branch has several open pull requests. The event does not say which was reviewed.")
    else:
        write_comment(numbers[0], comment_text(run, numbers[0]))
        print(f"The comment on pull request {numbers[0]} is up to date.")


def pull_requests_of(run: Json) -> list[int]:
    """Returns the open pull requests that are still at the run's commit. The event's own list is empty for a fork."""
    repository = run["head_repository"]
    if run["event"] != "pull_request" or not repository:
        return []
    numbers = []
    for pull in listing("pulls", state="open", head=f"{repository['owner']['login']}:{run['head_branch']}"):
        head = pull["head"]
        is_same_branch = head["repo"] and head["repo"]["id"] == repository["id"] and head["ref"] == run["head_branch"]
        if is_same_branch and head["sha"] == run["head_sha"]:
            numbers.append(pull["number"])
    return numbers


def write_comment(number: int, text: str) -> None:
    for comment in listing(f"issues/{number}/comments"):
        if comment["user"] and comment["user"]["login"] == AUTHOR and comment["body"].startswith(MARKER):
            call("PATCH", f"issues/comments/{comment['id']}", {"body": text})
            return
    call("POST", f"issues/{number}/comments", {"body": text})


def comment_text(run: Json, number: int) -> str:
    paragraphs = [MARKER, f"## {VERDICTS.get(run['conclusion'], UNFINISHED)}"]
    if may_change_workflows(number):
        paragraphs.append(
            "> [!WARNING]\n> This pull request changes `.github/`, or too many files to tell, so it may have chosen "
            "its own verdict. The GM should read its changes before merging."
        )
    links = [f"[Open the full report and the log]({run['html_url']})"]
    if sheets := artifact_named("sheets", run):
        links.insert(0, f"**[Download the sheets]({run['html_url']}/artifacts/{sheets['id']})**")
    paragraphs.append(" · ".join([*links, f"Commit {run['head_sha']}"]))

    report = plain_text(report_of(run))
    if not report:
        paragraphs.append("The review left no report that can be shown here. Its log says what happened.")
        return "\n\n".join(paragraphs)
    paragraphs.append(f"The branch's own run reported:\n\n{FENCE}text\n{report[:MOST_CHARACTERS]}\n{FENCE}")
    if len(report) > MOST_CHARACTERS:
        paragraphs.append("The report is too long for a comment. The link above has the rest.")
    return "\n\n".join(paragraphs)


def may_change_workflows(number: int) -> bool:
    files = list(listing(f"pulls/{number}/files"))
    paths = [file.get(key, "") for file in files for key in ("filename", "previous_filename")]
    return len(files) >= MOST_FILES_LISTED or any(path.split("/")[0] == ".github" for path in paths)


def artifact_named(name: str, run: Json) -> Json | None:
    """Returns the newest artifact of that name, because a run may have had several attempts."""
    artifacts = json.loads(call("GET", f"actions/runs/{run['id']}/artifacts?name={name}"))["artifacts"]
    kept: list[Json] = [artifact for artifact in artifacts if not artifact["expired"]]
    return max(kept, key=lambda artifact: artifact["id"], default=None)


def report_of(run: Json) -> str:
    """Returns the report, or nothing if it is missing or unreadable. It is read in memory, and never extracted."""
    artifact = artifact_named("report", run)
    if artifact is None or artifact["size_in_bytes"] > MOST_ZIP_BYTES:
        return ""
    try:
        with zipfile.ZipFile(io.BytesIO(call("GET", f"actions/artifacts/{artifact['id']}/zip"))) as archive:
            # Python unpacks the other kinds of compression without a limit.
            if archive.getinfo("report.md").compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                return ""
            with archive.open("report.md") as report:
                return report.read(MOST_BYTES_READ).decode(errors="replace")
    except (OSError, EOFError, KeyError, ValueError, RuntimeError, zipfile.BadZipFile, zlib.error):
        return ""


def plain_text(report: str) -> str:
    """Returns a Markdown report as wrapped text that cannot close a code fence, without the report's own verdict."""
    lines = []
    for line in tables_as_lists(report.splitlines()):
        if line.startswith(("# Ship review", FENCE)):
            continue
        line = re.sub(r"^(#+|>) |\\(.)|\*\*|`", lambda match: match[2] or "", line[:MOST_CHARACTERS])
        line = re.sub(r"&(amp|lt|gt);", lambda match: unescape(match[0]), line.replace("\u200b", ""))
        line = "".join(character if character.isprintable() else " " for character in line).replace("`", "'")
        indent = "    " if line.startswith("  - ") else "  "
        lines.append(textwrap.fill(line, LINE_WIDTH, subsequent_indent=indent, break_on_hyphens=False))
    return "\n".join(lines).strip()


def tables_as_lists(lines: list[str]) -> Iterator[str]:
    """Yields the lines with each row of a table as an item of a list, because a table cannot be wrapped."""
    headings: list[str] = []
    for line in lines:
        cells = [cell.strip() for cell in line.strip("|").split(" | ")]
        if not line.startswith("| "):
            headings = []
            yield line
        elif not headings:
            headings = [cell[:LONGEST_HEADING] for cell in cells]
        elif cells[0] != "---":
            facts = [f"{heading}: {cell}" for heading, cell in zip(headings[1:], cells[1:], strict=False) if cell]
            yield " · ".join([f"- {cells[0]}", *facts])


def listing(path: str, **query: str) -> Iterator[Json]:
    """Yields the items of every page of a list."""
    for page in count(1):
        items = json.loads(call("GET", f"{path}?{urlencode({**query, 'per_page': PAGE_SIZE, 'page': page})}"))
        yield from items
        if len(items) < PAGE_SIZE:
            return


def call(method: str, path: str, body: Json | None = None) -> bytes:
    """Calls GitHub's API for this repository, and returns its answer."""
    url = f"{os.environ['GITHUB_API_URL']}/repos/{os.environ['GITHUB_REPOSITORY']}/{path}"
    headers = {"Accept": "application/vnd.github+json", "Content-Type": "application/json"}
    request = Request(url, json.dumps(body).encode() if body else None, headers, method=method)
    # A download is redirected to another host, which must not get the token.
    request.add_unredirected_header("Authorization", f"Bearer {os.environ['GITHUB_TOKEN']}")
    with urlopen(request, timeout=60) as response:
        answer: bytes = response.read()
    return answer


if __name__ == "__main__":
    main()
