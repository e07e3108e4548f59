"""Finds a build's picture, checks that it is whole, and makes it ready for print."""

import base64
import io
import warnings
from pathlib import Path

from PIL import Image, ImageFile, ImageOps, UnidentifiedImageError

from shipgen.document.blocks import Picture
from shipgen.loading.named_files import RefusedError, locate
from shipgen.loading.rules import BAD_IMAGE, UnreadableError
from shipgen.model.diagnostics import Span
from shipgen.words.phrases import quoted

MAX_BYTES = 20_000_000
MAX_PIXELS = 50_000_000
# Over 300 dots an inch at the largest size that a sheet prints.
_PRINT_PIXELS = 1400


def load_picture(typed: str, folder: Path, span: Span) -> Picture:
    """Returns the picture that a build in `folder` names, or raises `UnreadableError` with the cause."""
    return _for_print(open_picture(typed, folder, span))


def open_picture(typed: str, folder: Path, span: Span) -> Image.Image:
    """Returns that picture upright and no larger than print needs, in RGBA. Its `format` is that of its file."""
    try:
        return _in_rgba(_decode(locate(typed, folder, "picture", "build", MAX_BYTES)))
    except RefusedError as refusal:
        message = f"the image {quoted(typed)} {refusal.cause}"
        raise UnreadableError(BAD_IMAGE.report(message, span, refusal.advice)) from refusal


def _decode(path: Path) -> Image.Image:
    """Reads the whole image, and turns it upright."""
    too_large = RefusedError(f"is over the limit of {MAX_PIXELS // 10**6} megapixels", "save a smaller copy")
    # Importing WeasyPrint switches this on, and half a picture would then pass.
    ImageFile.LOAD_TRUNCATED_IMAGES = False
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=("PNG", "JPEG")) as image:
            if image.width * image.height > MAX_PIXELS:
                raise too_large
            image.load()
            upright = ImageOps.exif_transpose(image)
            upright.format = image.format
            return upright
    except Image.DecompressionBombError as error:
        raise too_large from error
    except UnidentifiedImageError as error:
        raise RefusedError("is not a PNG or JPEG file", "export it as PNG or JPEG; renaming is not enough") from error
    except (OSError, SyntaxError, ValueError) as error:
        raise RefusedError("is damaged or cut short", "copy or export it again") from error


def _in_rgba(image: Image.Image) -> Image.Image:
    file_format = image.format
    if image.mode.startswith("I"):
        # Sixteen bits of grey are scaled to eight, which `convert` would only clip.
        image = image.point(lambda level: level / 257)
    layer = image.convert("RGBA")
    layer.thumbnail((_PRINT_PIXELS, _PRINT_PIXELS))
    layer.format = file_format
    return layer


def _for_print(layer: Image.Image) -> Picture:
    """Returns the image on a white ground. Drawing it afresh also drops a photograph's metadata."""
    kind = "png" if layer.format == "PNG" else "jpeg"
    flat = Image.new("RGB", layer.size, "white")
    flat.paste(layer, mask=layer)
    data = io.BytesIO()
    flat.save(data, kind, quality=90)
    encoded = base64.b64encode(data.getvalue()).decode()
    return Picture(f"data:image/{kind};base64,{encoded}", flat.width / flat.height)
