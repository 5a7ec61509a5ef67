"""The network's per-cell steps and their gradients, compiled by Numba.

A sample's *boards* are its channels (the mover's first), both shape sums, and each cell's distance
to the last move and to the one before. As in the engine, each board is mapped through one table for
the value and another for the moves.
"""

from functools import cache
from itertools import product
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from autograd.extend import defvjp_argnums, primitive
from numba import njit

from gomoku_core.ai.features import CELL_BYTES
from gomoku_core.ai.lines import FOUR_WEIGHT, THREE_WEIGHT
from gomoku_core.ai.weights import NEUTRAL_CHANNEL, distance_number
from gomoku_core.rules.points import DIRECTIONS
from tools.training.samples import EDGE, EMPTY, OWN, Samples
from tools.training.windows import NUMBER_BY_CODE

Array: TypeAlias = Any

REACH = 4
"""How many points a window or a halo extends in each direction."""

_SPAN = 2 * REACH + 1
_HALO_ROW = _SPAN * CELL_BYTES
_LOWEST_SAFE, _HIGHEST_SAFE = 16, 239
_STEPS = np.array([(n * x, n * y) for x, y in DIRECTIONS for n in (1, 2, 3, 4, -1, -2, -3, -4)])


class Reading(NamedTuple):
    """The intermediate results of `read`, which its backward pass needs."""

    windows: Array
    """Each window's number, by sample, cell and direction. It is 0 for a window with no stone."""

    channels: Array
    """The channels' bytes, by sample, cell and channel."""


def blank_reading(samples: Samples) -> Reading:
    count, _, area = samples.shape_sums.shape
    windows = np.zeros((count, area, len(DIRECTIONS)), np.uint16)
    return Reading(windows, np.empty((count, area, CELL_BYTES), np.uint8))


@primitive
def read(
    windows: Array, halos: Array, tables: Array, slopes: Array, samples: Samples, reading: Reading
) -> Array:
    """Return for each sample each cell's move logit, the value's sums, and last the *overflow*.

    The overflow is a penalty for channels that come near the ends of a byte. `halos` is indexed by
    owner, kind, row, column and channel. `tables` is indexed by danger, board, byte and use (value,
    moves, second value), and `slopes` holds their derivatives.
    """
    count, _, area = samples.shape_sums.shape
    results = np.zeros((count, area + CELL_BYTES + 5), np.float32)
    _find_windows(samples.stones, _edge_codes(samples.stones.shape[1]), NUMBER_BY_CODE, reading[0])
    _forward(*_flat(windows, halos, tables), *_inputs(samples), *reading, results)
    return results


def _slopes_of_read(wanted: list[int], _: Array, arguments: tuple[Any, ...], __: Any) -> Any:
    *weights, slopes, samples, reading = arguments

    def backward(gradient: Array) -> list[Array]:
        gradients = [np.zeros(part.shape, np.float32) for part in weights]
        _backward(*_flat(*gradients), *_flat(slopes, gradient), *_inputs(samples), *reading)
        return [gradients[number] for number in wanted]

    return backward


defvjp_argnums(read, _slopes_of_read)


def _flat(*arrays: Array) -> list[Array]:
    return [np.ascontiguousarray(array, np.float32).reshape(-1) for array in arrays]


def _inputs(samples: Samples) -> tuple[Array, ...]:
    distances, facts = _distances(samples.stones.shape[1]), samples.facts
    near = [distances[facts[move]] for move in ("last", "earlier")]
    others = np.concatenate([samples.shape_sums, np.stack(near, axis=1)], axis=1)
    return samples.stones, others, facts["danger"].astype(np.int64)


@cache
def _distances(size: int) -> Array:
    """The `distance_number` of every pair of cells."""
    places = list(product(range(size), repeat=2))
    return np.array(
        [[distance_number(x - a, y - b) for a, b in places] for x, y in places], np.uint8
    )


