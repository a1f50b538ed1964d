"""Each chapter's scenery, in the order of the chapters' names in play/text/."""

from typing import NamedTuple

from builder.art.maps import landmarks as built
from builder.art.maps import plants


class Theme(NamedTuple):
    ground: str
    host: str  # the character who lives there
    landmark: str
    trees: tuple[str, ...]
    undergrowth: tuple[str, ...]
    road: str = "#ffe6ad"


def _zoo() -> tuple[Theme, ...]:
    acacia, palm, bush, reeds = plants.acacia(), plants.palm(), plants.bush(), plants.reeds()
    jungle, baobab = plants.tree("#23a04a"), plants.baobab()
    rock, red_rock = built.rock(), built.rock("#d9935c")
    daisy, pink, gold = plants.flower(), plants.flower("#ff8fb8"), plants.flower("#ffe14d")
    toadstool, dusk = plants.mushroom(), plants.acacia("#2f9c94")
    return (
        Theme("#b5dd45", "elephant", built.jeep(), (acacia,), (bush, daisy, red_rock)),
        Theme("#55c150", "tiger", built.hut(), (jungle, palm), (bush, pink, toadstool)),
        Theme("#fadc8c", "parrot", built.parasol(), (palm,), (rock, bush), "#fff8e3"),
        Theme("#9bd84a", "elephant", built.hut(), (acacia, baobab), (reeds, rock, daisy)),
        Theme("#74d196", "parrot", built.peaks(), (plants.pine(),), (rock, gold)),
        Theme(
            "#e8c355", "chameleon", built.tent("#3fa856"), (baobab,), (bush, red_rock), "#fff1c9"
        ),
        Theme("#4cc785", "frog", built.waterfall(), (palm, jungle), (reeds, pink)),
        Theme("#f7bd68", "lion", built.pyramid(), (plants.cactus(),), (red_rock,), "#fff1c9"),
        Theme("#a6d94e", "elephant", built.jeep(), (baobab, acacia), (gold, bush)),
        Theme("#7fd6bd", "chameleon", built.waterfall(), (plants.pine(), jungle), (rock, daisy)),
        Theme("#8bd955", "duck", built.hut(), (palm,), (reeds, reeds, gold)),
        Theme("#52b86b", "tiger", built.peaks("#7fb3a3"), (plants.bamboo(),), (rock, pink)),
        Theme("#a98fdb", "skunk", built.cliff("#8f7fb8"), (plants.tree("#d962c4"),), (toadstool,)),
        Theme("#5470bf", "frog", built.tent("#ff9a3c"), (dusk,), (daisy, rock), "#d3dcff"),
        Theme("#f2c94c", "lion", built.cliff(), (acacia,), (red_rock, bush), "#fff4d1"),
    )


def _fruit() -> tuple[Theme, ...]:
    green, bush, hay = plants.tree(), plants.bush(), built.haystack()
    blossom, apple = plants.tree("#ff9ec4", "#ffb877"), plants.tree(fruit="#f5424e")
    orange, pear = plants.tree("#2fa845", "#ff9a1f"), plants.tree("#3fb058", "#e3ec55")
    autumn, palm = plants.tree("#fa9632", "#e83c45"), plants.palm("#ffd93b")
    daisy, pink, gold = plants.flower(), plants.flower("#ff8fb8"), plants.flower("#ffe14d")
    red, blue, rock = plants.bush("#f73c55"), plants.bush("#5a6ff0"), built.rock()
    sand = "#fff8e3"
    return (
        Theme("#98e05a", "onion", built.picnic(), (green, apple), (daisy, pink, bush)),
        Theme("#b9e87a", "peach", built.cottage(), (blossom,), (pink, daisy)),
        Theme("#fadf96", "banana", built.parasol(), (palm,), (rock, bush), sand),
        Theme("#84d453", "kiwi", built.windmill(), (plants.tree(fruit="#b58547"),), (daisy, hay)),
        Theme("#c4e35c", "orange", built.stall("#ff8a1f"), (orange,), (daisy, bush)),
        Theme("#6fd695", "cucumber", built.waterfall(), (green,), (plants.reeds(), gold)),
        Theme("#ffb8cf", "strawberry", built.cottage(), (apple, red), (red, daisy), sand),
        Theme("#a3e363", "watermelon", built.picnic("#42aef5"), (green,), (plants.melon(), pink)),
        Theme("#c9aef2", "grapes", built.cottage("#8f5ad9"), (plants.vine(),), (bush, daisy)),
        Theme("#9fdd70", "pear", built.windmill(), (pear,), (gold, bush)),
        Theme("#ffd47a", "pineapple", built.parasol("#2fbde8"), (palm,), (pink, rock), sand),
        Theme("#62c2a6", "blueberry", built.peaks(), (plants.pine(),), (blue, plants.mushroom())),
        Theme("#b0dd72", "orange", built.stall(), (built.stall("#42aef5"), green), (red, gold)),
        Theme("#edcb62", "pear", built.tent(), (autumn,), (hay, plants.melon()), sand),
        Theme("#8fdd66", "peach", built.picnic(), (blossom, built.tent("#a868f5")), (pink, gold)),
    )


THEMES = {"zoo-boom": _zoo(), "triple-fruit": _fruit()}
