"""A batch of samples as matrices, so that each step of the network is one product."""

from functools import cache
from itertools import product
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix

from gomoku_core.ai.lines import FOUR_WEIGHT, THREE_WEIGHT
from gomoku_core.ai.weights import (
    DISTANCES,
    HALF_WINDOWS,
    WINDOW_COUNT,
    distance_number,
    window_number,
)
from gomoku_core.rules.points import DIRECTIONS
from tools.training.samples import EDGE, EMPTY, OWN, THEIRS, Samples

MARKS = ".XO|"
DANGERS = 4
EXTRA_COUNT = 2 * 256 + 2 * DISTANCES
HALO_REACH = 4
HALO_SHAPE = 2, 3, distance_number(HALO_REACH, HALO_REACH) + 1
"""Whose it is, its kind, and the distance: as in `Weights.halos`."""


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
    """Its *cells* are the first cell of each sample, then the second of each, and so on."""

    windows: Any
    """Cells by windows: which four each cell has."""

    halos: NDArray[np.float32]
    """Cells by all that `HALO_SHAPE` tells apart: how many of each lie round the cell."""

    extras: Any
    """Cells by both shape sums and both distances to a recent move, as marks for its head."""

    shape_counts: NDArray[np.float32]
    """Samples by both shape sums: how many cells have each."""

    is_allowed: NDArray[np.bool_]
    """By cell and sample."""

    facts: NDArray[Any]


def make_batch(samples: Samples) -> Batch:
    count, size, _ = samples.stones.shape
    stones = np.ascontiguousarray(samples.stones.transpose(1, 2, 0))
    shape_sums = np.ascontiguousarray(samples.shape_sums.transpose(2, 1, 0))
    sums = shape_sums + np.array([0, 256], np.int32)[:, None, None]
    near = [
        512 + turn * DISTANCES + _distances(size)[:, samples.facts[move]]
        for turn, move in enumerate(("last", "earlier"))
    ]
    first_extra = EXTRA_COUNT * samples.facts["danger"].astype(np.int32)[:, None]
    extras = np.stack([*sums, *near], axis=-1) + first_extra
    tallies = np.bincount((sums + 512 * np.arange(count)).ravel(), minlength=count * 512)
    return Batch(
        windows=_marks(_window_numbers(stones).T, WINDOW_COUNT),
        halos=_halo_counts(stones, shape_sums.reshape(2, *stones.shape)).T,
        extras=_marks(extras.reshape(-1, 4), DANGERS * EXTRA_COUNT),
        shape_counts=tallies.reshape(count, 2, 256).astype(np.float32),
        is_allowed=samples.is_allowed.T,
        facts=samples.facts,
    )


def _window_numbers(stones: NDArray[np.uint8]) -> NDArray[np.int32]:
    size = len(stones)
    padded = np.pad(stones.astype(np.uint16), ((4, 4), (4, 4), (0, 0)), constant_values=EDGE)
    codes = np.zeros((len(DIRECTIONS), *stones.shape), np.uint16)
    for code, (dx, dy) in zip(codes, DIRECTIONS, strict=True):
        for place, step in enumerate((1, 2, 3, 4, -1, -2, -3, -4)):
            top, left = 4 + step * dy, 4 + step * dx
            code |= padded[top : top + size, left : left + size] << 2 * place
    codes *= stones == EMPTY
    return _NUMBER_BY_CODE[codes.reshape(len(DIRECTIONS), -1)]


def _halo_counts(stones: NDArray[np.uint8], shape_sums: NDArray[np.uint8]) -> NDArray[np.float32]:
    size, reach = len(stones), HALO_REACH
    sources = np.stack(
        [
            [stones == OWN, stones == THEIRS],
            shape_sums % FOUR_WEIGHT // THREE_WEIGHT,
            shape_sums // FOUR_WEIGHT,
        ],
        axis=1,
    )
    padded = np.pad(sources, ((0, 0), (0, 0), (reach, reach), (reach, reach), (0, 0)))
    counts = np.zeros((*HALO_SHAPE, *stones.shape), np.uint8)
    for top, left in product(range(2 * reach + 1), repeat=2):
        distance = distance_number(left - reach, top - reach)
        counts[:, :, distance] += padded[:, :, top : top + size, left : left + size]
    return counts.reshape(-1, stones.size).astype(np.float32)


@cache
def _distances(size: int) -> NDArray[np.int32]:
    """The `distance_number` of each two cells."""
    places = list(product(range(size), repeat=2))
    return np.array(
        [[distance_number(x - a, y - b) for a, b in places] for x, y in places], np.int32
    )


def _marks(columns: NDArray[Any], width: int) -> Any:
    """A matrix with a 1 in each of each row's `columns`."""
    starts = np.arange(0, columns.size + 1, columns.shape[1])
    entries = np.ones(columns.size, np.float32), columns.ravel(), starts
    return csr_matrix(entries, shape=(len(columns), width))
