"""Turns SVG into pixels, and pixels into files."""

import io

import numpy as np
import resvg_py
from PIL import Image
from scipy import ndimage


def render(svg: str, width: int, height: int) -> Image.Image:
    png = resvg_py.svg_to_bytes(svg_string=svg, width=width, height=height, skip_system_fonts=True)
    return Image.open(io.BytesIO(bytes(png))).convert("RGBA")


def bleed(image: Image.Image) -> Image.Image:
    """Spreads colour smoothly under the clear pixels: no dark fringe, and less to compress."""
    pixels = np.array(image)
    clear = pixels[..., 3] < 24
    rows, columns = ndimage.distance_transform_edt(
        clear, return_distances=False, return_indices=True
    )
    nearest = pixels[rows, columns, :3]
    pixels[clear, :3] = ndimage.uniform_filter(nearest, (7, 7, 1))[clear]
    return Image.fromarray(pixels)


def webp(image: Image.Image, quality: int = 82, alpha_quality: int = 90) -> bytes:
    file = io.BytesIO()
    image.save(file, "WEBP", quality=quality, alpha_quality=alpha_quality, method=6)
    return file.getvalue()


def png(image: Image.Image, colours: int = 256) -> bytes:
    """A PNG with a palette, which is a fraction of the size of a full-colour one."""
    file = io.BytesIO()
    opaque = not image.has_transparency_data or image.getchannel("A").getextrema()[0] == 255
    (image.convert("RGB") if opaque else image).quantize(colours).save(file, "PNG", optimize=True)
    return file.getvalue()
