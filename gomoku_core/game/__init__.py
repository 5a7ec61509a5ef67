"""A `Record` is a game's tree of moves, and a `Game` is a cursor on a record."""

from gomoku_core.game.actions import Action, Play
from gomoku_core.game.clock import TimeControl
from gomoku_core.game.game import Game
from gomoku_core.game.record import Node, Record
from gomoku_core.game.seats import DEFAULT_LEVEL, LEVELS, Classic, Level, Player, Seat

__all__ = [
    "DEFAULT_LEVEL",
    "LEVELS",
    "Action",
    "Classic",
    "Game",
    "Level",
    "Node",
    "Play",
    "Player",
    "Record",
    "Seat",
    "TimeControl",
]
