"""Every piece's box colour and its cells in the atlas."""

from builder.art.zoo_boom import animals, power_ups, props

COLOURS = {
    "parrot": "#d61232",
    "elephant": "#1c78ee",
    "duck": "#ffcf0a",
    "frog": "#27a82c",
    "lion": "#ff8a14",
    "skunk": "#9a3cf0",
    "tiger": "#28246e",
    "chameleon": "#ff5fc4",
    "crate": "#a8652a",
    "coconut": "#f7e8c8",
}

CHARACTERS = {
    "parrot": animals.parrot(),
    "elephant": animals.elephant(),
    "duck": animals.duck(),
    "frog": animals.frog(),
    "lion": animals.lion(),
    "skunk": power_ups.skunk(),
    "tiger": power_ups.tiger(),
    "chameleon": power_ups.chameleon(),
}


def cells() -> dict[str, str]:
    drawings = {}
    for name, character in CHARACTERS.items():
        drawings[name] = character.face()
        drawings[f"{name}-eyes"] = character.pupils()
        drawings[f"{name}-blink"] = character.blink()
    return {
        **drawings,
        "arrows-row": power_ups.arrows(0),
        "arrows-column": power_ups.arrows(90),
        **{f"crate-{hits}": props.crate(hits) for hits in (1, 2, 3)},
        "cage": props.cage(),
        "coconut": props.coconut(),
        "badge-exit": props.coconut_exit(),
        **power_ups.badges(COLOURS),
        "goal-any": props.goal_any(COLOURS),
        "goal-board": props.goal_board(),
        "hand": props.hand(),
        **props.particles(),
    }
