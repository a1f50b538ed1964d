"""Triple Fruit's shipped levels, on screens of every shape."""

import itertools
import tomllib
from pathlib import Path

import pytest

import triboom
from tests.support.browser import ANSWERED, COUNT_DRAWS, PHONE
from triboom.play.text.fruit_tips import TIPS
from triboom.play.text.triple_fruit import USUAL_TIP

FILES = sorted((Path(triboom.__file__).parent / "levels/triple-fruit").glob("*.toml"))
LEVELS = [tomllib.loads(file.read_text()) for file in FILES]
SOLUTIONS = [level["solution"] for level in LEVELS]
LARGEST = 1 + max(range(len(FILES)), key=lambda index: len(SOLUTIONS[index]))

# Runs in the page, since thousands of presses sent from outside would take many minutes.
PRESS_EVERY_FREE_PIECE = """async (level) => {
  const press = (name) => {
    const button = document.body.appendChild(document.createElement("button"));
    button.dataset.button = name;
    button.click();
    button.remove();
    return ANSWERED;
  };
  if (level > 1) press(`level-${level}`);
  while (triboom.inspect().level !== level) await new Promise((then) => setTimeout(then));
  const { pieces } = triboom.inspect(), free = pieces.filter((piece) => piece.free);
  const ids = () => triboom.inspect().pieces.filter((p) => p.kind !== "rock").map((p) => p.id);
  let before = ids();
  const taken = [];
  for (const { x, y } of free) {
    const touch = { clientX: x, clientY: y, pointerType: "touch", bubbles: true };
    document.elementFromPoint(x, y).dispatchEvent(new PointerEvent("pointerdown", touch));
    await ANSWERED;
    const left = ids();
    taken.push(before.filter((id) => !left.includes(id)));
    if (taken.length % 6 === 0) await press("restart"); // before the plate can fill
    before = ids();
  }
  return { level, taken, wanted: free.map(({ id }) => [id]) };
}""".replace("ANSWERED", ANSWERED)
WANDER_WITH_THE_ARROWS = """async () => {
  const visited = new Set(), ways = ["Left", "Right", "Up", "Down"];
  for (let step = 0, seed = 1; step < 600; step++) {
    const key = `Arrow${ways[(seed = seed * 16807 % 2147483647) >> 8 & 3]}`;
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    await ANSWERED;
    const { left, top } = document.querySelector("#cursor").style;
    visited.add(left + top);
  }
  return visited.size;
}""".replace("ANSWERED", ANSWERED)
WORDS_BY_LINE = """(tips) => tips.map((tip) => {
  const shown = document.querySelector("#tip-goal"), range = new Range(), lines = {};
  shown.textContent = tip;
  for (const { index } of tip.matchAll(/\\S+/g)) {
    range.setStart(shown.firstChild, index);
    range.setEnd(shown.firstChild, index + 1);
    const line = Math.round(range.getBoundingClientRect().top);
    lines[line] = (lines[line] ?? 0) + 1;
  }
  return Object.values(lines);
})"""


def open_level(player, site, number):
    return player.open(f"{site}triple-fruit/index.html?level={number}")


def overlap(one, other):
    return all(
        one[start] < other[start] + other[size] and other[start] < one[start] + one[size]
        for start, size in (("x", "width"), ("y", "height"))
    )


@pytest.mark.parametrize("size", [PHONE, (320, 568)])
def test_on_every_level_a_press_at_a_free_piece_takes_that_piece(new_player, site, size):
    player = open_level(new_player(size, reduced_motion="reduce"), site, 1)
    results = player.page.evaluate(
        f"""async (count) => {{
          const results = [], check = {PRESS_EVERY_FREE_PIECE};
          for (let level = 1; level <= count; level++) results.push(await check(level));
          return results;
        }}""",
        len(FILES),
    )
    assert [result for result in results if result["taken"] != result["wanted"]] == []
    assert sum(bool(result["wanted"]) for result in results) == len(FILES)


