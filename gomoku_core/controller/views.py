"""Describes a game to the page."""

from collections.abc import Iterable

from gomoku_core.controller import protocol, seats
from gomoku_core.controller.terms import first_game, terms_of
from gomoku_core.controller.thinking import TIMED_LEVEL
from gomoku_core.formats.stored import dump_game
from gomoku_core.game import DEFAULT_LEVEL, LEVELS, Classic, Game
from gomoku_core.rules import Board, Color, Outcome, Point, Rule


def defaults() -> protocol.Defaults:
    return {
        "snapshot": snapshot(first_game(), paused=False),
        "rules": [{"rule": rule, "sizes": list(rule.sizes)} for rule in Rule],
        "levels": list(LEVELS),
        "default_level": DEFAULT_LEVEL,
        "timed_level": TIMED_LEVEL,
        "classics": list(Classic),
    }


def snapshot(game: Game, paused: bool) -> protocol.Snapshot:
    board, outcome = game.board, game.outcome()
    awaiting = seats.awaiting(game, paused)
    forbidden = _forbidden(board) if board.turn is Color.BLACK and not outcome else []
    is_cornered = awaiting == "person" and len(board.stones) + len(forbidden) == board.size**2
    return {
        "terms": terms_of(game),
        "stones": _stones(board),
        "moves": len(board.moves),
        "turn": board.turn,
        "awaiting": awaiting,
        "last": _last_move(board),
        "ending": _ending(outcome) if outcome else None,
        "forbidden": forbidden,
        "remark": {"kind": "must_pass", "stones": []} if is_cornered else _idle_line(game),
        "actions": seats.actions(game, paused),
        "has_passing": seats.has_passing(game),
    }


def saved(game: Game, paused: bool) -> protocol.Saved:
    board = game.board
    has_begun = bool(game.line or board.stones)
    return {
        "record": dump_game(game),
        "paused": paused,
        "summary": {
            "terms": terms_of(game),
            "moves": len(board.moves),
            "unfinished": has_begun and not game.outcome(),
        },
    }


def _stones(board: Board) -> list[protocol.Stone]:
    numbers = {move: number for number, move in enumerate(board.moves, start=1)}
    return [
        {"point": str(point), "color": color, "number": numbers.get(point)}
        for point, color in board.stones.items()
    ]


def _last_move(board: Board) -> protocol.LastMove | None:
    if not board.moves:
        return None
    move = board.moves[-1]
    return {"color": board.turn.opponent, "point": str(move) if isinstance(move, Point) else None}


def _ending(outcome: Outcome) -> protocol.Ending:
    winner, termination, stones = outcome
    return {"winner": winner, "termination": termination, "stones": _names(stones)}


def _forbidden(board: Board) -> list[protocol.ForbiddenPoint]:
    return [
        {"point": str(point), "kind": foul.kind, "stones": _names(foul.stones)}
        for point, foul in board.forbidden_points().items()
    ]


def _idle_line(game: Game) -> protocol.Remark | None:
    """The AI answers within a moment, so a person's line is explained until they move again."""
    if game.outcome():
        return None
    board = game.board
    line = board.idle_line()
    if not line and board.moves and seats.people(game) == [board.turn]:
        board.pop()
        line = board.idle_line()
    return {"kind": line.reason, "stones": _names(line.stones)} if line else None


def _names(points: Iterable[Point]) -> list[str]:
    return [str(point) for point in points]
