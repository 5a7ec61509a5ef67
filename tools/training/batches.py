"""A batch of samples as sparse matrices, so that each step of the network is one product."""

from functools import cache
from itertools import product
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix

from gomoku_core.ai.weights import HALF_WINDOWS, NEAR, WINDOW_COUNT, window_number
from gomoku_core.rules.points import DIRECTIONS
from tools.training.samples import EDGE, EMPTY, Samples

MARKS = ".XO|"
NEAR_COUNT = (NEAR + 1) ** 2
EXTRA_COUNT = 2 * 256 + 2 * NEAR_COUNT


def _code(half: str) -> int:
    return sum(MARKS.index(mark) << 2 * distance for distance, mark in enumerate(half))


WINDOWS = [("", "")] * WINDOW_COUNT
"""The two halves of each window, by its number."""

_NUMBER_BY_CODE = np.zeros(1 << 16, np.int32)
for _one, _other in product(HALF_WINDOWS, repeat=2):
    WINDOWS[window_number(_one, _other)] = _one, _other
    _NUMBER_BY_CODE[_code(_one + _other)] = window_number(_one, _other)

HAS_STONES = np.array([not set("XO").isdisjoint(one + other) for one, other in WINDOWS])


class Batch(NamedTuple):
    """Its *cells* are the empty ones that have a stone in some window, sample after sample."""

    windows: Any
    """Cells by windows: which four each cell has."""

    extras: Any
    """Cells by both shape sums and both distances to a recent move, each as one mark in a row."""

    pool: Any
    """Samples by cells: which belong to which."""

    shape_counts: Any
    """Samples by both shape sums: how many cells have each."""

    best: Any
    """Samples by cells: the teacher's move, in the samples where that is worth learning."""

    facts: NDArray[Any]


def make_batch(samples: Samples) -> Batch:
    count, size, _ = samples.stones.shape
    facts = samples.facts
    windows = _window_numbers(samples.stones)
    near_stones = np.logical_or.reduce(HAS_STONES[windows])
    chosen = np.flatnonzero((samples.stones.ravel() == EMPTY) & near_stones)
    sample, cell = np.divmod(chosen, size * size)

    sums = samples.shape_sums[sample, cell] + np.array([0, 256])
    near = [
        512 + turn * NEAR_COUNT + _distances(size)[facts[move][sample], cell]
        for turn, move in enumerate(("last", "earlier"))
    ]
    starts = np.searchsorted(sample, np.arange(count + 1))

    def by_sample(weights: NDArray[Any]) -> Any:
        entries = weights.astype(np.float32), np.arange(len(cell)), starts
        return csr_matrix(entries, shape=(count, len(cell)))

    # In a lost position the teacher's move only drags the game out.
    is_taught = (cell == facts["best"][sample]) & (facts["score"][sample] > -20_000)
    tallies = np.bincount((sample[:, None] * 512 + sums).ravel(), minlength=count * 512)
    return Batch(
        windows=_marks(windows[:, chosen].T, WINDOW_COUNT),
        extras=_marks(np.column_stack([sums, *near]), EXTRA_COUNT),
        pool=by_sample(np.ones(len(cell))),
        shape_counts=tallies.reshape(count, 2, 256).astype(np.float32),
        best=by_sample(is_taught),
        facts=facts,
    )


def _window_numbers(stones: NDArray[np.uint8]) -> NDArray[np.int32]:
    size = stones.shape[1]
    padded = np.pad(stones.astype(np.uint16), ((0, 0), (4, 4), (4, 4)), constant_values=EDGE)
    codes = np.zeros((len(DIRECTIONS), *stones.shape), np.uint16)
    for code, (dx, dy) in zip(codes, DIRECTIONS, strict=True):
        for place, step in enumerate((1, 2, 3, 4, -1, -2, -3, -4)):
            top, left = 4 + step * dy, 4 + step * dx
            code |= padded[:, top : top + size, left : left + size] << 2 * place
    return _NUMBER_BY_CODE[codes.reshape(len(DIRECTIONS), -1)]


@cache
def _distances(size: int) -> NDArray[np.int64]:
    """By two cells, the index in a nearness table."""
    rows, columns = np.divmod(np.arange(size * size), size)
    dx, dy = (np.minimum(abs(axis[:, None] - axis), NEAR) for axis in (columns, rows))
    return np.asarray(np.maximum(dx, dy) * (NEAR + 1) + np.minimum(dx, dy))


def _marks(columns: NDArray[Any], width: int) -> Any:
    """A matrix with a 1 in each of each row's `columns`."""
    starts = np.arange(0, columns.size + 1, columns.shape[1])
    entries = np.ones(columns.size, np.float32), columns.ravel(), starts
    return csr_matrix(entries, shape=(len(columns), width))
