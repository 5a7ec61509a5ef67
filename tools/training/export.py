"""Converts fitted parameters to the tables that the engine reads."""

import numpy as np

from gomoku_core import Color, Rule
from gomoku_core.ai.weights import DISTANCES, HeadWeights, Weights
from tools.training import model
from tools.training.boards import Array
from tools.training.model import DANGERS, ERROR_UNITS, TALLY_UNIT, Parameters
from tools.training.windows import halo_kinds


def export(parameters: Parameters, rule: Rule) -> Weights:
    # The engine uses only the differences between windows, so any offset makes them bytes.
    windows = [
        np.column_stack([halo_kinds(rule, color), 128 + table]).astype(np.uint8).tobytes()
        for color, table in zip(Color, model.window_tables(parameters), strict=False)
    ]
    heads = [
        [_export_head(model.heads_of(parameters, side), danger) for danger in range(DANGERS)]
        for side in range(len(windows))
    ]
    halos = np.rint(parameters["halos"] * model.HALO_UNIT).astype(int)
    return Weights(windows, halos.tolist(), heads)


def _export_head(heads: Parameters, danger: int) -> HeadWeights:
    output = heads["output"][danger]
    hidden = np.vstack([heads["hidden"][danger] * TALLY_UNIT, heads["hidden_bias"][danger]]).T
    for_error, for_value = np.split(hidden, [ERROR_UNITS])
    for_value = (for_value * abs(output)[:, None])[np.argsort(-output)]

    logits = model.move_tables(heads)
    move_scale = float(model.move_scales(logits)[danger])
    *move_tables, near_earlier, near_last = _as_bytes(logits[danger] * 2 * move_scale)
    move_tables[0] += 2  # So that every empty cell scores at least 1.
    tallies = np.rint(model.value_tables(heads)[danger])
    return HeadWeights(
        value_tables=[table.tobytes().hex() for table in _as_bytes(tallies)],
        hidden=np.vstack([for_error / ERROR_UNITS, for_value]).astype(float).round(6).tolist(),
        error_units=ERROR_UNITS,
        raising_units=int((output > 0).sum()),
        bias=round(float(heads["output_bias"][danger]), 6),
        least_error=model.LEAST_ERROR,
        move_tables=[table.tobytes().hex() for table in move_tables],
        near_tables=[near_last[:DISTANCES].tolist(), near_earlier[:DISTANCES].tolist()],
        move_scale=round(move_scale, 3),
    )


def _as_bytes(tables: Array) -> Array:
    """Round the tables to bytes, shifting each so that its lowest entry is 0."""
    return np.rint(tables - tables.min(axis=1, keepdims=True)).astype(np.uint8)
