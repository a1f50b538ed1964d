"""The three animals that blast, their badges and the tiger's arrows."""

from builder.art.paint import (
    WHITE,
    Tones,
    blush,
    flat,
    gloss,
    graded,
    inside,
    line,
    paired,
    placed,
    solid,
)
from builder.art.shapes import box, oval, petals, polar, symmetric
from builder.art.zoo_boom.character import IVORY, PINK, Character, Eye, eye_pair, open_mouth

RAINBOW = ("#ff3d6e", "#ff9a1f", "#ffe92e", "#4fe03c", "#22c3ff", "#a45cff")
GOLD = Tones("#fffbc2", "#ffdf2e", "#ffa90a", "#7a3a00")
INK = "#241238"
ICE = "#4ff0ff"
ORANGE = "#ff8d1a"


def skunk() -> Character:
    black = Tones("#77709c", "#453e66", "#2b2547", "#150c2b")
    snow = Tones(WHITE, WHITE, "#d3cdf0", black.outline)
    tail = "M64 86C90 84 97 60 91 42C88 34 92 28 94 26C96 12 82 4 69 7C52 11 50 28 58 42Z"
    head = symmetric(
        "50,26 32,26 21,37 19,53 18,58 15,62 12,64 14,66 16,67 18,67 17,70 16,71 15,73"
        " 24,86 36,90 50,90"
    )
    blaze = symmetric(
        "50,24 44,24 40,25 40,28 46,38 48,50 46,60 36,62 29,68 30,76 32,88 42,92 50,92"
    )
    tuft = "M40 34C35 27 36 20 40 15C42 19 44 20 46 20C48 15 53 12 59 12C56 16 57 19 59 22"
    tuft += "C62 26 61 31 58 35"
    face = (
        paired(solid(oval(27, 33, 9), black, flat(oval(27, 33, 5), PINK.body), depth=2))
        + solid(head, black, graded(blaze, WHITE, WHITE, "#e4defa"), paired(blush(24, 70, 5)))
        + solid(tuft, snow._replace(shadow=WHITE), edge=1.8)
        + open_mouth("M41 75Q50 78 59 75C58 86 42 86 41 75Z", INK, oval(50, 84, 6, 4))
        + solid(symmetric("50,64 45,64 43,65 44,68 45,70 48,72 50,72"), PINK, edge=1.2, depth=1)
    )
    stripe = line("M76 80C90 62 80 48 76 38C72 26 78 18 90 20", WHITE, 10)
    drawing = solid(tail, black, stripe) + placed(44, 51, 100, face)
    eyes = Eye(29.5, 54, 8.8, 1), Eye(58.5, 54, 8.8, -1)
    return Character(drawing, eyes, black.outline, "#a45cff", WHITE).scaled(0.93)


def tiger() -> Character:
    fur = Tones("#ffbf4d", ORANGE, "#ec6408", "#35140f")
    head = symmetric(
        "50,17 30,17 18,28 16,45 15,51 12,55 9,58 11,60 13,61 15,61 14,64 13,66 11,68"
        " 14,70 17,70 20,70 25,82 37,87 50,87"
    )
    stripes = (
        "M50 15V38Q47 34 47 31Q42 32 38 29Q43 27 47 27V24Q40 25 33 21Q40 18 47 19V15Z"
        "M14 34Q22 34 27 39Q20 41 12 42ZM10 48Q20 48 26 53Q18 56 8 56ZM10 62Q20 60 28 62"
        "Q22 67 14 69Z"
    )
    ruff = symmetric("50,55 40,53 36,60 26,59 20,58 12,56 4,58 6,90 30,92 50,92")
    drawing = (
        paired(solid(oval(24, 23, 10.5), fur, flat(oval(25, 24, 6), "#ffe6dc"), depth=2))
        + solid(head, fur, graded(ruff, WHITE, WHITE, IVORY.shadow), paired(flat(stripes, INK)))
        + open_mouth("M39 69C39 86 61 86 61 69L50 66Z", fur.outline, oval(50, 81, 7, 5))
        + paired(flat("M40.5 70L44 76.5L47 69Z", WHITE))
        + paired(line("M50 62C50 72 38 73 35 66", fur.outline, 2, WHITE))
        + solid(symmetric("50,55 45,55 42,56 43,59 44,61 48,63 50,63"), PINK, edge=1.3, depth=1)
    )
    eyes = eye_pair(36.5, 46, 9.2)
    return Character(drawing, eyes, fur.outline, "#2fd06a", WHITE).scaled(0.76)


