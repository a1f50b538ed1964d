"""Levels that are won in a few moves, and what a player does alike in all three games."""

from playwright.sync_api import expect

from .browser import PATIENCE_MS

SMALL = (320, 568)
# Each is won by pressing these pieces, as `Player.play` names them.
LEVELS = {
    "zoo-boom": {"board": "PPE\nDDE", "refill": False, "goals": {"board": True}, "moves": 3},
    "triple-fruit": {"pile": "OOO"},
}
WINS = {"zoo-boom": ([0, 0], [2, 0], [0, 1]), "triple-fruit": (0, 1, 2)}
CAMPAIGNS = {
    game: [{"game": game, "id": f"tiny-{number}", **level} for number in (1, 2, 3)]
    for game, level in LEVELS.items()
}


def position(seen):
    """All that a move can change, and that nothing else may."""
    kept = ("level", "status", "score", "moves_left", "goals", "plate", "rolls", "rotates")
    pieces = sorted((p["id"], p["kind"], p.get("col"), p.get("row")) for p in seen["pieces"])
    return {"pieces": pieces} | {name: seen.get(name) for name in kept}


def pressable(seen):
    return [p for p in seen.get("pieces", []) if p.get("free", True) and p["x"] is not None]


def throw(player):
    player.page.keyboard.press("Space")
    player.until("s.balls.length || s.score")


def make_a_move(player):
    """In a puzzle it is the move that Hint shows, so the worker must run too."""
    if "pieces" not in player.sees:
        return throw(player)
    player.press("Hint")
    before = player.until("s.hint !== null")
    assert position(player.play(before["hint"])) != position(before)
    return None


def win(player):
    assert player.play(*WINS[player.sees["game"]])["status"] == "won"


def expect_text(player, selector, words):
    expect(player.page.locator(selector)).to_contain_text(words, timeout=PATIENCE_MS)
