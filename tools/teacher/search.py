"""The teacher's search of given positions."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from gomoku_core import Board, Point
from tools.teacher.judging import Judge
from tools.teacher.library import AREA, OPINION, RULES, SIZE, call


class Finding(NamedTuple):
    value: float
    """From -1 to 1, for the side to move."""

    moves: list[Point]
    """The likeliest moves, the best first."""


def search(judge: Judge, boards: Sequence[Board], effort: int) -> list[Finding | None]:
    """Search several positions at once, each with about 48 evaluations for a unit of `effort`.

    With no effort it is the network's own opinion. A position that has a forced move or a quick win
    by fours gives None.
    """
    planes, found = np.empty((len(boards), AREA), np.int32), np.zeros((len(boards), 1), OPINION)
    started = [slot for slot, board in enumerate(boards) if _start(slot, board, effort, planes)]
    running = started
    while running:
        opinions = np.ascontiguousarray(judge.opinions(planes[running]))
        steps = zip(running, opinions[:, None], strict=True)
        running = [slot for slot, each in steps if call("step_search", slot, each, planes[slot])]

    findings: list[Finding | None] = [None] * len(boards)
    for slot in started:
        call("conclude_search", slot, found[slot])
        value, cells, chances = found[slot, 0]
        ranked = [int(cells[at]) for at in np.argsort(-chances) if chances[at]]
        findings[slot] = Finding(float(value), [Point(*divmod(at, SIZE)[::-1]) for at in ranked])
    return findings


def _start(slot: int, board: Board, effort: int, planes: np.ndarray) -> int:
    cells = bytes(point.row * SIZE + point.column for point in board.stones)
    rule = RULES.index(board.rule)
    return call("start_search", slot, effort, rule, cells, len(cells), planes[slot])
