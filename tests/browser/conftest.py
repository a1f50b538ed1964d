from contextlib import ExitStack

import pytest

from tests.support.browser import PHONE, Player, chromium, new_context
from tests.support.hosting import hosted
from tests.support.static_host import static_host
from tests.support.tiny_games import CAMPAIGNS
from triboom.site.assemble import assemble
from triboom.workshop.files import campaign_data, load_campaigns


@pytest.fixture(scope="package")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="package")
def site():
    with hosted(assemble()) as url:
        yield url


@pytest.fixture(scope="package")
def tiny_site():
    with hosted(assemble(levels=CAMPAIGNS)) as url:
        yield url


@pytest.fixture
def plain_host(tmp_path, cleanup):
    return cleanup.enter_context(static_host(tmp_path))


@pytest.fixture
def cleanup():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def new_player(browser, cleanup):
    """Makes players, each in a fresh profile or `beside` another. None may see an error."""
    players = []

    def make(size=PHONE, script=None, beside=None, **options):
        if beside is None:
            context = cleanup.enter_context(new_context(browser, size, **options))
        else:
            context = beside.page.context
        if script:
            context.add_init_script(script)
        players.append(Player(context.new_page()))
        return players[-1]

    yield make
    assert [error for player in players for error in player.errors] == []


@pytest.fixture
def site_with(tmp_path, cleanup):
    """Hosts a site whose campaigns are these level files' texts, and gives its address."""

    def host_levels(*levels):
        for number, text in enumerate(levels, 1):
            (tmp_path / f"{number}.toml").write_text(text)
        own = campaign_data(load_campaigns(tmp_path))
        return cleanup.enter_context(hosted(assemble(levels=own)))

    return host_levels
