"""What must hold on any board shape, with any pieces, through any play."""

import json
import random

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tests.support.levels import zoo
from triboom.play.errors import BadDataError
from triboom.play.zoo_boom.cues import MoveCues
from triboom.play.zoo_boom.pieces import ANIMAL_NAMES, EMPTY, LOOKS, STAYS_PUT, counts_toward


@st.composite
def games(draw, plain=False):
    """The steps of one random game, each as (before, events, after)."""
    cols, rows, refill = draw(st.integers(1, 9)), draw(st.integers(2, 10)), draw(st.booleans())
    chance = random.Random(draw(st.integers(0, 10**6)))
    letters = "?" * 12 + ("..." if refill else "") + ("" if plain else "SHVM" + "12#C" * refill)
    board = " ".join("".join(chance.choices(letters, k=cols)) for _ in range(rows))
    try:
        level = zoo(
            board,
            seed=chance.randrange(99),
            refill=refill,
            moves=12,
            animals=list(ANIMAL_NAMES[: draw(st.integers(2, 5))]),
            power_ups=["skunk"] if plain else ["skunk", "tiger", "chameleon"],
            goals={"parrot": 12, "any": 40} if refill else {"board": True},
        )
    except BadDataError:
        assume(False)
    position, steps = level.start(), []
    while position.status == "playing":
        following, events = position.play(list(level.shape.place(chance.choice(position.taps()))))
        steps.append((position, events, following))
        position = following
    return steps


def tiles_of(position):
    shape, grid, ids = position.level.shape, position.grid, position.tiles.ids
    return {ids[c]: (LOOKS[grid[c]], *shape.place(c)) for c in shape.cells if grid[c] != EMPTY}


@given(games())
def test_the_board_settles_keeps_its_shape_and_always_offers_a_move(steps):
    for before, _, after in steps:
        level, rows = after.level, str(after).split()
        assert [[c == "." for c in row] for row in rows] == [
            [c == "." for c in row] for row in level.outline
        ]
        if level.refill:
            assert "_" not in str(after)
            assert after.taps() or after.status != "playing"
        else:
            heights = [sum(after.grid[c] != EMPTY for c in cells) for cells in level.shape.columns]
            for cells, height in zip(level.shape.columns, heights, strict=True):
                assert all(after.grid[cell] != EMPTY for cell in cells[:height])
            assert sorted(heights, key=lambda height: height == 0) == heights
            assert after.goals == [sum(heights)]
        assert after.score >= before.score
        assert after.moves_left == (0 if after.status == "won" else before.moves_left - 1)


@given(games())
def test_a_tile_keeps_its_id_and_only_ever_falls_or_slides_left(steps):
    for before, events, after in steps:
        was, now = tiles_of(before), tiles_of(after)
        assert len(now) == sum(after.grid[cell] != EMPTY for cell in after.level.shape.cells)
        if any(event[0] == "shuffled" for event in events):
            continue
        for tile in was.keys() & now.keys():
            (look, col, row), (new_look, new_col, new_row) = was[tile], now[tile]
            assert new_row >= row
            assert new_col == col if after.level.refill else new_col <= col
            assert new_look == look or look.startswith(("cage", "crate"))
            if STAYS_PUT[after.grid[after.level.shape.cell(new_col, new_row)]]:
                assert new_row == row


@given(games())
def test_missions_count_exactly_the_tiles_that_went(steps):
    for before, events, after in steps:
        if after.level.refill and not any(e[0] in ("finale", "shuffled") for e in events):
            ids, still_there = before.tiles.ids, tiles_of(after)
            gone = [before.grid[c] for c in before.level.shape.cells if ids[c] not in still_there]
            for name, was, now in zip(["parrot", "any"], before.goals, after.goals, strict=True):
                assert now == max(0, was - sum(counts_toward(name, code) for code in gone))


@given(games())
def test_a_position_survives_its_saved_form(steps):
    for before, _, after in steps:
        restored = before.level.restore(json.loads(json.dumps(before.dump())))
        move = list(before.level.shape.place(before.taps()[0]))
        assert restored.play(move)[0].dump() == before.play(move)[0].dump()
        assert after.level.restore(after.dump()).status == after.status


def watch(tiles, counters, cue):
    """Applies a cue as the scene does. Naming a tile that is not there is a KeyError."""
    match cue["do"]:
        case "squeeze" | "wobble":
            assert all(tile in tiles for tile in cue["ids"])
        case "burst":
            for tile, _ in cue["tiles"]:
                del tiles[tile]
        case "place":
            tiles[cue["tile"][0]] = cue["tile"][1:]
        case "drop":
            tiles.update({tile[0]: tile[1:] for tile, _, _ in cue["drops"]})
        case "fall" | "glide":
            tiles.update({tile: (tiles[tile][0], col, row) for tile, col, row, _ in cue["moves"]})
        case "count":
            counters[cue["goal"]] = cue["left"]
        case "moves":
            counters["moves"] = cue["left"]
        case "score":
            counters["score"] = cue["score"]


@settings(max_examples=300)
@given(games())
def test_the_cues_lead_exactly_to_the_resting_view(steps):
    def counters_of(position):
        return {
            **dict(enumerate(position.goals)),
            "moves": position.moves_left,
            "score": position.score,
        }

    for before, events, after in steps:
        tiles, counters = tiles_of(before), counters_of(before)
        shown = MoveCues(before, events, after)
        for cue in sorted(shown.cues, key=lambda cue: cue["at"]):
            assert cue["at"] >= 0
            assert cue["at"] <= shown.busy_ms or cue["do"] in ("count", "sound")
            watch(tiles, counters, cue)
        assert tiles == tiles_of(after)
        assert counters == counters_of(after)


@given(games(plain=True))
def test_an_ordinary_move_is_shown_in_under_half_a_second_and_thuds_as_tiles_land(steps):
    for before, events, after in steps:
        if after.status != "won" and {e[0] for e in events} <= {"group", "made", "fell", "slid"}:
            shown = MoveCues(before, events, after)
            assert shown.busy_ms < 500
            falls = [c for c in shown.cues if c["do"] in ("fall", "drop")]
            landings = {c["at"] + one[-1] for c in falls for one in c.get("moves", c.get("drops"))}
            thuds = {cue["at"] for cue in shown.cues if cue.get("name") == "thud"}
            assert thuds <= landings
            assert max(thuds, default=0) == max(landings, default=0)


def test_the_pop_rises_with_the_group_and_a_match_vibrates_for_15_ms():
    def cues(size):
        before = zoo("P" * size).start()
        after, events = before.play([0, 0])
        return MoveCues(before, events, after).cues

    pitches = [c["semitones"] for size in (2, 4, 9) for c in cues(size) if c.get("name") == "pop"]
    assert pitches == [0, 2, 7]
    assert [cue["ms"] for cue in cues(2) if cue["do"] == "vibrate"] == [15]
