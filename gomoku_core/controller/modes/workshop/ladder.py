"""The ladder, on which a bot plays each level in turn."""

from gomoku_core.controller.modes.workshop.protocol import BotLadder, Rung
from gomoku_core.game import LEVELS
from gomoku_core.rules import Color

GAMES_PER_LEVEL = 4


class Ladder:
    """The bot takes each colour in turn, and goes up while it scores half or more."""

    def __init__(self) -> None:
        self._rungs = [Rung(level=LEVELS[0], won=0, drawn=0, lost=0)]
        self._games = self._highest = 0
        self.is_over = False

    @property
    def level(self) -> int:
        return self._rungs[-1]["level"]

    @property
    def color(self) -> Color:
        return Color.WHITE if self._games % 2 else Color.BLACK

    def count(self, winner: Color | None) -> None:
        rung = self._rungs[-1]
        rung["won" if winner is self.color else "lost" if winner else "drawn"] += 1
        self._games += 1
        if self._games % GAMES_PER_LEVEL:
            return
        if rung["won"] >= rung["lost"]:
            self._highest = self.level
        self.is_over = self._highest < self.level or self.level == LEVELS[-1]
        if not self.is_over:
            self._rungs.append(Rung(level=self.level + 1, won=0, drawn=0, lost=0))

    def describe(self) -> BotLadder:
        return {
            "rungs": [rung.copy() for rung in self._rungs],
            "progress": self._games / (GAMES_PER_LEVEL * len(LEVELS)),
            "highest": self._highest,
        }
