"""Key art: a ball about to land, and the portrait going up in cubes."""

import math
import random

from builder.art.boom_portrait.portrait import portrait
from builder.art.paint import WHITE, flat, glow, graded, inside, line, placed
from builder.art.shapes import box, oval, rays
from builder.art.svg import shade
from triboom.play.boom_portrait.burst import COLOURS

WIDTH, HEIGHT = 960, 540
TARGET = 590, 226
HORIZON = 372


def _wall() -> str:
    return (
        graded(box(0, 0, WIDTH, HORIZON, 0), "#0a1230", "#172b63")
        + flat(rays(*TARGET, 800, 16), "#6f9bff", 0.07)
        + glow(oval(*TARGET, 400, 340), "#f0501a", 0.3)
        + glow(oval(*TARGET, 280, 260), "#ffd75e", 0.5)
    )


def _floor() -> str:
    drawing = graded(box(0, HORIZON, WIDTH, HEIGHT - HORIZON, 0), "#10225a", "#1f4197")
    drawing += glow(oval(TARGET[0], 428, 110, 20), "#07102c", 0.2)
    for far, near in ((430, -130), (590, 470), (750, 1070)):
        for width, opacity in ((14, 0.07), (7, 0.14), (2.4, 0.9)):
            drawing += line(
                f"M{far} {HORIZON + 3}L{near} {HEIGHT}", "#a5d8ff", width, "none", opacity
            )
    ring = oval(400, 462, 84, 17)
    return drawing + line(ring, "#ffa62b", 22, opacity=0.16) + line(ring, "#ffb83d", 8)


def _target() -> str:
    x, y = TARGET
    frame = (
        flat(box(1.5, 2, 100, 100, 3), "#77839c")
        + graded(box(0, 0, 100, 100, 3), "#f1f4f9", "#c5ccd9")
        + placed(50, 50, 100 * 3.5 / 4.2, portrait())
    )
    return (
        graded(oval(x, 426, 46, 9), "#b8c2d4", "#59657e")
        + graded(box(x - 9, y, 18, 202, 5), "#6c7891", "#e3e9f3", "#4c5770", to=(1, 0))
        + placed(x, y, 290, frame, turn=7)
    )


def _cube(colour: str) -> str:
    faces = (
        ("M50 4L92 26 50 50 8 26Z", 0.13),
        ("M8 26L50 50V98L8 74Z", 0),
        ("M92 26L50 50V98L92 74Z", -0.13),
    )
    return "".join(line(face, shade(colour, by), 3, shade(colour, by)) for face, by in faces)


def _cubes() -> str:
    chance = random.Random(5)
    drawing = ""
    for number in range(26):
        angle = math.radians(-188 + number * 8.4 + chance.uniform(-3, 3))
        far = (200, 310, 250)[number % 3] + chance.uniform(-12, 22)
        x, y = TARGET[0] + 1.12 * far * math.cos(angle), TARGET[1] + 0.74 * far * math.sin(angle)
        cube = _cube(f"#{chance.choice(COLOURS):06x}")
        drawing += placed(x, y, chance.uniform(28, 66), cube, turn=chance.uniform(0, 120))
    return drawing


def _ball() -> str:
    outline = oval(50, 50, 48)
    ball = inside(
        outline,
        flat(outline, "#d9500a"),
        glow(oval(42, 38, 58), "#ff9026", 0.6),
        glow(oval(36, 28, 30), "#ffc777"),
        line("M14 14Q66 34 70 98M0 66Q50 72 94 24", "#7c2a06", 3.4),
        glow(oval(33, 24, 11, 9), WHITE, 0.2),
    )
    trail = "M-40 520Q70 350 214 272L268 370Q110 410 -40 520Z"
    return (
        glow(oval(250, 486, 74, 14), "#0a1844", 0.2)
        + inside(trail, glow(oval(250, 316, 330, 260), "#ff9a33"))
        + glow(oval(244, 320, 92), "#ff8a1f", 0.3)
        + placed(244, 320, 122, ball)
    )


def card() -> str:
    return _wall() + _floor() + _target() + _cubes() + _ball()
