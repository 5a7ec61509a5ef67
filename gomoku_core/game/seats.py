"""Who plays."""

import re
from dataclasses import dataclass
from enum import StrEnum
from typing import Final, NoReturn, TypeAlias

from gomoku_core.errors import FormatError, GomokuError

LEVELS: Final = range(1, 11)
DEFAULT_LEVEL: Final = 3

TIMED_LEVEL: Final = LEVELS[-1]
"""The one level that thinks by the clock, and that builds on its earlier searches."""

RATINGS: Final = dict(
    zip(LEVELS, (400, 600, 850, 1200, 1450, 1750, 2000, 2250, 2550, 2800), strict=True)
)
"""The game's own Elo scale: level 1 is 400, and the steps are rounded from matches."""

ADAPTIVE: Final = "rating:mine"
"""The opponent that plays at the person's own rating."""

USUAL_SECONDS: Final = 3.0
"""The most for a move. Other levels stop at a count of nodes, the same on every device."""


class Player(StrEnum):
    HUMAN = "human"
    AI = "ai"

    @classmethod
    def _missing_(cls, value: object) -> NoReturn:
        raise FormatError("read.player", text=value)


class Classic(StrEnum):
    """Textbook opponents, which can be asked for in place of a level."""

    RANDOM = "random"
    SCORER = "scorer"
    MINIMAX = "minimax"
    MCTS = "mcts"


Level: TypeAlias = int | Classic

Opponent: TypeAlias = Level | str
"""A level, a classic, or `kind:name` for any other. `ai.opponents` has the kinds that can play."""


def read_opponent(opponent: int | str) -> Opponent:
    """An unknown kind is no error here, so that a game against one still opens."""
    is_named = isinstance(opponent, str) and re.fullmatch(r"[a-z]{1,20}:[\w.-]{1,60}", opponent)
    return opponent if is_named else read_level(opponent)


def read_level(level: int | str) -> Level:
    """A level from 1 to 10 or a classic opponent, given as itself or as text."""
    known: dict[str, Level] = {str(each): each for each in LEVELS} | {str(c): c for c in Classic}
    if str(level).lower() not in known:
        raise GomokuError("read.level", text=level, lowest=LEVELS[0], highest=LEVELS[-1])
    return known[str(level).lower()]


@dataclass(frozen=True)
class Seat:
    """One of the two players. It has no colour of its own: ask `Game.seat_of`."""

    player: Player = Player.HUMAN
    name: str = ""

    level: Opponent = DEFAULT_LEVEL
    """Which AI plays, when one has this seat."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "player", Player(self.player))
        object.__setattr__(self, "level", read_opponent(self.level))
