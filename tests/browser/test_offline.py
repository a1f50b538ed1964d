"""The service worker and the manifest."""

import io

import pytest
from PIL import Image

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


@pytest.mark.parametrize("redirects", [False, True])
def test_after_one_visit_every_game_plays_offline_with_its_sounds_and_hints(
    new_player, plain_host, redirects
):
    plain_host.redirects = redirects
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
