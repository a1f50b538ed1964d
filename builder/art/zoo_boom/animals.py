"""The five animals that match."""

from builder.art.zoo_boom.character import IVORY, PINK, Character, Eye, eye_pair, open_mouth
from builder.art.zoo_boom.paint import (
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
from builder.art.zoo_boom.shapes import oval, petals, symmetric


def parrot() -> Character:
    red = Tones("#ff7a70", "#fb3340", "#cf1236", "#730722")
    horn = Tones("#fffbe0", "#ffdf70", "#f5a623", "#6b2410")
    slate = Tones("#6a5670", "#47364f", "#2e2036", "#2e1020")
    head = (
        "M48 21C70 21 84 35 84 56C84 78 70 91 48 91C38 91 31 90 25 87C20 89 14 89 10 86"
        "C13 84 15 81 15 79C11 79 8 77 6 74C10 72 12 69 12 65C9 40 24 21 48 21Z"
    )
    beak = "M51 60C54 51 66 48 76 51C90 55 96 68 91 80C89 85 84 90 79 92C80 82 75 75 66 73"
    beak += "C57 72 49 68 51 60Z"
    drawing = (
        solid("M34 36C20 38 10 31 7 21C18 16 34 19 42 29Z", red, depth=3)
        + solid("M44 30C30 28 22 18 22 7C36 6 49 13 53 25Z", red, depth=3)
        + solid("M52 28C44 21 43 12 47 5C58 8 66 16 65 28Z", red, depth=3)
        + solid(
            head,
            red,
            flat(oval(37, 49, 16.5, 18.5) + oval(65, 44, 13.5, 15.5), "#ffe9df"),
            blush(27, 70, 7, "#ffa0a0"),
            cast(beak, red.shadow),
            gloss(24, 32, 5.5, -48),
        )
        + solid("M54 68C52 80 60 87 71 85C75 83 76 78 76 72Z", slate, edge=1.8, depth=2)
        + flat(oval(65, 76, 7, 4), "#ff7d96")
        + solid(beak, horn, gloss(78, 59, 6.5, 35, 0.95), edge=2, depth=3.5)
        + flat(oval(60, 60, 1.5, 1.9), horn.outline)
    )
    return Character(drawing, (Eye(37, 48, 10.5, 1.4), Eye(65, 41, 8, 0.6)), red.outline, "#2f9be8")


def elephant() -> Character:
    blue = Tones("#b2ecff", "#62c2ff", "#3494f0", "#0f3d94")
    ear_blue = Tones("#8adcff", "#4cb0fb", "#2b86e8", blue.outline)
    ear = "M34 26C27 11 8 11 5 28C3 40 5 56 12 65C18 72 29 69 33 60Z"
    inner_ear = "M30 32C24 20 13 20 11 31C10 40 11 51 16 58C20 63 28 60 30 54Z"
    head = symmetric("50,14 32,14 22,27 22,43 22,50 19,54 20,61 22,73 36,77 50,77")
    trunk = (
        "M41 55C39 68 39 82 49 89C58 95 73 93 79 82C82 76 80 72 75 71C70 70 69 73 67 76"
        "C64 80 59 78 58.5 72C58 66 59 60 59 55"
    )
    drawing = (
        paired(solid(ear, ear_blue, graded(inner_ear, "#ffc9e0", "#f592c4")))
        + line("M50 14Q49 8 44 7M51 14Q53 8 57 8", blue.outline, 2.4)
        + solid(head, blue, paired(blush(28, 59, 6, "#ff9cc4")), gloss(37, 22, 7, -24))
        + paired(solid("M33 69C29 74 27 79 29 84C35 82 39 77 41 71Z", IVORY, edge=1.6, depth=1.5))
        + solid(trunk, blue._replace(light=blue.body), depth=3)
        + flat(oval(50, 55, 8.6, 5), blue.body)
        + line("M45 62q5 2.5 10 0M45 69q5 2.5 9 0M47 77q4 1.5 7.5 -1", "#2777d8", 1.7)
        + gloss(74, 76, 3, -50)
    )
    return Character(drawing, eye_pair(37.5, 43, 9), blue.outline, "#2f8fe8")


def duck() -> Character:
    yellow = Tones("#fffbb0", "#ffe92e", "#ffbe0a", "#9a5200")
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
        + line("M18 72C21 83 34 87 44 81", "#e39400", 2.4)
        + solid(head, yellow, blush(30, 55, 6.5, "#ff9d6b"), gloss(36, 23, 7, -38, 0.95))
        + solid(jaw, orange, flat(oval(60, 64, 13, 7), "#a3162c"), edge=1.8, depth=2)
        + solid(bill, orange, gloss(55, 54, 4, -25), edge=1.8, depth=2.5)
    )
    eyes = Eye(44, 38, 9.4, 1.3), Eye(72, 38, 8.8, 0.2)
    return Character(drawing, eyes, "#7d3f00", "#b8641c")


