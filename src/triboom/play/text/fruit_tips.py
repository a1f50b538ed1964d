"""Tips for generated Triple Fruit levels. They reach the page inside the level."""

# A tip, after a letter that the pile must hold for it to apply.
TIPS = (
    ("", "Dig where the pile is deepest."),
    ("L", "Leave a boot alone for as long as you can."),
    ("", "Find all three before you tap the first."),
    ("2", "Each triple wears down every uncovered cracked rock."),
    ("", "Keep two slots spare, and a triple is always in reach."),
    ("", "Peek at the shaded fruit: it is what comes next."),
    ("3", "Uncover cracked rocks early, so that they start to crumble."),
    ("", "Triples within three taps of each other score more."),
    ("L", "A boot on your plate? Roll throws it away."),
    ("", "Of two alike, take the one that uncovers more."),
    ("", "Rotate works best before your plate is crowded."),
)
