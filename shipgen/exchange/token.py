"""Makes a ship's token: a square PNG on a clear ground, with an edge that shows on any map."""

import io
from math import ceil, dist

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from shipgen.compiler.build import Compiled
from shipgen.document.figure import regular_polygon
from shipgen.loading.images import open_picture
from shipgen.markup.palette import Colours, token_palette
from shipgen.markup.raster import painted

# These lengths are in pixels. A band of the edge is one pixel wide when the token is shown at about 70.
_SIDE = 512
_BAND = 7
_ROOM = _SIDE - 4 * _BAND - 12
_RIM = 16
# A drawing is painted this many times too large and then shrunk, which smooths it.
_OVERSIZE = 4
# A pixel with a lower alpha than this counts as clear, and a picture with this share of them is cut out already.
_FAINTEST = 16
_CLEAR_SHARE = 0.05
# From this alpha, a pixel is part of the ship and not of the soft line around it.
_FAINTEST_INSIDE = 64
# A colour that is within this many levels of a picture's corner is its background, allowing for a JPEG's noise.
_BACKGROUND_LEVELS = 24
# A speck on the background, such as a star, is no part of the ship if it is under about half this wide.
_SPECK = 9
# A disc is a little wider than the ship in it, which saves a thin part that was passed over as a speck.
_DISC_TO_SHIP = 1.06


def token_png(compiled: Compiled) -> bytes:
    """Returns the token of a ship that was read in full, from its picture or else its outline."""
    colours = token_palette(compiled.campaign.look.accent)
    token = _edged(_centred(_artwork(compiled, colours)), colours)
    file = io.BytesIO()
    token.save(file, "png")
    return file.getvalue()


def _artwork(compiled: Compiled, colours: Colours) -> Image.Image:
    assert compiled.system
    if compiled.picture:
        picture = open_picture(compiled.build["image"], compiled.verdict.file.parent, compiled.build.span_of("image"))
        clear_pixels = sum(picture.getchannel("A").histogram()[:_FAINTEST])
        clear_share = clear_pixels / (picture.width * picture.height)
        if clear_share < _CLEAR_SHARE:
            return _cut_round(picture, colours)
        if clear_share < 1:
            return picture
    return painted(compiled.system.outline(compiled.ship), colours, _ROOM * _OVERSIZE)


def _centred(artwork: Image.Image) -> Image.Image:
    """Returns what can be seen of the artwork, as large as it fits in the middle of a token."""
    seen = artwork.crop(_at_least(artwork.getchannel("A"), _FAINTEST).getbbox())
    zoom = _ROOM / max(seen.size)
    width, height = (max(round(length * zoom), 1) for length in seen.size)
    token = Image.new("RGBA", (_SIDE, _SIDE))
    token.paste(seen.resize((width, height), Image.Resampling.LANCZOS), ((_SIDE - width) // 2, (_SIDE - height) // 2))
    return token


def _edged(token: Image.Image, colours: Colours) -> Image.Image:
    """Puts a white band around what is solid, for a dark map, and a dark band around that, for a pale one."""
    # Half-clear pixels, such as an engine's glow, get no edge of their own.
    solid = token.getchannel("A").point(lambda alpha: max(2 * alpha - 255, 0))
    inner = _spread(solid)
    edged = Image.new("RGBA", token.size)
    for colour, mask in ((colours["ink"], _spread(inner)), ("white", inner)):
        band = Image.new("RGBA", token.size, colour)
        band.putalpha(mask)
        edged.alpha_composite(band)
    # Nothing is put behind the artwork itself, so what is half clear in it stays so.
    behind = _at_least(token.getchannel("A"), _FAINTEST_INSIDE).filter(ImageFilter.MinFilter(3))
    edged.putalpha(ImageChops.subtract(edged.getchannel("A"), behind))
    return Image.alpha_composite(edged, token)


def _spread(mask: Image.Image) -> Image.Image:
    """Returns the mask grown by one band in every direction."""
    grown = mask
    for radius in (_BAND // 2, _BAND):
        for x, y in regular_polygon((0, 0), radius, 16):
            grown = ImageChops.lighter(grown, ImageChops.offset(mask, round(x), round(y)))
    # Whole pixels of offset leave small steps in the line.
    return grown.filter(ImageFilter.GaussianBlur(0.6))


def _cut_round(picture: Image.Image, colours: Colours) -> Image.Image:
    """Returns an opaque picture as a disc, with a rim in the accent."""
    side, rim = _ROOM * _OVERSIZE, _RIM * _OVERSIZE
    disc = ImageOps.expand(_square_of(picture).resize((side - 2 * rim, side - 2 * rim)), rim)
    bounds = (0, 0, side - 1, side - 1)
    ImageDraw.Draw(disc).ellipse(bounds, outline=colours["wash"], width=rim + _OVERSIZE)
    mask = Image.new("L", disc.size)
    ImageDraw.Draw(mask).ellipse(bounds, fill=255)
    disc.putalpha(ImageChops.darker(mask, disc.getchannel("A")))
    return disc


def _square_of(picture: Image.Image) -> Image.Image:
    """Returns the square to cut a disc from: all of a ship that is on a plain background, or else the middle."""
    background = Image.new("RGBA", picture.size, picture.getpixel((0, 0)))
    red, green, blue, _ = ImageChops.difference(picture, background).split()
    differing = _at_least(ImageChops.lighter(red, ImageChops.lighter(green, blue)), _BACKGROUND_LEVELS)
    whole = (0, 0, picture.width, picture.height)
    left, top, right, bottom = _at_least(differing.filter(ImageFilter.BoxBlur(_SPECK // 2)), 128).getbbox() or whole
    if left == 0 or top == 0 or right == picture.width or bottom == picture.height:
        return ImageOps.fit(picture, (min(picture.size), min(picture.size)))
    side = ceil(_DISC_TO_SHIP * dist((left, top), (right, bottom)))
    square = background.resize((side, side))
    square.paste(picture, ((side - left - right) // 2, (side - top - bottom) // 2))
    return square


def _at_least(channel: Image.Image, level: int) -> Image.Image:
    """Returns a mask of the pixels that reach a level."""
    return channel.point(lambda value: 255 if value >= level else 0)
