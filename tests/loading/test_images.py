import base64
import contextlib
import io

import pytest
from PIL import ExifTags, Image

from shipgen.printing.weasy import load_weasyprint
from tests.support import FRIGATE, compiled


@pytest.fixture
def with_image(tmp_path):
    (tmp_path / "ship" / "art").mkdir(parents=True)
    return lambda name: compiled(f"{FRIGATE}image: '{name}'\n", tmp_path / "ship" / "wren.yaml")


def decoded(picture):
    return Image.open(io.BytesIO(base64.b64decode(picture.data_url.partition(",")[2])))


@pytest.mark.parametrize(("mode", "name"), [("RGBA", "a.png"), ("P", "a.png"), ("I;16", "a.png"), ("CMYK", "a.JPG")])
def test_kinds_of_picture(tmp_path, with_image, mode, name):
    Image.new(mode, (40, 20)).save(tmp_path / "ship" / "art" / name)
    assert with_image(f"art/{name}").picture.aspect == with_image(f"art\\{name}").picture.aspect == 2


def test_a_photograph_is_turned_upright_and_loses_its_metadata(tmp_path, with_image):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6  # A quarter turn.
    exif[ExifTags.Base.Artist] = "The photographer"
    Image.new("RGB", (40, 20)).save(tmp_path / "ship" / "a.jpg", exif=exif)
    picture = decoded(with_image("a.jpg").picture)
    assert picture.size == (20, 40)
    assert not picture.getexif()


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("gone.png", "is not there"),
        ("../outside.png", "outside the build's folder"),
        ("link.png", "outside the build's folder"),
        ("/outside.png", "outside the build's folder"),
        ("file:///outside.png", "outside the build's folder"),
        ("cut.png", "damaged"),
        ("cut.jpg", "damaged"),
        ("gif.png", "not a PNG or JPEG"),
        ("wide.png", "50 megapixels"),
        ("heavy.png", "20 MB"),
    ],
)
def test_refusals_name_the_image_and_the_cause(tmp_path, with_image, name, cause):
    with contextlib.suppress(OSError):
        load_weasyprint()  # Importing it, where Pango allows, makes Pillow accept half a picture.
    noise = Image.effect_noise((200, 200), 50)
    ship = tmp_path / "ship"
    noise.save(tmp_path / "outside.png")
    (ship / "link.png").symlink_to(tmp_path / "outside.png")
    noise.save(ship / "gif.png", "gif")
    for cut in (ship / "cut.png", ship / "cut.jpg"):
        noise.save(cut)
        cut.write_bytes(cut.read_bytes()[:5000])
    if name == "wide.png":
        Image.new("1", (10_000, 5001)).save(ship / name)
    if name == "heavy.png":
        (ship / name).write_bytes(bytes(20_000_001))
    (error,) = with_image(name).verdict.errors
    assert (error.rule, error.span.line) == ("bad-image", 8)
    assert name in error.message
    assert cause in error.message
