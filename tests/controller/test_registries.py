"""A new mode or opponent needs its own code and one line. A new question needs only its handler."""

import pytest

from gomoku_core.ai import opponents
from gomoku_core.controller import calls, modes, questions
from gomoku_core.steps import at_once
from tests.controller.page import Page
from tools import typescript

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
    monkeypatch.setitem(modes.MODES, "tally", "link")

    page = Page("moves=h8h9").do("link", fragment="#tally=1").do("count")
    page.work()
    assert (page.snapshot["count"], page.refusal("play", point="a1")) == (2, "move.not_now")
    assert page.do("leave").snapshot["mode"] == "play"


COUNTING = """
from typing import TypedDict

from gomoku_core.controller.state import State
from gomoku_core.steps import Steps

needs = []


class Count(TypedDict):
    stones: int


def stones(state: State, plus: int) -> Steps[Count]:
    yield 0.5
    if needs:
        raise ModuleNotFoundError(needs.pop())
    return Count(stones=len(state.match.game.board.stones) + plus)
"""


@pytest.fixture
def counting(tmp_path, monkeypatch):
    (tmp_path / "counting.py").write_text(COUNTING)
    monkeypatch.setattr(questions, "__path__", [*questions.__path__, str(tmp_path)])
    return questions.module_of("counting")


@pytest.mark.usefixtures("counting")
def test_a_new_question_is_answered_and_typed_for_the_page():
    assert Page("moves=h8h9").call("counting.stones", plus=1) == {"stones": 3}
    declared = typescript.declarations()
    assert '"counting.stones": { arguments: { plus: number }; answer: Count };' in declared
    assert "export interface Count {\n  stones: number;\n}" in declared


def test_a_question_that_needs_more_of_python_starts_again(counting, monkeypatch):
    monkeypatch.setattr(calls, "SLICE_SECONDS", 0)
    page = Page("moves=h8")
    counting.needs.append("chardet")
    assert page.begin_call("counting.stones", plus=0)["call"]["progress"] == 0.5
    with pytest.raises(ModuleNotFoundError):
        page.send("resume_call", id=1)
    assert page.do("resume_call resume_call", id=1).reply["call"]["answer"] == {"stones": 1}
    assert page.refusal("resume_call", id=1) == "call.interrupted"


def test_a_new_kind_of_opponent(monkeypatch):
    monkeypatch.setitem(opponents.KINDS, "echo", lambda _, game, name, *__: at_once(lambda: name))
    assert Page("moves=h8&white=ai&level=echo:c3").let_ai_move() == "c3"
