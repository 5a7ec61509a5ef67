"""A forced win, played out against the longest defence or against whatever the person tries."""

from gomoku_core.coach.judge import THOROUGH, Judge
from gomoku_core.coach.phrases import Phrase, moves_to_win
from gomoku_core.coach.reasons import Findings, reasons
from gomoku_core.controller import views
from gomoku_core.controller.protocol.commands import SceneCommand
from gomoku_core.controller.protocol.snapshots import Action, Awaiting, Snapshot
from gomoku_core.controller.room import Room, Scene, Work
from gomoku_core.controller.scenes.taps import play_meant_by
from gomoku_core.controller.scenes.thinking import wait_a_moment
from gomoku_core.controller.seats import offered
from gomoku_core.controller.table import Table
from gomoku_core.controller.terms import game_set_up_as
from gomoku_core.errors import GomokuError
from gomoku_core.game import Game, Play
from gomoku_core.rules import Board, Point

PROOF_NODES = THOROUGH.check


class ProofScene(Scene):
    """On a board of its own, so that the game's record gains nothing."""

    def __init__(self, room: Room, board: Board, line: tuple[Point, ...], study: Scene) -> None:
        super().__init__(room)
        self._table = Table(game_set_up_as(board))
        self._attacker, self._study = board.turn, study
        self._proofs = {self.game.node: line}
        """For each node at which the attacker was to move, the win from there."""

        self._attack(line)

    @property
    def game(self) -> Game:
        return self._table.game

    def take_up(self) -> None:
        if self._is_attackers_turn():
            self.room.start("prove", self._answer(self.room.now))

    def snapshot(self) -> Snapshot:
        game, is_answering = self.game, self._is_attackers_turn()
        awaiting: Awaiting = "nobody" if game.outcome() else "ai" if is_answering else "person"
        shown = views.snapshot(self, "proof", self._table, awaiting)
        if awaiting == "person":
            before, line = game.board, self._line()
            before.pop()
            win = Phrase("proof.win", self._attacker, moves=moves_to_win(line))
            shown["advice"] = views.advice([*reasons(before, line[0], Findings()), win])
        return shown

    def actions(self) -> list[Action]:
        game, line = self.game, self._line()
        can_go_on = len(line) > 1 and not game.outcome()
        allowed: dict[Action, bool] = {"undo": game.ply > 1, "next": can_go_on, "leave": True}
        return offered(allowed)

    def handle(self, command: SceneCommand) -> None:
        if self._is_attackers_turn():
            raise GomokuError("move.not_your_turn")
        self._defend(play_meant_by(command, self.game))

    def act(self, action: Action) -> None:
        game = self.game
        if action == "leave":
            self.room.show(self._study)
        elif action == "undo":
            game.seek(game.ply - 1 - game.ply % 2)
            self.room.change()
        elif game.board.is_legal(defence := self._line()[1]):
            self._defend(defence)
        else:
            game.go_to(game.node.add(defence))  # The only block is forbidden, and so loses.
            self.room.change()

    def _is_attackers_turn(self) -> bool:
        return self.game.turn is self._attacker and not self.game.outcome()

    def _line(self) -> tuple[Point, ...]:
        """The win that the last stone began, if that was the attacker's."""
        parent = self.game.node.parent
        return self._proofs.get(parent, ()) if parent else ()

    def _attack(self, line: tuple[Point, ...]) -> None:
        self._proofs[self.game.node] = line
        self.game.play(line[0])

    def _defend(self, defence: Play) -> None:
        line = self._line()
        node = self.game.play(defence)
        if line[1:2] == (defence,):
            self._proofs[node] = line[2:]
        self.room.change()

    def _answer(self, began: int) -> Work:
        room = self.room
        line = self._proofs.get(self.game.node)
        line = line or (yield from Judge(room.engine, self.game.board).win(PROOF_NODES)).line
        yield from wait_a_moment(room, began)
        if not line:
            self.game.undo()
            raise GomokuError("proof.out_of_time")
        self._attack(line)
        room.change()
