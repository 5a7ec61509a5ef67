"""Reads X and O, or stones, that stand in the cells of a grid. X is Black."""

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
    strengths = {cell: sorted(ink)[-25] for cell, ink in inks.items()}
    limit = max(22, min(45, 3 * quantile(list(strengths.values()), 0.15)))

    shapes = {}
    for cell, strength in strengths.items():
        if strength >= limit:
            cut = max(0.6 * limit, 0.45 * strength)
            shapes[cell] = _shape(list(compress(_INTERIOR, (ink > cut for ink in inks[cell]))))
    faint = {cell for cell, strength in strengths.items() if 0.75 * limit < strength < limit}
    rims = {(x, y): _rim(grid, x + 0.5, y + 0.5) for x, y in grid.cells}
    crosses = sum(
        shape == ("cross", True) and rims[cell] < strengths[cell] / 2
        for cell, shape in shapes.items()
    )
    if 4 * crosses < sum(shape != ("speck", True) for shape in shapes.values()):
        return _read_discs(grid, rims, {*shapes, *faint}, median_color(list(papers.values())))
    unclear = {cell for cell, (_, is_clear) in shapes.items() if not is_clear}
    marks = {cell: _COLORS[shape] for cell, (shape, _) in shapes.items() if shape != "speck"}
    return Findings(marks, unclear | faint)


def _rim(grid: Grid, column: float, row: float) -> int:
    """The contrast of a round edge that is clear of the cell's own lines."""
    rim = grid.crossings.rim(column, row)
    return max(rim.near(11), rim.near(13))


def _read_discs(grid: Grid, rims: dict[Node, int], inked: set[Node], paper: Rgb) -> Findings:
    """Read stones. A cell with ink in it, but no round edge, is unsure."""
    raster = grid.crossings.raster
    body = raster.sampler(
        place for place in _INTERIOR if 7 < hypot(*place) < 10 and abs(place[1]) > 5
    )
    limit = max(14, min(25, 3 * quantile(list(rims.values()), 0.1)))
    discs = [cell for cell, rim in rims.items() if rim > (limit if cell in inked else 2 * limit)]
    shades = {(x, y): raster.color(body, x + 0.5, y + 0.5) for x, y in discs}
    found = sort_by_color(shades, paper)
    weak = {cell for cell in shades if rims[cell] < 1.5 * limit}
    return Findings(found.stones, found.unsure | weak | (inked - shades.keys()))


def _paper_colors(grid: Grid) -> dict[Node, Rgb]:
    """Each cell's background. A last move's or a winning line's cell may have its own."""
    raster, reach = grid.crossings.raster, _REACH + 1
    # These places are outside a ring or a stone, and beside the arms of a cross.
    offsets = [(a * reach, b * far) for a, b, far in product((-1, 1), (-1, 1), (8, 9, 10))]
    sample = raster.sampler([*offsets, *((y, x) for x, y in offsets)])
    far_out = -reach, -_REACH, _REACH, reach
    corners = raster.sampler(product(far_out, far_out))
    own = {(x, y): raster.color(sample, x + 0.5, y + 0.5) for x, y in grid.cells}
    usual = median_color([raster.color(corners, x + 0.5, y + 0.5) for x, y in grid.cells])
    for (x, y), color in own.items():
        if difference(color, usual) > 20:
            other = raster.color(corners, x + 0.5, y + 0.5)
            own[x, y] = min(color, other, key=lambda each: difference(each, usual))
    return own


def _distances(level: int) -> bytes:
    """A table for `bytes.translate` that gives each value's distance from `level`."""
    return bytes(range(level, 0, -1)) + bytes(range(256 - level))


def _shape(inked: list[Node]) -> tuple[_Shape, bool]:
    """The shape that the inked pixels make, and whether it is clearly that one."""
    xs, ys = (sorted(each) for each in zip(*inked, strict=True))
    trim = len(inked) // 40
    left, right, top, bottom = xs[trim], xs[-1 - trim], ys[trim], ys[-1 - trim]
    half_width, half_height = (right - left + 1) / 2, (bottom - top + 1) / 2
    if min(half_width, half_height) < 4:
        return "speck", max(half_width, half_height) < 4.5
    places = [
        ((x - (left + right) / 2) / half_width, (y - (top + bottom) / 2) / half_height)
        for x, y in inked
    ]
    pixels_in_circle = tau / 2 * half_width * half_height
    centre = sum(hypot(x, y) < 0.35 for x, y in places) / (0.35**2 * pixels_in_circle)
    outer = [(x, y) for x, y in places if hypot(x, y) > 0.62]
    around = len({int(atan2(y, x) / tau * _SECTORS % _SECTORS) for x, y in outer}) / _SECTORS
    on_axes = sum(min(abs(x), abs(y)) < 0.22 for x, y in outer) / max(1, len(outer))
    quarters = len({(x > 0, y > 0) for x, y in outer})
    if centre > 0.25 and on_axes < 0.14:
        return "cross", quarters == 4 and on_axes < 0.09
    if centre < 0.4:
        return ("ring", around > 0.85 and centre < 0.2) if around > 0.6 else ("speck", False)
    return "ring" if on_axes > 0.17 and around > 0.8 else "cross", False
