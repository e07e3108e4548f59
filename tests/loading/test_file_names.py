import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shipgen.builder.folder import BuildsFolder
from shipgen.errors import CannotRunError
from shipgen.loading.file_names import name_problem, portable_path
from tests.support import FRIGATE, run, write

PIECES = ["a", "é", "船" * 30, ".", " ", "?", "\\", "\n", "\udcff", "CON", "com1", ".yaml"]
NAMES = st.lists(st.sampled_from(PIECES), min_size=1, max_size=6).map("".join).filter(lambda name: name != ".")


@pytest.mark.parametrize(
    ("path", "offered"),
    [
        ("Who Goes There?.yaml", "Who Goes There.yaml"),
        ('a: "b".yaml', "a b.yaml"),
        ("???.yaml", "unnamed.yaml"),
        ("Con.yaml", "Con-1.yaml"),
        ("lpt1 .old.yaml", "lpt1-1.old.yaml"),
        ("etc./a.yaml", "etc/a.yaml"),
        ("ann /a\x07.yaml", "ann/a.yaml"),
        ("Conqueror & Café #2.yaml", "Conqueror & Café #2.yaml"),
    ],
)
def test_the_name_that_is_offered(path, offered):
    assert portable_path(path) == offered


@settings(max_examples=60)
@given(st.lists(NAMES, min_size=1, max_size=6).map("/".join))
def test_an_offered_name_is_always_accepted(path):
    assert name_problem(portable_path(path)) is None


def test_a_campaign_with_a_bad_name_is_only_warned(folder):
    write("builds/Who?.yaml", FRIGATE)
    for result in (run("check", "--strict"), run("build", "--format", "html")):
        assert result.exit_code == 0
        assert "Call it Who.yaml" in result.stderr


def test_a_folder_in_the_way_stops_only_the_build_that_needs_its_name(folder):
    write("builds/kite.yaml", FRIGATE)
    write("builds/kite.pdf/a.yaml", FRIGATE)
    assert "the other's folder" in run("check").stderr
    assert run("check", "--strict").exit_code == 0
    assert run("build").exit_code == 2
    assert not (folder / "out").exists()
    assert run("build", "--format", "html").exit_code == 0


@pytest.mark.parametrize("name", ["who?.yaml", "nul.yaml", "kite.pdf/a.yaml", "ann/builds/kite.yaml"])
def test_the_builder_saves_under_no_name_that_a_review_refuses(folder, name):
    write("builds/kite.yaml", FRIGATE)
    with pytest.raises(CannotRunError, match=r"Call it|another file name|Give one such as"):
        BuildsFolder(folder / "builds").save(name, FRIGATE, None)
