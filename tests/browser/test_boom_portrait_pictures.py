"""Pictures come from a second origin, and are judged by the pixels on the target."""

import asyncio
import base64
import io
import threading
from itertools import product
from urllib.parse import quote

import pytest
from PIL import Image
from starlette.applications import Starlette
from starlette.responses import RedirectResponse, Response, StreamingResponse
from starlette.routing import Route

from tests.support.browser import Player, new_context
from tests.support.hosting import running

RED, GREEN, BLUE, TAN = QUARTERS = [(220, 40, 40), (30, 170, 70), (40, 70, 210), (200, 160, 110)]
PLUM = (120, 30, 130)
FAILURE = "Could not load that image URL."
SVG = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 6 2"><path d="M0 0h6v2H0" fill="#000"/>'
    + "".join(
        f'<path d="M{2 + n % 2} {n // 2}h1v1h-1" fill="rgb{colour}"/>'
        for n, colour in enumerate(QUARTERS)
    )
    + "</svg>"
)
# What a camera does to an upright picture before it writes each EXIF orientation.
TURNS = [None, "FLIP_LEFT_RIGHT", "ROTATE_180", "FLIP_TOP_BOTTOM"]
TURNS += ["TRANSPOSE", "ROTATE_90", "TRANSVERSE", "ROTATE_270"]


def quartered(width=360, height=120, top=0):
    """Four colours in the square that should show, and black in what should be cropped."""
    image, half = Image.new("RGB", (width, height)), min(width, height) // 2
    for number, colour in enumerate(QUARTERS):
        x, y = width // 2 + (number % 2 - 1) * half, top + number // 2 * half
        image.paste(colour, (x, y, x + half, y + half))
    return image


