from typing import Literal, TypeAlias, TypedDict

from gomoku_core.controller.protocol.commands import Play
from gomoku_core.controller.protocol.snapshots import Snapshot
from gomoku_core.rules import Color

PuzzleAction: TypeAlias = Literal["undo", "hint"]


class Puzzle(TypedDict):
    """`link` names it for good."""

    link: str
    kind: str
    color: Color
    moves: int
    number: int | None
    status: Literal["trying", "right", "solved", "slow", "wrong", "undecided"]


class PuzzleSnapshot(Snapshot):
    mode: Literal["puzzle"]
    actions: list[PuzzleAction]
    puzzle: Puzzle


PuzzleCommand: TypeAlias = Play
