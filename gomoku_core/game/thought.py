"""A report of the moves that the AI is considering, for "See the AI think"."""

from typing import Literal, NamedTuple, TypeAlias

from gomoku_core.rules import Point

Measure: TypeAlias = Literal["obvious", "odds", "book", "search", "worth", "minimax", "visits"]
"""The kind of score in a `Thought`.

`odds` are the chances of being picked at random. In `search` and `minimax` only the best move's
score is exact, and the others are upper bounds.
"""


class Thought(NamedTuple):
    measure: Measure
    scores: dict[Point, float]

    line: tuple[Point, ...]
    """The expected line of play, starting with the best move so far."""

    depth: int
