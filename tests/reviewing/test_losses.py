"""A review points out what a branch takes out of a file, and never quotes it."""

import pytest

from tests.reviewing.repository import commit, picture, review, start
from tests.support import FRIGATE

pytestmark = pytest.mark.usefixtures("folder")

KEPT = "# Bought from a spy\nimage: wren.png\ngm_notes: The cook is a spy.\n"


def test_lost_notes_picture_and_comments_are_pointed_out():
    start({"builds/wren.yaml": FRIGATE + KEPT, "builds/wren.png": picture()})
    commit({"builds/wren.yaml": FRIGATE})
    report = review().output.replace("\\", "")
    assert "the file loses its gm_notes, its image and 1 comment" in report
    assert "spy" not in report


def test_a_key_that_was_commented_out_and_is_put_to_use_is_no_loss():
    start({"builds/wren.yaml": FRIGATE + KEPT + "#author: A name\n", "builds/wren.png": picture()})
    commit({"builds/wren.yaml": FRIGATE + KEPT + "author: Ann\n"})
    assert "loses" not in review().output
