"""The settings that a Gomocup manager sends with `INFO`, and the time budget that follows."""

from contextlib import suppress
from dataclasses import dataclass

from gomoku_core.rules import Board, Position, Rule
from gomoku_core.rules.board import EMPTY

RULE_NUMBERS = {Rule.FREESTYLE: 0, Rule.STANDARD: 1, Rule.RENJU: 4, Rule.CARO6: 8, Rule.CARO: 9}
"""The protocol has no number for Omok, so `INFO rule` also takes the name of any rule."""

_RULES = {number: rule for rule, number in RULE_NUMBERS.items()}
_EXACT_RENJU = 5  # Renju with the "exactly five" flag set as well.
_YIXINS_RENJU = 2  # To a Gomocup manager, 2 means the continuous game.
_KEYS = (
    *("rule", "timeout_turn", "timeout_match", "time_left"),
    *("max_memory", "max_node", "max_depth", "show_detail"),
)
# Most games are decided early, but one that is not may fill the board, so plan for more moves.
_EARLY_STONES, _MOVES_TO_PLAN_FOR_EARLY, _MOVES_TO_PLAN_FOR_LATE = 50, 12, 30
_SAFETY_SECONDS = 0.04
_PYTHON_MEGABYTES = 40  # Python's own memory, including the tables for the largest board.


class ProtocolError(Exception):
    """An error that is answered with `ERROR` and leaves the engine's state unchanged."""


@dataclass
class Terms:
    """The settings, named as in the protocol. Times are in milliseconds, and memory in bytes."""

    rule: int | Rule = 0
    timeout_turn: int = 3000
    timeout_match: int | None = None
    time_left: int | None = None
    max_memory: int = 0
    max_node: int = 0
    max_depth: int = 0
    show_detail: int = 0

    spent: float = 0
    """The seconds that we have used since the manager last sent `time_left`."""

    is_yixin: bool = False
    """Whether the manager has sent a command that only Yixin-Board sends."""

    def update(self, key: str, value: str) -> None:
        """Apply an `INFO` line. It is never answered, so an invalid one is ignored."""
        if key == "rule" and value in list(Rule):
            self.rule = Rule(value)
        elif key in _KEYS:
            with suppress(ValueError):
                setattr(self, key, max(0, min(int(value), 1 << 62)))
                self.spent = 0 if key == "time_left" else self.spent

    def start_game(self) -> None:
        """Reset the clock, unless the manager has sent `time_left` since our last move."""
        if self.spent:
            self.time_left, self.spent = None, 0

    def chosen_rule(self) -> Rule:
        if isinstance(self.rule, Rule):
            return self.rule
        is_renju = self.rule == _EXACT_RENJU or (self.is_yixin and self.rule == _YIXINS_RENJU)
        number = RULE_NUMBERS[Rule.RENJU] if is_renju else self.rule
        if number not in _RULES:
            raise ProtocolError(f"rule {number} is not supported; 0, 1, 4, 8, 9 and omok are")
        return _RULES[number]

    def board(self, size: int, setup: Position = EMPTY) -> Board:
        return Board(self.chosen_rule(), size, setup)

    def seconds(self, stones: int = 0) -> float:
        """How long to think about this move, leaving room to send it."""
        limit = float(self.timeout_turn)
        match_time = self.timeout_match if self.time_left is None else self.time_left
        if self.timeout_match != 0 and match_time is not None:
            moves = _MOVES_TO_PLAN_FOR_EARLY if stones < _EARLY_STONES else _MOVES_TO_PLAN_FOR_LATE
            limit = min(limit, max(0, match_time - 1000 * self.spent) / moves)
        return max(limit / 2000, limit / 1000 * 0.99 - _SAFETY_SECONDS)

    def megabytes(self) -> int | None:
        """The memory that the engine's tables may use, after subtracting Python's own."""
        if not self.max_memory:
            return None
        return max(2, ((self.max_memory >> 20) - _PYTHON_MEGABYTES) * 2 // 3)
