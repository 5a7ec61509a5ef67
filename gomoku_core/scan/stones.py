"""Reads stones that stand on the crossings of a grid."""

from itertools import product
from math import cos, radians, sin
from typing import NamedTuple

from gomoku_core.rules import Color
from gomoku_core.scan.colors import Findings, sort_by_color
from gomoku_core.scan.crossings import ARMS, USUAL_RADIUS, Rim
from gomoku_core.scan.grid import Grid
from gomoku_core.scan.lattice import PITCH, Node, Place
from gomoku_core.scan.pixels import Rgb, brightness, difference, median_color, quantile

_SMALL_RADIUS = 8
_CLEAR_RIM = 22
_DIAGONALS = (1, 1), (1, -1), (-1, 1), (-1, -1)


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
        if not is_sure or (not is_stone and look.lines < 0.3 and _is_covered(grid, node)):
            unsure.add(node)

    # A mark on an empty point has a far weaker rim than the stones, and lets the lines show.
    weak_rim = 0.4 * quantile([looks[node].rim for node in shades], 0.25)
    marks = {node for node in shades if looks[node].rim < weak_rim and looks[node].lines > 0.25}
    found = sort_by_color({node: shades[node] for node in shades.keys() - marks}, board)

    crosses = {node for node, look in looks.items() if _is_cross(grid, node, look)}
    rings = {node for node, look in looks.items() if look.rim > 2 * rim_limit} - crosses
    hollow = sum(_is_hollow(grid, node, looks[node]) for node in rings)
    if len(crosses) >= max(2, len(rings) / 2) and hollow > 0.7 * len(rings):
        # These are X and O on the crossings, where the lines make them hard to tell apart.
        guesses = dict.fromkeys(crosses, Color.BLACK) | dict.fromkeys(rings, Color.WHITE)
        return Findings(guesses, {*guesses, *unsure, *shades})
    return Findings(found.stones, found.unsure | unsure | marks | (crosses - found.stones.keys()))


def _look_at(grid: Grid, is_photograph: bool) -> dict[Node, _Look]:
    crossings, raster = grid.crossings, grid.crossings.raster
    lines = {node: _worst_line(grid, node) for node in grid.nodes}
    radius = _usual_radius([crossings.rim(*node) for node in grid.nodes])
    centres = {
        node: _centre_of_stone(grid, node, radius, is_photograph) if shown < 0.6 else node
        for node, shown in lines.items()
    }
    rims = {node: crossings.rim(*centre).near(radius) for node, centre in centres.items()}
    if radius < 10:  # The lines were measured further out than such small stones reach.
        lines |= {node: 0 for node, rim in rims.items() if rim > _CLEAR_RIM}
    # A number or a mark takes the middle of a stone, so its colour is read above and below that.
    angles = [radians(side + turn) for side in (90, 270) for turn in (-50, -35, -20, 20, 35, 50)]
    body = [
        (share * radius * cos(angle), share * radius * sin(angle))
        for share, angle in product((0.58, 0.69, 0.8), angles)
    ]
    boards, whole_body = _board_colors(grid), raster.sampler(body)
    shades = {node: raster.color(whole_body, *centre) for node, centre in centres.items()}
    for x, y in grid.nodes:
        if x not in grid.columns[1:-1] or y not in grid.rows[1:-1]:  # The picture may end here.
            shown = [(u, v) for u, v in body if raster.is_in_picture(x + u / PITCH, y + v / PITCH)]
            if 3 < len(shown) < len(body):
                shades[x, y] = raster.color(raster.sampler(shown), x, y)
    return {node: _Look(lines[node], rims[node], shades[node], boards[node]) for node in grid.nodes}


def _usual_radius(rims: list[Rim]) -> int:
    """The stones' radius. Small round things are stones only if there are few large ones."""
    limit = max(_CLEAR_RIM, 3 * quantile([rim.strongest(_SMALL_RADIUS) for rim in rims], 0.1))
    large, any_size = (
        [rim.radius(least) for rim in rims if rim.strongest(least) > min(limit, 2 * _CLEAR_RIM)]
        for least in (USUAL_RADIUS, _SMALL_RADIUS)
    )
    return int(quantile(large if 5 * len(large) >= len(any_size) else any_size)) or USUAL_RADIUS


def _is_covered(grid: Grid, node: Node) -> bool:
    """Whether the lines around a crossing are missing too, as under a message box."""
    if node[0] not in grid.columns[1:-1] and node[1] not in grid.rows[1:-1]:
        return False
    return all(grid.crossings.middle(node, arm) < 0.3 for arm in _inner_arms(grid, node))


def _is_cross(grid: Grid, node: Node, look: _Look) -> bool:
    """Whether there is ink on all four diagonals, and less of it beside them."""
    raster = grid.crossings.raster
    if look.lines < 0.2 and look.rim > _CLEAR_RIM:
        return False
    for dx, dy in _DIAGONALS:
        stroke = raster.color(raster.sampler((r * dx, r * dy) for r in (4, 5, 6)), *node)
        if difference(stroke, look.board) < max(50, 1.5 * look.fill):
            return False
    return True


def _is_hollow(grid: Grid, node: Node, look: _Look) -> bool:
    raster = grid.crossings.raster
    inside = raster.sampler((3 * dx, 3 * dy) for dx, dy in _DIAGONALS)
    return difference(raster.color(inside, *node), look.board) < 30


def _inner_arms(grid: Grid, node: Node) -> list[Node]:
    """The arms not on an outer line, which may be the board's edge. A corner gives both."""
    x, y = node
    arms = [(dx, dy) for dx, dy in ARMS if x + dx in grid.columns and y + dy in grid.rows]
    inner = [arm for arm in arms if (y in grid.rows[1:-1] if arm[0] else x in grid.columns[1:-1])]
    return inner or arms


def _worst_line(grid: Grid, node: Node) -> float:
    return min(grid.crossings.arm(node, arm) for arm in _inner_arms(grid, node))


def _centre_of_stone(grid: Grid, node: Node, radius: int, is_photograph: bool) -> Place:
    """Climb to the place with the clearest rim, since a stone may sit a little off its point."""
    centre: Place = node
    for step in (3 / PITCH, 3 / PITCH, 1 / PITCH) if is_photograph else (2 / PITCH,):
        if grid.crossings.rim(*centre).near(radius) > 60:
            break
        near = [(centre[0] + dx * step, centre[1] + dy * step) for dx, dy in ((0, 0), *ARMS)]
        centre = max(near, key=lambda place: grid.crossings.rim(*place).near(radius))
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
