"""The folder that a site's builder sends players' ships to."""

from pathlib import Path

import pytest

from shipgen.publishing.builder import _place_for_new_ships


@pytest.mark.parametrize("given", [".", "builds"])
def test_a_stray_folder_inside_the_builds_folder_does_not_draw_new_ships(folder, given):
    Path("builds/builds").mkdir(parents=True)
    assert _place_for_new_ships(Path(given), Path()) == "builds"
