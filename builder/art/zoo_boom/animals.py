"""The five animals that match."""

from builder.art.paint import (
    WHITE,
    Tones,
    blush,
    cast,
    flat,
    gloss,
    graded,
    line,
    paired,
    solid,
)
from builder.art.shapes import oval, petals, polar, symmetric
from builder.art.zoo_boom.character import IVORY, Character, Eye, eye_pair, open_mouth

LION_FUR = Tones("#ffe2a4", "#ffbf55", "#fa9a2c", "#802604")


def parrot() -> Character:
    red = Tones("#ff8478", "#ff3d45", "#e01c3a", "#5e041c")
    plume = red._replace(light="#ff9a5c")
    horn = Tones(WHITE, "#ffe79a", "#f7b545", "#6b2410")
    slate = Tones("#6a5670", "#47364f", "#2e2036", "#2e1020")
    head = (
        "M49 21C70 21 84 35 84 56C84 78 70 90 48 90C40 90 34 89 29 87C23 89 17 88 13 85"
        "C15 83 16 81 16 79C12 79 9 76 7 72C11 70 13 67 13 62C12 38 26 21 49 21Z"
    )
    beak = (
        "M51 60C53 52 65 49 75 52C89 56 95 68 90 80C88 85 84 89 79 91C80 82 75 75 66 73"
        "C57 72 49 68 51 60Z"
    )
    drawing = (
        solid("M34 40C20 42 9 35 6 25C18 20 34 21 44 29Z", plume, depth=2)
        + solid("M44 32C28 30 18 21 17 10C32 8 49 13 55 25Z", plume, depth=2)
        + solid("M54 28C44 22 39 14 40 5C55 6 68 15 68 30Z", plume, depth=2)
        + solid(
            head,
            red,
            flat(oval(38, 49, 15, 16.5) + oval(64, 42, 12.5, 14), "#ffdcd2"),
            blush(27, 70, 6.5, "#ff9c96"),
            cast(beak, red.shadow),
            gloss(24, 35, 4.5, -55),
        )
        + solid("M53 68C51 80 60 88 71 85C75 83 76 78 76 72Z", slate, edge=1.8, depth=2)
        + flat(oval(64, 76, 7.5, 4.6), "#ff7d96")
        + solid(beak, horn, gloss(77, 60, 6.5, 35, 0.95), edge=2, depth=3.5)
        + flat(oval(60, 60, 1.5, 1.9), horn.outline)
    )
    eyes = Eye(38, 47.5, 10.2, 1.4), Eye(65, 38.5, 8, 0.2)
    return Character(drawing, eyes, red.outline, "#2f9be8")


def elephant() -> Character:
    blue = Tones("#b2ecff", "#62c2ff", "#3a9af2", "#0b2f80")
    ear_blue = Tones("#8adcff", "#4cb0fb", "#2b86e8", blue.outline)
    ear = "M38 24C30 7 7 8 5 27C4 35 6 40 7 45C5 55 10 66 18 67C25 68 30 64 33 58Z"
    inner_ear = "M32 30C26 15 12 17 11 29C11 36 13 40 13 45C12 52 15 59 20 60C25 60 28 57 30 53Z"
    head = symmetric("50,16 33,16 24,28 24,43 24,50 21,55 22,62 24,74 36,78 50,78")
    trunk = (
        "M42 57C41 69 41 82 50 89C60 96 77 93 83 81C85 78 87 77 86 75C84 72 78 70 75 72"
        "C73 74 73 77 70 79C65 83 58 81 57.5 73C57 66 58 61 58 57"
    )
    drawing = (
        paired(solid(ear, ear_blue, graded(inner_ear, "#ffd0e6", "#f79ccb")))
        + line("M50 16Q49 10 44 9M51 16Q53 10 57 10", blue.outline, 2.4)
        + solid(head, blue, paired(blush(28.5, 58.5, 5.5, "#ff9cc4")), gloss(38, 23, 7, -24))
        + paired(line("M32 64Q35 69 42 69", blue.outline, 2))
        + solid(trunk, blue._replace(light=blue.body), depth=3)
        + flat(oval(50, 57, 7.8, 5), blue.body)
        + line("M46 62q4 2 8 0M45.5 69q4.5 2.5 8.5 0M47 77q4 1.5 7.5 -1", "#2777d8", 1.7)
    )
    return Character(drawing, eye_pair(37.5, 43, 9.2), blue.outline, "#2f8fe8")


