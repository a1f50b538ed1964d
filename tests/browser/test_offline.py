"""The service worker and the manifest."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.browser import PATIENCE_MS
from tests.support.spies import LISTEN
from tests.support.tiny_games import CAMPAIGNS, SMALL, make_a_move, position, win
from triboom.site.assemble import assemble
from triboom.site.export import export
from triboom.site.options import GAMES

NEIGHBOUR_MOVES_IN = """async () => {
  localStorage.setItem("neighbour", "mine");
  for (const name of ["neighbour", "workbox-precache-v2-" + location.origin + "/"]) {
    await (await caches.open(name)).put("/page", new Response(name));
  }
}"""
KEPT = """async () => {
  const kept = [];
  for (const name of await caches.keys()) kept.push(...await (await caches.open(name)).keys());
  return kept.map(({ url }) => url);
}"""
UNTIL_KEPT = """async (words) => {
  const kept = async () => (await caches.match("index.html", { ignoreSearch: true }))?.text();
  while (!(await kept())?.includes(words)) await new Promise((done) => setTimeout(done, 20));
}"""
FETCH_RELEASE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  document.dispatchEvent(new Event("visibilitychange"));  // the player comes back to the tab
  while (!registration.waiting) await new Promise((done) => setTimeout(done, 20));
}"""


def first_visit(new_player, url):
    player = new_player(SMALL, LISTEN, service_workers="allow")
    player.page.goto(url)
    player.page.wait_for_function("() => navigator.serviceWorker.controller?.state == 'activated'")
    return player


@pytest.mark.parametrize(
    ("redirects", "vary"), [(False, "Accept-Encoding"), (True, "Accept, Origin")]
)
def test_after_one_visit_every_game_plays_offline_with_its_sounds_and_hints(
    new_player, plain_host, redirects, vary
):
    plain_host.redirects, plain_host.vary = redirects, vary
    export(assemble(levels=CAMPAIGNS), plain_host.folder)
    player = first_visit(new_player, plain_host.url + "index.html")
    plain_host.go_offline()
    for index, game in enumerate(GAMES):
        player.page.goto(plain_host.url + ("" if redirects else "index.html"))
        with player.page.expect_navigation():
            player.page.get_by_role("link").nth(index).tap()
        make_a_move(player.await_playable())
        sounds = "heard.decoded == 1" if game == "boom-portrait" else "heard.loops == 1"
        player.page.wait_for_function(f"() => {sounds}")


def publish(host, title):
    export(assemble(game="zoo-boom", levels=CAMPAIGNS, title=title), host.folder)
    return host.url + "index.html"


def test_a_return_visit_opens_the_kept_page_and_later_learns_of_a_slow_hosts_release(
    new_player, plain_host
):
    player = first_visit(new_player, url := publish(plain_host, "Old"))
    publish(plain_host, "New")
    plain_host.unreachable = ("service-worker.js",)  # so only the page can tell of it
    plain_host.awake.clear()
    make_a_move(player.open(url))
    player.page.evaluate("navigator.serviceWorker.onmessage = () => window.told = true; 0")
    plain_host.awake.set()
    player.page.wait_for_function("() => window.told")
    make_a_move(player)  # play that has begun is not interrupted
    assert player.page.title() == "Old"
    # The old page never runs again while the host answers: it could not read newer saves.
    assert "<title>New</title>" in player.page.goto(url).text()
    make_a_move(player.await_playable())
    plain_host.go_offline()
    assert player.open(url).page.title() == "Old"
    player.errors.clear()  # the console tells of the service worker that cannot be fetched


@pytest.mark.parametrize("redirects", [False, True])
def test_a_returning_player_gets_the_new_release_on_the_next_page_load(
    new_player, plain_host, redirects
):
    plain_host.redirects = redirects
    player = first_visit(new_player, url := publish(plain_host, "Old")).await_playable()
    make_a_move(player)
    before = position(player.sees)
    player.page.goto("about:blank")
    publish(plain_host, "New")
    plain_host.awake.clear()
    assert player.open(url + "#kept").page.title() == "Old"
    plain_host.awake.set()
    expect(player.page).to_have_title("New", timeout=PATIENCE_MS)
    assert position(player.await_playable().sees) == before
    assert player.page.url.endswith("#kept")


@pytest.mark.parametrize("redirects", [False, True])
def test_an_owners_edit_to_a_page_is_kept_without_a_reload(new_player, plain_host, redirects):
    plain_host.redirects = redirects
    player = first_visit(new_player, url := publish(plain_host, "Old"))
    page = plain_host.folder / "index.html"
    page.write_bytes(page.read_bytes().replace(b"<title>Old", b"<title>Edited"))
    player.open(url)
    player.page.evaluate(UNTIL_KEPT, "<title>Edited")
    assert player.page.title() == "Old"
    plain_host.go_offline()
    assert player.open(url).page.title() == "Edited"


def test_a_new_release_swaps_whole_between_levels_and_leaves_the_neighbours_alone(
    new_player, plain_host
):
    game, url = "triple-fruit", plain_host.url + "index.html"
    export(old := assemble(game=game, levels=CAMPAIGNS), plain_host.folder)
    player = first_visit(new_player, url).await_playable()
    player.page.evaluate(NEIGHBOUR_MOVES_IN)
    other_tab = new_player(beside=player).open(url)

    bananas = [level | {"pile": "BBB"} for level in CAMPAIGNS[game]]
    export(new := assemble(game=game, levels={game: bananas}, title="New"), plain_host.folder)
    before = position(player.sees)
    player.page.evaluate(FETCH_RELEASE)
    plain_host.go_offline()
    assert position(player.sees) == before
    win(player)
    player.press("Next")
    player.until("s.level == 2")
    make_a_move(other_tab)  # its release is still whole
    player.page.bring_to_front()
    win(player)
    assert player.page.title() == "Triple Fruit"

    other_tab.page.close()
    with player.page.expect_event("load"):
        player.button("Next").tap()
    seen = player.await_playable().sees
    assert (player.page.title(), seen["level"], seen["pieces"][0]["kind"]) == ("New", 3, "banana")
    make_a_move(player)
    kept = [url.partition("?")[0] for url in player.page.evaluate(KEPT)]
    ours = [plain_host.url + path for path in new if path != "service-worker.js"]
    assert old.keys() - new.keys()
    assert sorted(kept) == sorted(ours + [plain_host.origin + "/page"] * 2)
    stored = player.page.evaluate("({ ...localStorage })")
    assert stored.pop("neighbour") == "mine"
    assert all(key.startswith("triboom:") for key in stored)


def test_the_browser_accepts_the_manifest_and_its_icons_are_the_sizes_stated(
    new_player, plain_host
):
    export(assemble(levels=CAMPAIGNS), plain_host.folder)
    page = new_player(SMALL).page
    page.goto(plain_host.url + "zoo-boom/index.html")
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    manifest = found["manifest"]
    assert found["errors"] == []
    assert (manifest["name"], manifest["display"]) == ("Triboom", "kStandalone")
    assert manifest["startUrl"] == plain_host.url + "index.html"
    assert manifest["scope"] == plain_host.url
    icons = page.request.get(found["url"]).json()["icons"]
    assert {icon["sizes"] for icon in icons} == {"192x192", "512x512"}
    for icon in icons:
        picture = Image.open(io.BytesIO(page.request.get(plain_host.url + icon["src"]).body()))
        assert f"{picture.width}x{picture.height}" == icon["sizes"]
