import random
from itertools import pairwise

import pytest

from tests.support.pythons import on_cpython, on_micropython, run_task

GAME = "boom-portrait"


def script(seconds):
    """A restless player's inputs, by the microsecond."""
    chance, inputs, at = random.Random(4), [], 0
    while (at := at + chance.randrange(20_000, 300_000)) < seconds * 1_000_000:
        action = chance.choices(["aim", "steer", "throw", "reset"], [20, 10, 60, 1])[0]
        amount = chance.randint(-1000, 1000) if action == "aim" else chance.randint(-1, 1)
        inputs.append((at, action, amount))
    return inputs


def play(python, inputs, rate, seconds):
    run_task(python, {"do": "start", "seed": 7, "pictures": []})
    edges = [number * 1_000_000 // rate for number in range(seconds * rate + 1)]
    return [
        python([end - start, [[at - start, *rest] for at, *rest in inputs if start <= at < end]])
        for start, end in pairwise(edges)
    ]


def cues(frames, *kinds):
    return [cue for frame in frames for cue in frame[3] if cue["do"] in kinds]


def test_the_same_hits_at_every_frame_rate():
    games = [play(on_cpython(GAME), script(60), rate, 60) for rate in (10, 30, 60, 144)]
    stories = [cues(game, "threw", "explode", "appear", "score") for game in games]
    assert len(cues(games[0], "explode")) > 15
    assert stories == [stories[0]] * 4
    assert [game[-1][:3] for game in games] == [games[0][-1][:3]] * 4


def test_a_ball_moves_evenly_between_steps():
    frames = play(on_cpython(GAME), [(0, "throw", 0)], 144, 1)
    depths = [frame[2][0][2] for frame in frames[3:90]]
    assert {near - far for near, far in pairwise(depths)} <= {166, 167}


def test_the_badge_and_the_score_follow_a_hit_and_a_reset():
    python = on_cpython(GAME)
    frames = play(python, [(0, "throw", 0), (1_000_000, "reset", 0)], 60, 2)
    told = [cue["text"] for cue in cues(frames, "badge", "score")]
    assert told == ["Boom.", "1", "Reset.", "0"]
    assert [cue["ms"] for cue in cues(frames, "badge")] == [1400, 1200]
    (resting,) = python({"do": "badge-over"})["steps"]
    assert (resting["text"], resting["ms"]) == ("Hit the image target to make it explode.", None)
    assert frames[-1][4] is False


def test_the_bearing_is_told_only_when_it_changes():
    frames = play(on_cpython(GAME), [(0, "aim", -1000), (100_000, "steer", 1)], 60, 4)
    assert [cue["text"] for cue in cues(frames, "bearing")] == [
        "Target far to the right.",
        "Target to the right.",
        "On target.",
        "Target to the left.",
        "Target far to the left.",
    ]


def ask_for(python, text):
    steps = []
    failed = {"outcome": "failed", "width": 0, "height": 0, "ms": 5}
    answers = iter([failed] * 4 + [{"outcome": "loaded", "width": 6001, "height": 9000, "ms": 5}])

    def perform(step):
        steps.append(step)
        return next(answers) if step["do"] == "load" else None

    run_task(python, {"do": "url", "text": text, "whole": True}, perform)
    return steps


@pytest.mark.parametrize("rate", [10, 144])
def test_both_pythons_give_identical_replies(rate):
    texts = [" <HTTP://a.test/猫.png> ", "b.test/?imgurl=c.test%2F%C3%A9%zz%", "javascript:1", ""]
    cpython = on_cpython(GAME)
    with on_micropython(GAME) as micropython:
        assert play(micropython, script(30), rate, 30) == play(cpython, script(30), rate, 30)
        for text in texts:
            assert ask_for(micropython, text) == ask_for(cpython, text)
