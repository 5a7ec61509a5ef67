"""The network of `gomoku_core.ai.network` in a form that can be differentiated.

Window features are not fitted one by one, since most windows are rare: a small network maps
each window to its features, and only its results are exported. Rounding happens here as it
will in play.
"""

from typing import NamedTuple, TypeAlias

import autograd.numpy as anp
import numpy as np

from gomoku_core import Color, Rule
from gomoku_core.ai.lines import FOUR_WEIGHT, THREE_WEIGHT
from gomoku_core.ai.shapes import shapes_for
from gomoku_core.ai.weights import CHANNELS, DISTANCES, window_number
from tools.training.batches import (
    DANGERS,
    EXTRA_COUNT,
    HALO_SHAPE,
    HAS_STONES,
    MARKS,
    WINDOWS,
    Batch,
)
from tools.training.operations import MOST_TALLY, Array, relu, rounded, tally, times, weighed

Parameters: TypeAlias = dict[str, Array]

HIDDEN = 32
MOVE_TABLES = 2 * CHANNELS + 4
NEUTRAL = 20  # The features of a window with no stone in it.
CHANNEL_UNIT, SHAPE_UNIT = 1 / 200, 1 / 100  # Bring the sums near 1 for the hidden layer.
HALO_UNITS = np.array([8, 4, 4], np.float32)[:, None, None]
USUAL_CHANNELS = 36, 196  # Move scores ignore what lies beyond, which buys them finer steps.

_SWAP = str.maketrans("XO", "OX")
_SWAPPED = np.array([window_number(*(half.translate(_SWAP) for half in w)) for w in WINDOWS])


class Prediction(NamedTuple):
    values: Array
    """A logit for each sample."""

    moves: Array
    """A logit for each cell and sample."""

    channels: Array
    """What the bytes of the features would be."""

    rounding: Array
    """The variance that the move logits will gain when their tables become bytes."""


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
    head = {
        "shape_tallies": noise(sides, 2, _SHAPE_INPUTS.shape[1], 2) - 2,
        "hidden": noise(sides, boards + 4, HIDDEN, size=0.7),
        "hidden_bias": np.zeros((sides, HIDDEN)),
        "output": noise(sides, HIDDEN, 1, size=0.5),
        "output_bias": np.zeros(sides),
        "move_tally": noise(sides, boards, 1, size=0.5),
        "move_linear": np.zeros((sides, boards, 1)),
        "move_shapes": np.zeros((sides, 2, _SHAPE_INPUTS.shape[1])),
        "move_near": np.zeros((sides, 2 * DISTANCES)),
    }
    values = {
        "map1": noise(_WINDOW_INPUTS[0].shape[1], 64, size=1.5),
        "map1_bias": np.zeros(64),
        "map2": noise(64, 48),
        "map2_bias": np.zeros(48),
        "map3": noise(sides, 48, CHANNELS, size=0.5),
        "halos": np.zeros((sides, *HALO_SHAPE, CHANNELS)),
        "threshold": np.full((sides, CHANNELS), 0.1),
        **head,
        **{f"{name}_by_danger": np.zeros((DANGERS, *part.shape)) for name, part in head.items()},
    }
    return {name: value.astype(np.float32) for name, value in values.items()}


def for_both_sides(parameters: Parameters) -> Parameters:
    """Give each colour its own copy of the top layers, as Renju needs."""
    shapes = initial(np.random.default_rng(), 2)
    return {name: np.broadcast_to(parameters[name], shapes[name].shape).copy() for name in shapes}


