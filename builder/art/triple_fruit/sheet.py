"""The atlas: particles, then faces, then skins, then flat colours."""

from PIL import Image

from builder.art.raster import render
from builder.art.svg import document, tag
from builder.art.triple_fruit import faces, obstacles
from builder.art.triple_fruit.model import Model
from builder.art.zoo_boom import props

CELL = 160
SWATCH_COLUMNS = 10  # makes a swatch one whole WebP block, so that its colour stays exact


def swatches(models: dict[str, Model]) -> list[str]:
    """The flat colours of leaves, stalks and outlines."""
    surfaces = (surface for model in models.values() for surface in model.surfaces)
    return sorted({surface.colour for surface in surfaces if surface.colour})


def cells(models: dict[str, Model]) -> dict[str, Image.Image]:
    # The opaque cells come last, where mipmaps cannot smear them into a particle's edge.
    drawings = props.particles() | {"hand": props.hand()}
    drawings |= {f"count-{count}": obstacles.badge(count) for count in obstacles.NUMERALS}
    drawings |= {
        f"{kind}-faces": _expressions(model.face) for kind, model in models.items() if model.face
    }
    images = {name: render(document(100, 100, svg), CELL, CELL) for name, svg in drawings.items()}
    images |= {f"{kind}-skin": render_skin(model.skin, CELL) for kind, model in models.items()}
    return images | {"swatches": _palette(swatches(models))}


def render_skin(skin: str, side: int) -> Image.Image:
    upright = tag("g", skin, transform="translate(1 1) scale(1 -1)")
    return render(document(2, 2, upright), side, side)


def _expressions(face: faces.Face) -> str:
    """All four, in the quarters of one cell."""
    return "".join(
        tag(
            "g",
            faces.draw(face, expression),
            transform=f"translate({25 + index % 2 * 50} {25 + index // 2 * 50}) scale(.5)",
        )
        for index, expression in enumerate(faces.EXPRESSIONS)
    )


def _palette(colours: list[str]) -> Image.Image:
    grid = Image.new("RGBA", (SWATCH_COLUMNS, SWATCH_COLUMNS), "white")
    grid.putdata([tuple(bytes.fromhex(colour[1:] + "ff")) for colour in colours])
    return grid.resize((CELL, CELL), Image.Resampling.NEAREST)
