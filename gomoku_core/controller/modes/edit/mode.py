from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from gomoku_core.controller import views
from gomoku_core.controller.match.match import Match
from gomoku_core.controller.match.parts import IMPORTED
from gomoku_core.controller.match.setup import game_set_up_as, match_from
from gomoku_core.controller.mode import MOVED, Context, Mode, Result, offered, refuse
from gomoku_core.controller.modes.edit.protocol import EditAction, EditCommand, EditSnapshot
from gomoku_core.formats.fragments import link_keys, with_markers
from gomoku_core.formats.link import read_link, write_link
from gomoku_core.game import Game, Record
from gomoku_core.rules import Board, Color, Point, Position, Rule

_UNSURE_KEY, _GRID_UNSURE_KEY = "unsure", "unsure_grid"


class Draft(NamedTuple):
    """One version of the position. If it came from a picture, the doubts not yet checked."""

    game: Game
    unsure: frozenset[str] = frozenset()
    is_grid_unsure: bool = False

    @classmethod
    def from_link(cls, link: str) -> Draft:
        keys, game = link_keys(link), game_set_up_as(read_link(link).board)
        points = map(Point.parse, keys.get(_UNSURE_KEY, "").replace("-", " ").split())
        unsure = frozenset(str(point) for point in points if point.is_on_board(game.record.size))
        return cls(game, unsure, _GRID_UNSURE_KEY in keys)

    def link(self) -> str:
        unsure = f"&{_UNSURE_KEY}={'-'.join(sorted(self.unsure))}" if self.unsure else ""
        grid = f"&{_GRID_UNSURE_KEY}=1" if self.is_grid_unsure else ""
        return with_markers(f"{write_link(self.game)}{unsure}{grid}&edit=1")


class EditMode(Mode[EditAction]):
    place = "study"

    def __init__(self, context: Context, start: Board | str) -> None:
        super().__init__(context)
        first = Draft.from_link(start) if isinstance(start, str) else Draft(game_set_up_as(start))
        self._versions = [first]
        self._picture_from: int | None = None
        """The index of the version that was read from the picture which the page holds."""

    @property
    def game(self) -> Game:
        return self._versions[-1].game

    def link(self) -> str:
        return self._versions[-1].link()

    def note_picture(self, before: Mode[EditAction]) -> None:
        """The position came from a picture. Undo leads back to any editing that it interrupted."""
        if isinstance(before, EditMode):
            self._versions[:0] = before._versions
        self._picture_from = len(self._versions) - 1

    def snapshot(self) -> EditSnapshot:
        shown, draft = views.snapshot(self.context, Match(self.game), "person"), self._versions[-1]
        return {
            **shown,
            "mode": "edit",
            "actions": self.actions(),
            "unsure": sorted(draft.unsure),
            "is_grid_unsure": draft.is_grid_unsure,
            "has_picture": self._picture_from is not None,
        }

    def actions(self) -> list[EditAction]:
        allowed: dict[EditAction, bool] = {
            "undo": len(self._versions) > 1,
            "clear": bool(self.game.board.stones),
            "accept_scan": bool(self._versions[-1].unsure or self._versions[-1].is_grid_unsure),
            "play_on": not self.game.outcome(),
            "analyse": True,
            "leave": True,
        }
        return offered(allowed)

    def handle(self, command: EditCommand) -> Result:
        setup, rule = self.game.record.setup, self.game.record.rule
        unsure = self._versions[-1].unsure
        match command["type"]:
            case "play":
                point = Point.parse(command["point"])
                setup, unsure = _with_stone(setup, point, command["color"]), unsure - {str(point)}
            case "turn":
                setup = setup._replace(turn=Color(command["color"]))
            case "rule":
                rule = Rule(command["rule"])
            case _:
                refuse(command)
        game = Game(Record(rule, self.game.record.size, setup))
        return self._add(self._versions[-1]._replace(game=game, unsure=unsure))

    def act(self, action: EditAction) -> Result:
        game = self.game
        match action:
            case "undo":
                self._versions.pop()
                if self._picture_from == len(self._versions):
                    self._picture_from = None
                return MOVED
            case "clear":
                return self._add(Draft(Game(Record(game.record.rule, game.record.size))))
            case "accept_scan":
                return self._add(Draft(game))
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
        is_same = (made.rule, made.size) == (known.rule, known.size)
        if made.stones and not (is_same and made.position() == known.position()):
            return Result(match=Match(self.game, origin=IMPORTED), mode="play")
        return super().leave()

    def _fills_chapter(self) -> bool:
        match = self.context.match
        return match.origin.is_chapter and not match.game.record.root.children

    def _start_chapter(self, first_action: str | None) -> Result:
        match, made = self.context.match, self.game.record
        game = Game(replace(match.game.record, rule=made.rule, size=made.size, setup=made.setup))
        match.replace_game(game, match.source)
        return Result(mode="study", argument=first_action)

    def _add(self, draft: Draft) -> Result:
        self._versions.append(draft)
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
