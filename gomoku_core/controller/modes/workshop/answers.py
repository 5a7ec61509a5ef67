"""Reading what comes out of the sandbox. A bot can make it say anything."""

import json
from contextlib import suppress

from gomoku_core.bots.running import Answer, BotError, read_answer, require_legal
from gomoku_core.rules import Board

_MAX_ANSWER_LENGTH = 50_000
_ERROR_CODES = (
    *("raised", "raised.anywhere", "no_choose", "no_move", "taken", "forbidden", "illegal"),
    *("slow", "memory", "flood", "crashed"),
)
_VALUE_NAMES = ("error", "line", "text", "point", "seconds")


def read(text: str, board: Board) -> Answer:
    """Return the bot's legal move and its scores for empty points. Raises `BotError` otherwise."""
    fields: dict[str, object] = {}
    # Deeply nested JSON would overflow Pyodide's stack.
    if len(text) <= _MAX_ANSWER_LENGTH and text.count("[") + text.count("{") <= 100:
        with suppress(ValueError, TypeError):
            fields = dict(json.loads(text))
    fault, values = fields.get("fault"), fields.get("values")
    if fault in [f"bot.{each}" for each in _ERROR_CODES] and isinstance(values, dict):
        raise BotError(str(fault), **{name: values.get(name, "?") for name in _VALUE_NAMES})
    if not isinstance(fields.get("move"), str):
        raise BotError("bot.crashed")
    move = read_answer(fields["move"]).move
    require_legal(board, move)
    scores = read_answer(fields["scores"]).scores if fields.get("scores") else {}
    empty = (at for at in scores if at.is_on_board(board.size) and at not in board.stones)
    return Answer(move, {point: scores[point] for point in empty})
