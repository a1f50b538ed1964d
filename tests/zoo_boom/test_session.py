from tests.support.levels import still_zoo, zoo
from tests.support.tab import Tab


def opened(level):
    return Tab([level.data | {"id": "only"}])


def warnings(tab):
    cues = [cue["few"] for cue in tab.last("show")["cues"] if cue["do"] == "moves"]
    return {*cues, tab.view["board"]["few_moves"]}


def test_few_moves_bring_a_warning_unless_the_level_is_won():
    tab = opened(zoo("PPEE DDFF", moves=4, goals={"frog": 2}))
    assert warnings(tab) == {False}
    assert warnings(tab.play([0, 0])) == {True}
    assert warnings(tab.play([3, 1])) == {False}
    assert tab.view["status"] == "won"


def test_a_loss_says_only_what_was_left_to_do():
    tab = opened(zoo("PPEE DDFF", moves=1, goals={"parrot": 2, "frog": 1, "any": 9})).play([0, 0])
    left, offer = tab.view["dialog"]["text"].split("\n")
    assert left == "You still had to collect 1 Green Frog and clear 7 tiles."
    assert offer.startswith("Relaxed")


def test_being_stuck_says_how_many_tiles_were_left():
    tab = opened(still_zoo("PPE DFL")).play([0, 0])
    assert tab.view["dialog"]["text"].startswith("You still had to clear the last 4 tiles.")
    assert "Tiles on the board left: 4." in tab.last("show")["spoken"]


def test_an_exit_is_marked_under_each_coconut_until_it_arrives():
    tab = opened(zoo("CEC PDF PL.", goals={"coconut": 2}))
    assert tab.view["board"]["exits"] == [[0, 2], [2, 1]]
    assert tab.play([0, 1]).view["board"]["exits"] == [[2, 1]]
