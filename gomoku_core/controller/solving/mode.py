from typing import Final, TypeVar

from gomoku_core.coach.tries import KnownLines, Ruling
from gomoku_core.controller import views
from gomoku_core.controller.hinting import Hinting, HintReport
from gomoku_core.controller.jobs import GameLine
from gomoku_core.controller.match.match import Match
from gomoku_core.controller.match.setup import game_set_up_as
from gomoku_core.controller.mode import MOVED, REDRAWN, UNCHANGED, Context, Mode, Result
from gomoku_core.controller.protocol.snapshots import Attempt, Awaiting, Cue, Snapshot, TaskStatus
from gomoku_core.controller.solving.jobs import (
    HintJob,
    JudgeJob,
    LinesFound,
    PlaybackJob,
    Played,
    RefereeMaker,
)
from gomoku_core.errors import GomokuError
from gomoku_core.game import Game
from gomoku_core.rules import Board, Point

ActionT = TypeVar("ActionT", bound=str)

_ATTEMPTS: Final[dict[TaskStatus, Attempt]] = {
    "trying": "",
    "right": "right",
    "solved": "right",
    "slow": "slow",
    "wrong": "wrong",
    "undecided": "unknown",
}


class SolvingMode(Mode[ActionT]):
    """The base of the puzzle and lesson modes. It sends each try to a referee."""

    place = "learn"

    def __init__(self, context: Context, board: Board, referee: RefereeMaker) -> None:
        super().__init__(context)
        self._match, self._referee = Match(game_set_up_as(board)), referee
        self._known: KnownLines = {}
        self._hinting = Hinting()
        self._ruling: Ruling | None = None
        self._is_judging = False
        self._tries: list[int] = []
        """For each try that is on the board, the ply before it."""

    @property
    def game(self) -> Game:
        return self._match.game

    @property
    def status(self) -> TaskStatus:
        return self._ruling.status if self._ruling else "trying"

    @property
    def awaiting(self) -> Awaiting:
        if self._is_judging:
            return "ai"
        return "person" if self.status in ("trying", "right") else "nobody"

    @property
    def can_undo(self) -> bool:
        return bool(self._tries)

    @property
    def can_hint(self) -> bool:
        return self.awaiting == "person" and self._hinting.has_more

    def on_position_changed(self) -> None:
        """Keep the job, since a ruling or its refutation may still be on its way."""
        self._hinting = Hinting()

    def on_ruling(self) -> Result:
        """Called when a try has been judged, and `status` has changed."""
        return MOVED

    def board_snapshot(self) -> Snapshot:
        advice = self._hinting.advice(self.game.turn)
        if self._ruling and not advice:
            advice = views.advice([self._ruling.phrase])
        shown = views.snapshot(self.context, self._match, self.awaiting, advice)
        link = self.link() or shown["link"]
        cue: Cue | None = "solved" if self.status == "solved" else None
        return {**shown, "link": link, "text": None, "attempt": _ATTEMPTS[self.status], "cue": cue}

    def begin_try(self, point: Point | None = None) -> None:
        """Put `point` on the board. The caller sets the job that gives the ruling."""
        if self.awaiting != "person":
            raise GomokuError("move.not_your_turn" if self._is_judging else "move.not_now")
        ply = self.game.ply
        if point:
            self.game.play(point)
        self._tries.append(ply)
        self._ruling, self._is_judging = None, True

    def try_point(self, point: Point, may_be_forbidden: bool = False) -> Result:
        """Judge a try, which replaces one that has just failed. A forbidden point gets no stone."""
        has_failed, board = self.status in ("slow", "wrong", "undecided"), self.game.board.copy()
        while has_failed and len(board.moves) > self._tries[-1]:
            board.pop()
        is_placed = not (may_be_forbidden and board.foul(point))
        if has_failed:
            if is_placed:
                board.push(point)  # An illegal try raises here, before anything is taken back.
            self.undo()
        line = GameLine.of(self.game)
        self.begin_try(point if is_placed else None)
        self.job = JudgeJob(self._referee, line, self._known, point, self.context.now)
        return MOVED

    def undo(self) -> Result:
        self.game.seek(self._tries.pop())
        self._ruling, self._is_judging, self.job = None, False, None
        return MOVED

    def hint(self) -> Result:
        if self._hinting.ask():
            self.job = HintJob(self._referee, GameLine.of(self.game), self._known)
        return REDRAWN

    def on_report(self, report: LinesFound | HintReport | Ruling | Played) -> Result:
        match report:
            case LinesFound():
                self._known = report.known
                return UNCHANGED
            case HintReport():
                self._hinting.report = report
                return REDRAWN
            case Played(point):
                if self.game.board.is_legal(point):  # A trap's line ends on a forbidden block.
                    self.game.play(point)
                return MOVED
            case Ruling(status, _, line):
                self._ruling, self._is_judging, self.job = report, False, None
                if status == "right":
                    self.game.play(line[0])
                elif line:
                    self.job = PlaybackJob(line, self.context.now)
                return self.on_ruling()
