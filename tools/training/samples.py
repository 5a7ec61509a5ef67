"""Converts labelled games to arrays, keeping the positions that the network would evaluate."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gomoku_core import Board, Point, Rule
from gomoku_core.ai.fours import VcfSearch
from gomoku_core.ai.lines import BLACK, WHITE, Grid
from gomoku_core.ai.network import danger
from gomoku_core.ai.scores import WIN
from gomoku_core.ai.state import NO_CELL, State
from gomoku_core.ai.threats import candidates, threats

EMPTY, OWN, THEIRS, EDGE = range(4)

MAX_MOVES = 4
"""The most scored moves in a label, best first. `NO_CELL` pads a shorter list."""

_FACTS = np.dtype(
    [
        ("game", np.int32),
        ("side", np.int8),
        ("danger", np.int8),
        ("last", np.int16),
        ("earlier", np.int16),
        ("moves", np.int16, MAX_MOVES),
        ("scores", np.int16, MAX_MOVES),
        ("result", np.float32),  # For the mover: 1, 0.5 or 0, and NaN where it is not known.
    ]
)


class Samples(NamedTuple):
    stones: NDArray[np.uint8]
    """EMPTY, OWN or THEIRS from the mover's view, by sample, row and column."""

    shape_sums: NDArray[np.uint8]
    """The shape sums, by sample, side (the mover first) and cell."""

    is_allowed: NDArray[np.bool_]
    """Whether the search would try the move, by sample and cell."""

    facts: NDArray[Any]

    def take(self, chosen: NDArray[Any]) -> "Samples":
        return Samples(*(array[chosen] for array in self))


def load(paths: list[Path], rule: Rule, size: int) -> Samples:
    """Read the games on boards of `size`, with the shapes that they have under `rule`."""
    grid = Grid(rule, size, max_lines=300_000)
    vcf = VcfSearch(grid)
    stones, sums, allowed, facts = bytearray(), bytearray(), bytearray(), []
    for number, game in enumerate(_games(paths, size)):
        for position, scored, is_detour in _labelled_positions(grid, game):
            side, parent = position.side, position.parent
            if position.five_points(BLACK) or position.five_points(WHITE) or not parent:
                continue
            if vcf.plies_to_win(position, threats(position, side)):
                continue
            stones += _stones(position)
            sums += position.shape_sums(side) + position.shape_sums(1 - side)
            their_board = threats(position, 1 - side)
            allowed += candidates(position, their_board).to_bytes(grid.area, "little")
            results = {"black": 1 - side, "white": side, "draw": 0.5}
            result = np.nan if is_detour else results.get(game["result"], np.nan)
            moves, scores = zip(*(scored + [(NO_CELL, -WIN)] * MAX_MOVES)[:MAX_MOVES], strict=True)
            recent = position.last, parent.last
            facts.append((number, side, danger(their_board), *recent, moves, scores, result))
    return Samples(
        np.frombuffer(stones, np.uint8).reshape(-1, size, size),
        np.frombuffer(sums, np.uint8).reshape(-1, 2, grid.area),
        np.frombuffer(allowed, np.uint8).reshape(-1, grid.area) > 0,
        np.array(facts, _FACTS),
    )


def _games(paths: list[Path], size: int) -> Iterator[dict[str, Any]]:
    for path in paths:
        with path.open() as lines:
            # A last line with no line break is still being written.
            games = (json.loads(line) for line in lines if line.endswith("\n"))
            yield from (game for game in games if game["size"] == size)


def _labelled_positions(
    grid: Grid, game: dict[str, Any]
) -> Iterator[tuple[State, list[tuple[int, int]], bool]]:
    def cells(names: str) -> list[int]:
        return [grid.cell(Point.parse(name)) for name in names.split()]

    line = [State.of(grid, Board(grid.rule, grid.size))]
    for cell in cells(game["moves"]):
        line.append(line[-1].after(cell))
    for ply, detour, *ranking in game["labels"]:
        position = line[ply]
        for cell in cells(detour):
            position = position.after(cell)
        moves = cells(" ".join(ranking[::2]))
        yield position, list(zip(moves, ranking[1::2], strict=True)), bool(detour)


def _stones(position: State) -> bytes:
    rows = "".join(line.text for line in position.lines[: position.grid.size]).encode()
    marks = b".XO" if position.side == BLACK else b".OX"
    return rows.translate(bytes.maketrans(marks, bytes([EMPTY, OWN, THEIRS])), b"|")
