"""Stands in for the page: sends JSON, keeps the clock, and holds what it was last told."""

import json

from gomoku_core.controller import Controller


class Page:
    def __init__(self, link=None, seed=1):
        self.controller = Controller(seed)
        self.now, self.seconds = 0, 3
        self.send("new", terms=None)
        if link:
            assert self.send("link", fragment=link)["refusal"] is None

    def send(self, kind, **fields):
        command = json.dumps({"type": kind, **fields})
        reply = json.loads(self.controller.handle_json(command, self.now))
        self.job = reply["job"]
        if reply["change"]:
            self.snapshot, self.saved = reply["change"]["snapshot"], reply["change"]["saved"]
        return reply

    def refusal(self, kind, **fields):
        """Send a command that must be refused and change nothing, and return the cause."""
        reply = self.send(kind, **fields)
        assert reply["change"] is None
        return reply["refusal"]["code"]

    def play(self, points):
        for point in points.split():
            assert self.send("play", point=point)["refusal"] is None

    def step(self):
        self.now += self.job["wait"]
        return self.send("step", job=self.job["id"], seconds=self.seconds)

    def let_ai_move(self):
        while not self.step()["change"]:
            pass
        return self.snapshot["last"]["point"]

    @property
    def points(self):
        return [stone["point"] for stone in self.snapshot["stones"]]

    @property
    def winner(self):
        return self.snapshot["ending"]["winner"]
