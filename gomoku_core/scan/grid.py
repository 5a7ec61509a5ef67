"""Finds which lines of a lattice belong to the board, and how well they show."""

from collections.abc import Sequence
from typing import NamedTuple

from gomoku_core.scan.crossings import ARMS, Crossings
from gomoku_core.scan.lattice import Node

_SHOWS = 0.3
"""The share of the usual contrast at which a line counts as drawn."""

_STONE_RIM = 14


class Grid(NamedTuple):
    crossings: Crossings
    columns: range
    rows: range

    support: float
    """The share of its segments that are drawn, or that stones hide."""

    is_distinct: bool
    """Whether the lines clearly end at its four sides."""

    @property
    def score(self) -> float:
        """The drawn segments less the missing ones."""
        return (2 * self.support - 1) * len(self.columns) * len(self.rows)

    @property
    def nodes(self) -> list[Node]:
        return [(x, y) for y in self.rows for x in self.columns]

    @property
    def cells(self) -> list[Node]:
        """Each cell, by the crossing at its top left."""
        return [(x, y) for y in self.rows[:-1] for x in self.columns[:-1]]


def find_grid(crossings: Crossings, is_whole: bool = False) -> Grid:
    """With `is_whole`, the grid is the whole lattice and is only assessed.

    A frame or a row of labels can lie just where a further line would. So a column of cells belongs
    to the board only if the level lines cross it, and a row only if the upright ones do.
    """
    lattice = crossings.raster.lattice
    columns, rows = range(lattice.columns), range(lattice.rows)
    level = [[_is_joined(crossings, (x, y), (1, 0)) for y in rows] for x in columns[:-1]]
    upright = [[_is_joined(crossings, (x, y), (0, 1)) for x in columns] for y in rows[:-1]]
    for threshold in () if is_whole else (0.25, 0.5, 0.55):
        columns = _best_run(_shares(level, rows), threshold)
        rows = _best_run(_shares(upright, columns), threshold)

    across, down = _shares(level, rows), _shares(upright, columns)
    inside = across[columns[0] : columns[-1]] + down[rows[0] : rows[-1]]
    outside = [0.0]
    for shares, run in ((across, columns), (down, rows)):
        outside += shares[max(0, run[0] - 1) : run[0]] + shares[run[-1] : run[-1] + 1]
    is_distinct = min(inside) > 0.65 and max(outside) < 0.5
    if not is_whole:
        trimmed = _without_margins(crossings, columns, rows)
        is_distinct = is_distinct and trimmed == (columns, rows)
        columns, rows = trimmed
    return Grid(crossings, columns, rows, sum(inside) / len(inside), is_distinct)


def _without_margins(crossings: Crossings, columns: range, rows: range) -> tuple[range, range]:
    """Drop outer bands that are really margins, whose labels look like stones or ends of lines.

    One goes if it shows little evidence, or if it is the weakest band of a grid that is one line
    short of square.
    """
    if min(len(columns), len(rows)) < 5:
        return columns, rows
    evidence = [
        _band_evidence(crossings, [(columns[0], y) for y in rows], (1, 0)),
        _band_evidence(crossings, [(columns[-1], y) for y in rows], (-1, 0)),
        _band_evidence(crossings, [(x, rows[0]) for x in columns], (0, 1)),
        _band_evidence(crossings, [(x, rows[-1]) for x in columns], (0, -1)),
    ]
    drops = [each < 0.7 for each in evidence]
    excess = len(columns) - sum(drops[:2]) - len(rows) + sum(drops[2:])
    if abs(excess) == 1:
        longer = (0, 1) if excess > 0 else (2, 3)
        drops[min(longer, key=lambda side: (drops[side], evidence[side]))] = True
    left, right, top, bottom = drops
    return range(columns[0] + left, columns.stop - right), range(rows[0] + top, rows.stop - bottom)


def _band_evidence(crossings: Crossings, side: list[Node], inward: Node) -> float:
    """The share of an outer line that is there, plus that of plainly drawn lines leading to it."""
    along = abs(inward[1]), abs(inward[0])
    joined = [_is_joined(crossings, node, along) for node in side[:-1]]
    strengths = [
        _strengths(crossings, node, inward)
        for node in side
        if all(crossings.rim(*end).strongest() <= _STONE_RIM for end, _ in _ends(node, inward))
    ]
    plain = [min(each) > 0.5 and max(each) < 1.7 * min(each) for each in strengths]
    return sum(joined) / len(joined) + sum(plain) / max(1, len(plain))


def runs_on(grid: Grid) -> bool:
    """Whether lines go on past a side of the grid, as they do in a picture of part of a board."""
    crossings, columns, rows = grid[:3]
    sides = (
        [(columns[-1], y) for y in rows[1:-1]],
        [(x, rows[-1]) for x in columns[1:-1]],
        [(columns[0], y) for y in rows[1:-1]],
        [(x, rows[0]) for x in columns[1:-1]],
    )
    return any(
        sum(crossings.arm(node, arm) > 0.6 for node in side) > 0.7 * len(side)
        for side, arm in zip(sides, ARMS, strict=True)
    )


def _strengths(crossings: Crossings, node: Node, arm: Node) -> list[float]:
    """How well the line to the next crossing shows, at its ends and in its middle."""
    return [*(crossings.arm(*end) for end in _ends(node, arm)), crossings.middle(node, arm)]


def _is_joined(crossings: Crossings, node: Node, arm: Node) -> bool:
    """Whether a line leads to the next crossing, wherever no stone hides it."""
    if min(_strengths(crossings, node, arm)) > _SHOWS:
        return True
    ends = _ends(node, arm)
    hidden = [end for end, way in ends if crossings.arm(end, way) <= _SHOWS]
    has_stone = (crossings.rim(*end).strongest() > _STONE_RIM for end in hidden or dict(ends))
    if all(has_stone) if hidden else any(has_stone):
        return True
    # Stones that stand in the cells can crowd a line from its sides.
    lattice = crossings.raster.lattice
    return any(
        crossings.rim(x + 0.5, y + 0.5).strongest() > 2 * _STONE_RIM
        for x, y in (node, (node[0] - arm[1], node[1] - arm[0]))
        if 0 <= x < lattice.columns - 1 and 0 <= y < lattice.rows - 1
    )


def _ends(node: Node, arm: Node) -> list[tuple[Node, Node]]:
    """The two crossings of a segment, each with its arm towards the other."""
    return [(node, arm), ((node[0] + arm[0], node[1] + arm[1]), (-arm[0], -arm[1]))]


def _shares(bands: Sequence[Sequence[bool]], lines: range) -> list[float]:
    """For each band of cells, the share of the lines that cross it. Outer lines may be unusual."""
    inner = lines[1:-1] or lines
    return [sum(band[inner.start : inner.stop]) / len(inner) for band in bands]


def _best_run(shares: Sequence[float], threshold: float) -> range:
    """The lines around the run of bands that is furthest above the threshold."""
    best, total, start = (0.0, 0, 0), 0.0, 0
    for index, share in enumerate(shares):
        total += share - threshold
        best = max(best, (total, start, index))
        if total <= 0:
            total, start = 0, index + 1
    return range(best[1], best[2] + 2)
