"""Converts fitted parameters to the tables that the engine reads."""

import numpy as np

from gomoku_core.ai.weights import DISTANCES, HeadWeights, Weights
from tools.training import model
from tools.training.boards import Array
from tools.training.model import DANGERS, TALLY_UNIT, Parameters


def export(parameters: Parameters) -> Weights:
    windows = [table.astype(np.uint8).tobytes() for table in model.window_tables(parameters)]
    heads = [
        [_export_head(model.heads_of(parameters, side), danger) for danger in range(DANGERS)]
        for side in range(len(windows))
    ]
    return Weights(windows, model.halos_of(parameters).astype(int).tolist(), heads)


def _export_head(heads: Parameters, danger: int) -> HeadWeights:
    output = heads["output"][danger]
    hidden = np.vstack([heads["hidden"][danger] * TALLY_UNIT, heads["hidden_bias"][danger]])
    hidden = (hidden * abs(output)).T[np.argsort(-output)]

    logits = model.move_tables(heads)
    move_scale = float(model.move_scales(logits)[danger])
    *move_tables, near_last, near_earlier = _as_bytes(logits[danger] * move_scale)
    move_tables[0] += 1  # So that every empty cell scores at least 1.
    tallies = np.rint(model.value_tables(heads)[danger])
    return HeadWeights(
        value_tables=[table.tobytes().hex() for table in _as_bytes(tallies)],
        hidden=np.round(hidden.astype(float), 6).tolist(),
        raising_units=int((output > 0).sum()),
        bias=round(float(heads["output_bias"][danger]), 6),
        move_tables=[table.tobytes().hex() for table in move_tables],
        near_tables=[near_last[:DISTANCES].tolist(), near_earlier[:DISTANCES].tolist()],
        move_scale=round(move_scale, 3),
    )


def _as_bytes(tables: Array) -> Array:
    """Round the tables to bytes, shifting each so that its lowest entry is 0."""
    return np.rint(tables - tables.min(axis=1, keepdims=True)).astype(np.uint8)
