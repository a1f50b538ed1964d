from collections import Counter

from triboom.play.rng import seeded
from triboom.play.search import finish
from triboom.play.triple_fruit import search
from triboom.play.triple_fruit.bots import careful, careless
from triboom.play.triple_fruit.pieces import FRUIT
from triboom.play.triple_fruit.position import FruitPosition
from triboom.play.triple_fruit.rotating import rotation
from triboom.play.triple_fruit.view import Viewer

from .piles import SEVEN_KINDS, after, campaign, random_level


def can_be_won(position, seen):
    """Tries every order of taps, sharing nothing with the search."""
    key = frozenset(position.table.pile()), tuple(position.table.cracks)
    if position.status != "playing" or key in seen:
        return position.status == "won"
    seen.add(key)
    return any(can_be_won(position.play(piece)[0], seen) for piece in position.table.free)


def test_verdicts_agree_with_trying_every_order():
    verdicts = Counter()
    for seed in range(200):
        position, rng = random_level(seed, most_fruit=30).start(), seeded(seed)
        while position.status == "playing" and len(position.table.plate) < 5 + seed % 2:
            position = position.play(rng.choice(position.table.free))[0]
        finding = finish(search.solve(position))
        verdicts[finding.verdict] += 1
        if finding.verdict == "win":
            assert position.table.wins_by(finding.line)
        else:
            assert not can_be_won(position, set())
    assert verdicts["win"] > 20 < verdicts["lost"]


def test_a_search_that_runs_out_gives_a_move_and_no_verdict(monkeypatch):
    monkeypatch.setattr(search, "HINT_BUDGET", 2)
    position = after(SEVEN_KINDS)
    finding = finish(search.hint(position))
    assert finding.verdict == "unknown"
    assert finding.line[0] in position.table.free


def test_following_hints_wins_from_the_start_and_after_rotate(monkeypatch):
    monkeypatch.setattr(search, "HINT_BUDGET", 0)
    start = campaign()[-1].start()
    for position in (start, start.play(finish(rotation(start)))[0]):
        while position.status == "playing":
            finding = finish(search.hint(position.level.restore(position.dump())))
            assert finding.verdict == "win"
            position = position.play(finding.line[0])[0]
        assert position.status == "won"


def test_hint_finds_a_win_without_the_level_s_line():
    for known in campaign()[9::20]:
        unknown = type(known)(known.data | {"solution": []})
        assert unknown.is_won_by(finish(search.hint(unknown.start())).line)


def test_bots_play_the_same_whatever_the_hidden_fruit_is():
    for level in campaign()[20::30]:
        position, rng, viewer = level.start(), seeded(1), Viewer(level)
        while position.status == "playing":
            table = position.table.copy()
            places, kinds = viewer.pieces(table), bytearray(table.kinds)
            for piece in table.pile_fruit():
                holders = table.holders(piece)
                _, _, x, y, _ = places[piece]
                eclipsed = any(abs(places[h][2] - x) + abs(places[h][3] - y) < 30 for h in holders)
                if eclipsed or len(holders) > 2:
                    kinds[piece] = rng.choice(FRUIT)
            table.kinds = bytes(kinds)
            seed = rng.below(1000)
            for bot in (careful, careless):
                assert bot(FruitPosition(level, table), seeded(seed)) == bot(position, seeded(seed))
            position = position.play(careful(position, rng))[0]
