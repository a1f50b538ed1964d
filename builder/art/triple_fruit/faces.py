"""Eyes and mouths, drawn in a box 100 wide with y down."""

from dataclasses import dataclass

from builder.art import paint
from builder.art.paint import flat, moved
from builder.art.shapes import oval, twinkle
from builder.art.svg import tag

EXPRESSIONS = ("normal", "blink", "happy", "worried")
INK = "#3a1630"
TONGUE = "#ff7096"


@dataclass(frozen=True)
class Face:
    eyes: tuple[str, str]  # each drawn as a right eye, about its own centre
    mouth: str
    x: float  # where the box's centre lies on the model
    y: float
    size: float
    turn: float = 0
    worn: str = ""  # brows, lashes or glasses
    blush: str = "#ff7d9c"


def line(path: str, width: float = 4.6, colour: str = INK) -> str:
    return paint.line(path, colour, width)


def spot(x: float, y: float, width: float, height: float, colour: str = INK) -> str:
    return flat(oval(x, y, width, height), colour)


def _open_mouth(width: float, depth: float) -> str:
    lips = f"M{-width} 0Q0 3 {width} 0C{width} {depth * 1.3} {-width} {depth * 1.3} {-width} 0Z"
    return (
        flat(lips, INK)
        + line(lips, 3.4)
        + spot(0, depth * 0.68, width * 0.56, depth * 0.27, TONGUE)
    )


GLINTS = spot(-3.6, -5.2, 5, 5.2, "#fff") + spot(4.6, 5.4, 2.4, 2.4, "#fff")
ROUND = spot(0, 0, 12.5, 14.5) + GLINTS
WIDE = spot(0, 0, 14, 15.5) + GLINTS
BEAD = spot(0, 1, 9, 10.5) + spot(-2.6, -2.6, 3.6, 3.8, "#fff")
STARRY = (
    spot(0, 0, 13.5, 14.5) + flat(twinkle(-2.5, -3, 9.5), "#fff") + spot(5.5, 6.5, 2.4, 2.4, "#fff")
)
SLEEPY = (
    flat("M-13-6H13C16 20-16 20-13-6", INK)
    + line("M-15-5Q0-9 15-5")
    + spot(-4, 0, 4.6, 4.2, "#fff")
    + spot(5, 7, 2.2, 2.2, "#fff")
)
GOGGLE = (
    spot(0, 0, 15, 16.5)
    + spot(0, 0, 12.4, 13.9, "#fff")
    + spot(0, 0.5, 9.8, 11)
    + spot(-3.4, -4, 3.6, 3.6, "#fff")
)
WINK = line("M10-8L-9 1L11 7", 5.4)
SHUT = line("M-11 2Q0 12 11 2", 5.2)
BEAMING = line("M-11 5Q0-14 11 5", 5.8)
SCARED = (
    spot(0, 1, 13, 14)
    + spot(0, 1, 10.4, 11.4, "#fff")
    + spot(0, 1.5, 7.8, 8.8)
    + spot(-2.6, -2, 2.8, 2.8, "#fff")
)

LASHES = line("M33-17L41-22M36-10L44-12M-33-17L-41-22M-36-10L-44-12", 3.4)
MEEK_BROWS = line("M16-30Q24-25 33-25M-16-30Q-24-25-33-25", 3.8)
BRIDGE = line("M-6-14H6", 5)
SPECTACLES = line(
    "M6-6a19 19 0 1 0 38 0a19 19 0 1 0-38 0Q0-11-6-6a19 19 0 1 0-38 0a19 19 0 1 0 38 0", 3.6
)
SUNGLASSES = (
    flat("M-19-12H19C20 22-20 22-19-12", INK)
    + line("M-19-9H19", 6)
    + line("M-9 2L-2-6M0 5L8-5", 3, "#9fe8ff")
)

SMILE = line("M-9 1Q0 12 9 1")
CAT = line("M-12 1Q-6 11 0 2Q6 11 12 1", 4.2)
SMIRK = line("M-10 6Q4 13 13 1")
GASP = spot(0, 6, 6.4, 7.4) + spot(0, 8.6, 3.8, 3, TONGUE)
GIGGLE = _open_mouth(8.5, 13)
LAUGH = _open_mouth(13, 19)
BUCK_TEETH = _open_mouth(14, 17) + flat("M-6 2H6V8H-6", "#fff")
GRIN = flat("M-15 0H15C13 18-13 18-15 0", "#fff") + line("M-15 1H15C13 18-13 18-15 1", 3.8)
CHEEKY = flat("M-3 6H9C11 22-4 22-3 6", "#ff5482") + line("M-11 1Q0 11 12 1")
QUIVER = line("M-11 8Q-7 1-3.5 6T3.5 6T11 8", 4)


def draw(face: Face, expression: str) -> str:
    """The face about (0, 0)."""
    (left, right), mouth, extra = {
        "normal": (face.eyes, face.mouth, face.worn),
        "blink": (face.eyes if SUNGLASSES in face.eyes else (SHUT, SHUT), face.mouth, face.worn),
        "happy": ((BEAMING, BEAMING), LAUGH, ""),
        "worried": ((SCARED, SCARED), QUIVER, MEEK_BROWS),
    }[expression]
    return moved(-25, -6, left) + moved(25, -6, right) + moved(0, 11, mouth) + extra


def cheeks(face: Face) -> str:
    return spot(-36, 16, 11, 7, face.blush) + spot(36, 16, 11, 7, face.blush)


def placed(face: Face, drawing: str) -> str:
    """Moves a drawing from the face's box to its place on the model."""
    scale = face.size / 100
    place = f"translate({face.x} {face.y}) rotate({face.turn}) scale({scale} {-scale})"
    return tag("g", drawing, transform=place)
