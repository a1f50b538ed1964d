"""What is built or heaped on the maps. Each stands at (50, 96) in a cell 100 units square."""

from builder.art.maps.brush import form
from builder.art.paint import WHITE, flat, line, placed
from builder.art.shapes import box, oval
from builder.art.svg import shade

WOOD = "#c4833f"
STRAW = "#f5c445"
CREAM = "#fbeed6"
DOOR = "#6b3717"


def rock(colour: str = "#a9aebd") -> str:
    big = form("M10 90L18 56 42 38 68 46 82 90Q46 100 10 90Z", colour, 7)
    facet = flat("M22 58L43 43 63 49 46 62Z", shade(colour, 0.16))
    return big + facet + form("M62 94l6-20 18-3 9 22q-16 6-33 1Z", colour, 7)


def peaks(colour: str = "#8f9bd1") -> str:
    return (
        form("M44 90L70 36Q74 30 78 36L99 88Q72 96 44 90Z", shade(colour, -0.06), 3)
        + form("M2 92L36 14Q41 6 46 14L82 92Q42 102 2 92Z", colour, 3)
        + flat("M43 11L82 92 56 96 46 62 51 44Z", shade(colour, -0.25), 0.3)
        + flat("M26 37L36 14Q41 6 46 14L57 38 49 33 42 43 35 33Z", WHITE)
        + flat("M64 49l6-13q4-6 8 0l6 14-6-3-4 6-4-6Z", WHITE)
    )


def cliff(colour: str = "#d98a4c") -> str:
    ledge = "M14 94L24 52 4 36Q2 30 10 29L62 34Q82 40 88 62L96 92Q54 102 14 94Z"
    top = flat("M5 33Q5 30 10 30L62 35Q74 39 80 48L36 45Z", shade(colour, 0.18))
    return (
        form(ledge, colour, 3)
        + top
        + line("M30 58h26M48 71h32M24 82h22", shade(colour, -0.16), 2.4)
    )


def waterfall() -> str:
    foam = "".join(oval(x, 88 - x % 3, 7, 5) for x in (35, 45, 55, 65))
    return (
        form("M4 90L10 38Q14 22 32 22H68Q86 22 90 38L96 90Q50 100 4 90Z", "#94a3b8", 3)
        + form(oval(24, 25, 17, 9) + oval(76, 25, 17, 9), "#45b835", 3)
        + form(oval(50, 92, 36, 10) + box(36, 19, 28, 72, 7), "#55ccf7", 2.4)
        + line("M43 28v22M51 40v30M58 26v14M58 56v18M43 62v12", WHITE, 2, opacity=0.8)
        + flat(foam, WHITE)
    )


def pyramid() -> str:
    side = flat("M48 20L97 82 62 96Z", "#a8631a", 0.4)
    courses = line("M38 40l14 2M27 58l28 3M15 75l43 4", "#c98f34", 1.6)
    return form("M48 20L97 82 62 96 3 88Z", "#f7c766", 3) + courses + side


def hut() -> str:
    roof = (
        "M50 12Q62 40 94 60L82 62 78 68 66 65 58 71 48 66 38 70 32 64 20 67 17 61 6 60Q38 40 50 12Z"
    )
    return (
        form("M20 56H80V90Q50 101 20 90Z", "#e59a5c", 3)
        + line("M22 80l5-5 5 6 5-5M63 76l5 5 5-6 5 5", CREAM, 2.2)
        + flat("M41 95V82a9 9 0 0 1 18 0V95Z", DOOR)
        + form(roof, STRAW, 3)
        + line("M46 32L30 56M51 36v22M57 34l14 22", "#c9901f", 1.8)
    )


def jeep() -> str:
    return (
        form("M8 84V46q0-6 6-6H60l10 20 20 3q5 1 5 7V84Z", "#f7f0d8", 3)
        + flat("M14 46H33V60H14ZM38 46H56l7 14H38Z", "#6fd3fa")
        + flat(
            "M16 64h7l-5 14ZM30 64h7l-3 16ZM44 64h7l-2 17ZM58 64h7l-4 15ZM74 64h6l-2 10Z", "#3d3547"
        )
        + form(box(6, 34, 58, 8, 4), "#3f9e45", 3)
        + form(box(16, 23, 22, 10, 3), "#f2703c", 3)
        + form(oval(28, 85, 11) + oval(76, 85, 11), "#554c61", 3)
        + flat(oval(28, 85, 4.5) + oval(76, 85, 4.5) + oval(91, 69, 3), "#ffd95c")
    )


