"""Who plays."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Final, NoReturn

from gomoku_core.errors import FormatError, GomokuError

LEVELS: Final = range(1, 11)
DEFAULT_LEVEL: Final = 3


class Player(StrEnum):
    HUMAN = "human"
    AI = "ai"

    @classmethod
    def _missing_(cls, value: object) -> NoReturn:
        raise FormatError("read.player", text=value)


@dataclass(frozen=True)
class Seat:
    """One side of the table. It has no colour of its own: ask `Game.seat_of`."""

    player: Player = Player.HUMAN
    name: str = ""

    level: int = DEFAULT_LEVEL
    """How well the AI plays, when it has this seat."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "player", Player(self.player))
        require_level(self.level)


def require_level(level: int) -> None:
    if level not in LEVELS:
        raise GomokuError("read.level", text=level, lowest=LEVELS[0], highest=LEVELS[-1])
