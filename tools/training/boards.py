"""The network's per-cell steps and their gradients, compiled by Numba.

A sample's *boards* are its channels (the mover's first), both shape sums, and each cell's distance
to the move before last and to the last. As in the engine, each board is mapped through one table
for the value and another for the moves.
"""

from itertools import product
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from autograd.extend import defvjp_argnums, primitive
from numba import njit

from gomoku_core.ai.features import CELL_BYTES
from gomoku_core.ai.weights import NEAR, NEUTRAL_CHANNEL, STONE_HALO, distance_number
from gomoku_core.rules.points import DIRECTIONS
from tools.teacher.library import AREA, SIZE
from tools.training.samples import EDGE, EMPTY, OWN, Samples
from tools.training.windows import HALO_KINDS, NUMBER_BY_CODE

Array: TypeAlias = Any

REACH = NEAR - 1
"""How many points a halo extends in each direction."""

_SPAN = 2 * REACH + 1
_LOWEST_SAFE, _HIGHEST_SAFE = 12, 243
_STEPS = np.array([(n * x, n * y) for x, y in DIRECTIONS for n in (1, 2, 3, 4, -1, -2, -3, -4)])
_PLACES = list(product(range(SIZE), repeat=2))
_DISTANCES = np.array([[distance_number(x - a, y - b) for a, b in _PLACES] for x, y in _PLACES])


class Inputs(NamedTuple):
    """What the compiled steps need to know of some samples."""

    stones: Array
    dangers: Array

    others: Array
    """The boards after the channels, by sample, board and cell."""

    windows: Array
    """Each window's number, by sample, cell and direction. It is 0 for a window with no stone."""

    halo_kinds: Array
    """The mover's and the opponent's kind of halo, by window."""

    channels: Array
    """The channels' bytes, by sample, cell and channel. `read` fills them in."""


def inputs_of(samples: Samples, halo_kinds: Array) -> Inputs:
    stones = np.ascontiguousarray(samples["stones"])
    near = np.stack([_DISTANCES[samples[move]] for move in ("earlier", "last")], axis=1)
    others = np.concatenate([samples["shape_sums"], near.astype(np.uint8)], axis=1)
    windows = _find_windows(stones, _EDGE_CODES, NUMBER_BY_CODE)
    channels = np.empty((len(samples), AREA, CELL_BYTES), np.uint8)
    return Inputs(stones, samples["danger"].astype(int), others, windows, halo_kinds, channels)


@primitive
def read(windows: Array, halos: Array, tables: Array, slopes: Array, inputs: Inputs) -> Array:
    """Return for each sample each cell's move logit, the value's sums, and last the *overflow*.

    The overflow is a penalty for channels that come near the ends of a byte. `halos` is indexed by
    owner, kind, row, column and channel. `tables` is indexed by danger, board, byte and use (value,
    moves, second value), and `slopes` holds their derivatives.
    """
    results = np.zeros((len(inputs.stones), AREA + CELL_BYTES + 5), np.float32)
    _forward(*_flat(windows, halos, tables), inputs, results)
    return results


def _slopes_of_read(wanted: list[int], _: Array, arguments: tuple[Any, ...], __: Any) -> Any:
    *weights, slopes, inputs = arguments

    def backward(gradient: Array) -> list[Array]:
        gradients = [np.zeros(part.shape, np.float32) for part in weights]
        _backward(*_flat(*gradients, slopes), inputs, gradient.astype(np.float32))
        return [gradients[number] for number in wanted]

    return backward


defvjp_argnums(read, _slopes_of_read)


def _flat(*arrays: Array) -> list[Array]:
    return [np.ascontiguousarray(array, np.float32).reshape(-1) for array in arrays]