def frog() -> Character:
    green = Tones("#c2fa5e", "#74de30", "#38b022", "#12601c")
    head = symmetric(
        "50,28 48,28 46,28 45,28 44,15 37,9 28,9 15,9 8,21 12,35 13,39 13,40 12,42"
        " 7,48 5,55 5,62 5,81 26,90 50,90"
    )
    mouth = symmetric("50,61 38,61 29,59 22,56 24,71 36,79 50,79")
    drawing = (
        solid(
            head,
            green,
            flat(oval(50, 92, 34, 19), "#e4fba0", 0.85),
            paired(blush(14.5, 62, 6, "#ff9d8a")),
            flat(oval(50, 35, 2.6) + oval(45, 40, 1.7) + oval(55, 40, 1.7), "#4fc226"),
            gloss(21, 14.5, 5, -32, 0.85),
            gloss(67, 13.5, 4, -22, 0.85),
        )
        + open_mouth(mouth, green.outline, oval(50, 78, 15, 9.5))
        + paired(line("M19 57q1 -3 5 -4", green.outline, 2.2))
        + paired(flat(oval(45, 51, 1.6, 2), green.outline))
    )
    return Character(drawing, eye_pair(28.5, 30, 11), green.outline, "#b8741c")


def lion() -> Character:
    mane = Tones("#ff9a26", "#f2700c", "#cc4c06", "#7a2604")
    fur = Tones("#ffdc96", "#ffb648", "#f78f22", mane.outline)
    face = symmetric("50,22 33,22 23,32 22,47 22,52 20,56 21,62 23,75 36,81 50,81")
    muzzle = symmetric("50,56 43,54 34,57 34,64 34,71 45,73 50,67")
    drawing = (
        solid(
            petals(50, 49, 45.5, 37.5, 12),
            mane,
            flat(petals(50, 51, 39, 31, 12, 0.5), "#d1500a"),
            gloss(28, 15, 4, -20, 0.6),
            depth=3,
        )
        + paired(solid(oval(27, 27, 8), fur, flat(oval(28, 28, 4.4), PINK.shadow), edge=1.8))
        + solid(face, fur, paired(blush(27, 61, 5.5, "#ff7f6b")), edge=1.9)
        + solid("M38 21C40 29 46 31 52 31C50 29 50 27 51 26C55 28 60 26 62 21", mane, edge=1.4)
        + open_mouth("M42 67C42 80 58 80 58 67Z", mane.outline, oval(50, 77, 6, 4.5))
        + solid(muzzle, IVORY, edge=0.01, depth=1.5)
        + line("M50 60V65M37 66C40 72 48 71 50 65C52 71 60 72 63 66", mane.outline, 1.9)
        + flat(symmetric("50,53 45,53 42,54 43,57 44,60 48,62 50,62"), "#5c1c0c")
        + flat(oval(48, 55.4, 2.6, 1.1), WHITE, 0.7)
    )
    return Character(drawing, eye_pair(37.5, 44, 8.6), mane.outline, "#c26a1a")
