"""Solving a puzzle, on a board of its own."""

from gomoku_core.coach import tries
from gomoku_core.coach.puzzles import Puzzle
from gomoku_core.controller import views
from gomoku_core.controller.protocol.commands import SceneCommand
from gomoku_core.controller.protocol.snapshots import Action, Awaiting, Snapshot
from gomoku_core.controller.room import Room, Scene, Work
from gomoku_core.controller.scenes.hinting import Hinting
from gomoku_core.controller.scenes.play import back_to_game
from gomoku_core.controller.scenes.taps import play_meant_by
from gomoku_core.controller.scenes.thinking import wait_a_moment
from gomoku_core.controller.seats import offered
from gomoku_core.controller.table import Table
from gomoku_core.controller.terms import game_set_up_as
from gomoku_core.errors import GomokuError
from gomoku_core.game import Game
from gomoku_core.rules import Point


class PuzzleScene(Scene):
    def __init__(self, room: Room, puzzle: Puzzle) -> None:
        super().__init__(room)
        board = puzzle.board
        self._puzzle = puzzle
        self._table = Table(game_set_up_as(board))
        self._referee = tries.referee_for(room.engine, puzzle)
        self._ruling: tries.Ruling | None = None
        self._hinting = Hinting(room)

    @property
    def game(self) -> Game:
        return self._table.game

    def aside(self) -> str:
        return self._puzzle.link()

    def take_up(self) -> None:
        self._hinting = Hinting(self.room)
        if self._awaiting() == "ai":
            self.room.start("judge", self._judge(self.room.now))

    def snapshot(self) -> Snapshot:
        puzzle, ruling = self._puzzle, self._ruling
        shown = views.snapshot(self, "puzzle", self._table, self._awaiting())
        shown["link"], shown["text"] = puzzle.link(), None
        shown["puzzle"] = {
            "link": puzzle.link(),
            "kind": puzzle.kind,
            "color": puzzle.board.turn,
            "moves": puzzle.moves,
            "number": puzzle.number,
            "status": ruling.status if ruling else "trying",
        }
        if ruling:
            line = () if ruling.status == "right" else ruling.line
            shown["advice"] = views.advice([ruling.phrase], line=views.ghosts(line, self.game.turn))
        shown["advice"] = self._hinting.advice() or shown["advice"]
        return shown

    def actions(self) -> list[Action]:
        allowed: dict[Action, bool] = {
            "undo": self.game.can_undo(),
            "hint": self._awaiting() == "person" and self._hinting.has_more,
            "leave": True,
        }
        return offered(allowed)

    def handle(self, command: SceneCommand) -> None:
        if self._awaiting() != "person":
            raise GomokuError("move.not_now" if self._ruling else "move.not_your_turn")
        self.game.play(play_meant_by(command, self.game))
        self._ruling = None
        self.room.change()

    def act(self, action: Action) -> None:
        room, game = self.room, self.game
        if action == "hint":
            self._hinting.ask(lambda: self._referee.hint(game.board), game.turn)
        elif action == "undo":
            game.seek((game.ply - 1) // 2 * 2)
            self._ruling = None
            room.change()
        else:
            back_to_game(room)

    def _awaiting(self) -> Awaiting:
        if self._ruling and self._ruling.status != "right":
            return "nobody"
        return "ai" if self.game.ply % 2 else "person"

    def _judge(self, began: int) -> Work:
        room = self.room
        before = self.game.board
        point = before.pop()
        assert isinstance(point, Point)
        ruling = yield from self._referee.judge(before, point)
        if ruling.status == "right":
            yield from wait_a_moment(room, began)
            self.game.play(ruling.line[0])
        self._ruling = ruling
        room.change()