def tent(colour: str = "#f5485c") -> str:
    stripes = (
        "M50 24Q36 48 24 61H37ZM50 24Q64 48 76 61H63ZM22 64H34L32 94 19 92ZM66 64H78L81 92 68 94Z"
    )
    return (
        line("M50 24V6", DOOR, 2)
        + form("M51 5l16 5-16 6Z", STRAW, 2.4)
        + form("M13 60H87L91 90Q50 101 9 90Z", colour, 3)
        + form("M50 22Q66 46 94 60 50 68 6 60 34 46 50 22Z", colour, 3)
        + flat(stripes, CREAM)
        + flat("M50 68Q48 84 39 95H61Q52 84 50 68Z", DOOR)
    )


def stall(colour: str = "#f5485c") -> str:
    heaps = zip((27, 50, 73), ("#ff9a1f", "#8fd63c", "#f5424e"), strict=True)
    awning = "M16 20H84L95 42" + "a9 7 0 0 1-18 0" * 5 + "Z"
    return (
        form(box(14, 36, 5, 56, 2) + box(81, 36, 5, 56, 2), WOOD, 3)
        + "".join(
            form(oval(x - 5, 69, 5.5) + oval(x + 5, 69, 5.5) + oval(x, 62, 5.5), fruit, 2.4)
            for x, fruit in heaps
        )
        + form(box(10, 71, 80, 24, 3), WOOD, 3)
        + line("M14 79h72M14 87h72", shade(WOOD, -0.14), 1.4)
        + form(awning, colour, 3)
        + flat("M30 20H43L41 42a9 7 0 0 1-18 0ZM57 20H70L77 42a9 7 0 0 1-18 0Z", CREAM)
    )


def cottage(roof: str = "#f2604c") -> str:
    panes = box(22, 66, 14, 14, 3) + box(64, 66, 14, 14, 3)
    return (
        form(box(15, 52, 70, 43, 4) + box(64, 16, 11, 22, 2), CREAM, 3)
        + form("M24 26H76L94 58H6Z", roof, 3)
        + line("M24 37h52M18 48h64", shade(roof, -0.13), 1.8)
        + form(panes, "#6fd3fa", 2.4)
        + flat("M42 95V76a8 8 0 0 1 16 0V95Z", DOOR)
    )


def windmill() -> str:
    sail = form("M48 50V4H62V38H52V50Z", "#fff7e6", 3) + line("M50 6V48M51 15h9M51 26h9", WOOD, 2)
    return (
        form("M37 40H63L72 93Q50 100 28 93Z", "#f2705c", 3)
        + form("M33 42Q50 10 67 42Z", WOOD, 3)
        + flat("M43 96V84a7 7 0 0 1 14 0V96Z", DOOR)
        + "".join(placed(50, 38, 84, sail, turn=turn) for turn in range(40, 360, 90))
        + flat(oval(50, 38, 4), DOOR)
    )


def picnic(colour: str = "#f7566b") -> str:
    checks = "M31 58h13L36 96H18ZM57 58H70L82 96H64ZM15 66H85l4 8H11ZM8 82H92l3 7H5Z"
    return (
        form("M18 58H82L98 96H2Z", colour, 2.4)
        + flat(checks, WHITE, 0.55)
        + line("M30 54C30 26 62 26 62 54", shade(WOOD, -0.2), 4)
        + form(oval(40, 51, 7), "#f5424e", 2.4)
        + form(oval(53, 50, 7), "#8fd63c", 2.4)
        + form("M24 54H68L63 78H29Z", "#e0a050", 3)
        + line("M28 62h36M30 70h32M38 56l1 20M54 56l-1 20", "#b0722c", 1.6)
        + form(oval(74, 85, 12, 6), "#f4f6ff", 2)
        + form(oval(74, 81, 5.5), "#ff9a1f", 2.4)
    )


def parasol(colour: str = "#ff6fa8") -> str:
    shade_cloth = "M6 50C12 6 88 6 94 50" + "q-11-7-22 0" * 4 + "Z"
    return (
        form("M30 80H84L94 96H36Z", "#4cc4f5", 2.4)
        + line("M48 80l7 16M66 80l9 16", WHITE, 4, opacity=0.7)
        + line("M50 14V88", DOOR, 3)
        + form(shade_cloth, colour, 3)
        + flat(
            "M50 17Q30 26 28 50q11-7 22 0ZM50 17Q70 26 72 50q11-7 22 0C91 29 71 17 50 17Z", CREAM
        )
    )


def haystack() -> str:
    straws = line("M40 52l-7 14M56 48l4 14M46 72l-2 14M68 70l5 14M26 76l-3 10", "#c9901f", 4)
    return form("M10 90C10 16 90 16 90 90Q50 102 10 90Z", STRAW, 6) + straws
