import pytest

from tests.support.pythons import on_cpython, run_task
from triboom.play.boom_portrait.addresses import addresses
from triboom.play.boom_portrait.pictures import crop

ASK = {"do": "url", "text": "https://a.test/p", "whole": True}
FAILURE = "Could not load that image URL."


def answer(outcome, width=0, height=0, ms=10):
    return {"outcome": outcome, "width": width, "height": height, "ms": ms}


def steps_of(request, *answers, python=None):
    steps, answers = [], iter(answers)

    def perform(step):
        steps.append(step)
        if step["do"] != "load":
            return None
        reply = next(answers)
        return reply() if callable(reply) else reply

    run_task(python or on_cpython("boom-portrait"), request, perform)
    return steps


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        ("  https://a.test/p.png\n", "https://a.test/p.png"),
        ('"HTTP://a.test/p"', "HTTP://a.test/p"),
        ("a.test/p.png", "https://a.test/p.png"),
        ("localhost:8000/p.png", "http://localhost:8000/p.png"),
        ("//a.test/p.png", "//a.test/p.png"),
        ("../p.png", "../p.png"),
        ("data:image/svg+xml,<svg/>", "data:image/svg+xml,<svg/>"),
        ("https://a.test/?imgurl=javascript%3A1", "https://a.test/?imgurl=javascript%3A1"),
    ],
)
def test_an_address_is_tidied(typed, url):
    assert addresses(typed) == [url]


@pytest.mark.parametrize("typed", ["", " ", "javascript:alert(1)", "Java\nScript:a", "file:///p"])
def test_what_cannot_be_a_picture_fails_without_a_request(typed):
    steps = steps_of({**ASK, "text": typed})
    assert {step["do"] for step in steps} == {"badge"}
    assert steps[-1]["text"] == FAILURE


def test_a_search_result_is_unwrapped_once():
    link = "https://s.test/imgres?q=x&imgurl=https%3A%2F%2Fa.test%2F%C3%A9%2520.png%3Fw%3D2&h=1#top"
    assert addresses(link) == ["https://a.test/%C3%A9%20.png?w=2", link]


@pytest.mark.parametrize(
    ("size", "square"),
    [((1, 1), (0, 0, 1)), ((300, 100), (100, 0, 100)), ((100, 300), (0, 30, 100))],
)
def test_the_crop_is_central_or_toward_the_top(size, square):
    shown = crop(*size)
    assert (shown["left"], shown["top"], shown["side"]) == square


def test_each_way_is_tried_within_one_deadline():
    steps = steps_of(ASK, *[answer("failed", ms=1000)] * 2, answer("loaded", 10_000, 10_000))
    loads = [(step["way"], step["ms"]) for step in steps if step["do"] == "load"]
    assert loads == [("read", 15_000), ("embed", 14_000), ("refer", 13_000)]
    assert steps[-2]["do"] == "show"


@pytest.mark.parametrize(
    ("got", "reason"),
    [
        (answer("heavy"), "It is larger than 50 MB."),
        (answer("loaded", 10_001, 10_000), "It has more than 100 megapixels."),
        (answer("slow"), "It took more than 15 seconds."),
        (answer("failed", ms=15_000), "It took more than 15 seconds."),
    ],
)
def test_a_passed_limit_is_named_and_nothing_is_shown(got, reason):
    steps = steps_of(ASK, got)
    assert [step["do"] for step in steps] == ["badge", "load", "badge"]
    assert (steps[-1]["text"], steps[-1]["reason"]) == (FAILURE, reason)


@pytest.mark.parametrize("late", [answer("loaded", 5, 5), answer("failed")])
def test_an_overtaken_request_says_and_shows_nothing(late):
    python = on_cpython("boom-portrait")

    def overtake():
        assert steps_of({"do": "file"}, answer("loaded", 9, 9), python=python)[-2]["side"] == 9
        return late

    assert steps_of(ASK, overtake, python=python)[-1]["do"] == "load"


def test_the_usual_picture_stands_in_for_an_owner_s_that_fails():
    start = {"do": "start", "seed": 1, "pictures": ["own", "usual"]}
    steps = steps_of(start, answer("failed"), answer("loaded", 5, 5))
    assert [step.get("url", step["do"]) for step in steps] == ["appear", "own", "usual", "show"]
