"""Reads stones that stand on the crossings of a grid."""

from itertools import product
from math import cos, radians, sin
from typing import NamedTuple

from gomoku_core.scan.colors import Findings, sort_by_color
from gomoku_core.scan.crossings import ARMS
from gomoku_core.scan.grid import Grid
from gomoku_core.scan.lattice import PITCH, Node, Place
from gomoku_core.scan.pixels import Rgb, brightness, difference, median_color, quantile


class _Look(NamedTuple):
    """What shows at one crossing."""

    lines: float
    """How well the worst of its lines shows, from 0 to about 1."""

    rim: int
    """The contrast of a round edge as large as the other stones."""

    shade: Rgb
    board: Rgb

    @property
    def fill(self) -> int:
        return difference(self.shade, self.board)


def read_stones(grid: Grid, is_photograph: bool) -> Findings:
    """A stone hides the lines, has a round edge, and usually differs from the board in colour.

    The limits for these are set by the picture's own empty crossings, so that wood grain and
    noise raise them. A point at which the three signs disagree is unsure.
    """
    looks = _look_at(grid, is_photograph)
    empty = [look for look in looks.values() if look.lines > 0.6]
    rim_limit = max(9, 2.5 * quantile([look.rim for look in empty]))
    fill_limit = max(12, 3.5 * quantile([look.fill for look in empty]))
    board = median_color([look.board for look in looks.values()])
    can_match_board = min(board) > 150 or max(board) < 90

    shades, unsure = dict[Node, Rgb](), set[Node]()
    for node, look in looks.items():
        rim, fill = look.rim / rim_limit, look.fill / fill_limit
        if fill > 1:
            is_stone = (rim > 1 and look.lines < 0.6) or (fill > 2.5 and look.lines < 0.3)
            is_stone = is_stone or (rim > 2 and fill > 3)
            is_sure = rim > 1.2 if is_stone else rim < 0.8 and fill < 2 and look.lines > 0.5
        else:
            is_stone = rim > 1 and look.lines < 0.4 and can_match_board
            is_plain = look.lines > 0.4 and rim < 1.5
            is_bare = rim < 0.7 and (look.lines > 0.2 or not can_match_board)
            is_sure = rim > 1.5 if is_stone else is_plain or is_bare
        if is_stone:
            shades[node] = _in_even_light(look, board) if is_photograph else look.shade
        if not is_sure:
            unsure.add(node)
    found = sort_by_color(shades, board)
    return Findings(found.stones, found.unsure | unsure)


def _look_at(grid: Grid, is_photograph: bool) -> dict[Node, _Look]:
    crossings, raster = grid.crossings, grid.crossings.raster
    lines = {node: _worst_line(grid, node) for node in grid.nodes}
    centres = {
        node: _centre_of_stone(grid, node, is_photograph) if shown < 0.6 else node
        for node, shown in lines.items()
    }
    rims = {node: crossings.rim(*centre) for node, centre in centres.items()}
    round_ones = [rim for node, rim in rims.items() if rim.contrast > 20 and lines[node] < 0.6]
    radius = int(quantile([rim.radius for rim in round_ones])) or 13
    # A number or a mark takes the middle of a stone, so its colour is read above and below that.
    angles = [radians(side + turn) for side in (90, 270) for turn in (-50, -35, -20, 20, 35, 50)]
    body = raster.sampler(
        (share * radius * cos(angle), share * radius * sin(angle))
        for share, angle in product((0.58, 0.69, 0.8), angles)
    )
    boards = _board_colors(grid)
    shades = {node: raster.color(body, *centre) for node, centre in centres.items()}
    return {n: _Look(lines[n], rims[n].near(radius), shades[n], boards[n]) for n in grid.nodes}


def _worst_line(grid: Grid, node: Node) -> float:
    """Only inner lines count, except at a corner, since the outer ones may be the board's edge."""
    x, y = node
    arms = [(dx, dy) for dx, dy in ARMS if x + dx in grid.columns and y + dy in grid.rows]
    inner = [arm for arm in arms if (y in grid.rows[1:-1] if arm[0] else x in grid.columns[1:-1])]
    return min(grid.crossings.arm(node, arm) for arm in inner or arms)


def _centre_of_stone(grid: Grid, node: Node, is_photograph: bool) -> Place:
    """Climb to the place with the clearest rim, since a stone may sit a little off its point."""
    centre: Place = node
    for step in (3 / PITCH, 3 / PITCH, 1 / PITCH) if is_photograph else (2 / PITCH,):
        if grid.crossings.rim(*centre).contrast > 60:
            break
        near = [(centre[0] + dx * step, centre[1] + dy * step) for dx, dy in ((0, 0), *ARMS)]
        centre = max(near, key=lambda place: grid.crossings.rim(*place).contrast)
    return centre


def _board_colors(grid: Grid) -> dict[Node, Rgb]:
    """The board's colour around each crossing, from the middles of cells, which no stone covers."""
    raster = grid.crossings.raster
    middle = raster.sampler(product((-3, 0, 3), (-3, 0, 3)))
    cells = {(x, y): raster.color(middle, x + 0.5, y + 0.5) for x, y in grid.cells}
    colors = {}
    for x, y in grid.nodes:
        around = product(range(x - 2, x + 2), range(y - 2, y + 2))
        colors[x, y] = median_color([cells[cell] for cell in around if cell in cells])
    return colors


def _in_even_light(look: _Look, board: Rgb) -> Rgb:
    gain = (brightness(board) + 1) / (brightness(look.board) + 1)
    return tuple(round(channel * gain) for channel in look.shade)
