from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from gomoku_core.ai.engine import Solution
from gomoku_core.coach.judge import THOROUGH, Judge
from gomoku_core.coach.phrases import Line, Phrase, moves_to_win
from gomoku_core.coach.reasons import Findings, reasons
from gomoku_core.controller import views
from gomoku_core.controller.jobs import MIN_REPLY_MS, GameLine, Job, Tools, Wait
from gomoku_core.controller.match.match import Match
from gomoku_core.controller.match.setup import game_set_up_as
from gomoku_core.controller.mode import MOVED, Context, Mode, Result, offered, play_meant_by
from gomoku_core.controller.modes.proof.protocol import ProofAction, ProofCommand, ProofSnapshot
from gomoku_core.controller.protocol.snapshots import Awaiting
from gomoku_core.errors import GomokuError
from gomoku_core.game import Game, Play
from gomoku_core.rules import Board


@dataclass(frozen=True)
class AnswerJob(Job):
    kind = "prove"

    line: GameLine
    known: Line
    not_before: int

    def run(self, tools: Tools) -> Iterator[object]:
        solution = Solution("win", self.known)
        if not self.known:
            solution = yield from Judge(tools.engine, self.line.board()).win(THOROUGH.check)
        yield from (Wait(self.not_before), solution)


class ProofMode(Mode[ProofAction]):
    """Plays on a separate board, so that the game's record is not changed."""

    place = "study"

    def __init__(self, context: Context, argument: tuple[Board, Line, Mode[Any]]) -> None:
        """`argument` is a board, the winning line from there, and the mode to return to."""
        super().__init__(context)
        board, line, self._previous_mode = argument
        self._match, self._attacker = Match(game_set_up_as(board)), board.turn
        self._proofs = {self.game.node: line}
        """The winning line from each node at which the attacker was to move."""

        self.game.play(line[0])

    @property
    def game(self) -> Game:
        return self._match.game

    def on_position_changed(self) -> None:
        known, not_before = (
            self._proofs.get(self.game.node, ()),
            self.context.now + MIN_REPLY_MS,
        )
        is_due = self._is_attackers_turn()
        self.job = AnswerJob(GameLine.of(self.game), known, not_before) if is_due else None

    def snapshot(self) -> ProofSnapshot:
        game, is_answering, advice = self.game, self._is_attackers_turn(), None
        awaiting: Awaiting = "nobody" if game.outcome() else "ai" if is_answering else "person"
        if awaiting == "person":
            before, line = game.board, self._line()
            before.pop()
            win = Phrase("proof.win", self._attacker, moves=moves_to_win(line))
            advice = views.advice([*reasons(before, line[0], Findings()), win])
        shown = views.snapshot(self.context, self._match, awaiting, advice)
        return {**shown, "mode": "proof", "actions": self.actions()}

    def actions(self) -> list[ProofAction]:
        can_go_on = len(self._line()) > 1 and not self.game.outcome()
        allowed: dict[ProofAction, bool] = {
            "undo": self.game.ply > 1,
            "next": can_go_on,
            "keep_proof": True,
            "leave": True,
        }
        return offered(allowed)

    def handle(self, command: ProofCommand) -> Result:
        defence = play_meant_by(command, self.game)
        if self._is_attackers_turn():
            raise GomokuError("move.not_your_turn")
        return self._defend(defence)

    def act(self, action: ProofAction) -> Result:
        game = self.game
        if action == "keep_proof":
            self._previous_mode.act(action)
        if action in ("keep_proof", "leave"):
            return Result(mode=self._previous_mode)
        if action == "undo":
            game.seek(game.ply - 1 - game.ply % 2)
        elif game.board.is_legal(defence := self._line()[1]):
            return self._defend(defence)
        else:
            game.go_to(game.node.add(defence))  # The only block is forbidden, and so loses.
        return MOVED

    def on_report(self, report: Solution) -> Result:
        if not report.line:
            self.game.undo()
            return Result("position", refusal=GomokuError("proof.out_of_time"))
        self._proofs[self.game.node] = report.line
        self.game.play(report.line[0])
        return MOVED

    def _is_attackers_turn(self) -> bool:
        return self.game.turn is self._attacker and not self.game.outcome()

    def _line(self) -> Line:
        """The winning line that starts with the last move. Empty if the defender moved last."""
        parent = self.game.node.parent
        return self._proofs.get(parent, ()) if parent else ()

    def _defend(self, defence: Play) -> Result:
        line = self._line()
        node = self.game.play(defence)
        if line[1:2] == (defence,):
            self._proofs[node] = line[2:]
        return MOVED


create = ProofMode
