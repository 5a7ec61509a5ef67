"""Classifies the shape that a stone would make along one line, under each rule.

A line is text: `X` for the colour in question, `O` for the other, `.` for an empty point, and `|`
for the edge.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Final

from gomoku_core.rules import Color, Rule

# The shapes are plain integers, since they are stored in bytes. `*` below is the new stone.
NOTHING: Final = 0
BUILD: Final = 1
"""One more stone would make a four or an open three: `OXX*..` or `..X*..`."""
THREE: Final = 2
"""One more stone would make an open four: `..XX*.`."""
FOUR: Final = 3
"""One more stone would make five, but one reply stops it: `OXXX*.`."""
OPEN_FOUR: Final = 4
"""No reply stops the five: `.XXX*.` or `X.X*X.X`."""
FIVE: Final = 5
FOUL: Final = 6
"""For Black in Renju, six or more, or two fours on the one line."""

_REACH = 5  # A five spans four points from any of its stones, and the next decides if it counts.
_MAX_STRETCHES = 30_000


def shapes_for(rule: Rule, color: Color) -> Shapes:
    # Omok's only foul takes two lines, so along one line it is the standard rule.
    has_fouls = rule is Rule.RENJU and color is Color.BLACK
    return _shared(rule.overline_wins(color), rule.is_caro, has_fouls)


class Shapes:
    """The shapes of one colour under one rule, cached."""

    def __init__(self, overline_wins: bool, ends_matter: bool, has_fouls: bool) -> None:
        self._overline_wins = overline_wins
        self._ends_matter = ends_matter
        self._has_fouls = has_fouls
        self._stretches = lru_cache(_MAX_STRETCHES)(self._stretch)
        self._windows: dict[str, int] = {}

    def along(self, line: str) -> bytes:
        """Return the shape at each character of `line`, with NOTHING on occupied points."""
        return b"\0".join(map(self._stretches, line.split("O")))

    def _stretch(self, stretch: str) -> bytes:
        """Classify a stretch between enemy stones. Such stretches do not affect each other."""
        points = stretch if self._ends_matter else stretch.replace("|", "O")
        padded = "O" * _REACH + points + "O" * _REACH
        return bytes(
            self._shape(_put(padded[index : index + 2 * _REACH + 1], _REACH, "X"))
            if char == "."
            else NOTHING
            for index, char in enumerate(stretch)
        )

    def _shape(self, window: str) -> int:
        """The shape of the stone in the middle of `window`."""
        if self._overline_wins and not self._ends_matter:
            # The fifth point cannot matter here, so cache fewer windows.
            window = f"O{window[1:-1]}O"
        if (shape := self._windows.get(window)) is None:
            shape = self._windows[window] = self._windows[window[::-1]] = self._classify(window)
        return shape

    def _classify(self, window: str) -> int:
        first, last = _run(window)
        if self._is_five(window):
            return FIVE
        if last - first >= 4:
            return FOUL if self._has_fouls else NOTHING
        if window.count("X") < 2:
            return NOTHING
        if points := self._five_points(window):
            if self._has_fouls and len(points) > 1 and last - first < 3:
                return FOUL
            stops = _empty_points(window, _REACH) if self._ends_matter else points
            replies = (_put(window, index, "O") for index in stops)
            return OPEN_FOUR if all(map(self._five_points, replies)) else FOUR
        build = NOTHING
        for index in _empty_points(window, _REACH - 1):
            then = self._shape(_put(window, index, "X"))
            if then == OPEN_FOUR:
                return THREE
            if then in (THREE, FOUR):
                build = BUILD
        return build

    def _five_points(self, window: str) -> list[int]:
        first, last = _run(window)
        ends = (index for index in (first - 1, last + 1) if window[index] == ".")
        return [index for index in ends if self._is_five(_put(window, index, "X"))]

    def _is_five(self, window: str) -> bool:
        first, last = _run(window)
        length = last - first + 1
        if length != 5:
            return length > 5 and self._overline_wins
        return not (self._ends_matter and window[first - 1] == window[last + 1] == "O")


_shared = cache(Shapes)


def _run(window: str) -> tuple[int, int]:
    """The first and last index of the unbroken row through the middle."""
    return len(window[:_REACH].rstrip("X")), len(window) - len(window[_REACH:].lstrip("X")) - 1


def _empty_points(window: str, reach: int) -> Iterator[int]:
    return (index for index in range(_REACH - reach, _REACH + reach + 1) if window[index] == ".")


def _put(window: str, index: int, stone: str) -> str:
    return window[:index] + stone + window[index + 1 :]
