"""Stands in for a puzzle's page, so that a whole session can be tested without a browser."""

import json

from .pythons import on_cpython, run_task

TODAY = 20270314


class Tab:
    """`levels` are level data. Tabs given one `storage` share it, as a browser's do."""

    def __init__(self, levels, storage=None, python=None, worker=None, room=None, **query):
        self.game = levels[0]["game"]
        self.levels = {level["id"]: level for level in levels}
        self.storage = {} if storage is None else storage
        self.room = room  # the most characters that storage takes
        self.python = python or on_cpython(self.game)
        self.worker = worker
        self.steps = []
        self.chosen_file = None
        campaign = {"ids": list(self.levels), "files": ["levels.json"] * len(levels)}
        unanswered = self.storage.pop(f"triboom:{self.game}:unanswered", None)
        self.send(do="start", campaign=campaign, query=query, unanswered=unanswered)

    def send(self, **request):
        run_task(self.python, request, self._perform)
        return self

    def press(self, piece):
        return self.send(do="press", piece=piece)

    def play(self, *moves):
        """Presses moves as level files write them: a [col, row], or a piece's id."""
        for move in moves:
            tiles = self.view["board"].get("tiles", [])
            self.press(next((tile[0] for tile in tiles if tile[2:] == move), move))
        return self

    def win(self):
        return self.play(*list(self.levels.values())[self.view["level"] - 1]["solution"])

    def button(self, name):
        return self.send(do="button", name=name)

    def last(self, kind):
        return next(step for step in reversed(self.steps) if step["do"] == kind)

    @property
    def view(self):
        return self.last("show")["view"]

    @property
    def notices(self):
        return [step["text"] for step in self.steps if step["do"] in ("notify", "advise")]

    def _perform(self, step):
        self.steps.append(step)
        match step["do"]:
            case "read":
                return self.storage.get(step["key"])
            case "write":
                return self._write(step)
            case "fetch":
                return self.levels.get(step["id"])
            case "today":
                return TODAY
            case "upload":
                return self.chosen_file
            case "think":
                return run_task(self.worker or on_cpython(self.game, "jobs"), step["job"])
        return None

    def _write(self, step):
        if any(self.storage.get(key) != text for key, text in step.pop("over").items()):
            return None
        texts = step["texts"]
        kept = [self._store(key, text) for key, text in texts.items()]
        for key, text in texts.items():
            if text and ":aside:" not in key:
                texts[key] = json.loads(text)  # the two Pythons order a table's keys differently
        return all(kept)

    def _store(self, key, text):
        if text is None:
            self.storage.pop(key, None)
            return True
        size = sum(map(len, {**self.storage, key: text}.values()))
        fits = self.room is None or size <= self.room
        if fits:
            self.storage[key] = text
        return fits
