"""The two players of a game, and the names of the AI's opponents."""

import re
from dataclasses import dataclass
from enum import StrEnum
from typing import Final, NoReturn, TypeAlias

from gomoku_core.errors import FormatError, GomokuError

LEVELS: Final = range(1, 11)
DEFAULT_LEVEL: Final = 3

TIMED_LEVEL: Final = LEVELS[-1]
"""The only level that is limited by time, and that keeps its table from move to move."""

RATINGS: Final = dict(
    zip(LEVELS, (400, 600, 850, 1200, 1450, 1750, 2000, 2250, 2550, 2800), strict=True)
)
"""Each level's rating on our own Elo scale. Level 1 is 400, and the steps come from matches."""

ADAPTIVE: Final = "rating:mine"
"""The opponent that plays at the person's own rating."""

USUAL_SECONDS: Final = 3.0
"""The default time limit for a move. Levels below 10 normally reach their node limit first."""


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
"""A level, a classic opponent, or `kind:name` for a kind listed in `ai.opponents`."""


def read_opponent(opponent: int | str) -> Opponent:
    """Parse an opponent. An unknown kind is accepted, so that a saved game against one opens."""
    is_named = isinstance(opponent, str) and re.fullmatch(r"[a-z]{1,20}:[\w.-]{1,60}", opponent)
    return opponent if is_named else read_level(opponent)


def read_level(level: int | str) -> Level:
    """Parse a level from 1 to 10, or the name of a classic opponent."""
    known: dict[str, Level] = {str(each): each for each in LEVELS} | {str(c): c for c in Classic}
    if str(level).lower() not in known:
        raise GomokuError("read.level", text=level, lowest=LEVELS[0], highest=LEVELS[-1])
    return known[str(level).lower()]


@dataclass(frozen=True)
class Seat:
    """One of the two players. A swap can change a seat's colour: see `Game.seat_of`."""

    player: Player = Player.HUMAN
    name: str = ""

    level: Opponent = DEFAULT_LEVEL
    """The opponent that plays when `player` is the AI."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "player", Player(self.player))
        object.__setattr__(self, "level", read_opponent(self.level))
