"""Renews a campaign's workflows, and keeps whatever the GM has changed in them."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from shipgen.errors import CannotRunError
from shipgen.files import rewrite, write_new
from shipgen.scaffold.checksum import SETTING, is_unedited, stated_checksum
from shipgen.scaffold.origin import is_pinned, own_url, pinned_like_this_copy
from shipgen.scaffold.repository import WORKFLOW_FOLDER, WORKFLOWS, workflow

_URL_IN_SETTING = re.compile(r"""\s*["']?([^\s"'#]*)""")


def update_workflows(campaign_folder: Path, given_url: str | None) -> Iterator[str]:
    """Renews each workflow, and yields sentences that say what became of it."""
    folder = campaign_folder / WORKFLOW_FOLDER
    old_texts = {file: _read(folder / file) for file in WORKFLOWS if os.path.lexists(folder / file)}
    if not old_texts:
        raise CannotRunError(f"{folder} has none of shipgen's workflows. Give the campaign's folder, or omit --update")
    # A campaign whose review states no checksum was never given a comment workflow, so the GM did not delete it.
    never_had_comments = "review.yml" in old_texts and stated_checksum(old_texts["review.yml"]) is None

    remarks = []
    for file in WORKFLOWS:
        path = folder / file
        if file in old_texts:
            old_text = old_texts[file]
            new_text = _with_settings_of(old_text, file, given_url)
            yield _renew(path, old_text, new_text)
            remarks.append(_remark_on_url(old_text, new_text, was_chosen=given_url is not None))
        elif file == "comment.yml" and never_had_comments:
            write_new(path, workflow(file, None))
            yield f"{path} is added."
        else:
            yield f"{path} is not there, and is left out. `shipgen init` writes it."
    yield from dict.fromkeys(remark for remark in remarks if remark)


def _with_settings_of(old_text: str, file: str, given_url: str | None) -> str:
    """Returns the new text of a workflow, with the settings of the old. The URL moves to this copy's commit."""
    old_url = _url_in(old_text)
    url = given_url or (pinned_like_this_copy(old_url) if old_url else own_url())
    values = {setting["key"]: setting["value"] for setting in SETTING.finditer(old_text)}
    if url and url != old_url:
        values["SHIPGEN_URL"] = f'"{url}"'

    def with_value(setting: re.Match[str]) -> str:
        return setting[0].removesuffix(setting["value"]) + values.get(setting["key"], setting["value"])

    return SETTING.sub(with_value, workflow(file, None))


def _renew(path: Path, old_text: str, new_text: str) -> str:
    """Replaces a workflow, or puts the new one beside it if it has been edited. Returns a sentence that says which."""
    if old_text == new_text:
        return f"{path} is up to date."
    if is_unedited(old_text):
        rewrite(path, new_text)
        return f"{path} is renewed."
    if stated_checksum(old_text) == stated_checksum(new_text) and _url_in(old_text) == _url_in(new_text):
        return f"{path} is up to date, and your edits are kept."
    warning = (
        f"warning: {path} has been edited, so it is kept. The new one is {_write_beside(path, new_text).name}, "
        f"which GitHub does not run. Copy your edits into that, and rename it {path.name}."
    )
    old_url = _url_in(old_text)
    if old_url and old_url != _url_in(new_text):
        warning += f" Until then, it installs {old_url}."
    return warning


def _write_beside(path: Path, text: str) -> Path:
    """Writes the text beside a workflow. An earlier copy is replaced, unless the GM has begun to edit it."""
    beside = path.with_name(f"{path.name}.new")
    number = 1
    while not write_new(beside, text):
        if is_unedited(_read(beside)):
            rewrite(beside, text)
            break
        number += 1
        beside = path.with_name(f"{path.name}.new{number}")
    return beside


def _remark_on_url(old_text: str, new_text: str, was_chosen: bool) -> str | None:
    url = _url_in(new_text)
    if url is None:
        return None
    if not url:
        return "warning: the workflows cannot install shipgen yet. Run this again with --url and shipgen's git URL."
    if not is_pinned(url):
        return f"warning: {url} names no version of shipgen. To pin one, run this again with --url URL@COMMIT."
    if url != _url_in(old_text):
        return f"The new workflows install shipgen from {url}."
    if not was_chosen and not pinned_like_this_copy(url) and stated_checksum(old_text) != stated_checksum(new_text):
        return (
            f"warning: the workflows still install {url}. If that is older than this copy of shipgen, they may fail. "
            "Run this again with --url and this copy's commit or tag."
        )
    return None


def _url_in(text: str) -> str | None:
    """Returns the URL that a workflow installs shipgen from, or None if it has no such setting."""
    for setting in SETTING.finditer(text):
        if setting["key"] == "SHIPGEN_URL" and (url := _URL_IN_SETTING.match(setting["value"])):
            return url[1]
    return None


def _read(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig", errors="replace")
    except OSError as error:
        raise CannotRunError(f"cannot read {path}: {error.strerror}") from error
