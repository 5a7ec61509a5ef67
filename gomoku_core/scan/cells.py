"""Reads X and O, or stones, that stand in the cells of a grid. X is Black."""

from functools import partial
from itertools import compress, product
from math import atan2, hypot, tau
from typing import Literal

from gomoku_core.rules import Color
from gomoku_core.scan.colors import Findings, sort_by_color
from gomoku_core.scan.grid import Grid
from gomoku_core.scan.lattice import Node
from gomoku_core.scan.pixels import Rgb, difference, median_color, quantile

_Shape = Literal["cross", "ring", "speck"]
_COLORS = {"cross": Color.BLACK, "ring": Color.WHITE}

_REACH = 12
_INTERIOR = list(product(range(-_REACH, _REACH + 1), range(-_REACH, _REACH + 1)))
_IS_CLEAR_OF_LINES = [max(abs(x), abs(y)) <= _REACH - 2 for x, y in _INTERIOR]
_SECTORS = 16


def read_cells(grid: Grid) -> Findings:
    raster = grid.crossings.raster
    papers = _paper_colors(grid)
    sample = raster.sampler(_INTERIOR)
    inks = {}
    for (x, y), paper in papers.items():
        channels = (
            bytes(sample(raster.window(plane, x + 0.5, y + 0.5))).translate(_distances(level))
            for plane, level in zip(raster.picture.planes, paper, strict=True)
        )
        inks[x, y] = list(map(max, *channels))
    strengths = {cell: sorted(compress(ink, _IS_CLEAR_OF_LINES))[-20] for cell, ink in inks.items()}
    limit = max(22, min(45, 3 * quantile(list(strengths.values()), 0.15)))

    noise = 0.2 * max(strengths.values())
    shapes = {}
    for cell, strength in strengths.items():
        if strength >= limit:
            cut = max(0.6 * limit, 0.45 * strength)
            inked = set(compress(_INTERIOR, (ink > cut for ink in inks[cell])))
            shape = _shape(_without_lines(inked))
            if strength > noise or shape[1]:
                shapes[cell] = shape
    faint = {
        cell for cell, strength in strengths.items() if max(noise, 0.75 * limit) < strength < limit
    }
    kinds = list(shapes.values())
    if 4 * kinds.count(("cross", True)) < len(kinds) - kinds.count(("speck", True)):
        return _read_discs(grid, {*shapes, *faint}, median_color(list(papers.values())))
    unclear = {cell for cell, (_, is_clear) in shapes.items() if not is_clear}
    marks = {cell: _COLORS[shape] for cell, (shape, _) in shapes.items() if shape != "speck"}
    return Findings(marks, unclear | faint)


def _rim(grid: Grid, column: float, row: float) -> int:
    """The contrast of a round edge that is clear of the cell's own lines."""
    rim = grid.crossings.rim(column, row)
    return max(rim.near(10), rim.near(12))


def _read_discs(grid: Grid, inked: set[Node], paper: Rgb) -> Findings:
    """Read stones. A cell with ink in it, but no round edge, is unsure."""
    raster = grid.crossings.raster
    body = raster.sampler(
        place for place in _INTERIOR if 7 < hypot(*place) < 10 and abs(place[1]) > 5
    )
    rims = {(x, y): _rim(grid, x + 0.5, y + 0.5) for x, y in grid.cells}
    limit = max(14, min(25, 3 * quantile(list(rims.values()), 0.1)))
    discs = [cell for cell, rim in rims.items() if rim > (limit if cell in inked else 2 * limit)]
    shades = {(x, y): raster.color(body, x + 0.5, y + 0.5) for x, y in discs}
    found = sort_by_color(shades, paper)
    if 4 * len(inked - shades.keys()) > len(shades) + 4:  # They may not be stones at all.
        found.unsure.update(shades)
    weak = {cell for cell in shades if rims[cell] < 1.5 * limit}
    return Findings(found.stones, found.unsure | weak | (inked - shades.keys()))


def _paper_colors(grid: Grid) -> dict[Node, Rgb]:
    """Each cell's background. A last move's or a winning line's cell may have its own."""
    raster, far_out = grid.crossings.raster, (-_REACH, 1 - _REACH, _REACH - 1, _REACH)
    # A ring or a stone leaves a cell's corners free, and a cross the middles of its sides.
    corners = raster.sampler(product(far_out, far_out))
    sides = raster.sampler([*product(far_out, (-2, 2)), *product((-2, 2), far_out)])
    seen = {
        (x, y): [raster.color(each, x + 0.5, y + 0.5) for each in (corners, sides)]
        for x, y in grid.cells
    }
    papers = {}
    for (x, y), colors in seen.items():
        around = product(range(x - 2, x + 3), range(y - 2, y + 3))
        usual = median_color([color for cell in around for color in seen.get(cell, ())])
        papers[x, y] = min(colors, key=partial(difference, usual))
    return papers


def _distances(level: int) -> bytes:
    """A table for `bytes.translate` that gives each value's distance from `level`."""
    return bytes(range(level, 0, -1)) + bytes(range(256 - level))


def _without_lines(inked: set[Node]) -> list[Node]:
    """Leave out the outer rows and columns that a thick or a displaced line runs along."""
    span, outer = range(-_REACH, _REACH + 1), (-_REACH, 1 - _REACH, _REACH - 1, _REACH)
    columns = [x for x in outer if sum((x, y) in inked for y in span) > 0.7 * len(span)]
    rows = [y for y in outer if sum((x, y) in inked for x in span) > 0.7 * len(span)]
    return [(x, y) for x, y in inked if x not in columns and y not in rows]


def _shape(inked: list[Node]) -> tuple[_Shape, bool]:
    """The shape that the inked pixels make, and whether it is clearly that one."""
    if not inked:
        return "speck", True
    xs, ys = (sorted(each) for each in zip(*inked, strict=True))
    trim = len(inked) // 40
    left, right, top, bottom = xs[trim], xs[-1 - trim], ys[trim], ys[-1 - trim]
    half_width, half_height = (right - left + 1) / 2, (bottom - top + 1) / 2
    if min(half_width, half_height) < 3.2:
        return "speck", max(half_width, half_height) < 3.7
    places = [
        ((x - (left + right) / 2) / half_width, (y - (top + bottom) / 2) / half_height)
        for x, y in inked
    ]
    pixels_in_circle = tau / 2 * half_width * half_height
    centre = sum(hypot(x, y) < 0.35 for x, y in places) / (0.35**2 * pixels_in_circle)
    outer = [(x, y) for x, y in places if hypot(x, y) > 0.62]
    around = len({int(atan2(y, x) / tau * _SECTORS % _SECTORS) for x, y in outer}) / _SECTORS
    on_axes = sum(min(abs(x), abs(y)) < 0.22 for x, y in outer) / max(1, len(outer))
    # A stone's number and its outline look like a cross, but for the gap between them.
    arms = {(x > 0, y > 0) for x, y in outer if 0.72 < hypot(x, y) < 0.9}
    if centre > 0.25 and on_axes < 0.14:
        return "cross", len(arms) == 4 and on_axes < 0.09
    if centre < 0.4:
        return ("ring", around > 0.85 and centre < 0.2) if around > 0.6 else ("speck", False)
    return "ring" if on_axes > 0.17 and around > 0.8 else "cross", False
