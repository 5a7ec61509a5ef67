from typing import Literal, TypeAlias, TypedDict

from gomoku_core.controller.protocol.commands import Play
from gomoku_core.controller.protocol.learning import Rating, Topic
from gomoku_core.controller.protocol.snapshots import Snapshot, TaskStatus
from gomoku_core.rules import Color

PuzzleAction: TypeAlias = Literal["undo", "hint"]


class Puzzle(TypedDict):
    """`link` names it for good. `rating` is the player's, and `played` their move in the game."""

    link: str
    kind: str
    color: Color
    moves: int
    number: int | None
    status: TaskStatus
    set: str
    next_set: str | None
    """Where the next one comes from. None while this one may not be left out."""
    played: str | None
    is_hinted: bool
    difficulty: int | None
    theme: Topic | None
    rating: Rating | None
    rating_change: int | None
    streak: int
    is_streak_over: bool


class PuzzleSnapshot(Snapshot):
    mode: Literal["puzzle"]
    actions: list[PuzzleAction]
    puzzle: Puzzle


PuzzleCommand: TypeAlias = Play
