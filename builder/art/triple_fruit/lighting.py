"""The light on every piece, for portrait.py and, through atlas.json, for the game's shader."""

LIGHTING = {
    "SUN": (-0.39, 0.55, 0.74),
    "GLINT": (-0.52, 0.57, 0.636),
    "DEEP": (0.92, 0.72, 0.76),  # the tint of the side away from the sun
    # Ramps: the cosine at which each starts, the one at which it is full, and its strength.
    "EDGE": (0.36, 0.3, 0.5),
    "DUSK": (0.75, -0.1, 0.5),
    "BOUNCE": (-0.12, -0.3, 0.45),
    "SHEEN": (0.8, 1.0, 0.12),
    "SPARK": (0.98, 0.986, 0.75),
}
