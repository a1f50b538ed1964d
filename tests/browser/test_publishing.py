"""What `triboom export` writes, on hosts and in browsers that are less than ideal."""

import gzip
import mimetypes
import zipfile
from urllib.parse import urlsplit

import pytest
from PIL import Image
from playwright.sync_api import expect

from bench.probes import NETWORK
from tests.support.browser import PATIENCE_MS
from tests.support.command import serving, triboom
from tests.support.tiny_games import CAMPAIGNS, SMALL, expect_text, make_a_move, win
from triboom.play.text.pages import GAMES, TROUBLES
from triboom.site.assemble import assemble

MOST_BYTES = 500_000
PLAYABLE_AT = "performance.timeOrigin + performance.getEntriesByName('playable')[0].startTime"
FETCHED_BEFORE = """(time) => {
  const startTime = time - performance.timeOrigin;
  const files = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
  return files.filter((file) => file.startTime < startTime).map((file) => file.name);
}"""
# A refusal that a script catches would otherwise pass unseen.
REPORT_POLICY = "addEventListener('securitypolicyviolation', (e) => console.error(e.blockedURI))"
NO_WEBGL = "HTMLCanvasElement.prototype.getContext = () => null"


def test_each_game_of_an_exported_arcade_plays_within_its_budget_and_asks_no_other_host(
    new_player, plain_host
):
    assert triboom("export", plain_host.folder).returncode == 0
    player, asked = new_player(SMALL, REPORT_POLICY), []
    page = player.page
    page.context.on("request", lambda request: asked.append(request.url))
    page.goto(plain_host.url + "index.html")
    for game, (name, _) in GAMES.items():
        page.get_by_role("link", name=name).tap()
        page.wait_for_function("() => performance.getEntriesByName('playable').length")
        time = page.evaluate(PLAYABLE_AT)
        fetched = [part.evaluate(FETCHED_BEFORE, time) for part in [page, *page.workers]]
        needed = [url for urls in fetched for url in urls if url.startswith("http")]
        assert any(url.endswith(".wasm") for url in needed)
        assert len(needed) == len(set(needed)), "a file was fetched twice"
        assert not any(url.endswith(".mp3") for url in needed)
        files = [plain_host.folder / url.removeprefix(plain_host.url) for url in needed]
        assert 200_000 < sum(len(gzip.compress(f.read_bytes(), 6)) for f in files) <= MOST_BYTES
        assert player.sees["game"] == game
        make_a_move(player)
        page.get_by_role("link", name="All games").tap()
    assert all(url.removeprefix("blob:").startswith(plain_host.origin) for url in asked)


@pytest.mark.parametrize("game", ["zoo-boom", "triple-fruit"])
def test_one_puzzle_plays_from_the_root_of_its_zip(new_player, plain_host, tmp_path, game):
    triboom("export", tmp_path / "game.zip", "--game", game, "--title", "Tom & <Jo>")
    with zipfile.ZipFile(tmp_path / "game.zip") as archive:
        archive.extractall(plain_host.folder)
    player = new_player(SMALL, REPORT_POLICY).open(plain_host.url + "index.html")
    assert player.page.title() == "Tom & <Jo>"
    assert player.page.get_by_role("link").count() == 0
    make_a_move(player)


def test_the_owners_picture_is_the_target(new_player, plain_host, tmp_path):
    Image.new("RGB", (90, 60), "#20c040").save(picture := tmp_path / "green.png")
    triboom("export", plain_host.folder, "--game", "boom-portrait", "--picture", picture)
    player = new_player(SMALL, REPORT_POLICY, reduced_motion="reduce")
    box = player.open(plain_host.url + "index.html").settle()["picture"]
    middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    assert player.picture().getpixel(middle) == pytest.approx((0x20, 0xC0, 0x40), abs=12)


def test_plain_http_without_service_workers_or_vibration_plays_and_shares(new_player):
    files = assemble(levels=CAMPAIGNS)

    def answer(route):
        path = urlsplit(route.request.url).path[1:]
        route.fulfill(body=files[path], content_type=mimetypes.guess_type(path)[0])

    player = new_player(SMALL, "delete Navigator.prototype.vibrate", service_workers="allow")
    player.page.context.route("**", answer)  # loopback would count as secure
    for game in reversed(GAMES):
        make_a_move(player.open(f"http://triboom.test/{game}/index.html"))
    assert player.page.evaluate("isSecureContext || 'serviceWorker' in navigator") is False
    player.press("Share")
    player.press("Copy link")
    expect_text(player, "#notices", "Link copied.")


def expect_trouble(player, url, trouble):
    player.page.goto(url)
    alert = player.page.get_by_role("alert")
    expect(alert).to_have_text(TROUBLES[trouble], timeout=PATIENCE_MS)
    expect(alert).to_be_in_viewport(ratio=1)
    player.errors.clear()  # the console is right to say why


@pytest.mark.parametrize(
    ("script", "trouble"), [(NO_WEBGL, "no-webgl"), ("delete window.WebAssembly", "no-webassembly")]
)
def test_a_browser_that_cannot_play_is_told_why(new_player, tiny_site, script, trouble):
    player = new_player(SMALL, script)
    for game in GAMES:
        expect_trouble(player, f"{tiny_site}{game}/index.html", trouble)


@pytest.mark.parametrize(
    ("game", "lost"),
    [
        ("zoo-boom", ["micropython.wasm", "session.rom", "atlas.webp", "data/*.json"]),
        ("triple-fruit", ["models.bin"]),
        ("boom-portrait", ["portrait.webp"]),
    ],
)
def test_a_failed_download_is_explained(new_player, tiny_site, game, lost):
    player = new_player(SMALL)
    for file in lost:
        player.page.route(f"**/{file}", lambda route: route.abort())
        expect_trouble(player, f"{tiny_site}{game}/index.html", "failed")
        player.page.unroute_all()


def test_a_hint_that_cannot_be_downloaded_says_so_and_works_later(new_player, tiny_site):
    player = new_player(SMALL).open(tiny_site + "zoo-boom/index.html")
    for file in ("worker.js", "jobs.rom"):
        player.page.context.route(f"**/{file}", lambda route: route.abort())
        assert player.press("Hint")["hint"] is None
        expect_text(player, "#notice-speech", "The hint could not be loaded")
        player.page.context.unroute_all()
        player.press("Restart")
    player.errors.clear()
    make_a_move(player)


def test_a_level_being_designed_reloads_on_save_and_survives_a_mistake(new_player, tmp_path):
    file = tmp_path / "draft.toml"
    file.write_text('game = "triple-fruit"\npile = "OOOPPP"')
    with serving("levels", "play", file, "--port", 0) as url:
        player = new_player(SMALL).open(url)
        player.play(0)
        file.write_text('game = "triple-fruit"\npile = "OOOPP"')
        expect_text(player, "#notices", "draft.toml")
        assert player.play(1)["plate"] == ["onion", "onion"]
        with player.page.expect_navigation():
            file.write_text('game = "triple-fruit"\npile = "BBB"')
        assert [piece["kind"] for piece in player.await_playable().sees["pieces"]] == ["banana"] * 3
        win(player)
        player.page.close()


def test_a_puzzle_opens_while_what_it_preloads_is_still_arriving(new_player, site):
    for _ in range(5):  # it is a race, which reading the atlas as a blob loses two times in five
        player = new_player(SMALL)
        devtools = player.page.context.new_cdp_session(player.page)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", NETWORK)
        assert player.open(site + "zoo-boom/index.html").sees["level"] == 1
