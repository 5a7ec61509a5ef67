from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from gomoku_core.controller import views
from gomoku_core.controller.jobs import MIN_REPLY_MS, Job, Tools, Wait
from gomoku_core.controller.match.match import Match
from gomoku_core.controller.mode import MOVED, Context, Mode, Result, offered, play_meant_by
from gomoku_core.controller.modes.drill.protocol import (
    DrillAction,
    DrillCommand,
    DrillSnapshot,
    DrillStatus,
)
from gomoku_core.controller.protocol.snapshots import Attempt, Awaiting, Label
from gomoku_core.errors import GomokuError
from gomoku_core.game import Game
from gomoku_core.rules import Point
from gomoku_core.study.drill import Drill

_ATTEMPTS: dict[DrillStatus, Attempt] = {"right": "right", "done": "right", "wrong": "wrong"}


@dataclass(frozen=True)
class ReplyJob(Job):
    kind = "reply"

    point: Point
    not_before: int

    def run(self, tools: Tools) -> Iterator[object]:
        yield from (Wait(self.not_before), self.point)


class DrillMode(Mode[DrillAction]):
    """Plays on a separate board, so that the tree being drilled is not changed."""

    place = "study"
    _status: DrillStatus
    _has_missed: bool

    def __init__(self, context: Context, argument: tuple[Drill, Mode[Any]]) -> None:
        """`argument` is the drill, and the mode to return to."""
        super().__init__(context)
        self._drill, self._previous_mode = argument
        self._lines = self._clean = 0
        self._start_line()

    @property
    def game(self) -> Game:
        return self._match.game

    def on_position_changed(self) -> None:
        board, drill = self.game.board, self._drill
        is_own_turn, self.job = board.turn is drill.color, None
        if self._status == "done":
            return
        if not is_own_turn and (reply := drill.reply(board)):
            self.job = ReplyJob(reply, self.context.now + MIN_REPLY_MS)
        elif not (is_own_turn and drill.moves(board)):
            self._status, self._lines = "done", self._lines + 1
            self._clean += not self._has_missed

    def snapshot(self) -> DrillSnapshot:
        board, drill, status = self.game.board, self._drill, self._status
        awaiting: Awaiting = "nobody" if status == "done" else "ai" if self.job else "person"
        answers = drill.moves(board) if status in ("wrong", "shown") else []
        return {
            **views.snapshot(self.context, self._match, awaiting),
            "mode": "drill",
            "actions": self.actions(),
            "labels": [Label(point=str(point), text="✓", tone="best") for point in answers],
            "attempt": _ATTEMPTS.get(status, ""),
            "drill": {
                "status": status,
                "color": drill.color,
                "comment": drill.comment(board) if status == "done" else "",
                "lines": self._lines,
                "clean": self._clean,
                "due": len(drill.due),
            },
        }

    def actions(self) -> list[DrillAction]:
        allowed: dict[DrillAction, bool] = {
            "hint": self._status in ("asking", "right") and not self.job,
            "next": self._status == "done",
            "leave": True,
        }
        return offered(allowed)

    def handle(self, command: DrillCommand) -> Result:
        point, board = play_meant_by(command, self.game), self.game.board
        if not isinstance(point, Point) or self._status == "done":
            raise GomokuError("move.not_now")
        if self.job:
            raise GomokuError("move.not_your_turn")
        self.game.board.push(point)  # Raises for an illegal move, which is not counted as a miss.
        if point not in self._drill.moves(board):
            return self._answer("wrong")
        answered = self._answer("right")
        self.game.play(point)
        return answered._replace(change="position")

    def act(self, action: DrillAction) -> Result:
        if action == "leave":
            return Result(mode=self._previous_mode)
        if action == "hint":
            return self._answer("shown")
        self._start_line()
        return MOVED

    def on_report(self, report: Point) -> Result:
        self.game.play(report)
        return MOVED

    def _start_line(self) -> None:
        self._match = Match(self._drill.next_line())
        self._status, self._has_missed = "asking", False

    def _answer(self, status: DrillStatus) -> Result:
        is_first_try, is_right = self._status in ("asking", "right"), status == "right"
        self._status, self._has_missed = status, self._has_missed or not is_right
        board, now = self.game.board, self.context.now
        return Result(events=self._drill.answered(board, is_right, now) if is_first_try else [])


create = DrillMode
