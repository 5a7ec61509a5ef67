from dataclasses import replace

from gomoku_core.controller import views
from gomoku_core.controller.match.match import Match
from gomoku_core.controller.match.parts import IMPORTED
from gomoku_core.controller.match.setup import game_set_up_as, match_from
from gomoku_core.controller.mode import MOVED, Context, Mode, Result, offered, refuse
from gomoku_core.controller.modes.edit.protocol import EditAction, EditCommand, EditSnapshot
from gomoku_core.formats.fragments import with_markers
from gomoku_core.formats.link import read_link, write_link
from gomoku_core.game import Game, Record
from gomoku_core.rules import Board, Color, Point, Position, Rule


class EditMode(Mode[EditAction]):
    place = "study"

    def __init__(self, context: Context, start: Board | str) -> None:
        super().__init__(context)
        board = read_link(start).board if isinstance(start, str) else start
        self._versions = [game_set_up_as(board)]

    @property
    def game(self) -> Game:
        return self._versions[-1]

    def link(self) -> str:
        return with_markers(f"{write_link(self.game)}&edit=1")

    def snapshot(self) -> EditSnapshot:
        shown = views.snapshot(self.context, Match(self.game), "person")
        return {**shown, "mode": "edit", "actions": self.actions()}

    def actions(self) -> list[EditAction]:
        allowed: dict[EditAction, bool] = {
            "undo": len(self._versions) > 1,
            "clear": bool(self.game.board.stones),
            "play_on": not self.game.outcome(),
            "analyse": True,
            "leave": True,
        }
        return offered(allowed)

    def handle(self, command: EditCommand) -> Result:
        setup, rule = self.game.record.setup, self.game.record.rule
        match command["type"]:
            case "play":
                setup = _with_stone(setup, Point.parse(command["point"]), command["color"])
            case "turn":
                setup = setup._replace(turn=Color(command["color"]))
            case "rule":
                rule = Rule(command["rule"])
            case _:
                refuse(command)
        return self._set_up(setup, rule)

    def act(self, action: EditAction) -> Result:
        game = self.game
        match action:
            case "undo":
                self._versions.pop()
                return MOVED
            case "clear":
                return self._set_up(Position(), game.record.rule)
            case "play_on":
                return Result(
                    match=match_from(game, 0, self.context.preferences["level"]), mode="play"
                )
            case "analyse" if self._fills_chapter():
                return self._start_chapter("analyse")
            case "analyse":
                return Result(match=Match(game, origin=IMPORTED), mode="study", argument="analyse")
            case "leave":
                return self.leave()

    def leave(self) -> Result:
        """Leave the editor. A new position replaces the match, so that it is not lost."""
        if self._fills_chapter():
            return self._start_chapter(None)
        made, known = self.game.board, self.context.match.game.board
        if made.stones and (made.rule, made.position()) != (known.rule, known.position()):
            return Result(match=Match(self.game, origin=IMPORTED), mode="play")
        return super().leave()

    def _fills_chapter(self) -> bool:
        match = self.context.match
        return match.origin.is_chapter and not match.game.record.root.children

    def _start_chapter(self, first_action: str | None) -> Result:
        match, made = self.context.match, self.game.record
        game = Game(replace(match.game.record, rule=made.rule, setup=made.setup))
        match.replace_game(game, match.source)
        return Result(mode="study", argument=first_action)

    def _set_up(self, setup: Position, rule: Rule) -> Result:
        self._versions.append(Game(Record(rule, self.game.record.size, setup)))
        return MOVED


def _with_stone(setup: Position, point: Point, color: Color | None) -> Position:
    """A tap with the colour that is already there takes the stone away."""
    black, white = setup.black - {point}, setup.white - {point}
    if color == Color.BLACK and point not in setup.black:
        black |= {point}
    elif color == Color.WHITE and point not in setup.white:
        white |= {point}
    return Position(black, white, setup.turn)


create = EditMode
