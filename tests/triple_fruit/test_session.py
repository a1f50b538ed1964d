from tests.support.pythons import on_cpython, run_task
from tests.support.tab import Tab
from triboom.play.text import triple_fruit as text

from .piles import SEVEN_KINDS, level


def tab_after(pile, *presses, **keys):
    tab = Tab([level(pile, **keys).data])
    for piece in presses:
        tab.press(piece)
    return tab


def cues(tab, kind):
    return [cue for cue in tab.last("show")["cues"] if cue["do"] == kind]


def sounds(tab):
    return {cue["name"]: cue["at"] for cue in cues(tab, "sound")}


def plate(tab):
    return [piece for piece, _ in tab.view["board"]["plate"]]


def test_a_tap_is_answered_at_once_and_sounds_as_it_lands():
    tab = tab_after(SEVEN_KINDS, 0, 1, 7)
    (fly,) = cues(tab, "fly")
    assert (fly["at"], fly["id"], fly["slot"]) == (0, 7, 1)
    lands = fly["squash_ms"] + fly["ms"]
    assert sounds(tab) == {"bloop": 0, "whoosh": fly["squash_ms"], "land": lands}
    assert cues(tab, "vibrate") == [{"at": 0, "do": "vibrate", "ms": 50}]


def test_a_triple_merges_on_landing_and_then_the_rest_slide_over():
    tab = tab_after(SEVEN_KINDS, 2, 0, 1, 7, 14)
    (merge,), (opening, closing) = cues(tab, "merge"), cues(tab, "arrange")
    assert (merge["ids"], merge["slot"]) == ([0, 7, 14], 2)
    assert merge["at"] == sounds(tab)["land"] == sounds(tab)["triple"]
    assert (opening["ids"], closing["ids"]) == ([2, 0, 7, 14, 1], [2, 1])
    assert closing["at"] == merge["at"] + merge["ms"]


def test_a_burst_of_taps_ends_with_every_piece_in_its_slot():
    tab = tab_after(SEVEN_KINDS, 0, 1, 2, 7, 14, 8, 3, 15, 9, 4)
    shown = [cue for step in tab.steps if step["do"] == "show" for cue in step["cues"]]
    slots, turn = {}, 0
    for cue in sorted(shown, key=lambda cue: cue["at"]):
        if cue["do"] == "arrange" and cue["turn"] >= turn:
            turn = cue["turn"]
            slots |= {piece: slot for slot, piece in enumerate(cue["ids"])}
        elif cue["do"] == "merge":
            first, *others = (slots.pop(piece) for piece in cue["ids"])
            assert others == [first + 1, first + 2]
    assert slots == {piece: slot for slot, piece in enumerate(plate(tab))}


def test_a_refused_press_shows_why():
    tab = tab_after("OOOP# P.P..", 1)
    assert (cues(tab, "wobble")[0]["holders"], sounds(tab)) == ([5], {"nope": 0})
    assert tab.last("show")["spoken"] == "onion, under peach."
    assert (cues(tab.press(4), "shudder")[0]["id"], sounds(tab)) == (4, {"thud": 0})
    assert not tab.view["can_undo"]


def test_a_rock_crumbles_as_the_triple_lands():
    tab = tab_after("OOOPPP ....1.", 0, 1, 2)
    assert cues(tab, "crack") == [{"at": sounds(tab)["land"], "do": "crack", "id": 6, "left": 0}]
    assert sounds(tab)["crumble"] == sounds(tab)["land"]


def test_taps_after_the_plate_is_full_do_nothing():
    tab = tab_after(SEVEN_KINDS, 0, 0, *range(1, 10))
    assert plate(tab) == list(range(7))
    assert sounds(tab)["lose"] >= sounds(tab)["land"]


def test_rolls_prompt_takes_the_place_of_earlier_advice():
    tab = tab_after(SEVEN_KINDS)
    assert tab.button("roll").notices == [text.NOTHING_TO_ROLL]
    tab.press(0).button("roll")
    assert tab.steps[-1] == {"do": "advise", "text": ""}


def test_a_loss_promises_play_after_one_roll_only_with_a_pair_of_fruit():
    def words(pile, *presses):
        return tab_after(pile, *presses).view["dialog"]["text"]

    assert words(SEVEN_KINDS, *range(6), 7) == text.ROLL_HELP
    assert words(SEVEN_KINDS, *range(7)) == text.ONE_ROLL_TOO_FEW
    assert words("OPBKRLL\nOPBKR..\nOPBKR..", *range(7)) == text.ONE_ROLL_TOO_FEW


def test_a_last_roll_that_cannot_help_is_offered_last():
    def offer(*presses):
        dialog = tab_after(SEVEN_KINDS, *presses, rolls=1).view["dialog"]
        return [choice["name"] for choice in dialog["choices"]]

    assert offer(*range(7)) == ["retry", "undo", "roll"]
    assert offer(*range(6), 7) == ["roll", "undo", "retry"]


def test_a_loss_offers_roll_and_cancelling_costs_nothing():
    tab = tab_after(SEVEN_KINDS, *range(7))
    lost = tab.view
    assert [choice["name"] for choice in lost["dialog"]["choices"]] == ["roll", "undo", "retry"]
    for cancel in (lambda: tab.button("roll"), lambda: tab.button("cancel"), lambda: tab.press(9)):
        tab.button("roll")
        assert (tab.view["dialog"], tab.view["board"]["prompt"]) == (None, text.CHOOSE)
        assert cancel().view == lost
    tab.button("roll").press(3)
    assert (tab.view["status"], tab.view["board"]["rolls"]) == ("playing", 1)
    assert cues(tab, "roll")[0]["piece"] in tab.view["board"]["pieces"]
    assert tab.button("undo").view["board"] == lost["board"]


def test_rotate_sends_each_fruit_to_a_place_of_its_kind():
    tab = tab_after(SEVEN_KINDS, 0)
    before = tab.view["board"]
    old = {piece[0]: piece[1] for piece in before["pieces"]}
    new = {piece[0]: piece[1] for piece in tab.button("rotate").view["board"]["pieces"]}
    moves = cues(tab, "spin")[0]["moves"]
    assert {piece: old[source] for piece, source in moves} == new != old
    assert sorted(source for _, source in moves) == sorted(old)
    assert tab.view["board"]["rotates"] == 1
    assert tab.button("undo").view["board"] == before


def test_a_rotate_that_cannot_help_costs_nothing_and_suggests_roll():
    tab = tab_after(SEVEN_KINDS, *range(6)).button("rotate")
    assert (tab.notices, tab.view["board"]["rotates"]) == ([text.TRY_ROLL], 2)


def test_a_rotate_overtaken_by_a_tap_is_dropped():
    tab, worker = tab_after(SEVEN_KINDS), on_cpython("triple-fruit", "jobs")

    def slow_worker(job):
        tab.press(0)
        return {"steps": [], "ticket": None, "result": run_task(worker, job)}

    tab.worker = slow_worker
    assert (plate(tab.button("rotate")), tab.view["board"]["rotates"]) == ([0], 2)


def test_a_power_up_that_cannot_be_used_says_why():
    assert tab_after(SEVEN_KINDS).button("roll").notices == [text.NOTHING_TO_ROLL]
    tab = tab_after(SEVEN_KINDS, 0, rolls=0, rotates=0).button("roll").button("rotate")
    assert tab.notices == [text.NO_ROLLS, text.NO_ROTATES]
