"""The windows of `gomoku_core.ai.weights`, in the forms that training needs."""

from functools import cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from gomoku_core import Color, Rule
from gomoku_core.ai import shapes
from gomoku_core.ai.lines import SWAP_COLORS
from gomoku_core.ai.weights import HALF_WINDOWS, WINDOW_COUNT, window_number

HALO_KINDS = 6
"""A stone, and a point that makes a two, a closed three, a three, a four or an open four."""

_MARKS = ".XO|"

_HALVES = [("", "")] * WINDOW_COUNT
NUMBER_BY_CODE = np.zeros(1 << 16, np.uint16)
"""Each window's number by its code, which has two bits per point: four on one side, then the other.
"""

for _one, _other in product(HALF_WINDOWS, repeat=2):
    _HALVES[window_number(_one, _other)] = _one, _other
    _code = sum(_MARKS.index(mark) << 2 * place for place, mark in enumerate(_one + _other))
    NUMBER_BY_CODE[_code] = window_number(_one, _other)

HAS_STONES = np.array([not set("XO").isdisjoint(one + other) for one, other in _HALVES])

SWAPPED = np.array([window_number(*(half.translate(SWAP_COLORS) for half in w)) for w in _HALVES])
"""The number of each window with its colours exchanged."""


@cache
def halo_kinds(rule: Rule, color: Color) -> NDArray[np.uint8]:
    """Each window's kind of halo, when `X` stands for `color`."""
    known = shapes.shapes_for(rule, color)

    def kind(window: str) -> int:
        made = known.along(window)[4]
        if made == shapes.BUILD:
            return 2 if shapes.FOUR in known.along(f"{window[:4]}X{window[5:]}") else 1
        return {shapes.THREE: 3, shapes.FOUR: 4, shapes.OPEN_FOUR: 5}.get(made, 0)

    windows = (f"{one[::-1]}.{other}".replace("|", "O") for one, other in _HALVES)
    return np.array(list(map(kind, windows)), np.uint8)


def descriptions() -> list[NDArray[np.float32]]:
    """Encode each window in both directions: its points, and each colour's shape there."""
    own = halo_kinds(Rule.FREESTYLE, Color.BLACK)
    made = np.eye(HALO_KINDS)[np.column_stack([own, own[SWAPPED]])].reshape(WINDOW_COUNT, -1)
    marks = np.array([[_MARKS.index(mark) for mark in one + other] for one, other in _HALVES])
    return [
        np.hstack([np.eye(4)[way][:, :, 1:].reshape(len(way), -1), made]).astype(np.float32)
        for way in (marks, np.roll(marks, 4, axis=1))
    ]
