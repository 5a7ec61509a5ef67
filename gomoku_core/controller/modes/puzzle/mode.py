from typing import Final

from gomoku_core.coach.puzzles import Puzzle
from gomoku_core.coach.tries import KnownLines, Ruling
from gomoku_core.controller import views
from gomoku_core.controller.hinting import Hinting, HintReport
from gomoku_core.controller.jobs import SHORTEST_REPLY_MS, GameLine
from gomoku_core.controller.match.match import Match
from gomoku_core.controller.match.setup import game_set_up_as
from gomoku_core.controller.mode import (
    MOVED,
    REDRAWN,
    UNCHANGED,
    Context,
    Mode,
    Result,
    offered,
    play_meant_by,
)
from gomoku_core.controller.modes.puzzle.jobs import HintJob, JudgeJob, Learned
from gomoku_core.controller.modes.puzzle.protocol import PuzzleAction, PuzzleCommand, PuzzleSnapshot
from gomoku_core.controller.protocol.snapshots import Attempt, Awaiting
from gomoku_core.errors import GomokuError
from gomoku_core.game import Game

_ATTEMPTS: Final[dict[str, Attempt]] = {
    "right": "right",
    "solved": "right",
    "slow": "slow",
    "wrong": "wrong",
    "undecided": "unknown",
}


class PuzzleMode(Mode[PuzzleAction]):
    place = "learn"

    def __init__(self, context: Context, link: str) -> None:
        super().__init__(context)
        self._puzzle = Puzzle.from_link(link)
        self._match = Match(game_set_up_as(self._puzzle.board))
        self._known: KnownLines = {}
        self._ruling: Ruling | None = None
        self._hinting = Hinting()

    @property
    def game(self) -> Game:
        return self._match.game

    def link(self) -> str:
        return self._puzzle.link()

    def on_position_changed(self) -> None:
        self._hinting, self.job = Hinting(), None
        if self._awaiting() == "ai":
            not_before = self.context.now + SHORTEST_REPLY_MS
            self.job = JudgeJob(self._puzzle, GameLine.of(self.game), self._known, not_before)

    def snapshot(self) -> PuzzleSnapshot:
        puzzle, ruling, turn = self._puzzle, self._ruling, self.game.turn
        advice = self._hinting.advice(turn)
        if ruling and not advice:
            line = () if ruling.status == "right" else ruling.line
            advice = views.advice([ruling.phrase], line=views.ghosts(line, turn))
        return {
            **views.snapshot(self.context, self._match, self._awaiting(), advice),
            "mode": "puzzle",
            "actions": self.actions(),
            "link": puzzle.link(),
            "text": None,
            "attempt": _ATTEMPTS[ruling.status] if ruling else "",
            "puzzle": {
                "link": puzzle.link(),
                "kind": puzzle.kind,
                "color": puzzle.board.turn,
                "moves": puzzle.moves,
                "number": puzzle.number,
                "status": ruling.status if ruling else "trying",
            },
        }

    def actions(self) -> list[PuzzleAction]:
        allowed: dict[PuzzleAction, bool] = {
            "undo": self.game.can_undo(),
            "hint": self._awaiting() == "person" and self._hinting.has_more,
        }
        return offered(allowed)

    def handle(self, command: PuzzleCommand) -> Result:
        play = play_meant_by(command, self.game)
        if self._awaiting() != "person":
            raise GomokuError("move.not_now" if self._ruling else "move.not_your_turn")
        self.game.play(play)
        self._ruling = None
        return MOVED

    def act(self, action: PuzzleAction) -> Result:
        game = self.game
        if action == "undo":
            game.seek((game.ply - 1) // 2 * 2)
            self._ruling = None
            return MOVED
        if self._hinting.ask():
            self.job = HintJob(self._puzzle, GameLine.of(game), self._known)
        return REDRAWN

    def on_report(self, report: Learned | HintReport | Ruling) -> Result:
        match report:
            case Learned():
                self._known = report.known
                return UNCHANGED
            case HintReport():
                self._hinting.report = report
                return REDRAWN
            case Ruling():
                if report.status == "right":
                    self.game.play(report.line[0])
                self._ruling = report
                return MOVED

    def _awaiting(self) -> Awaiting:
        if self._ruling and self._ruling.status != "right":
            return "nobody"
        return "ai" if self.game.ply % 2 else "person"


create = PuzzleMode
