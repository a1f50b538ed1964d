import pytest

from tests.support.levels import campaign, zoo
from tests.support.pythons import on_micropython
from tests.support.tab import Tab
from triboom.play.links import LONGEST_LINK, write_link


def link_from(tab):
    return tab.button("share").last("share")["link"].removeprefix("#play=")


def test_a_link_opens_its_level_on_a_site_that_lacks_it_with_the_score_to_beat(levels):
    sender = Tab(levels[2:])
    opening, score = sender.view["board"], sender.win().view["score"]
    friend = Tab(levels[:1], play=link_from(sender) + ").")
    assert (friend.view["board"], friend.view["score_label"]) == (opening, f"Beat {score}")
    friend.play(*levels[2]["solution"])
    assert friend.view["dialog"]["text"] == f"The score to beat is still {score}."


def test_a_link_to_a_changed_level_with_a_campaign_id_earns_nothing_there():
    levels = [campaign("zoo-boom")[0].data]
    forged = zoo("PPE", id=levels[0]["id"], goals={"parrot": 2})
    tab = Tab(levels, play=write_link(forged, 10)).play([0, 0])
    assert tab.view["dialog"]["text"] == "You beat 10!"
    assert tab.button("map").last("map")["chapters"][0]["levels"] == [[1, 0, True]]


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda link: link[:-20], "damaged"),
        (lambda link: link[:30] + link[31:], "damaged"),
        (lambda link: "", "damaged"),
        (lambda link: link + "A" * LONGEST_LINK, "damaged"),
        (lambda link: "2" + link[1:], "newer"),
    ],
)
def test_a_damaged_link_gets_a_message_and_harms_no_save(levels, spoil, words):
    tab = Tab(levels).play(levels[0]["solution"][0])
    before = dict(tab.storage)
    opened = Tab(levels, tab.storage, play=spoil(link_from(tab)))
    assert words in opened.notices[0]
    assert (opened.view, tab.storage) == (tab.view, before)


def test_the_largest_levels_link_is_short_and_keeps_any_words(levels):
    game = levels[0]["game"]
    largest = max(campaign(game), key=lambda level: len(level.solution))
    largest = [largest.data | {"tip": 'Olé 🦁 "<b>" \\'}]
    with on_micropython(game) as micropython:
        link = link_from(Tab(largest, python=micropython))
        opened = [Tab(levels, play=link), Tab(levels, python=micropython, play=link)]
    assert len(link) < LONGEST_LINK / 3
    assert opened[0].view == opened[1].view
    assert opened[0].view["tip"].endswith(largest[0]["tip"])
