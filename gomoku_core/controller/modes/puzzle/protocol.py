from typing import Literal, TypeAlias, TypedDict

from gomoku_core.controller.protocol.commands import Play
from gomoku_core.controller.protocol.learning import Rating, Topic
from gomoku_core.controller.protocol.snapshots import Snapshot, TaskStatus
from gomoku_core.rules import Color

PuzzleAction: TypeAlias = Literal["undo", "hint", "review"]


class Puzzle(TypedDict):
    """`rating` is the player's. `played` is their move in the game that the puzzle comes from."""

    link: str
    task: str
    """The puzzle's kind, or `five` for a win in one move."""
    color: Color
    moves: int
    number: int | None
    status: TaskStatus
    set: str
    next_set: str
    may_skip: bool
    played: str | None
    is_hinted: bool
    difficulty: int | None
    theme: Topic | None
    rating: Rating | None
    rating_change: int | None
    streak: int | None
    is_streak_over: bool


class PuzzleSnapshot(Snapshot):
    mode: Literal["puzzle"]
    actions: list[PuzzleAction]
    puzzle: Puzzle


PuzzleCommand: TypeAlias = Play
