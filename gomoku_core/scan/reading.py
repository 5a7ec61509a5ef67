"""Chooses the picture's best grid, reads it, and says what is doubtful."""

from collections.abc import Iterable
from typing import NamedTuple

from gomoku_core.errors import GomokuError
from gomoku_core.rules import DEFAULT_SIZE, SIZES, Color, Point, Position
from gomoku_core.scan.cells import read_cells
from gomoku_core.scan.colors import Findings
from gomoku_core.scan.corners import aligned, in_order, lattices_within
from gomoku_core.scan.crossings import Crossings
from gomoku_core.scan.grid import Grid, find_grid, runs_on
from gomoku_core.scan.lattice import Corners, Lattice, Node, Raster
from gomoku_core.scan.lines import find_lattices
from gomoku_core.scan.pixels import Picture
from gomoku_core.scan.stones import read_stones
from gomoku_core.steps import Steps

_MIN_SUPPORT = 0.65
_NODE_BUDGET = 1500
"""No further lattice is tried once this many crossings have been examined."""


class Reading(NamedTuple):
    size: int
    position: Position

    unsure: frozenset[Point]
    """Points that may be wrong. They include the four corners if the grid is unsure."""

    is_grid_unsure: bool
    """Whether the size may be wrong, or the whole position shifted."""

    corners: Corners
    """Where the grid's outer lines meet in the picture."""


def read_position(
    picture: Picture, corners: Corners | None = None, size: int | None = None
) -> Steps[Reading]:
    """Read a screenshot or, between `corners`, a photograph. `size` is found if it is not given."""
    if size is not None and size not in SIZES:
        raise GomokuError("board.size", size=size, smallest=SIZES[0], largest=SIZES[-1])
    if corners:
        grid = yield from _grid_between(picture, in_order(corners), size)
    else:
        grid = yield from _best_grid(picture, (yield from find_lattices(picture)))
    if not grid:
        raise GomokuError("scan.no_board_there" if corners else "scan.no_board")
    found = read_stones(grid, is_photograph=bool(corners))
    yield None
    is_plain = len(found.stones) >= 4 * (len(found.unsure) + 1)
    in_cells = Findings({}, set()) if is_plain else read_cells(grid)
    if found.stones or in_cells.stones:
        on_lines, between_lines = _weights(found, in_cells)
        uses_cells = between_lines > on_lines
        is_settled = min(on_lines, between_lines) < 0.6 * max(on_lines, between_lines)
    else:
        lines = len(grid.columns)
        uses_cells = lines - 1 == size if size else lines in (DEFAULT_SIZE + 1, SIZES[-1] + 1)
        is_settled = bool(size) or lines in (DEFAULT_SIZE, 19)
    reading = _on_board(grid, in_cells if uses_cells else found, uses_cells, is_settled)
    if size and size != reading.size:
        raise GomokuError("scan.other_size", size=size, found=reading.size)
    return reading


def _weights(on_crossings: Findings, in_cells: Findings) -> tuple[float, float]:
    """The evidence for each reading. A stone reaches into its four cells, which do not count."""
    sure = on_crossings.stones.keys() - on_crossings.unsure
    touched = {(x - dx, y - dy) for x, y in sure for dx in (0, 1) for dy in (0, 1)}

    def weight(nodes: Iterable[Node], unsure: set[Node]) -> float:
        return sum(0.2 if node in unsure else 1 for node in nodes)

    cells = in_cells.stones.keys() - touched
    return weight(on_crossings.stones, on_crossings.unsure), weight(cells, in_cells.unsure)


def _best_grid(picture: Picture, lattices: Iterable[Lattice]) -> Steps[Grid | None]:
    best, examined = None, 0
    for lattice in lattices:
        grid = yield from _grid_in(picture, lattice)
        is_board = grid.support > _MIN_SUPPORT and min(len(grid.columns), len(grid.rows)) >= 7
        if is_board and (not best or grid.score > best.score):
            best = grid
        examined += lattice.columns * lattice.rows
        if examined > _NODE_BUDGET or (best and _is_clear(best)):
            break
    if best and not _is_clear(best):
        # On a crowded board, the gaps between the stones can show better than the lines do.
        columns, rows, lattice = best.columns, best.rows, best.crossings.raster.lattice
        corners = lattice.outline(
            columns[0] - 1.5, rows[0] - 1.5, columns[-1] + 1.5, rows[-1] + 1.5
        )
        between = Lattice(corners, len(columns) + 3, len(rows) + 3)
        if _is_clear(other := (yield from _grid_in(picture, between))):
            return other
    return best


def _grid_in(picture: Picture, lattice: Lattice, is_whole: bool = False) -> Steps[Grid]:
    yield None
    raster = Raster(picture, lattice)
    yield None
    return find_grid(Crossings(raster), is_whole=is_whole)


def _grid_between(picture: Picture, corners: Corners, size: int | None) -> Steps[Grid | None]:
    """Trust the lines that show. Failing that, trust the corners and the size."""
    lattices = lattices_within(picture, corners)[:2]
    best = yield from _best_grid(picture, (aligned(picture, each) for each in lattices))
    if not size or (best and _is_clear(best)):
        return best
    grids = []
    for lines in (size, size + 1):
        is_dark = not lattices or lattices[0].has_dark_lines
        lattice = aligned(picture, Lattice(corners, lines, lines, is_dark))
        grids.append((yield from _grid_in(picture, lattice, is_whole=True)))
        if _is_clear(grids[-1]):
            break
    best = max(grids, key=lambda grid: grid.support)
    return best if best.support > 0.4 else None


def _is_clear(grid: Grid) -> bool:
    is_square = len(grid.columns) == len(grid.rows) >= SIZES[0]
    return is_square and grid.is_distinct and grid.support > 0.88


def _on_board(grid: Grid, found: Findings, uses_cells: bool, is_settled: bool) -> Reading:
    """Put the findings on a square board of a size that can be played."""
    columns, rows = (each[:-1] if uses_cells else each for each in (grid.columns, grid.rows))
    size = min(max(len(columns), len(rows), SIZES[0]), SIZES[-1])
    left = _first_line(columns, size, [x for x, _ in found.stones])
    top = _first_line(rows, size, [y for _, y in found.stones])

    def points(nodes: Iterable[Node]) -> frozenset[Point]:
        placed = (Point(x - left, size - 1 - (y - top)) for x, y in nodes)
        return frozenset(point for point in placed if point.is_on_board(size))

    black, white = (points(n for n, c in found.stones.items() if c is color) for color in Color)
    unsure = points(found.unsure)
    may_be_cropped = size != DEFAULT_SIZE and runs_on(grid)
    is_sure = is_settled and _is_clear(grid) and size == len(columns) and not may_be_cropped
    is_sure = is_sure and len(unsure) < max(size, len(found.stones) + 1)
    if not is_sure:
        unsure |= {Point(x, y) for x in (0, size - 1) for y in (0, size - 1)}
    lattice = grid.crossings.raster.lattice
    corners = lattice.outline(grid.columns[0], grid.rows[0], grid.columns[-1], grid.rows[-1])
    return Reading(size, Position.of(black, white), unsure, not is_sure, corners)


def _first_line(lines: range, size: int, stones: list[int]) -> int:
    """Centre a short grid on the board, and centre the board on the stones of a long grid."""
    if len(lines) <= size or not stones:
        return lines[0] - (size - len(lines)) // 2
    return min(max((min(stones) + max(stones) + 1 - size) // 2, lines[0]), lines.stop - size)
