"""Labelled positions, and their files: records of one size, with nothing between them."""

from pathlib import Path
from typing import Any, Final, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from gomoku_core.ai.lines import BLACK
from gomoku_core.ai.network import danger
from gomoku_core.ai.state import State
from gomoku_core.ai.threats import candidates, threats
from tools.teacher.library import AREA, OPINION, SIZE

EMPTY, OWN, THEIRS, EDGE = range(4)

SAMPLE: Final = np.dtype(
    [
        ("stones", np.uint8, (SIZE, SIZE)),  # EMPTY, OWN or THEIRS, from the mover's view.
        ("shape_sums", np.uint8, (2, AREA)),  # The mover's come first.
        ("is_allowed", np.uint8, AREA),  # Not zero where the search would try a move.
        ("game", np.uint32),
        ("side", np.uint8),
        ("danger", np.uint8),
        ("last", np.uint8),
        ("earlier", np.uint8),
        ("is_leaf", np.bool_),  # The search needed only its value, and not its moves.
        ("label", OPINION),
    ]
)

Samples: TypeAlias = NDArray[Any]


class Found(NamedTuple):
    """A position to label. It has at least two moves."""

    position: State
    game: int
    is_leaf: bool


def sample_of(found: Found, label: np.void) -> Samples:
    position = found.position
    side, their_board = position.side, threats(position, 1 - position.side)
    fields = (
        np.frombuffer(_stones(position), np.uint8).reshape(SIZE, SIZE),
        [np.frombuffer(position.shape_sums(each), np.uint8) for each in (side, 1 - side)],
        np.frombuffer(candidates(position, their_board).to_bytes(AREA, "little"), np.uint8),
        found.game,
        side,
        danger(their_board),
        *reversed(moves_to(position)[-2:]),
        found.is_leaf,
        label,
    )
    return np.array(fields, SAMPLE)


def load(path: Path) -> Samples:
    """Map a file into memory, but for a last record that is still being written."""
    return np.memmap(path, SAMPLE, "r", shape=path.stat().st_size // SAMPLE.itemsize)


def moves_to(position: State) -> list[int]:
    """The cells played since the empty board."""
    return [*moves_to(position.parent), position.last] if position.parent else []


def _stones(position: State) -> bytes:
    rows = "".join(line.text for line in position.lines[:SIZE]).encode()
    marks = b".XO" if position.side == BLACK else b".OX"
    return rows.translate(bytes.maketrans(marks, bytes([EMPTY, OWN, THEIRS])), b"|")
