"""Triple Fruit's models and pictures."""

import json

from builder.art import atlas
from builder.art.raster import webp
from builder.art.triple_fruit import encoding, faces, sheet
from builder.art.triple_fruit.card import card
from builder.art.triple_fruit.first_fruit import FIRST_FRUIT
from builder.art.triple_fruit.later_fruit import LATER_FRUIT
from builder.art.triple_fruit.lighting import LIGHTING
from builder.art.triple_fruit.meadow import cloth, meadow
from builder.art.triple_fruit.model import build
from builder.art.triple_fruit.obstacles import OBSTACLES
from builder.art.triple_fruit.sizing import pile_radius

CHARACTERS = {
    describe.__name__: describe() for describe in (*FIRST_FRUIT, *LATER_FRUIT, *OBSTACLES)
}


def make() -> dict[str, bytes]:
    models = {kind: build(character) for kind, character in CHARACTERS.items()}
    pictures = sheet.cells(models)
    cells = {name: number for number, name in enumerate(pictures)}
    meshes, contents = encoding.encode(models, cells, sheet.swatches(models))
    index = {
        "columns": atlas.columns_for(len(cells)),
        "cells": cells,
        "colours": {kind: character.colour for kind, character in CHARACTERS.items()},
        "radii": {kind: pile_radius(model) for kind, model in models.items()},
        "lighting": LIGHTING,
        "expressions": {name: number for number, name in enumerate(faces.EXPRESSIONS)},
        "swatchColumns": sheet.SWATCH_COLUMNS,
        "attributes": [
            {"name": name, "size": size, "scale": scale}
            for name, (size, scale) in encoding.ATTRIBUTES.items()
        ],
        "models": contents,
    }
    return {
        "triple-fruit/models.bin": meshes,
        "triple-fruit/atlas.webp": webp(atlas.pack(list(pictures.values())), 58, 10),
        "triple-fruit/atlas.json": json.dumps(index, separators=(",", ":")).encode(),
        "triple-fruit/card.webp": webp(card(CHARACTERS), 66),
        "triple-fruit/meadow.svg": meadow().encode(),
        "triple-fruit/cloth.svg": cloth().encode(),
    }