def test_180_fruit_take_at_most_24_draw_calls(new_player, site_with):
    fruit = itertools.cycle("OPBKRCSWGEIU")
    rows = [" ".join("".join(itertools.islice(fruit, 6)) for _ in range(5)) for _ in range(6)]
    rows.append("OOO#L2" + " ......" * 4)
    pile = "\n".join(rows)
    site = site_with(f'game = "triple-fruit"\npile = """\n{pile}\n"""')
    player = open_level(new_player((320, 568), COUNT_DRAWS), site, 1)
    pieces = player.sees["pieces"]
    assert len({piece["kind"] for piece in pieces}) == 14
    player.play(next(piece["id"] for piece in pieces if piece["free"]))
    assert 15 < max(player.page.evaluate("drawsByFrame")) <= 24


def test_the_arrows_reach_every_free_piece_and_covered_ones_can_be_pressed(new_player, site):
    player = open_level(new_player((320, 568), reduced_motion="reduce"), site, LARGEST)
    before = player.sees
    assert player.page.evaluate(WANDER_WITH_THE_ARROWS) == sum(p["free"] for p in before["pieces"])
    covered = [p for p in before["pieces"] if not p["free"] and p["kind"] != "rock"]
    showing = [piece for piece in covered if piece["x"] is not None]
    assert 0 < len(showing) < len(covered)
    for piece in showing[:: len(showing) // 6]:
        player.tap(piece)
        player.answered()
        assert player.page.text_content("#speech").startswith(piece["kind"] + ", under")
    assert player.sees == before


def test_every_tip_fits_two_lines_of_a_small_phone_with_no_word_alone(new_player, site):
    player = open_level(new_player((320, 568)), site, 1)
    tips = sorted({USUAL_TIP, *(tip for _, tip in TIPS), *(level["tip"] for level in LEVELS)})
    shapes = dict(zip(tips, player.page.evaluate(WORDS_BY_LINE, tips), strict=True))
    assert [tip for tip, lines in shapes.items() if len(lines) > 2 or min(lines) < 2] == []


def test_nothing_is_cropped_or_overlaps_as_the_window_changes(new_player, site):
    player = open_level(new_player(reduced_motion="reduce"), site, LARGEST)
    sideways = [(844, 390), (640, 360), (600, 340), (568, 320), (540, 320)]
    for width, height in [PHONE, (320, 568), *sideways, (1440, 900), (2560, 1440)]:
        player.page.set_viewport_size({"width": width, "height": height})
        seen = player.until(f"Math.abs(s.slots[3].x - {width / 2}) < 1")
        buttons, panels = (
            player.page.locator(selector).evaluate_all(
                "(parts) => parts.map((part) => part.getBoundingClientRect().toJSON())"
            )
            for selector in ("#play .button:visible", "#board, #plate, #tip, #status, #title")
        )
        assert min(min(box["width"], box["height"]) for box in buttons) >= 44
        assert seen["slots"][1]["x"] - seen["slots"][0]["x"] >= 43.9
        for box in buttons + panels:
            assert 0 <= box["left"] < box["right"] <= width
            assert 0 <= box["top"] < box["bottom"] <= height
        assert not any(overlap(*pair) for pair in itertools.combinations(buttons + panels, 2))
        board = player.page.locator("#board").bounding_box()
        assert board["height"] > height / 2
        free = [piece | {"width": 0, "height": 0} for piece in seen["pieces"] if piece["free"]]
        assert all(overlap(piece, board) for piece in free)
        cloth_depth = player.page.locator("#board").evaluate(
            "(board) => parseFloat(getComputedStyle(board).getPropertyValue('--cloth-depth'))"
        )
        highest = min(piece["y"] for piece in seen["pieces"] if piece["y"] is not None)
        assert 0 < board["y"] + board["height"] - cloth_depth < highest
