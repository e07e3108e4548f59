"""Finds a build's picture, checks that it is whole, and makes it ready for print."""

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
    """A picture that cannot be used. `cause` finishes a sentence that starts with the image's name."""

    def __init__(self, cause: str, advice: str) -> None:
        super().__init__(cause)
        self.cause = cause
        self.advice = advice


def load_picture(typed: str, folder: Path, span: Span) -> Picture:
    """Returns the picture that a build in `folder` names, or raises `UnreadableError` with the cause."""
    try:
        return _for_print(_decode(_locate(typed, folder)))
    except _RefusedError as refusal:
        message = f"the image {quoted(typed)} {refusal.cause}"
        raise UnreadableError(BAD_IMAGE.report(message, span, refusal.advice)) from refusal


def image_path(typed: str, folder: Path) -> Path:
    # Read as a Windows path, which takes both kinds of slash.
    return folder.joinpath(*PureWindowsPath(typed).parts)


def _locate(typed: str, folder: Path) -> Path:
    """Returns the image's real path, once it is known to be a file inside `folder` and not too large."""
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
    """Reads the whole image, and turns it upright."""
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


def _for_print(image: Image.Image) -> Picture:
    """Returns the image at print size on a white ground. Drawing it afresh also drops a photograph's metadata."""
    kind = "png" if image.format == "PNG" else "jpeg"
    if image.mode.startswith("I"):
        # Sixteen bits of grey are scaled to eight, which `convert` would only clip.
        image = image.point(lambda level: level / 257)
    layer = image.convert("RGBA")
    layer.thumbnail((_PRINT_PIXELS, _PRINT_PIXELS))
    flat = Image.new("RGB", layer.size, "white")
    flat.paste(layer, mask=layer)
    data = io.BytesIO()
    flat.save(data, kind, quality=90)
    encoded = base64.b64encode(data.getvalue()).decode()
    return Picture(f"data:image/{kind};base64,{encoded}", flat.width / flat.height)
