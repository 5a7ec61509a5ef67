"""The callbacks by which an opponent reports the moves that it is considering."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeAlias

from gomoku_core.ai.lines import Grid
from gomoku_core.game.thought import Measure, Thought

Watch: TypeAlias = Callable[[Thought], None]

Note: TypeAlias = Callable[[Measure, Mapping[int, float], Sequence[int], int], None]
"""Takes the fields of a `Thought`, with cells in place of points."""


def ignore_thought(
    measure: Measure, scores: Mapping[int, float], line: Sequence[int], depth: int
) -> None:
    """The `Note` to use when nobody is watching."""


def note_for(grid: Grid, watch: Watch) -> Note:
    def note(
        measure: Measure, scores: Mapping[int, float], line: Sequence[int], depth: int
    ) -> None:
        points = {grid.point(cell): score for cell, score in scores.items()}
        watch(Thought(measure, points, tuple(map(grid.point, line)), depth))

    return note