def duck() -> Character:
    yellow = Tones("#fffcc4", "#ffee3d", "#ffc40f", "#8a4400")
    orange = Tones("#ffb04a", "#ff7d14", "#ec5606", "#8f2c00")
    body = "M6 55C12 60 20 62 30 61L76 60C96 64 96 91 68 92H38C14 92 4 74 6 55Z"
    head = (
        "M47 14C44 12 42 10 41 7C47 6 52 8 55 11C56 8 59 6 63 5C64 8 64 11 63 14"
        "C79 17 89 29 89 45C89 64 75 75 55 75C35 75 21 64 21 45C21 29 32 17 47 14Z"
    )
    bill = (
        "M59 48C66 48 68 54 76 54C84 53 87 57 84 60C79 65 70 66 60 66C50 66 42 64 38 59"
        "C36 55 40 53 44 54C51 54 53 48 59 48Z"
    )
    jaw = "M43 60C45 72 52 76 60 76C69 76 76 71 79 60Z"
    drawing = (
        solid(body, yellow, cast(head, yellow.shadow, 6))
        + line("M19 72C20 83 36 88 45 80", "#c97800", 2.4)
        + solid(head, yellow, blush(30, 55, 6.5, "#ff9d6b"), gloss(36, 23, 7, -38, 0.95))
        + solid(jaw, orange, flat(oval(60, 64, 13, 7), "#a3162c"), edge=1.8, depth=2)
        + solid(bill, orange, gloss(55, 54, 4, -25), edge=1.8, depth=2.5)
    )
    eyes = Eye(44, 38, 9.4, 1.3), Eye(72, 38, 8.8, 0.2)
    return Character(drawing, eyes, "#7d3f00", "#b8641c")


def frog() -> Character:
    green = Tones("#c2fa5e", "#74de30", "#45bc26", "#0c5218")
    head = symmetric(
        "50,25 48,25 46,25 44.5,25.5 42,14 36,9 28,9 15,9 8,21 12,35 13,39 13,40 12,42"
        " 7,48 5,55 5,62 5,81 26,90 50,90"
    )
    mouth = symmetric("50,61 38,61 29,59 22,56 24,71 36,79 50,79")
    drawing = (
        solid(
            head,
            green,
            flat(oval(50, 92, 38, 26), "#d4f880", 0.85),
            paired(blush(14.5, 62, 6, "#ff9d8a")),
            gloss(22, 13, 4.5, -26, 0.85),
            gloss(67, 12.5, 4, -18, 0.85),
        )
        + open_mouth(mouth, green.outline, oval(50, 78, 15, 9.5))
        + paired(line("M19 57q1 -3 5 -4", green.outline, 2.2))
        + paired(flat(oval(45, 51, 1.6, 2), green.outline))
    )
    return Character(drawing, eye_pair(29.5, 32, 11), green.outline, "#b8741c").scaled(0.96)


def lion() -> Character:
    mane = Tones("#ffa02e", "#fa7410", "#dc5406", LION_FUR.outline)
    face = (
        "M37 23C27 26 22 35 22 47C22 52 20 56 21 62C23 75 36 81 50 81C64 81 77 75 79 62"
        "C80 56 78 52 78 47C78 35 73 26 63 23C62 26 60 28 57 29C57 27 56 26 55 25"
        "C54 29 51 32 47 33C48 31 48 29 47 28C42 29 38 27 37 23Z"
    )
    muzzle = symmetric("50,56 43,54 34,57 34,64 34,71 45,73 50,67")
    locks = "".join(
        f"M{polar(50, 49, 38, i / 24)} {polar(50, 49, 33, i / 24)}" for i in range(1, 24, 2)
    )
    drawing = (
        solid(
            petals(50, 48.5, 44.5, 37, 12),
            mane,
            cast(face, "#d14e06", 4),
            line(locks, "#c44606", 1.8),
            gloss(31, 14, 4, -12, 0.7),
            gloss(47.5, 9.5, 3.4, -42, 0.7),
            depth=3,
        )
        + paired(
            solid(
                oval(26, 28, 7.5), LION_FUR, flat(oval(27, 29, 4.2), "#f5788a"), edge=1.8, depth=2
            )
        )
        + solid(face, LION_FUR, paired(blush(27.5, 61, 5.5, "#ff8a6b")), edge=1.9)
        + open_mouth("M41 67C41 81 59 81 59 67Z", mane.outline, oval(50, 77, 6.5, 4.8))
        + graded(muzzle, WHITE, IVORY.body)
        + line("M50 60V65M37 66C40 72 48 71 50 65C52 71 60 72 63 66", mane.outline, 1.9)
        + flat(symmetric("50,53.5 45,53.5 42,54.5 43,57.5 44,60 48,62 50,62"), "#5c1c0c")
        + flat(oval(48, 55.7, 2.6, 1.1), WHITE, 0.7)
    )
    return Character(drawing, eye_pair(37, 45, 8.8), mane.outline, "#c26a1a")
