"""Tokens, and the command that exports them."""

import io
import json
import shutil
from pathlib import Path

import pytest
from PIL import Image, ImageDraw

from shipgen.exchange.seal import has_unbroken_seal, sealed_json
from shipgen.systems import SYSTEM_IDS
from tests.support import ROOT, run, write

RED, WHITE = (200, 0, 0, 255), (255, 255, 255, 255)
KITE = (
    "system: black-hack\nname: Kite\ntype: Starfighter\nship_die: d6\nshield_die: d4\ngunner_seats: 0\noccupants: 1\n"
)


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def export(*arguments, build=KITE):
    write("kite.yaml", build)
    return run("export", "kite.yaml", "--to", "token", *arguments)


def token(build=KITE):
    assert export(build=build).exit_code == 0
    return Image.open(io.BytesIO(Path("kite-token.png").read_bytes()))


def token_of(picture):
    picture.save("art.png")
    return token(KITE + "image: art.png\n")


def colours(image):
    return {colour for _, colour in image.getcolors(image.width * image.height)}


@pytest.mark.parametrize("system", SYSTEM_IDS)
def test_a_token_is_centred_on_a_clear_square_with_a_dark_and_a_white_edge(system):
    image = token(min((ROOT / "builds" / system).glob("*.yaml")).read_text(encoding="utf-8"))
    assert (image.mode, image.size) == ("RGBA", (512, 512))
    left, top, right, bottom = image.getbbox()
    assert min(left, top) in range(1, 10)
    assert (left + right, top + bottom) == pytest.approx((512, 512), abs=3)
    column = [image.getpixel((256, y)) for y in range(512)]
    solid = [pixel for pixel in column if pixel[3] == 255]
    assert max(solid[1][:3]) < 40
    assert WHITE in solid[:24]


def test_the_hull_is_in_the_accent():
    write("shipgen.yaml", 'accent: "#c80000"\n')
    assert RED in colours(token())


def test_a_picture_keeps_its_transparency_and_is_trimmed():
    picture = Image.new("RGBA", (400, 300))
    ImageDraw.Draw(picture).rectangle((10, 10, 209, 109), RED)
    ImageDraw.Draw(picture).rectangle((80, 40, 140, 80), (0, 0, 200, 100))
    image = token_of(picture)
    assert image.getpixel((30, 256)) == image.getpixel((482, 256)) == RED
    assert image.getpixel((256, 256))[3] == image.getpixel((194, 256))[3] == 100
    assert image.getpixel((256, 100))[3] == 0


def test_a_photo_is_cut_round_from_its_middle():
    picture = Image.new("RGB", (300, 100), "green")
    ImageDraw.Draw(picture).rectangle((98, 0, 202, 100), RED)
    image = token_of(picture)
    assert image.getpixel((50, 256)) == image.getpixel((256, 50)) == RED
    assert image.getpixel((50, 50))[3] == 0


def test_a_long_ship_among_stars_keeps_its_nose_and_tail():
    picture = Image.new("RGB", (600, 200))
    draw = ImageDraw.Draw(picture)
    draw.point([(599, 5), (0, 150), (300, 0)], "white")
    draw.rectangle((40, 80, 560, 120), "blue")
    draw.rectangle((40, 80, 60, 120), RED)
    draw.rectangle((540, 80, 560, 120), (0, 200, 0))
    assert colours(token_of(picture)) >= {RED, (0, 200, 0, 255)}


def test_a_wholly_clear_picture_gives_the_outline():
    assert token_of(Image.new("RGBA", (9, 9))).tobytes() == token().tobytes()


def test_exporting_again_gives_the_same_bytes_and_replaces_only_an_unchanged_token():
    export("-o", "t.png")
    first = Path("t.png").read_bytes()
    assert export("-o", "t.png").stderr == ""
    assert Path("t.png").read_bytes() == first
    edited = first[:100] + b"edit" + first[104:]
    Path("t.png").write_bytes(edited)
    assert "set aside" in export("-o", "t.png").stderr
    assert Path("t.set-aside-1.png").read_bytes() == edited


def test_the_ships_own_picture_is_not_an_output():
    Image.new("RGB", (9, 9)).save("art.png")
    result = export("-o", "art.png", build=KITE + "image: art.png\n")
    assert (result.exit_code, "own picture" in result.stderr) == (2, True)
    assert Image.open("art.png").size == (9, 9)


def test_an_output_is_a_folder_or_is_named_as_its_kind():
    assert export("-o", "kite.yaml").exit_code == 2
    assert export("-o", "tokens").stdout.strip() == str(Path("tokens/kite-token.png"))


def test_an_illegal_ship_needs_draft_and_an_unreadable_one_is_never_exported():
    illegal = KITE.replace("gunner_seats: 0", "gunner_seats: 3")
    for arguments, build in ([], illegal), (["--draft"], "name: [Kite"), (["--draft"], KITE + "image: gone.png\n"):
        assert export(*arguments, build=build).exit_code == 1
        assert not Path("kite-token.png").exists()
    assert export("--draft", build=illegal).exit_code == 1
    assert Path("kite-token.png").exists()


def test_a_game_without_the_export_is_told_which_games_have_it():
    result = run("export", write("kite.yaml", KITE), "--to", "foundry")
    assert result.exit_code == 2
    assert "only for ships of Star Trek Adventures" in result.stderr


def test_a_foundry_actor_is_replaced_until_it_is_edited():
    shutil.copy(ROOT / "builds" / "sta" / "firefly.yaml", ".")
    actor = Path("firefly-foundry.json")
    for _ in range(2):
        assert "set aside" not in run("export", "firefly.yaml", "--to", "foundry").stderr
    assert json.loads(actor.read_bytes())["name"] == "Firefly"
    actor.write_bytes(actor.read_bytes().replace(b"Firefly", b"Moth"))
    assert "set aside" in run("export", "firefly.yaml", "--to", "foundry").stderr


def test_sealing_json_keeps_its_other_flags():
    file = sealed_json({"flags": {"core": {"a": 1}}})
    assert has_unbroken_seal(file)
    assert json.loads(file)["flags"]["core"] == {"a": 1}
