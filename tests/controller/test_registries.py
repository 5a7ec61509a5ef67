"""A new mode, or a new kind of opponent, needs its own code and one line."""

from gomoku_core.ai import opponents
from gomoku_core.controller import modes
from gomoku_core.steps import at_once
from tests.controller.page import Page

TALLY = """
from dataclasses import dataclass

from gomoku_core.controller import views
from gomoku_core.controller.jobs import GameLine, Job
from gomoku_core.controller.mode import REDRAWN, Mode


@dataclass(frozen=True)
class CountJob(Job):
    kind = "count"
    line: GameLine

    def run(self, tools):
        yield [len(self.line.board().stones)]


class TallyMode(Mode):
    count = None

    def snapshot(self):
        shown = views.snapshot(self.context, self.context.match, "nobody")
        return {**shown, "mode": "tally", "actions": self.actions(), "count": self.count}

    def actions(self):
        return ["count", "leave"]

    def act(self, action):
        self.job = CountJob(GameLine.of(self.game))
        return self.leave() if action == "leave" else REDRAWN

    def on_report(self, report):
        [self.count] = report
        return REDRAWN


def create(context, link):
    return TallyMode(context)
"""


def test_a_new_mode(tmp_path, monkeypatch):
    (tmp_path / "tally").mkdir()
    (tmp_path / "tally" / "mode.py").write_text(TALLY)
    monkeypatch.setattr(modes, "__path__", [*modes.__path__, str(tmp_path)])
    monkeypatch.setitem(modes.MODES, "tally", "tally")

    page = Page("moves=h8h9").do("link", fragment="#tally=1").do("count")
    page.work()
    assert (page.snapshot["count"], page.refusal("play", point="a1")) == (2, "move.not_now")
    assert page.do("leave").snapshot["mode"] == "play"


def test_a_new_kind_of_opponent(monkeypatch):
    monkeypatch.setitem(opponents.KINDS, "echo", lambda _, game, name, *__: at_once(lambda: name))
    assert Page("moves=h8&white=ai&level=echo:c3").let_ai_move() == "c3"
