"""Time controls. The time left is never stored: it is computed from how long each action took."""

from __future__ import annotations

import re
from typing import NamedTuple

from gomoku_core.errors import FormatError


class TimeControl(NamedTuple):
    seconds: int

    increment: int = 0
    """Seconds gained whenever the turn passes to the other player."""

    per_move: bool = False
    """Whether `seconds` is the limit for each move, instead of for the whole game."""

    @classmethod
    def parse(cls, text: str) -> TimeControl:
        """Read `300+5` or `30/move`, in seconds. In a link the plus may have become a space."""
        if not (found := re.fullmatch(r"([1-9][0-9]{0,4})(?:[+ ]([0-9]{1,4})|(/move))?", text)):
            raise FormatError("read.clock", text=text)
        return cls(int(found[1]), int(found[2] or 0), bool(found[3]))

    def __str__(self) -> str:
        return f"{self.seconds}/move" if self.per_move else f"{self.seconds}+{self.increment}"

    def after(self, left: int, spent: int, ends_turn: bool) -> int:
        """Return a player's milliseconds after an action that took `spent` of their `left`."""
        if self.per_move:
            return 1000 * self.seconds
        return max(0, left - spent) + 1000 * self.increment * ends_turn

    def allowance(self, left: int) -> float:
        """The seconds that one action can safely take, with `left` milliseconds on the clock."""
        seconds = left / 1000
        return min(seconds / 2, seconds if self.per_move else seconds / 20 + self.increment / 2)
