"""The network of `gomoku_core.ai.network`, in a differentiable form for training.

Most windows are rare, so their features are not fitted one by one: a small network maps each window
to its features, and only its outputs are exported. The channels' activations are fitted too, as
piecewise linear curves. Windows and tallies are rounded here as they will be in play.
"""

from itertools import product
from typing import NamedTuple, TypeAlias

import autograd.numpy as anp
import numpy as np
from autograd.extend import defvjp, primitive
from autograd.tracer import getval

from gomoku_core import Color, Rule
from gomoku_core.ai.features import CELL_BYTES
from gomoku_core.ai.lines import FOUR_WEIGHT, THREE_WEIGHT
from gomoku_core.ai.weights import CHANNELS, DISTANCES, NEUTRAL_CHANNEL, distance_number
from tools.teacher.library import AREA
from tools.training import boards, windows
from tools.training.boards import REACH, Array
from tools.training.samples import Samples

Parameters: TypeAlias = dict[str, Array]

DANGERS, VALUE_UNITS, ERROR_UNITS = 4, 24, 6
MOVE_TABLES = CELL_BYTES + 4
TALLY_UNIT = 1 / 128  # Brings the tallies near 1 for the hidden layer.
MIN_TALLY, MAX_TALLY = -20, 140  # Their span, times 400 cells, stays below Adler-32's modulus.
HALO_UNIT, WINDOW_UNIT = 5, 16  # The steps of a channel for each 1 of a parameter.
USUAL_CHANNELS = 16, 224  # Move scores clip channels to this range, which allows finer steps.
LEAST_ERROR = 0.05
_KNOT_GAP = 8


class Prediction(NamedTuple):
    values: Array
    """A logit for each sample."""

    errors: Array
    """The expected distance of each from the label."""

    moves: Array
    """A logit for each sample and cell."""

    overflow: Array
    """The overflow penalty: see `boards.read`."""

    rounding: Array
    """The variance that the move logits will gain when their tables become bytes."""

    units: Array
    """The hidden units' inputs, by danger, sample and unit."""


@primitive
def rounded(values: Array) -> Array:
    """Round, with a straight-through gradient."""
    return np.rint(values)


@primitive
def relu(values: Array, leak: float = 0) -> Array:
    """With a `leak`, a unit that is off still learns, so it does not stay off for good."""
    return np.maximum(values, leak * values)


@primitive
def layer(inputs: Array, weights: Array) -> Array:
    """Multiply matrices in single precision. Autograd's own product is several times slower."""
    return inputs @ weights


@primitive
def swapped(table: Array) -> Array:
    """Reorder a table of windows so that the colours are exchanged."""
    return table[windows.SWAPPED]


defvjp(swapped, lambda _, table: swapped)
defvjp(rounded, lambda _, values: lambda gradient: gradient)
defvjp(relu, lambda _, values, leak=0: lambda slope: np.where(values > 0, slope, leak * slope))
defvjp(
    layer,
    lambda _, inputs, weights: lambda gradient: gradient.astype(np.float32, copy=False) @ weights.T,
    lambda _, inputs, weights: lambda gradient: inputs.T @ gradient.astype(np.float32, copy=False),
)


def _shape_inputs() -> Array:
    """One-hot encode each shape sum by its counts of fours, threes and builds."""
    fours, rest = np.divmod(np.arange(256), FOUR_WEIGHT)
    threes, builds = np.divmod(rest, THREE_WEIGHT)
    kinds = np.minimum(fours, 2) * 12 + np.minimum(threes, 2) * 4 + np.minimum(builds, 3)
    return np.eye(25, dtype=np.float32)[1:, np.minimum(kinds, 24)]


def _ramps(lowest: int, highest: int) -> Array:
    """Build the curves' basis: a ramp of height 1 per knot, zero at the neutral channel value."""
    knots = np.arange(lowest, highest, _KNOT_GAP)[:, None]
    ramps = np.clip((np.arange(256) - knots) / _KNOT_GAP, 0, 1)
    return (ramps - ramps[:, [NEUTRAL_CHANNEL]]).astype(np.float32)


