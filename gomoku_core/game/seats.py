"""Who plays."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Final, NoReturn, TypeAlias

from gomoku_core.errors import FormatError, GomokuError

LEVELS: Final = range(1, 11)
DEFAULT_LEVEL: Final = 3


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


def read_level(level: int | str) -> Level:
    """A level from 1 to 10 or a classic opponent, given as itself or as text."""
    known: dict[str, Level] = {str(each): each for each in LEVELS} | {str(c): c for c in Classic}
    if str(level).lower() not in known:
        raise GomokuError("read.level", text=level, lowest=LEVELS[0], highest=LEVELS[-1])
    return known[str(level).lower()]


@dataclass(frozen=True)
class Seat:
    """One side of the table. It has no colour of its own: ask `Game.seat_of`."""

    player: Player = Player.HUMAN
    name: str = ""

    level: Level = DEFAULT_LEVEL
    """How well the AI plays, when it has this seat."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "player", Player(self.player))
        object.__setattr__(self, "level", read_level(self.level))
