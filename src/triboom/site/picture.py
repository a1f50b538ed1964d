"""Prepares an owner's picture for the web: upright, small, and without its camera's metadata."""

import io
import warnings
from pathlib import Path

from PIL import Image, ImageOps

from .errors import SiteError

LARGEST_FILE = 50_000_000
MOST_PIXELS = 100_000_000
SHORTER_SIDE = 768
LONGEST_SIDE = 4096


def web_picture(path: Path) -> bytes:
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise SiteError(f"{path}: is over 50 MB, the limit for a picture")
        with warnings.catch_warnings(action="ignore"), Image.open(path) as original:
            if original.width * original.height > MOST_PIXELS:
                raise Image.DecompressionBombError
            return _encode(original)
    except Image.DecompressionBombError:
        raise SiteError(f"{path}: is over 100 megapixels, the limit for a picture") from None
    except (OSError, SyntaxError, ValueError) as error:
        cause = getattr(error, "strerror", None) or "is not a whole JPEG, PNG, WebP, GIF or AVIF"
        raise SiteError(f"{path}: {cause}") from None


def _encode(original: Image.Image) -> bytes:
    original.draft("RGB", (SHORTER_SIDE, SHORTER_SIDE))
    # A profile describes the pixels only while they stay red, green and blue.
    profile = original.info.get("icc_profile") if original.mode in ("RGB", "RGBA", "P") else None
    picture = ImageOps.exif_transpose(original)
    if picture.mode.startswith("I"):  # 16-bit grey, which converting would clip to white
        picture = picture.point(lambda value: value / 257)
    picture = picture.convert("RGBA")
    scale = min(1, SHORTER_SIDE / min(picture.size), LONGEST_SIDE / max(picture.size))
    width, height = (max(1, round(side * scale)) for side in picture.size)
    picture = picture.resize((width, height), reducing_gap=2)
    file = io.BytesIO()
    picture.save(file, "WEBP", quality=82, icc_profile=profile or b"")
    return file.getvalue()
