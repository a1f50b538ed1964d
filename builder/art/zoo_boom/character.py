"""A face in layers, so that the scene can make it glance and blink."""

from typing import NamedTuple

from builder.art.paint import (
    WHITE,
    Tones,
    flat,
    graded,
    haloed,
    inside,
    line,
    moved,
    placed,
    shadowed,
    solid,
)
from builder.art.shapes import oval

PUPIL = "#1d1230"
IVORY = Tones(WHITE, "#fff6e0", "#f0d2a4", "#7a3a12")
PINK = Tones("#ffc4d2", "#ff8fae", "#ee5f8c", "#8c2148")


class Eye(NamedTuple):
    x: float
    y: float
    radius: float
    gaze: float  # how far right of the middle the pupil rests

    def shape(self, margin: float = 0) -> str:
        return oval(self.x, self.y, self.radius + margin, self.radius * 1.14 + margin)

    def white(self, outline: str) -> str:
        lashes = moved(0, -0.9, line(self.shape(), outline, 2.4))
        ball = graded(self.shape(), "#d5e2f5", WHITE, WHITE, WHITE)
        return lashes + line(self.shape(), outline, 1.6) + ball

    def pupil(self, iris: str) -> str:
        x, y, size = self.x + self.gaze, self.y + 0.2, self.radius * 0.77
        return (
            graded(oval(x, y, size, size * 1.16), PUPIL, PUPIL, iris)
            + flat(oval(x, y - size * 0.1, size * 0.7, size * 0.8), PUPIL)
            + flat(oval(x - size * 0.32, y - size * 0.46, size * 0.4), WHITE)
            + flat(oval(x + size * 0.4, y + size * 0.44, size * 0.18), WHITE)
        )

    def closed(self, colour: str) -> str:
        reach = self.radius * 0.78
        arch = f"M{self.x - reach:g} {self.y + 3:g}q{reach:g} {-reach * 1.6:g} {2 * reach:g} 0"
        return line(arch, colour, 3.6)


def eye_pair(x: float, y: float, radius: float) -> tuple[Eye, Eye]:
    return Eye(x, y, radius, 1.1), Eye(100 - x, y, radius, -1.1)


class Character(NamedTuple):
    head: str
    eyes: tuple[Eye, ...]
    outline: str
    iris: str
    halo: str = ""  # the colour of the border that marks a power-up

    def face(self) -> str:
        whites = "".join(eye.white(self.outline) for eye in self.eyes)
        return (
            haloed(self.halo, 2.8, self.head) if self.halo else shadowed(self.outline, self.head)
        ) + whites

    def pupils(self) -> str:
        return "".join(eye.pupil(self.iris) for eye in self.eyes)

    def blink(self) -> str:
        """Patches of the eyeless head hide the whites."""
        patches = inside("".join(eye.shape(3.2) for eye in self.eyes), self.head)
        return patches + "".join(eye.closed(self.outline) for eye in self.eyes)

    def scaled(self, factor: float) -> Character:
        """The same face, shrunk about the middle of its cell."""
        eyes = tuple(
            Eye(50 + (x - 50) * factor, 50 + (y - 50) * factor, radius * factor, gaze)
            for x, y, radius, gaze in self.eyes
        )
        return self._replace(head=placed(50, 50, 100 * factor, self.head), eyes=eyes)

    def portrait(self) -> str:
        return self.face() + self.pupils()


def open_mouth(shape: str, outline: str, tongue: str) -> str:
    lips = Tones("#5c0a22", "#8c1230", "#8c1230", outline)
    return solid(shape, lips, graded(tongue, "#ff8a9c", "#f2446b"), edge=1.5, depth=1)
