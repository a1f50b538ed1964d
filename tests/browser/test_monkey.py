import pytest

from tests.support.hosting import hosted
from tests.support.monkey import Monkey
from triboom.site.assemble import assemble
from triboom.site.options import GAMES


@pytest.mark.parametrize("game", GAMES)
def test_a_monkey_does_no_harm(browser, game):
    with hosted(assemble(game=game)) as url:
        monkey = Monkey(browser, url, seed=1)
        monkey.run(60)
    assert monkey.done.total() == 60