def _edge_codes() -> Array:
    """The windows' codes on an empty board, by row, column and direction."""
    codes = np.zeros((SIZE, SIZE, len(DIRECTIONS)), np.uint16)
    for (y, x), (number, (dx, dy)) in product(_PLACES, enumerate(_STEPS)):
        if not (0 <= x + dx < SIZE and 0 <= y + dy < SIZE):
            codes[y, x, number // 8] |= EDGE << number % 8 * 2
    return codes


_EDGE_CODES = _edge_codes()


@njit
def _find_windows(stones: Array, edge_codes: Array, numbers: Array) -> Array:
    windows = np.zeros((len(stones), AREA, 4), np.uint16)
    for sample in range(len(stones)):
        board, codes = stones[sample], np.zeros((SIZE + 8, SIZE + 8, 4), np.uint16)
        for cell in range(AREA):
            y, x = divmod(cell, SIZE)
            if board[y, x] == EMPTY:
                continue
            for number in range(len(_STEPS)):
                row, column = y + 4 - _STEPS[number, 1], x + 4 - _STEPS[number, 0]
                codes[row, column, number >> 3] |= board[y, x] << (number & 7) * 2
        for cell in range(AREA):
            y, x = divmod(cell, SIZE)
            for way in range(4):
                code = codes[y + 4, x + 4, way]
                if code and board[y, x] == EMPTY:
                    windows[sample, cell, way] = numbers[code | edge_codes[y, x, way]]
    return windows


@njit(fastmath=True, inline="always")
def _add(plane: Array, at: int, weights: Array, first: int, cells: int, is_backward: bool) -> None:
    """Add some cells' channels from `weights` to `plane`, or the reverse for gradients."""
    # Unsigned indices let Numba skip the check for negative ones, which prevents vectorising.
    here, there = np.uint64(at * CELL_BYTES), np.uint64(first * CELL_BYTES)
    for step in range(np.uint64(cells * CELL_BYTES)):
        if is_backward:
            weights[there + step] += plane[here + step]
        else:
            plane[here + step] += weights[there + step]


@njit(fastmath=True, inline="always")
def _add_halo(plane: Array, y: int, x: int, halos: Array, halo: int, is_backward: bool) -> None:
    left, right = max(0, x - REACH), min(SIZE, x + REACH + 1)
    for row in range(max(0, y - REACH), min(SIZE, y + REACH + 1)):
        first = (halo * _SPAN + row - y + REACH) * _SPAN + left - x + REACH
        _add(plane, row * SIZE + left, halos, first, right - left, is_backward)


@njit(fastmath=True)
def _spread(
    plane: Array, windows: Array, halos: Array, inputs: Inputs, sample: int, is_backward: bool
) -> None:
    """Add a sample's windows and halos to `plane`, or the reverse for gradients."""
    for cell in range(AREA):
        y, x = divmod(cell, SIZE)
        stone = inputs.stones[sample, y, x]
        if stone != EMPTY:
            _add_halo(plane, y, x, halos, (stone - OWN) * HALO_KINDS + STONE_HALO, is_backward)
        for way in range(4):
            number = inputs.windows[sample, cell, way]
            if number:
                _add(plane, cell, windows, number, 1, is_backward)
                for owner in range(2):
                    kind = inputs.halo_kinds[number, owner]
                    if kind:
                        _add_halo(plane, y, x, halos, owner * HALO_KINDS + kind, is_backward)


@njit(inline="always")
def _place(danger: int, board: int, byte: int) -> Any:
    return np.uint64(((danger * (CELL_BYTES + 4) + board) * 256 + byte) * 3)


_MOVES, _SECOND = np.uint64(1), np.uint64(2)


@njit(fastmath=True)
def _forward(windows: Array, halos: Array, tables: Array, inputs: Inputs, results: Array) -> None:
    plane = np.empty(AREA * CELL_BYTES, np.float32)
    for sample, danger in enumerate(inputs.dangers):
        plane[:] = NEUTRAL_CHANNEL + 0.5
        _spread(plane, windows, halos, inputs, sample, False)
        channels, overflow = inputs.channels[sample].reshape(-1), np.float32(0)
        for at in range(len(plane)):
            value = plane[at]
            overflow += max(np.float32(0), np.float32(_LOWEST_SAFE) - value)
            overflow += max(np.float32(0), value - np.float32(_HIGHEST_SAFE + 1))
            channels[at] = np.int32(min(max(value, np.float32(0)), np.float32(255)))
        logits, tallies = results[sample, :AREA], results[sample, AREA:]
        for board in range(CELL_BYTES):
            tally = np.float32(0)
            for cell in range(AREA):
                place = _place(danger, board, channels[np.uint64(cell * CELL_BYTES + board)])
                tally += tables[place]
                logits[cell] += tables[place + _MOVES]
            tallies[board] = tally
        for other in range(4):
            tally = second = np.float32(0)
            for cell in range(AREA):
                place = _place(danger, CELL_BYTES + other, inputs.others[sample, other, cell])
                tally += tables[place]
                logits[cell] += tables[place + _MOVES]
                second += tables[place + _SECOND]
            if other < 2:
                tallies[CELL_BYTES + other], tallies[CELL_BYTES + 2 + other] = tally, second
        tallies[CELL_BYTES + 4] = overflow


@njit(fastmath=True)
def _backward(
    windows: Array, halos: Array, tables: Array, slopes: Array, inputs: Inputs, gradients: Array
) -> None:
    """Accumulate gradients in the first three arrays, given those of `_forward`'s results."""
    plane = np.empty(AREA * CELL_BYTES, np.float32)
    for sample, danger in enumerate(inputs.dangers):
        on_tallies = gradients[sample, AREA:]
        for cell in range(AREA):
            on_logit = gradients[sample, cell]
            for board in range(CELL_BYTES):
                byte, on_tally = inputs.channels[sample, cell, board], on_tallies[board]
                place = _place(danger, board, byte)
                tables[place] += on_tally
                tables[place + _MOVES] += on_logit
                gradient = on_tally * slopes[place] + on_logit * slopes[place + _MOVES]
                if byte < _LOWEST_SAFE:
                    gradient -= on_tallies[CELL_BYTES + 4]
                elif byte > _HIGHEST_SAFE:
                    gradient += on_tallies[CELL_BYTES + 4]
                plane[cell * CELL_BYTES + board] = gradient
            for other in range(4):
                place = _place(danger, CELL_BYTES + other, inputs.others[sample, other, cell])
                tables[place + _MOVES] += on_logit
                if other < 2:
                    tables[place] += on_tallies[CELL_BYTES + other]
                    tables[place + _SECOND] += on_tallies[CELL_BYTES + 2 + other]
        _spread(plane, windows, halos, inputs, sample, True)