def predict(parameters: Parameters, batch: Batch) -> Prediction:
    """All of `batch` must have the same side to move."""
    count, side = len(batch.facts), batch.facts["side"][0]
    own, theirs = _sides(parameters, side)
    tables, halos = window_tables(parameters), halos_of(parameters)
    windows = anp.concatenate([tables[own], tables[theirs][_SWAPPED]], axis=1)
    gains = anp.concatenate([halos[own], halos[theirs][::-1]], axis=3)
    channels = times(batch.windows, windows - NEUTRAL)
    channels = channels + times(batch.halos, anp.reshape(gains, (-1, 2 * CHANNELS)))
    channels = anp.reshape(channels, (-1, count, 2 * CHANNELS))
    thresholds = thresholds_of(parameters, side)
    tallies = tally(channels - thresholds)

    heads = [head_of(parameters, own, danger) for danger in range(DANGERS)]
    dangers = np.eye(DANGERS, dtype=np.float32)[batch.facts["danger"]]
    sums = anp.sum(tallies, axis=0) * CHANNEL_UNIT
    values = anp.sum(anp.stack([_values(head, sums, batch) for head in heads], 1) * dangers, 1)

    moves = times(batch.extras, anp.concatenate([_move_extras(head) for head in heads]))
    moves = anp.reshape(moves, (-1, count))
    for name, boards in (("move_tally", tallies), ("move_linear", channels)):
        weights = anp.dot(dangers, anp.stack([head[name][:, 0] for head in heads]))
        moves = moves + weighed(boards, weights / 32)

    move_tables = [move_tables_of(head, thresholds) for head in heads]
    variances = anp.stack([MOVE_TABLES / 12 / move_scale_of(each) ** 2 for each in move_tables])
    rounding = anp.mean(anp.dot(dangers, variances))
    return Prediction(values, moves, channels + 4 * NEUTRAL, rounding)


def _values(head: Parameters, channel_sums: Array, batch: Batch) -> Array:
    shape_sums = [
        anp.dot(batch.shape_counts[:, who], table) * SHAPE_UNIT
        for who, table in enumerate(shape_tallies(head))
    ]
    sums = anp.concatenate([channel_sums, *shape_sums], axis=1)
    hidden = relu(anp.dot(sums, head["hidden"]) + head["hidden_bias"])
    return anp.dot(hidden, head["output"])[:, 0] + head["output_bias"]


def head_of(parameters: Parameters, own: int, danger: int) -> Parameters:
    """A head is what all have in common, and a little more: the rarer dangers have few samples."""
    names = [name for name in parameters if f"{name}_by_danger" in parameters]
    return {n: parameters[n][own] + parameters[f"{n}_by_danger"][danger, own] for n in names}


def halos_of(parameters: Parameters) -> Array:
    return rounded(parameters["halos"] * HALO_UNITS)


def _sides(parameters: Parameters, side: int) -> tuple[int, int]:
    count = len(parameters["map3"])
    return side % count, (1 - side) % count


def window_tables(parameters: Parameters) -> list[Array]:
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


def thresholds_of(parameters: Parameters, side: int) -> Array:
    """Never negative, so that a cell far from all stones counts for nothing on any board size."""
    order = list(_sides(parameters, side))
    return anp.abs(parameters["threshold"][order]).ravel() * 16


def shape_tallies(head: Parameters) -> list[Array]:
    share = (anp.tanh(head["shape_tallies"] / 2) + 1) / 2
    return [rounded(anp.dot(_SHAPE_INPUTS, share[who]) * MOST_TALLY) for who in (0, 1)]


def _move_extras(head: Parameters) -> Array:
    shapes = anp.dot(head["move_shapes"], _SHAPE_INPUTS.T).ravel()
    return anp.reshape(anp.concatenate([shapes, head["move_near"]]), EXTRA_COUNT)


def move_tables_of(head: Parameters, thresholds: Array) -> list[Array]:
    """As logits, a table a row: those for the channels, for the shape sums and for nearness."""
    channel = np.clip(np.arange(256, dtype=np.float32), *USUAL_CHANNELS)[:, None] - 4 * NEUTRAL
    moves = head["move_tally"] * tally(channel - thresholds).T + head["move_linear"] * channel.T
    shapes = anp.dot(head["move_shapes"], _SHAPE_INPUTS.T)
    return [moves / 32, shapes, anp.reshape(head["move_near"], (2, DISTANCES))]


def move_scale_of(tables: list[Array]) -> Array:
    """The finest at which a cell's entries, each rounded, can never add up to more than a byte."""
    spans = (anp.sum(anp.max(rows, axis=1) - anp.min(rows, axis=1)) for rows in tables)
    return (254 - MOVE_TABLES / 2) / sum(spans)