_WINDOW_INPUTS = [
    np.pad(way, ((0, 0), (0, 1)), constant_values=1) for way in windows.descriptions()
]
_SHAPE_INPUTS, _NEAR_INPUTS = _shape_inputs(), np.eye(DISTANCES, 256, dtype=np.float32)
_VALUE_RAMPS, _MOVE_RAMPS = _ramps(0, 256), _ramps(*USUAL_CHANNELS)
_HALO_DISTANCES = [distance_number(*at) for at in product(range(-REACH, REACH + 1), repeat=2)]
_HALO_SPREAD = np.eye(max(_HALO_DISTANCES) + 1, dtype=np.float32)[_HALO_DISTANCES]
_IS_OWN_TABLE = np.array([1] * CHANNELS + [0] * CHANNELS + [1, 0] * 2)

# The value's activations start as squares, which reward a point where several lines meet.
_SQUARE = np.diff(np.minimum(np.maximum(np.arange(0, 257, 8) - NEUTRAL_CHANNEL, 0) ** 2 / 96, 120))


def initial(rng: np.random.Generator, sides: int) -> Parameters:
    """Return random parameters.

    With `sides` 1 the colours share all, and with 2 not the top layers.
    """

    def noise(*shape: int, size: float = 1) -> Array:
        return rng.normal(0, size / np.sqrt(shape[-2]), shape)

    units = ERROR_UNITS + VALUE_UNITS
    head = {
        "value_rises": np.zeros((sides, CELL_BYTES, len(_VALUE_RAMPS))),
        "shape_tallies": noise(sides, 4, len(_SHAPE_INPUTS), size=0.4) - 2,
        "hidden": noise(sides, CELL_BYTES + 4, units, size=0.5),
        "hidden_bias": np.zeros((sides, units)),
        "output": noise(sides, VALUE_UNITS, 1, size=0.5)[..., 0],
        "output_bias": np.zeros(sides),
        "move_tally": noise(sides, CELL_BYTES, 1, size=0.5),
        "move_rises": np.zeros((sides, CELL_BYTES, len(_MOVE_RAMPS))),
        "move_shapes": np.zeros((sides, 2, len(_SHAPE_INPUTS))),
        "move_near": np.zeros((sides, 2, DISTANCES)),
    }
    values = {
        "map1": noise(_WINDOW_INPUTS[0].shape[1], 64, size=1.5),
        "map2": noise(64, 48, size=0.7),
        "map2_bias": np.zeros(48),
        "map3": noise(sides, 48, CHANNELS, size=0.4),
        "halos": np.zeros((sides, 2, windows.HALO_KINDS, _HALO_SPREAD.shape[1], CHANNELS)),
        **head,
        **{
            f"{name}_by_danger": np.zeros((sides, DANGERS, *part.shape[1:]))
            for name, part in head.items()
        },
    }
    return {name: value.astype(np.float32) for name, value in values.items()}


def for_both_sides(parameters: Parameters) -> Parameters:
    """Give each colour its own copy of the top layers, as Renju needs."""
    shapes = initial(np.random.default_rng(), 2)
    return {name: np.broadcast_to(parameters[name], shapes[name].shape).copy() for name in shapes}


