from collections.abc import Callable
from dataclasses import replace
from typing import cast, get_args

from gomoku_core.controller import views
from gomoku_core.controller.match.match import Match
from gomoku_core.controller.match.parts import AGREED_DRAW, IMPORTED
from gomoku_core.controller.mode import REDRAWN, UNCHANGED, Context, Mode, Result, offered
from gomoku_core.controller.modes import link_to
from gomoku_core.controller.modes.record.protocol import (
    DeclaredResult,
    GameDetails,
    RecordAction,
    RecordCommand,
    RecordSnapshot,
    SheetMove,
)
from gomoku_core.controller.protocol.replies import describe_refusal
from gomoku_core.controller.protocol.snapshots import Stone
from gomoku_core.errors import GomokuError
from gomoku_core.formats import limits
from gomoku_core.formats.stored import dump_record, load_record
from gomoku_core.game import Game, Record
from gomoku_core.game.record import new_id
from gomoku_core.rules import PASS, Color, Move, Outcome, Point, Position, Rule, Termination
from gomoku_core.study import corrections

_DOUBLE_TAP_MS = 500


class RecordMode(Mode[RecordAction]):
    """Every change goes straight into the match, and so is saved like a move."""

    place = "study"

    def __init__(self, context: Context, _: object = None) -> None:
        if not context.match.may_study:
            raise GomokuError("remote.no_study")
        super().__init__(context)
        context.match.previews.drop_all(self.game)
        self._selected: int | None = None
        self._is_inserting = False
        self._last_tap = "", 0

        self._versions: list[str] = []
        """The record before each correction, for Undo."""

    def link(self) -> str:
        return link_to("record")

    def snapshot(self) -> RecordSnapshot:
        record, sheet = self.game.record, self._sheet()
        game, fault = Game.up_to_fault(record), corrections.first_fault(record)
        shown = views.snapshot(self.context, Match(game), "person")
        set_up = [stone for stone in shown["stones"] if stone["number"] is None]
        played = [
            Stone(point=move["point"], color=move["color"], number=number)
            for number, move in enumerate(sheet, start=1)
            if move["point"]
        ]
        marked = sheet[-1 if self._selected is None else self._selected] if sheet else None
        black, white, event, date = corrections.details_of(record)
        is_bare = not record.root.children and record.setup == Position()
        return {
            **shown,
            "stones": set_up + played,
            "moves": len(sheet),
            "last": marked,
            "ending": None if fault else shown["ending"],
            "foul_points": [],
            "threats": [],
            "guide": None,
            "mode": "record",
            "actions": self.actions(),
            "sheet": sheet,
            "selected": self._selected,
            "is_inserting": self._is_inserting,
            "fault": describe_refusal(fault) if fault else None,
            "details": GameDetails(black=black, white=white, event=event, date=date),
            "declared": None if game.board.outcome() and not fault else _name_of(record.declared),
            "results": list(get_args(DeclaredResult)),
            "rules": [r for r in Rule if record.size in r.sizes and record.opening.suits(r)],
            "sizes": list(record.rule.sizes) if is_bare else [record.size],
        }

    def actions(self) -> list[RecordAction]:
        is_selected = self._selected is not None
        allowed: dict[RecordAction, bool] = {
            "undo": bool(self._versions),
            "pass": self.game.record.rule is Rule.RENJU
            and not self.context.match.source
            and (is_selected or not self._is_decided()),
            "replace_move": is_selected,
            "insert_move": is_selected,
            "delete_move": is_selected and not self.context.match.source,
            "deselect": is_selected,
            "leave": True,
        }
        return offered(allowed)

    def handle(self, command: RecordCommand) -> Result:
        record = self.game.record
        match command["type"]:
            case "play":
                return self._tap(command["point"])
            case "select_move" if 0 <= command["index"] < len(self._sheet()):
                return self._select(command["index"])
            case "detail":
                limits.require_name(text := " ".join(command["text"].split()))
                details = corrections.details_of(record)._replace(**{command["name"]: text})
                corrections.set_details(record, details)
                self.context.match.note_changed(record.root)
                return REDRAWN
            case "result" if not self._is_decided():
                outcome = _outcome_named(command["result"])
                return self._correct(lambda record: corrections.declare(record, outcome))
            case "rule" if command["rule"] in self.snapshot()["rules"]:
                return self._correct(lambda record: setattr(record, "rule", Rule(command["rule"])))
            case "size" if command["size"] in self.snapshot()["sizes"]:
                return self._correct(lambda record: setattr(record, "size", command["size"]))
        raise GomokuError("move.not_now")

    def act(self, action: RecordAction) -> Result:
        match action:
            case "undo":
                earlier, self._selected = load_record(self._versions.pop()), None
                corrections.set_details(earlier, corrections.details_of(self.game.record))
                earlier.id = self.game.record.id
                return self._put_on_board(self.context.match, earlier)
            case "pass":
                return self._enter(PASS)
            case "replace_move" | "insert_move":
                self._is_inserting = action == "insert_move"
                return REDRAWN
            case "delete_move":
                index, self._selected = self._selected or 0, None
                return self._correct_moves(
                    lambda record: corrections.remove(corrections.move_nodes(record)[index])
                )
            case "deselect":
                return self._select(None)
            case "leave":
                return Result(mode="study")

    def _sheet(self) -> list[SheetMove]:
        record = self.game.record
        colors = record.setup.turn, record.setup.turn.opponent
        return [
            SheetMove(point=None if node.move is PASS else str(node.move), color=colors[index % 2])
            for index, node in enumerate(corrections.move_nodes(record))
        ]

    def _is_decided(self) -> bool:
        """Whether the last move ends the game on the board."""
        record = self.game.record
        return not corrections.first_fault(record) and bool(Game(record).board.outcome())

    def _select(self, index: int | None) -> Result:
        self._selected, self._is_inserting = None if index == self._selected else index, False
        return REDRAWN

    def _tap(self, name: str) -> Result:
        """A tap on a stone selects its move."""
        record, point, now = self.game.record, Point.parse(name), self.context.now
        (last_name, last_time), self._last_tap = self._last_tap, (name, now)
        points = [move["point"] for move in self._sheet()]
        if name in points:
            is_double_tap = name == last_name and now - last_time < _DOUBLE_TAP_MS
            return UNCHANGED if is_double_tap else self._select(points.index(name))
        Game(Record(size=record.size, setup=record.setup)).play(point)  # It must be a free point.
        return self._enter(point)

    def _enter(self, move: Move) -> Result:
        index, is_inserting = self._selected, self._is_inserting
        if index is None and self._is_decided():
            raise GomokuError("move.game_over")
        limits.require_moves(len(self._sheet()) + 1)

        def enter(record: Record) -> None:
            if index is None:
                corrections.append(record, move)
            elif is_inserting:
                corrections.insert_before(corrections.move_nodes(record)[index], move)
            else:
                corrections.move_nodes(record)[index].action = move

        result = self._correct_moves(enter)
        # Further taps go on inserting, since a sheet often lacks a move of each side.
        self._selected = index + 1 if index is not None and is_inserting else None
        return result

    def _correct_moves(self, change: Callable[[Record], None]) -> Result:
        return self._correct(change, needs_copy=self.context.match.kind != "two_people")

    def _correct(self, change: Callable[[Record], None], needs_copy: bool = False) -> Result:
        """A game with a friend, and the moves of one against the AI, are corrected in a copy."""
        match = self.context.match
        if match.source:
            raise GomokuError("record.large_tree")
        before = dump_record(self.game.record)
        change(record := load_record(before))
        self._versions.append(before)
        if match.remote or (needs_copy and not match.origin.is_imported):
            record = replace(record, id=new_id(), clock=None)
            match = Match(Game(), origin=IMPORTED)
        return self._put_on_board(match, record)

    def _put_on_board(self, match: Match, record: Record) -> Result:
        if record.rule is not match.game.record.rule:
            match.reviews.clear()
        game = Game.up_to_fault(record)
        if record.declared and game.board.outcome() and not corrections.first_fault(record):
            corrections.declare(record, None)
        match.replace_game(game, None)
        match.requests.close()
        match.note_help()
        if match.origin.is_chapter:
            match.forget_head()
        return Result("position", match)


def _name_of(outcome: Outcome | None) -> DeclaredResult:
    if not outcome or not outcome.winner:
        return "draw" if outcome else "none"
    is_named = outcome.termination in (Termination.RESIGNATION, Termination.TIME)
    return cast(
        DeclaredResult, f"{outcome.winner}_{outcome.termination if is_named else 'unstated'}"
    )


def _outcome_named(result: DeclaredResult) -> Outcome | None:
    winner, _, termination = result.partition("_")
    if not termination:
        return AGREED_DRAW if result == "draw" else None
    return Outcome(Color(winner), Termination(termination))


create = RecordMode
