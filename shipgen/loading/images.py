"""A build's picture: found, proved whole, and made ready for print."""

import base64
import io
import warnings
from pathlib import Path, PureWindowsPath

from PIL import Image, ImageFile, ImageOps, UnidentifiedImageError

from shipgen.document.blocks import Picture
from shipgen.loading.rules import BAD_IMAGE, UnreadableError
from shipgen.model.diagnostics import Span
from shipgen.words.phrases import quoted

MAX_BYTES = 20_000_000
MAX_PIXELS = 50_000_000
# Over 300 dots an inch at the largest size that a sheet prints.
_PRINT_PIXELS = 1400


class _RefusedError(Exception):
    """Its arguments are the cause and the advice."""


def load_picture(typed: str, folder: Path, span: Span) -> Picture:
    try:
        return _picture(_decode(_locate(typed, folder)))
    except _RefusedError as refusal:
        cause, advice = refusal.args
        raise UnreadableError(BAD_IMAGE.report(f"the image {quoted(typed)} {cause}", span, advice)) from refusal


def image_path(typed: str, folder: Path) -> Path:
    # Read as a Windows path, which takes both kinds of slash.
    return folder.joinpath(*PureWindowsPath(typed).parts)


def _locate(typed: str, folder: Path) -> Path:
    relative = PureWindowsPath(typed)
    advice = "copy the picture into the build's folder, and give its file name"
    try:
        path = image_path(typed, folder).resolve()
        if relative.anchor or "://" in typed or not path.is_relative_to(folder.resolve()):
            raise _RefusedError("is outside the build's folder", advice)
        if not path.is_file():
            raise _RefusedError("is not there", "its path starts from the build's folder, and letter case matters")
    except (OSError, ValueError, RuntimeError) as error:
        raise _RefusedError("is not a path that can be opened", advice) from error
    if path.stat().st_size > MAX_BYTES:
        raise _RefusedError(f"is over the limit of {MAX_BYTES // 10**6} MB", "save a smaller copy")
    return path


def _decode(path: Path) -> Image.Image:
    too_large = _RefusedError(f"is over the limit of {MAX_PIXELS // 10**6} megapixels", "save a smaller copy")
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
        raise _RefusedError("is not a PNG or JPEG file", "export it as PNG or JPEG; renaming is not enough") from error
    except (OSError, SyntaxError, ValueError) as error:
        raise _RefusedError("is damaged or cut short", "copy or export it again") from error


def _picture(image: Image.Image) -> Picture:
    """Drawn afresh on white, which also leaves behind a photograph's metadata."""
    kind = "png" if image.format == "PNG" else "jpeg"
    if image.mode.startswith("I"):
        image = image.point(lambda level: level / 257)
    layer = image.convert("RGBA")
    layer.thumbnail((_PRINT_PIXELS, _PRINT_PIXELS))
    flat = Image.new("RGB", layer.size, "white")
    flat.paste(layer, mask=layer)
    data = io.BytesIO()
    flat.save(data, kind, quality=90)
    return Picture(f"data:image/{kind};base64,{base64.b64encode(data.getvalue()).decode()}", flat.width / flat.height)
