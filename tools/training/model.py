"""The network of `gomoku_core.ai.network` in a form that can be differentiated, and its export.

Window features are not fitted one by one, since most windows are rare: a small network maps
each window to its features, and only its results are exported. Rounding happens here as it
will in play, with the gradient passed straight through.
"""

from typing import Any, TypeAlias

import autograd.numpy as anp
import numpy as np
from autograd.extend import defvjp, primitive

from gomoku_core import Color, Rule
from gomoku_core.ai.lines import FOUR_WEIGHT, THREE_WEIGHT
from gomoku_core.ai.shapes import shapes_for
from gomoku_core.ai.weights import CHANNELS, Head, Weights, window_number
from tools.training.batches import EXTRA_COUNT, HAS_STONES, MARKS, NEAR_COUNT, WINDOWS, Batch

Array: TypeAlias = Any
Parameters: TypeAlias = dict[str, Array]

HIDDEN = 32
NEUTRAL = 20  # The features of a window with no stone in it.
MOST_TALLY = 160  # Times 400 cells, this stays below Adler-32's modulus.
CHANNEL_UNIT, SHAPE_UNIT = 1 / 200, 1 / 100  # Bring the sums near 1 for the hidden layer.

_SWAP = str.maketrans("XO", "OX")
_SWAPPED = np.array([window_number(*(half.translate(_SWAP) for half in w)) for w in WINDOWS])


@primitive
def times(matrix: Any, dense: Array) -> Array:
    return matrix @ dense


@primitive
def rounded(values: Array) -> Array:
    return np.rint(values)


@primitive
def relu(values: Array) -> Array:
    return np.maximum(values, 0)


@primitive
def tally(excess: Array) -> Array:
    """A channel's activation. Being a square, it rewards lines that meet."""
    return np.minimum(np.rint(np.square(np.maximum(excess, 0)) / 64), MOST_TALLY)


defvjp(times, None, lambda _, matrix, dense: lambda slope: matrix.T @ slope.astype(np.float32))
defvjp(rounded, lambda _, values: lambda slope: slope)
defvjp(relu, lambda result, values: lambda slope: slope * (result > 0))
defvjp(tally, lambda out, x: lambda slope: slope * np.maximum(x, 0) * (out < MOST_TALLY) / 32)


def _window_inputs() -> list[Array]:
    """Each window read both ways: its points, and the shape that each colour would make."""
    shapes = shapes_for(Rule.FREESTYLE, Color.BLACK)
    own = [shapes.along(f"{one[::-1]}.{other}".replace("|", "O"))[4] for one, other in WINDOWS]
    made = np.eye(6)[np.column_stack([own, np.array(own)[_SWAPPED]])].reshape(len(WINDOWS), -1)
    marks = np.array([[MARKS.index(mark) for mark in one + other] for one, other in WINDOWS])
    return [
        np.hstack([np.eye(4)[way][:, :, 1:].reshape(len(way), -1), made]).astype(np.float32)
        for way in (marks, np.roll(marks, 4, axis=1))
    ]


def _shape_inputs() -> Array:
    """For each shape sum: its counts of fours, threes and builds, alone and together."""
    fours, rest = np.divmod(np.arange(256), FOUR_WEIGHT)
    threes, builds = np.divmod(rest, THREE_WEIGHT)
    kinds = np.minimum(fours, 2) * 12 + np.minimum(threes, 2) * 4 + np.minimum(builds, 3)
    return np.eye(36, dtype=np.float32)[np.minimum(kinds, 24)][:, 1:25]


_WINDOW_INPUTS, _SHAPE_INPUTS = _window_inputs(), _shape_inputs()


def initial(rng: np.random.Generator, sides: int) -> Parameters:
    """With `sides` 1 both colours share all parameters. With 2, each has its own top layers."""

    def noise(*shape: int, size: float = 1) -> Array:
        return rng.normal(0, size / np.sqrt(shape[-2] if len(shape) > 1 else 1), shape)

    boards = 2 * CHANNELS
    values = {
        "map1": noise(_WINDOW_INPUTS[0].shape[1], 64, size=1.5),
        "map1_bias": np.zeros(64),
        "map2": noise(64, 48),
        "map2_bias": np.zeros(48),
        "map3": noise(sides, 48, CHANNELS, size=0.5),
        "threshold": np.full((sides, CHANNELS), 0.1),
        "shape_tallies": noise(sides, 2, _SHAPE_INPUTS.shape[1], 2) - 2,
        "hidden": noise(sides, boards + 4, HIDDEN, size=0.7),
        "hidden_bias": np.zeros((sides, HIDDEN)),
        "output": noise(sides, HIDDEN, 1, size=0.5),
        "output_bias": np.zeros(sides),
        "move_tally": noise(sides, boards, 1, size=0.5),
        "move_linear": np.zeros((sides, boards, 1)),
        "move_shapes": np.zeros((sides, 2, _SHAPE_INPUTS.shape[1])),
        "move_near": np.zeros((sides, 2 * NEAR_COUNT)),
    }
    return {name: value.astype(np.float32) for name, value in values.items()}


def for_both_sides(parameters: Parameters) -> Parameters:
    """Give each colour its own copy of the top layers, as Renju needs."""
    shapes = initial(np.random.default_rng(), 2)
    return {name: np.broadcast_to(parameters[name], shapes[name].shape).copy() for name in shapes}