def chameleon() -> Character:
    skin = Tones("#c6ffb0", "#4fe0a0", "#1fb59a", "#34146b")
    body = (
        "M56 28C30 20 8 36 7 62C6 80 16 92 31 92C43 92 50 85 49 76C49 73 48 71 46 69"
        "C56 72 68 68 72 58Z"
    )
    head = "M42 9C56 8 70 13 79 22C88 30 94 41 94 49C93 62 79 68 65 67C49 66 38 56 38 42"
    head += "C38 34 42 30 42 25C42 20 39 15 42 9Z"
    bands = "".join(
        flat(f"M44 62L{polar(44, 62, 70, start)} {polar(44, 62, 70, start - 0.2)}Z", colour)
        for colour, start in zip(RAINBOW, (1.04, 0.905, 0.83, 0.755, 0.68, 0.58), strict=True)
    )
    foot = "M53 62C52 72 55 78 59 81C55 86 62 90 66 85C72 90 78 84 72 80C67 77 65 72 66 64Z"
    drawing = (
        inside(
            box(0, 0, 50, 62, 0),
            solid(petals(41, 56, 37, 30, 15), GOLD._replace(outline=skin.outline), edge=1.8),
        )
        + solid(foot, skin, edge=2, depth=2)
        + solid(body, skin, bands, gloss(21, 43, 6, -52))
        + line("M46 69C40 62 26 63 24 73C23 81 32 85 37 80C40 76 36 72 33 75", skin.outline, 2.6)
        + solid(
            head,
            skin,
            graded(head, "#ff5fd0", "#b06bff", "#2fd0ff", "#5fee5a", "#ffe92e", to=(0.45, 1)),
            flat(oval(63, 36, 16.5, 18), WHITE, 0.4),
            blush(53, 56, 5),
            gloss(51, 14, 5, 12),
        )
        + line("M62 57C70 62 84 59 92 51", skin.outline, 2.4)
        + flat(oval(86, 41, 1.4), skin.outline)
    )
    return Character(drawing, (Eye(63, 36, 11.5, 1.2),), skin.outline, "#ff5fb0", WHITE).scaled(
        0.92
    )


def arrows(turn: float) -> str:
    """They fill the margin that the tiger's small head leaves."""
    arrow = line("M5 50L20 30V70Z", INK, 7, INK) + line("M5.5 50L19.5 31V69Z", WHITE, 3.4, ICE)
    return placed(50, 50, 100, paired(arrow), turn=turn)


def disc(colour: str, *emblem: str) -> str:
    """A round sticker that reaches the edges of its cell."""
    rim = flat(box(0, 0, 100, 100, 0), INK) + flat(oval(50, 50, 46), WHITE)
    return rim + inside(oval(50, 50, 40), flat(oval(50, 50, 41), colour), *emblem)


def badges(colours: dict[str, str]) -> dict[str, str]:
    """Each power-up's head, in the few bold shapes that show at a third of a tile."""

    def eye(x: float, y: float, radius: float) -> str:
        return flat(oval(x, y, radius), WHITE) + flat(oval(x + 1, y, radius * 0.62), INK)

    skunk_head = (
        paired(flat(oval(28, 30, 11), INK))
        + flat(oval(50, 56, 34, 31), INK)
        + flat(symmetric("50,14 40,16 39,26 43,36 47,46 47,56 44,61 26,66 32,87 50,87"), WHITE)
        + paired(eye(32, 52, 8))
        + flat(oval(50, 69, 7, 5), PINK.shadow)
    )
    tiger_head = (
        paired(flat(oval(27, 27, 11), ORANGE))
        + flat(oval(50, 55, 37, 33), ORANGE)
        + flat(oval(50, 74, 21, 14), WHITE)
        + paired(flat("M50 21H38L50 43ZM11 46L28 58L12 60ZM13 66L29 66L20 77Z", INK))
        + paired(flat(oval(35, 47, 6), INK))
        + flat("M41 62H59L50 73Z", INK)
    )
    bands = (flat(box(0, 10 + 13.4 * i, 100, 14, 0), colour) for i, colour in enumerate(RAINBOW))
    chameleon_head = (
        line("M24 26C56 18 82 36 86 56C80 76 40 82 24 68C18 56 30 42 24 26Z", INK, 5, "#4fe0a0")
        + line("M52 66Q70 68 83 57", INK, 4)
        + flat(oval(50, 46, 16), INK)
        + eye(50, 46, 13)
    )
    return {
        "badge-skunk": disc("#b56bff", skunk_head),
        "badge-tiger": disc(colours["tiger"], placed(50, 50, 80, tiger_head)),
        "badge-chameleon": disc(WHITE, *bands, placed(48, 50, 90, chameleon_head)),
    }