def encoded(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def turned(orientation):
    exif, turn = Image.Exif(), TURNS[orientation - 1]
    exif[0x0112] = orientation
    image = quartered().transpose(Image.Transpose[turn]) if turn else quartered()
    return encoded(image, "JPEG", exif=exif, quality=95)


FILES = {
    "plain": lambda: encoded(quartered()),
    "tall": lambda: encoded(quartered(100, 500, top=60)),
    "avif": lambda: encoded(quartered(), "AVIF", quality=90),
    "gif": lambda: encoded(quartered(), "GIF"),
    "24mp": lambda: encoded(quartered(6000, 4000), "JPEG"),
    "svg": SVG.encode,
    **{f"exif{n}": lambda n=n: turned(n) for n in range(1, 9)},
    "dot": lambda: encoded(Image.new("RGB", (1, 1), PLUM)),
    "deep": lambda: encoded(Image.new("I;16", (8, 8), 0x6060)),
    "clear": lambda: encoded(Image.new("RGBA", (8, 8), (0, 0, 0, 0))),
    "smoked": lambda: encoded(Image.new("RGBA", (8, 8), (0, 0, 0, 128))),
    "huge": lambda: encoded(Image.new("1", (10_100, 10_000))),
    "heavy": lambda: bytes(50_000_001),
    "page": lambda: b"<!doctype html><title>Not a picture</title>",
    "heic": lambda: b"\0\0\0\x18ftypheic\0\0\0\0mif1heic",
}
TYPES = {"svg": "image/svg+xml", "page": "text/html"}
asked, released = threading.Event(), threading.Event()


async def respond(request):
    """/cors/NAME sends the CORS header and /bare/NAME does not."""
    access, name = request.path_params.values()
    headers = {"access-control-allow-origin": "*"} if access == "cors" else {}
    if name == "redirect":
        return RedirectResponse("plain", headers=headers)
    if name == "slow":
        asked.set()
        await asyncio.to_thread(released.wait, 60)
    if name == "unsized":
        return StreamingResponse(iter([bytes(1_000_000)] * 51), headers=headers)
    wants_referer = {"no-referer": False, "referer": True}.get(name)
    if name == "404" or wants_referer == ("referer" not in request.headers):
        return Response(status_code=404, headers=headers)
    return Response(FILES.get(name, FILES["plain"])(), headers=headers, media_type=TYPES.get(name))


@pytest.fixture(scope="module")
def host():
    with running(Starlette(routes=[Route("/{access}/{name}", respond)])) as url:
        yield url
        released.set()


@pytest.fixture(scope="module")
def shared_player(browser, site):
    with new_context(browser, (340, 560)) as context:
        yield Player(context.new_page()).open(site + "boom-portrait/index.html")


@pytest.fixture
def player(shared_player, host):
    """Starts each test with a plum dot on the target."""
    assert apply(shared_player, host + "cors/dot") == "Image applied."
    yield shared_player
    # The browser itself reports refused requests.
    expected = ("Failed to load resource", "Access to fetch")
    assert [error for error in shared_player.errors if not error.startswith(expected)] == []


def ask(player, url):
    player.page.evaluate("url => document.querySelector('#url').value = url", url)
    player.page.press("#url", "Enter")


def outcome(player):
    return player.page.wait_for_function(
        "() => !triboom.inspect().busy && document.querySelector('#badge').textContent.trim()"
    ).json_value()


def apply(player, url):
    ask(player, url)
    return outcome(player)


def samples(player):
    """Looks near the middle and near the corners, so that a stretch or a shift fails too."""
    box = player.sees["picture"]
    seen = Image.open(io.BytesIO(player.page.screenshot(clip=box))).convert("RGB")
    places = product((0.06, 0.43, 0.57, 0.94), repeat=2)
    return {(x, y): seen.getpixel((int(x * seen.width), int(y * seen.height))) for x, y in places}


def assert_shows(player, colours):
    for (x, y), pixel in samples(player).items():
        assert pixel == pytest.approx(colours[(x > 0.5) + 2 * (y > 0.5)], abs=4), (x, y)


BOTH_WAYS = ["plain", "redirect", "no-referer", "tall", "svg", "exif6"]
PATHS = [f"{access}/{name}" for name in BOTH_WAYS for access in ("cors", "bare")]
PATHS += [f"cors/{name}" for name in ("avif", "gif", "24mp", "referer")]
PATHS += [f"cors/exif{orientation}" for orientation in (1, 2, 3, 4, 5, 7, 8)]


@pytest.mark.parametrize("path", PATHS)
def test_a_picture_is_upright_cropped_and_true(player, host, path):
    apply(player, host + path)
    assert_shows(player, QUARTERS)
    assert player.page.evaluate("document.activeElement.id") == "lane"


@pytest.mark.parametrize("access", ["cors", "bare"])
def test_16_bits_and_alpha(player, host, access):
    apply(player, f"{host}{access}/deep")
    assert_shows(player, [(96, 96, 96)] * 4)
    apply(player, f"{host}{access}/clear")
    backing = samples(player)  # the frame's face, which is not evenly lit
    apply(player, f"{host}{access}/smoked")
    for place, pixel in samples(player).items():
        assert pixel == pytest.approx([part / 2 for part in backing[place]], abs=3), place
        if place != (0.06, 0.06):  # the corner nearest the light is brighter than this
            assert pixel == pytest.approx((107, 108, 111), abs=12), place


def test_a_wrapped_address_with_spaces_around_it(player, host):
    apply(player, f"  {host}bare/page?imgurl={quote(host + 'bare/plain', safe='')}&w=1 ")
    assert_shows(player, QUARTERS)


def test_a_long_data_url(player):
    content = base64.b64encode(encoded(quartered(), "BMP")).decode()
    apply(player, "data:image/bmp;base64," + content)
    assert_shows(player, QUARTERS)


@pytest.mark.parametrize(
    ("path", "reason"),
    [
        *((path, "") for path in ("cors/404", "bare/404", "bare/page", "cors/heic")),
        ("bare/huge", " It has more than 100 megapixels."),
        ("cors/heavy", " It is larger than 50 MB."),
        ("cors/unsized", " It is larger than 50 MB."),
    ],
)
def test_a_failure_is_told_and_the_old_picture_stays(player, host, path, reason):
    assert apply(player, host + path) == FAILURE + reason
    assert_shows(player, [PLUM] * 4)


def test_a_host_that_never_answers(player, host):
    released.clear()
    player.page.evaluate("""() => {
      const usual = setTimeout;
      window.setTimeout = (callback, ms) => {
        if (ms === 15000) window.setTimeout = usual;
        return usual(callback, ms === 15000 ? 0 : ms);
      };
    }""")
    assert apply(player, host + "cors/slow") == FAILURE + " It took more than 15 seconds."
    assert_shows(player, [PLUM] * 4)


def test_a_slow_picture_is_overtaken_by_a_fast_one(player, host):
    asked.clear()
    released.clear()
    url = host + "cors/slow?overtaken"
    with player.page.expect_event("requestfailed", lambda request: request.url == url):
        ask(player, url)
        assert asked.wait(60)
        assert apply(player, host + "bare/deep") == "Image applied."
    released.set()
    assert_shows(player, [(96, 96, 96)] * 4)


def test_a_chosen_file_never_leaves_the_device(player):
    requests, stored = [], "JSON.stringify([localStorage, sessionStorage])"
    before = player.page.evaluate(stored)
    player.page.on("request", lambda request: requests.append(request.url))
    with player.page.expect_file_chooser() as chooser:
        player.button("Choose a file").click()
    chooser.value.set_files({"name": "me.jpg", "mimeType": "image/jpeg", "buffer": turned(8)})
    outcome(player)
    assert_shows(player, QUARTERS)
    assert [url for url in requests if not url.startswith("blob:")] == []
    assert player.page.evaluate(stored) == before


@pytest.mark.parametrize("gesture", ["drop", "paste"])
def test_a_dropped_or_pasted_file(player, gesture):
    hand_over = """([gesture, bytes]) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(bytes)], "me"));
      dispatchEvent(gesture === "drop"
        ? new DragEvent(gesture, { dataTransfer: data })
        : new ClipboardEvent(gesture, { clipboardData: data }));
    }"""
    player.page.evaluate(hand_over, [gesture, list(FILES["plain"]())])
    outcome(player)
    player.page.evaluate(hand_over, [gesture, list(b"words")])
    assert outcome(player) == "Could not load that image file."
    assert_shows(player, QUARTERS)


def test_a_picture_without_cors_follows_the_target_and_a_failure_keeps_the_score(player, host):
    apply(player, host + "bare/plain")
    player.page.keyboard.press("Space")
    player.until("s.score === 1 && !s.busy")
    assert apply(player, "javascript:alert(1)") == FAILURE
    assert_shows(player, QUARTERS)
    assert player.sees["score"] == 1
