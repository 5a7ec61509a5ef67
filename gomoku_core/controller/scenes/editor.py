"""Setting up a position: any stones, and either side to move."""

from gomoku_core.controller import views
from gomoku_core.controller.protocol.commands import SceneCommand
from gomoku_core.controller.protocol.snapshots import Action, Snapshot
from gomoku_core.controller.room import Room, Scene
from gomoku_core.controller.scenes.play import PlayScene, back_to_game
from gomoku_core.controller.seats import offered
from gomoku_core.controller.table import Table
from gomoku_core.controller.terms import game_set_up_as, table_from_here
from gomoku_core.errors import GomokuError
from gomoku_core.formats.link import write_link
from gomoku_core.game import Game, Record
from gomoku_core.rules import Board, Color, Point, Position, Rule


class EditorScene(Scene):
    def __init__(self, room: Room, board: Board) -> None:
        super().__init__(room)
        self._versions = [game_set_up_as(board)]

    @property
    def game(self) -> Game:
        return self._versions[-1]

    def aside(self) -> str:
        return write_link(self.game) + "&edit=1"

    def snapshot(self) -> Snapshot:
        return views.snapshot(self, "edit", Table(self.game), "person")

    def actions(self) -> list[Action]:
        allowed: dict[Action, bool] = {
            "undo": len(self._versions) > 1,
            "clear": bool(self.game.board.stones),
            "play_on": not self.game.outcome(),
            "study": True,
            "leave": True,
        }
        return offered(allowed)

    def handle(self, command: SceneCommand) -> None:
        setup, rule = self.game.record.setup, self.game.record.rule
        match command["type"]:
            case "play":
                setup = _with_stone(setup, Point.parse(command["point"]), command["color"])
            case "turn":
                setup = setup._replace(turn=Color(command["color"]))
            case "rule":
                rule = Rule(command["rule"])
            case _:
                raise GomokuError("move.not_now")
        self._set_up(setup, rule)

    def act(self, action: Action) -> None:
        room = self.room
        match action:
            case "undo":
                self._versions.pop()
                room.change()
            case "clear":
                self._set_up(Position(), self.game.record.rule)
            case "play_on":
                room.seat(table_from_here(self.game, room.preferences["level"]), PlayScene(room))
            case "study":
                from gomoku_core.controller.scenes.study import StudyScene  # It imports this.

                room.seat(Table(self.game, is_imported=True), StudyScene(room))
            case _:
                back_to_game(room)

    def _set_up(self, setup: Position, rule: Rule) -> None:
        self._versions.append(Game(Record(rule, self.game.record.size, setup)))
        self.room.change()


def _with_stone(setup: Position, point: Point, color: Color | None) -> Position:
    """A tap with the colour that is already there takes the stone away."""
    black, white = setup.black - {point}, setup.white - {point}
    if color == Color.BLACK and point not in setup.black:
        black |= {point}
    elif color == Color.WHITE and point not in setup.white:
        white |= {point}
    return Position(black, white, setup.turn)
