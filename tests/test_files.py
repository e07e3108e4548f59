"""Writing a file whole or not at all."""

from pathlib import Path

import pytest

from shipgen.errors import CannotRunError
from shipgen.files import rewrite, write_whole
from tests.support import write


def test_a_failed_write_leaves_the_old_file(tmp_path, monkeypatch):
    def fill_the_disk(path, data):
        path.write_text("half")
        raise OSError(28, "No space left on device")

    sheet = write(tmp_path / "sheet.pdf", "old")
    monkeypatch.setattr(Path, "write_bytes", fill_the_disk)
    with pytest.raises(CannotRunError, match="No space left"):
        write_whole(sheet, b"new")
    assert [(path, path.read_text()) for path in tmp_path.iterdir()] == [(sheet, "old")]


@pytest.mark.parametrize(
    ("old", "text", "new"),
    [
        (b"a\r\nb\nc\rd\n", "a\r\nB\nc\rd\n", b"a\r\nB\nc\rd\n"),
        (b"a\r\nb\nc\rd\n", "a\nB\nc\nd\n", b"a\r\nB\nc\rd\n"),
        (b"a\r\nb\nc\r\n", "top\na\nb\nnew\nc\nend", b"top\r\na\r\nb\nnew\nc\r\nend"),
        (b"a\r\nb\nc\r\nd", "b\nc\nd\n", b"b\nc\r\nd\r\n"),
        (b"a\r\nb\r\n", "a\nx\nb\n", b"a\r\nx\r\nb\r\n"),
        (b"a\rb\r", "a\nx\n", b"a\rx\r"),
        (b"a", "a\nb\n", b"a\nb\n"),
    ],
)
def test_a_rewrite_keeps_the_end_of_each_line(tmp_path, old, text, new):
    file = tmp_path / "ship.yaml"
    file.write_bytes(old)
    rewrite(file, text)
    assert file.read_bytes() == new
