"""What a Gomocup manager has told the engine with `INFO`."""

from contextlib import suppress
from dataclasses import dataclass, fields

from gomoku_core.rules import Rule

RULE_NUMBERS = {Rule.FREESTYLE: 0, Rule.STANDARD: 1, Rule.RENJU: 4, Rule.CARO: 9}

_MOVES_TO_PLAN_FOR = 20
_SAFETY_SECONDS = 0.05
_PYTHON_MEGABYTES = 40  # With the tables of the largest board.


class ProtocolError(Exception):
    """Answered with `ERROR`. The engine goes on as it was."""


@dataclass
class Terms:
    """Named as in the protocol. Times are in milliseconds, and memory in bytes."""

    rule: int = 0
    timeout_turn: int = 3000
    timeout_match: int | None = None
    time_left: int | None = None
    max_memory: int = 0
    max_node: int = 0

    def update(self, key: str, value: str) -> None:
        """`INFO` is never answered, so what cannot be understood is ignored."""
        if key in (field.name for field in fields(self)):
            with suppress(ValueError):
                setattr(self, key, max(0, min(int(value), 1 << 62)))

    def game_rule(self) -> Rule:
        number = 4 if self.rule == 5 else self.rule  # Renju, with "exactly five" set as well.
        for rule, known in RULE_NUMBERS.items():
            if number == known:
                return rule
        raise ProtocolError(f"rule {self.rule} is not supported; 0, 1, 4 and 9 are")

    def seconds(self) -> float:
        """How long to think about this move, leaving room to send it."""
        limit = float(self.timeout_turn)
        match_time = self.timeout_match if self.time_left is None else self.time_left
        if self.timeout_match != 0 and match_time is not None:
            limit = min(limit, match_time / _MOVES_TO_PLAN_FOR)
        return max(limit / 2000, limit / 1000 * 0.97 - _SAFETY_SECONDS)

    def megabytes(self) -> int | None:
        """What the engine may fill, once Python itself has its share."""
        if not self.max_memory:
            return None
        return max(2, ((self.max_memory >> 20) - _PYTHON_MEGABYTES) * 2 // 3)
