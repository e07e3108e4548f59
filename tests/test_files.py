"""Writing a file whole or not at all."""

from pathlib import Path

import pytest

from shipgen.errors import CannotRunError
from shipgen.files import write_whole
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
