"""Outlines, as SVG path data. A cell is 100 units square."""

import math


def oval(x: float, y: float, across: float, down: float | None = None) -> str:
    arc = f"a{across:g} {down or across:g} 0 1 1"
    return f"M{x - across:g} {y:g}{arc} {2 * across:g} 0{arc} {-2 * across:g} 0Z"


def box(x: float, y: float, width: float, height: float, radius: float) -> str:
    arc = f"A{radius:g} {radius:g} 0 0 1"
    right, bottom = x + width, y + height
    return (
        f"M{x + radius:g} {y:g}H{right - radius:g}{arc} {right:g} {y + radius:g}"
        f"V{bottom - radius:g}{arc} {right - radius:g} {bottom:g}"
        f"H{x + radius:g}{arc} {x:g} {bottom - radius:g}"
        f"V{y + radius:g}{arc} {x + radius:g} {y:g}Z"
    )


def symmetric(half: str) -> str:
    """Closes `half`, the "x,y" points of cubic curves that start and end on x = 50, by mirror."""
    points = [(float(x), float(y)) for x, y in (point.split(",") for point in half.split())]
    points += [(100 - x, y) for x, y in reversed(points[:-1])]
    first, *rest = (f"{x:g},{y:g}" for x, y in points)
    return f"M{first}C{' '.join(rest)}Z"


def polar(x: float, y: float, radius: float, turns: float) -> str:
    """The point `turns` of a circle clockwise from the top."""
    angle = turns * math.tau
    return f"{x + radius * math.sin(angle):.2f},{y - radius * math.cos(angle):.2f}"


def star(x: float, y: float, outer: float, inner: float, points: int = 5) -> str:
    corners = (polar(x, y, inner if i % 2 else outer, i / points / 2) for i in range(2 * points))
    return f"M{' '.join(corners)}Z"


def twinkle(x: float, y: float, radius: float) -> str:
    sides = (
        f"Q{polar(x, y, radius * 0.2, (i + 0.5) / 4)} {polar(x, y, radius, (i + 1) / 4)}"
        for i in range(4)
    )
    return f"M{polar(x, y, radius, 0)}{''.join(sides)}Z"


def petals(x: float, y: float, outer: float, inner: float, count: int) -> str:
    """A ring of plump, softly pointed locks."""
    belly = inner + (outer - inner) * 0.8

    def at(radius: float, step: float) -> str:
        return polar(x, y, radius, step / count)

    locks = (
        f"Q{at(belly, i - 0.42)} {at(outer, i)}Q{at(belly, i + 0.42)} {at(inner, i + 0.5)}"
        for i in range(count)
    )
    return f"M{at(inner, -0.5)}{''.join(locks)}Z"


def rays(x: float, y: float, radius: float, count: int) -> str:
    return "".join(
        f"M{x:g},{y:g} {polar(x, y, radius, (i - 0.25) / count)} "
        f"{polar(x, y, radius, (i + 0.25) / count)}Z"
        for i in range(count)
    )
