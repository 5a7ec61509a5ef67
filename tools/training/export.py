"""From fitted parameters to the tables that the engine reads."""

import numpy as np

from gomoku_core.ai.weights import CHANNELS, HeadWeights, Weights
from tools.training import model
from tools.training.batches import DANGERS
from tools.training.model import CHANNEL_UNIT, NEUTRAL, SHAPE_UNIT, Parameters
from tools.training.operations import Array, tally


def export(parameters: Parameters) -> Weights:
    windows = [table.astype(np.uint8).tobytes() for table in model.window_tables(parameters)]
    heads = [
        [
            _export_head(
                model.head_of(parameters, side, danger), model.thresholds_of(parameters, side)
            )
            for danger in range(DANGERS)
        ]
        for side in range(len(windows))
    ]
    return Weights(windows, model.halos_of(parameters).astype(int).tolist(), heads)


def _export_head(head: Parameters, thresholds: Array) -> HeadWeights:
    channel = np.arange(256)[:, None] - 4 * NEUTRAL
    tallies = tally(channel - thresholds).T
    own_shapes, their_shapes = (table.T for table in model.shape_tallies(head))
    value_tables = [*tallies, own_shapes[0], their_shapes[0], own_shapes[1], their_shapes[1]]

    # The boards interleave the two sides' shape tallies; `predict` keeps each side's together.
    boards = 2 * CHANNELS
    order = [*range(boards), boards, boards + 2, boards + 1, boards + 3]
    units = np.array([CHANNEL_UNIT] * boards + [SHAPE_UNIT] * 4)[:, None]
    output = head["output"][:, 0]
    hidden = np.vstack([head["hidden"][order] * units, head["hidden_bias"]])
    hidden = (hidden * abs(output)).T[np.argsort(-output)]

    (*move_tables, near_last, near_earlier), move_scale = _as_bytes(
        model.move_tables_of(head, thresholds)
    )
    return HeadWeights(
        value_tables=[table.astype(np.uint8).tobytes().hex() for table in value_tables],
        hidden=np.round(hidden.astype(float), 6).tolist(),
        raising_units=int((output > 0).sum()),
        bias=round(float(head["output_bias"]), 6),
        move_tables=[table.tobytes().hex() for table in move_tables],
        near_tables=[near_last.tolist(), near_earlier.tolist()],
        move_scale=move_scale,
    )


def _as_bytes(tables: list[Array]) -> tuple[list[Array], float]:
    """The tables, with a sum of at least 1 for any cell, and their scale."""
    scale, logits = model.move_scale_of(tables), [row for rows in tables for row in rows]
    scaled = [np.rint((row - row.min()) * scale).astype(np.uint8) for row in logits]
    scaled[0] += 1
    return scaled, round(float(scale), 3)
