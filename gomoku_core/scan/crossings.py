"""Measures what shows at each crossing of a lattice: its lines, or the rim of a stone."""

from math import cos, radians, sin
from operator import add, sub
from typing import NamedTuple

from gomoku_core.scan.lattice import PITCH, Node, Raster
from gomoku_core.scan.pixels import quantile

ARMS = (1, 0), (0, 1), (-1, 0), (0, -1)
"""The four lines that leave a crossing."""

RAYS = [
    (cos(radians(quarter + angle)), sin(radians(quarter + angle)))
    for quarter in range(0, 360, 90)
    for angle in (26, 45, 64)
]
"""Directions from a crossing that keep clear of its lines and of the stones beside it."""

USUAL_RADIUS = 12
"""Most stones' rims show at this radius or beyond, and letters, star points and marks do not."""

_RADII = range(6, 18)


class Rim(NamedTuple):
    """The circular edges around a place: for each radius, the contrast that most rays reach."""

    contrasts: dict[int, int]

    def strongest(self, least_radius: int = USUAL_RADIUS) -> int:
        return max(each for radius, each in self.contrasts.items() if radius >= least_radius)

    def radius(self, least_radius: int) -> int:
        """The radius of the outermost strong edge."""
        strong = 0.7 * self.strongest(least_radius)
        return max(radius for radius, each in self.contrasts.items() if each >= strong) - 1

    def near(self, radius: int) -> int:
        return max(self.contrasts.get(each, 0) for each in (radius - 1, radius, radius + 1))


class Crossings:
    def __init__(self, raster: Raster) -> None:
        self.raster, lattice = raster, raster.lattice
        self.nodes = [(x, y) for y in range(lattice.rows) for x in range(lattice.columns)]
        self._inside, self._outside = (
            raster.sampler((x * (r + shift), y * (r + shift)) for r in _RADII for x, y in RAYS)
            for shift in (-1.5, 1.5)
        )
        self._rims: dict[tuple[float, float], Rim] = {}

        self._arms = {node: [self._line(node, arm, 6, 12) for arm in ARMS] for node in self.nodes}
        straight = [min(a, c) for arms in self._arms.values() for a, c in (arms[::2], arms[1::2])]
        self.line_contrast = max(3.0, quantile([each for each in straight if each > 3], 0.6))
        """How much a usual line differs from the board."""

    def arm(self, node: Node, arm: Node) -> float:
        """How well a line shows where a stone would hide it: about 1 if it does, else about 0."""
        return self._arms[node][ARMS.index(arm)] / self.line_contrast

    def middle(self, node: Node, arm: Node) -> float:
        """How well the line shows halfway to the next crossing."""
        return self._line(node, arm, 12, 21) / self.line_contrast

    def rim(self, column: float, row: float) -> Rim:
        if (column, row) not in self._rims:
            self._rims[column, row] = self._measure_rim(column, row)
        return self._rims[column, row]

    def _measure_rim(self, column: float, row: float) -> Rim:
        picture, count = self.raster.picture, len(RAYS)
        windows = (self.raster.window(each, column, row) for each in (picture.grey, picture.tint))
        grey, tint = (map(abs, map(sub, self._inside(w), self._outside(w))) for w in windows)
        edges = list(map(add, grey, tint))
        # An edge may be a pixel off the circle, either way.
        near = list(map(max, edges, edges[count:], edges[2 * count :]))
        starts = range(0, len(near), count)
        contrasts = [sorted(near[start : start + count])[2] for start in starts]
        return Rim(dict(zip(_RADII[1:], contrasts, strict=False)))

    def _line(self, node: Node, arm: Node, start: int, stop: int) -> float:
        """The mean contrast between a stretch of line and the less contrasting of its sides."""
        grey, width = self.raster.picture.grey, self.raster.width
        along, across = (1, width) if arm[0] else (width, 1)
        first = (node[1] * width + node[0] + width + 1) * PITCH
        first += along * (start if sum(arm) > 0 else 1 - stop)
        length = along * (stop - start)
        starts = range(first - 5 * across, first + 6 * across, across)
        sums = [sum(grey[at : at + length : along]) for at in starts]
        if self.raster.lattice.has_dark_lines:
            return (min(max(sums[:3]), max(sums[-3:])) - min(sums[3:8])) / (stop - start)
        return (max(sums[3:8]) - max(min(sums[:3]), min(sums[-3:]))) / (stop - start)
