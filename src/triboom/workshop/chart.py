"""Draws difficulty curves as SVG."""

from collections.abc import Mapping, Sequence

from ..play.text.pages import GAMES
from .runs import Grade

WIDTH, PANEL = 860, 270
LEFT, RIGHT, TOP, BOTTOM = 52, 20, 44, 46
_BOTS = {"careful": "#1769c2", "careless": "#c8560c"}


def difficulty_chart(campaigns: Mapping[str, Sequence[Grade]]) -> str:
    """One panel a game, with both bots' win rates level by level."""
    panels = [
        f'<g transform="translate(0 {index * PANEL})">{_panel(GAMES[game][0], grades)}</g>'
        for index, (game, grades) in enumerate(campaigns.items())
    ]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {PANEL * len(panels)}" '
        'font-family="sans-serif" font-size="13" fill="#333">'
        f'<rect width="100%" height="100%" fill="#fff"/>{"".join(panels)}</svg>\n'
    )


def _panel(name: str, grades: Sequence[Grade]) -> str:
    def x(number: float) -> float:
        return LEFT + (WIDTH - LEFT - RIGHT) * (number - 0.5) / len(grades)

    def y(rate: float) -> float:
        return PANEL - BOTTOM - (PANEL - TOP - BOTTOM) * rate

    title = f"{name}: bots' win rates over {grades[0].runs} runs"
    parts = [_text(LEFT, 26, title, 'font-size="16" font-weight="bold"')]
    for percent in range(0, 101, 25):
        parts.append(f'<path d="M{LEFT} {y(percent / 100)}H{WIDTH - RIGHT}" stroke="#ddd"/>')
        parts.append(_text(LEFT - 8, y(percent / 100) + 4, f"{percent}%", 'text-anchor="end"'))
    step = 1 if len(grades) <= 20 else 10 * (1 + len(grades) // 200)
    for number in range(step, len(grades) + 1, step):
        parts.append(_text(x(number), y(0) + 18, str(number), 'text-anchor="middle"'))
    parts.append(_text(x(len(grades) / 2 + 0.5), y(0) + 36, "Level", 'text-anchor="middle"'))
    for place, (bot, colour) in enumerate(_BOTS.items()):
        points = [(x(n), y(getattr(grade, bot))) for n, grade in enumerate(grades, 1)]
        line = " ".join(f"{across:.1f},{down:.1f}" for across, down in points)
        dots = "".join(f"M{across:.1f} {down:.1f}h0" for across, down in points)
        parts.append(
            f'<g stroke="{colour}" fill="none"><polyline points="{line}" stroke-width="1.5"/>'
            f'<path d="{dots}" stroke-width="4.5" stroke-linecap="round"/></g>'
        )
        parts.append(_text(WIDTH - 210 + 100 * place, 26, f"● {bot} bot", f'fill="{colour}"'))
    return "".join(parts)


def _text(x: float, y: float, words: str, attributes: str) -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" {attributes}>{words}</text>'
