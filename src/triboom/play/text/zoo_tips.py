"""Tips for the Zoo Boom levels that are drafted by the program, by what each level is about."""

TIPS = {
    "animal": (
        "Clear what lies between two groups, and they join up.",
        "A clear near the bottom stirs up everything above it.",
        "Blasted animals count toward the mission too.",
        "Aim each blast where the animals you need are thickest.",
    ),
    "any": (
        "A pair costs a move, just as a group of ten does.",
        "Let a group grow before you tap it.",
        "A power-up caught in a blast goes off too.",
    ),
    "crate": (
        "A clear beside a crate cracks it. So does a blast.",
        "One group can crack every crate that it touches.",
        "Save your blasts for the crates that are hard to reach.",
    ),
    "cage": (
        "Clear beside a cage to free the animal inside.",
        "A blast opens every cage that it reaches.",
    ),
    "coconut": (
        "Clear the tiles under a coconut to bring it down.",
        "Coconuts survive blasts. The tiles under them do not.",
    ),
    "board": (
        "No new tiles drop in. Leave no animal without a partner.",
        "When a column empties, the rest slide left to meet.",
        "Rescue the lone animals first. Big groups can wait.",
    ),
}