@cache
def _edge_codes(size: int) -> Array:
    """The windows' codes on an empty padded board, by row, column and direction."""
    codes = np.zeros((size + 2 * REACH, size + 2 * REACH, len(DIRECTIONS)), np.uint16)
    for y, x, (number, (dx, dy)) in product(range(size), range(size), enumerate(_STEPS)):
        if not (0 <= x + dx < size and 0 <= y + dy < size):
            codes[y + REACH, x + REACH, number // 8] |= EDGE << number % 8 * 2
    return codes


@njit
def _find_windows(stones: Array, edge_codes: Array, numbers: Array, windows: Array) -> None:
    size = stones.shape[1]
    for sample in range(len(stones)):
        board, codes = stones[sample], np.zeros_like(edge_codes)
        for y, x in np.ndindex(size, size):
            stone = board[y, x]
            if stone != EMPTY:
                for number in range(len(_STEPS)):
                    row, column = y + REACH - _STEPS[number, 1], x + REACH - _STEPS[number, 0]
                    codes[row, column, number >> 3] |= stone << (number & 7) * 2
        for y, x in np.ndindex(size, size):
            if board[y, x] == EMPTY:
                for way in range(4):
                    at = y + REACH, x + REACH, way
                    if codes[at]:
                        windows[sample, y * size + x, way] = numbers[codes[at] | edge_codes[at]]


@njit(fastmath=True, inline="always")
def _add(target: Array, start: int, source: Array, first: int, length: int, factor: float) -> None:
    # Unsigned indices let Numba skip the check for negative ones, which prevents vectorising.
    for step in range(length):
        target[np.uint64(start + step)] += np.float32(factor) * source[np.uint64(first + step)]


@njit(fastmath=True)
def _spread(
    plane: Array, windows: Array, halos: Array, sample: tuple[Array, ...], is_backward: bool
) -> None:
    """Add a sample's windows and halos to the padded `plane`, or the reverse for gradients."""
    stones, sums, numbers = sample
    size = len(stones)
    row_length = (size + 2 * REACH) * CELL_BYTES
    for y, x in np.ndindex(size, size):
        cell, corner = y * size + x, y * row_length + x * CELL_BYTES
        middle = corner + REACH * (row_length + CELL_BYTES)
        for way in range(4):
            first = numbers[cell, way] * CELL_BYTES
            if first:
                if is_backward:
                    _add(windows, first, plane, middle, CELL_BYTES, 1)
                else:
                    _add(plane, middle, windows, first, CELL_BYTES, 1)
        for who in range(2):
            is_stone, total = int(stones[y, x] == OWN + who), int(sums[who, cell])
            if not is_stone and total < THREE_WEIGHT:
                continue
            counts = is_stone, total % FOUR_WEIGHT // THREE_WEIGHT, total // FOUR_WEIGHT
            for kind, count in enumerate(counts):
                for row in range(_SPAN if count else 0):
                    start = corner + row * row_length
                    first = ((3 * who + kind) * _SPAN + row) * _HALO_ROW
                    if is_backward:
                        _add(halos, first, plane, start, _HALO_ROW, count)
                    else:
                        _add(plane, start, halos, first, _HALO_ROW, count)


@njit(inline="always")
def _place(danger: int, board: int, byte: int) -> Any:
    return np.uint64(((danger * (CELL_BYTES + 4) + board) * 256 + byte) * 3)


@njit(inline="always")
def _middle(size: int, y: int, x: int) -> int:
    return ((y + REACH) * (size + 2 * REACH) + x + REACH) * CELL_BYTES


_MOVES, _SECOND = np.uint64(1), np.uint64(2)


@njit(fastmath=True)
def _forward(
    windows: Array,
    halos: Array,
    tables: Array,
    stones: Array,
    others: Array,
    dangers: Array,
    numbers: Array,
    channels: Array,
    results: Array,
) -> None:
    size = stones.shape[1]
    plane = np.empty((size + 2 * REACH) ** 2 * CELL_BYTES, np.float32)
    for sample, danger in enumerate(dangers):
        plane[:] = NEUTRAL_CHANNEL
        _spread(plane, windows, halos, (stones[sample], others[sample], numbers[sample]), False)
        tallies, overflow = results[sample, size * size :], 0
        for y, x in np.ndindex(size, size):
            cell, middle, logit = y * size + x, _middle(size, y, x), np.float32(0)
            for board in range(CELL_BYTES):
                byte = int(plane[np.uint64(middle + board)])
                if not _LOWEST_SAFE <= byte <= _HIGHEST_SAFE:
                    overflow += max(_LOWEST_SAFE - byte, byte - _HIGHEST_SAFE)
                    byte = min(max(byte, 0), 255)
                channels[sample, cell, board] = byte
                place = _place(danger, board, byte)
                tallies[board] += tables[place]
                logit += tables[place + _MOVES]
            for other in range(4):
                place = _place(danger, CELL_BYTES + other, others[sample, other, cell])
                logit += tables[place + _MOVES]
                if other < 2:
                    tallies[CELL_BYTES + other] += tables[place]
                    tallies[CELL_BYTES + 2 + other] += tables[place + _SECOND]
            results[sample, cell] = logit
        tallies[CELL_BYTES + 4] = overflow


@njit(fastmath=True)
def _backward(
    windows: Array,
    halos: Array,
    tables: Array,
    slopes: Array,
    gradients: Array,
    stones: Array,
    others: Array,
    dangers: Array,
    numbers: Array,
    channels: Array,
) -> None:
    """Accumulate gradients in the first three arrays, given those of `_forward`'s results."""
    size = stones.shape[1]
    plane = np.zeros((size + 2 * REACH) ** 2 * CELL_BYTES, np.float32)
    for sample, danger in enumerate(dangers):
        on_results = gradients.reshape(len(dangers), -1)[sample]
        on_tallies = on_results[size * size :]
        for y, x in np.ndindex(size, size):
            cell, middle = y * size + x, _middle(size, y, x)
            on_logit = on_results[cell]
            for board in range(CELL_BYTES):
                byte, on_tally = channels[sample, cell, board], on_tallies[board]
                place = _place(danger, board, byte)
                tables[place] += on_tally
                tables[place + _MOVES] += on_logit
                gradient = on_tally * slopes[place] + on_logit * slopes[place + _MOVES]
                if byte < _LOWEST_SAFE:
                    gradient -= on_tallies[CELL_BYTES + 4]
                elif byte > _HIGHEST_SAFE:
                    gradient += on_tallies[CELL_BYTES + 4]
                plane[np.uint64(middle + board)] = gradient
            for other in range(4):
                place = _place(danger, CELL_BYTES + other, others[sample, other, cell])
                tables[place + _MOVES] += on_logit
                if other < 2:
                    tables[place] += on_tallies[CELL_BYTES + other]
                    tables[place + _SECOND] += on_tallies[CELL_BYTES + 2 + other]
        _spread(plane, windows, halos, (stones[sample], others[sample], numbers[sample]), True)