def predict(parameters: Parameters, batch: Batch, side: int) -> tuple[Array, Array]:
    """Each sample's value and each cell's move score, both as logits. `side` is the mover."""
    own, theirs = _sides(parameters, side)
    tables = _window_tables(parameters)
    features = anp.concatenate([tables[own], tables[theirs][_SWAPPED]], axis=1)
    channels = times(batch.windows, features - NEUTRAL)
    tallies = tally(channels - _thresholds(parameters, side))

    shape_tables = _shape_tallies(parameters, own)
    sums = anp.concatenate(
        [times(batch.pool, tallies) * CHANNEL_UNIT]
        + [anp.dot(batch.shape_counts[:, who], shape_tables[who]) * SHAPE_UNIT for who in (0, 1)],
        axis=1,
    )
    hidden = relu(anp.dot(sums, parameters["hidden"][own]) + parameters["hidden_bias"][own])
    values = anp.dot(hidden, parameters["output"][own])[:, 0] + parameters["output_bias"][own]

    moves = anp.dot(tallies, parameters["move_tally"][own] / 32)
    moves = moves + anp.dot(channels, parameters["move_linear"][own] / 32)
    return values, moves[:, 0] + times(batch.extras, _move_extras(parameters, own))


def _sides(parameters: Parameters, side: int) -> tuple[int, int]:
    count = len(parameters["map3"])
    return side % count, (1 - side) % count


def _window_tables(parameters: Parameters) -> list[Array]:
    def mapped(inputs: Array) -> Array:
        first = relu(anp.dot(inputs, parameters["map1"]) + parameters["map1_bias"])
        return relu(anp.dot(first, parameters["map2"]) + parameters["map2_bias"])

    summary = mapped(_WINDOW_INPUTS[0]) + mapped(_WINDOW_INPUTS[1])
    summary = (summary - summary[window_number("....", "....")]) * HAS_STONES[:, None]
    shift = float(np.arctanh((NEUTRAL - 32) / 31))
    return [
        rounded(32 + 31 * anp.tanh(anp.dot(summary, parameters["map3"][side]) / 4 + shift))
        for side in range(len(parameters["map3"]))
    ]


def _thresholds(parameters: Parameters, side: int) -> Array:
    """Never negative, so that a cell far from all stones counts for nothing on any board size."""
    order = list(_sides(parameters, side))
    return anp.abs(parameters["threshold"][order]).ravel() * 16


def _shape_tallies(parameters: Parameters, own: int) -> list[Array]:
    share = (anp.tanh(parameters["shape_tallies"][own] / 2) + 1) / 2
    return [rounded(anp.dot(_SHAPE_INPUTS, share[who]) * MOST_TALLY) for who in (0, 1)]


def _move_extras(parameters: Parameters, own: int) -> Array:
    shapes = anp.dot(parameters["move_shapes"][own], _SHAPE_INPUTS.T).ravel()
    return anp.reshape(anp.concatenate([shapes, parameters["move_near"][own]]), EXTRA_COUNT)


def export(parameters: Parameters) -> Weights:
    windows = [table.astype(np.uint8).tobytes() for table in _window_tables(parameters)]
    return Weights(windows, [_export_head(parameters, side) for side in range(len(windows))])


def _export_head(parameters: Parameters, side: int) -> Head:
    channel = np.arange(256)[:, None] - 4 * NEUTRAL
    tallies = tally(channel - _thresholds(parameters, side)).T
    own_shapes, their_shapes = (table.T for table in _shape_tallies(parameters, side))
    value_tables = [*tallies, own_shapes[0], their_shapes[0], own_shapes[1], their_shapes[1]]

    # The boards interleave the two sides' shape tallies; `predict` keeps each side's together.
    boards = 2 * CHANNELS
    order = [*range(boards), boards, boards + 2, boards + 1, boards + 3]
    units = np.array([CHANNEL_UNIT] * boards + [SHAPE_UNIT] * 4)[:, None]
    output = parameters["output"][side][:, 0]
    hidden = np.vstack([parameters["hidden"][side][order] * units, parameters["hidden_bias"][side]])
    hidden = (hidden * abs(output)).T[np.argsort(-output)]

    moves = parameters["move_tally"][side] * tallies + parameters["move_linear"][side] * channel.T
    move_tables, near_tables, move_scale = _export_moves(parameters, side, moves / 32)
    return Head(
        value_tables=np.array(value_tables, int).tolist(),
        hidden=np.round(hidden.astype(float), 6).tolist(),
        raising_units=int((output > 0).sum()),
        bias=round(float(parameters["output_bias"][side]), 6),
        move_tables=move_tables,
        near_tables=near_tables,
        move_scale=move_scale,
    )


def _export_moves(
    parameters: Parameters, side: int, channel_logits: Array
) -> tuple[list[list[int]], list[list[int]], float]:
    """Scale the move logits to bytes whose sum is at least 1 and can never pass 255."""
    tables = _window_tables(parameters)
    features = np.hstack([tables[who] for who in _sides(parameters, side)])
    # Only a freak cell has extreme features on all four lines; clipping those buys finer steps.
    low = (2 * features.min(axis=0) + 2 * NEUTRAL).astype(int)
    high = (2 * features.max(axis=0) + 2 * NEUTRAL).astype(int)
    logits = [
        row[np.clip(np.arange(256), *limits)]
        for row, *limits in zip(channel_logits, low, high, strict=True)
    ]
    logits += np.split(_move_extras(parameters, side), [256, 512, 512 + NEAR_COUNT])
    logits = [row - row.min() for row in logits]
    scale = (254 - len(logits) / 2) / sum(row.max() for row in logits)
    scaled = [np.rint(row * scale).astype(int) for row in logits]
    scaled[0] += 1
    rows = [row.tolist() for row in scaled]
    return rows[:-2], rows[-2:], round(float(scale), 3)