def predict(parameters: Parameters, rule: Rule, samples: Samples, leak: float = 0) -> Prediction:
    """Run the network on `samples`. If the colours differ, all must have the same side to move."""
    side, sides = int(samples["side"][0]), len(parameters["map3"])
    own, theirs = side % sides, (1 - side) % sides
    tables, halos = window_tables(parameters), parameters["halos"] * HALO_UNIT
    features = anp.concatenate([tables[own], swapped(tables[theirs])], axis=1)
    gains = anp.matmul(_HALO_SPREAD, anp.concatenate([halos[own], halos[theirs][::-1]], axis=3))
    own_kinds, their_kinds = (windows.halo_kinds(rule, list(Color)[each]) for each in (own, theirs))
    inputs = boards.inputs_of(samples, np.column_stack([own_kinds, swapped(their_kinds)]))

    heads = heads_of(parameters, own)
    tallies, logits = value_tables(heads), move_tables(heads)
    blank = np.zeros((DANGERS, CELL_BYTES + 4, 256), np.float32)
    first, second = anp.split(tallies, [CELL_BYTES + 2], axis=1)
    first = anp.concatenate([first, blank[:, :2]], axis=1)
    second = anp.concatenate([blank[:, 4:], second, blank[:, :2]], axis=1)
    slopes = np.gradient(np.stack([getval(first), getval(logits), blank], axis=3), axis=2)
    activations = anp.stack([rounded(first), logits, rounded(second)], axis=3)
    results = boards.read(features, gains, activations, slopes, inputs)

    dangers = np.eye(DANGERS, dtype=np.float32)[samples["danger"]]
    moves, sums, overflow = anp.split(results, [AREA, AREA + CELL_BYTES + 4], axis=1)
    units = anp.matmul(sums * TALLY_UNIT, heads["hidden"]) + heads["hidden_bias"][:, None]
    for_error, for_value = anp.split(relu(units, leak), [ERROR_UNITS], axis=2)
    values = anp.sum(for_value * heads["output"][:, None], axis=2).T + heads["output_bias"]
    errors = anp.sum(anp.mean(for_error, axis=2).T * dangers, axis=1)
    rounding = anp.dot(dangers.mean(axis=0), (MOVE_TABLES / 4 + 1) / 12 / move_scales(logits) ** 2)
    return Prediction(
        anp.sum(values * dangers, 1),
        LEAST_ERROR + anp.abs(errors),
        moves,
        overflow,
        rounding,
        units,
    )


def heads_of(parameters: Parameters, own: int) -> Parameters:
    """Return each danger's head: shared parameters plus an offset, as some have few samples."""
    names = [name for name in parameters if f"{name}_by_danger" in parameters]
    return {n: parameters[n][own] + parameters[f"{n}_by_danger"][own] / 2 for n in names}


def window_tables(parameters: Parameters) -> list[Array]:
    """For each side, what each window adds to its point's channels."""
    one_way, other_way = (relu(layer(way, parameters["map1"])) for way in _WINDOW_INPUTS)
    summary = relu(layer(one_way + other_way, parameters["map2"]) + parameters["map2_bias"])
    tables = []
    for side in range(len(parameters["map3"])):
        features = layer(summary, parameters["map3"][side])
        features = (features - features[windows.NUMBER_BY_CODE[0]]) * windows.HAS_STONES[:, None]
        tables.append(rounded(anp.clip(WINDOW_UNIT * features, -127, 127)))
    return tables


def value_tables(heads: Parameters) -> Array:
    """Build the value's tables, by danger, board and byte. Cells far from all stones add zero."""
    channels = anp.dot(_SQUARE + 2 * heads["value_rises"], _VALUE_RAMPS)
    shares = (anp.tanh(heads["shape_tallies"] / 2) + 1) / 2
    shapes = anp.dot(shares, _SHAPE_INPUTS) * MAX_TALLY
    return anp.concatenate([anp.clip(channels, MIN_TALLY, MAX_TALLY), shapes], axis=1)


def move_tables(heads: Parameters) -> Array:
    """Build the move logits' tables for channels, shape sums and nearness, by danger and byte."""
    square = _SQUARE[USUAL_CHANNELS[0] // _KNOT_GAP : USUAL_CHANNELS[1] // _KNOT_GAP]
    rises = heads["move_tally"] * square / 32 + heads["move_rises"] / 8
    inputs = (
        (rises, _MOVE_RAMPS),
        (heads["move_shapes"], _SHAPE_INPUTS),
        (heads["move_near"], _NEAR_INPUTS),
    )
    return anp.concatenate([anp.dot(*each) for each in inputs], axis=1)


def move_scales(tables: Array) -> Array:
    """Return for each danger the largest scale at which each half's rounded sum still fits a byte.

    The halves are averaged, so their tables are stored at twice this scale.
    """
    spans = anp.max(tables, axis=2) - anp.min(tables, axis=2)
    widest = anp.maximum(anp.dot(spans, _IS_OWN_TABLE), anp.dot(spans, 1 - _IS_OWN_TABLE))
    return (253 - MOVE_TABLES / 4) / widest / 2
