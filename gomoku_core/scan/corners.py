"""Finds a lattice in perspective from four corners, which the user has placed only roughly."""

from dataclasses import replace
from itertools import product
from math import atan2, dist

from gomoku_core.errors import GomokuError
from gomoku_core.scan.lattice import PITCH, Corners, Lattice, Raster
from gomoku_core.scan.limits import MIN_SIDE
from gomoku_core.scan.lines import Profile, lattices_of, profiles
from gomoku_core.scan.pixels import Picture

_CELLS = 18
"""The cells of the first raster, which only has to be fine enough to show any board's lines."""


def in_order(corners: Corners) -> Corners:
    """Sort corners clockwise from the top left, and refuse any that cannot be a board's."""
    centre_x, centre_y = (sum(each) / 4 for each in zip(*corners, strict=True))
    ring = sorted(corners, key=lambda place: atan2(place[1] - centre_y, place[0] - centre_x))
    first = ring.index(min(ring, key=sum))
    ring = ring[first:] + ring[:first]
    for a, b, c in zip(ring, ring[1:] + ring[:1], ring[2:] + ring[:2], strict=True):
        turn = (b[0] - a[0]) * (c[1] - b[1]) - (b[1] - a[1]) * (c[0] - b[0])
        if dist(a, b) < MIN_SIDE / 2 or turn < 0.3 * dist(a, b) * dist(b, c):
            raise GomokuError("scan.bad_corners")
    return ring


def lattices_within(picture: Picture, corners: Corners) -> list[Lattice]:
    """The lattices that show between the corners, which may be the board's own and not its grid's.

    The likeliest comes first.
    """
    frame = Lattice(corners, _CELLS + 1, _CELLS + 1)
    flat = Raster(picture.in_grey, frame).picture
    margin = PITCH // 2
    whole = range(margin, flat.width - margin)
    # Misplaced corners slant the lines, which smears them least in a narrow band.
    band = range(flat.width // 3, 2 * flat.width // 3)
    found = []
    for each in lattices_of(profiles(flat, whole, band, True), profiles(flat, band, whole, False)):
        places = [
            frame.at((x + margin) / PITCH - 1, (y + margin) / PITCH - 1) for x, y in each.corners
        ]
        found.append(replace(each, corners=places))
    return found


def aligned(picture: Picture, lattice: Lattice) -> Lattice:
    """Move the corners until the lattice lies on the picture's lines in each of its quarters."""
    right, bottom = lattice.columns - 1, lattice.rows - 1
    for reach in (11, 6, 4):
        flat = Raster(picture.in_grey, lattice).picture
        shifts = {}
        for (u, xs), (v, ys) in product(enumerate(_halves(right)), enumerate(_halves(bottom))):
            across, down = (
                profiles(flat, xs, ys, way)[lattice.has_dark_lines] for way in (True, False)
            )
            shifts[u, v] = complex(_shift(across, reach), _shift(down, reach)) / PITCH
        corners = []
        for u, v in ((0, 0), (1, 0), (1, 1), (0, 1)):
            # The shifts were measured at the quarters' centres, and are extrapolated from there.
            beside, opposite = shifts[1 - u, v] + shifts[u, 1 - v], shifts[1 - u, 1 - v]
            shift = (9 * shifts[u, v] - 3 * beside + opposite) / 4
            corners.append(lattice.at(u * right + shift.real, v * bottom + shift.imag))
        lattice = replace(lattice, corners=corners)
        if max(map(abs, shifts.values())) < 1 / PITCH:
            break
    return lattice


def _halves(cells: int) -> tuple[range, range]:
    """Two spans of a raster's pixels, each starting half a cell before a line."""
    start, middle, stop = (PITCH // 2 + n * PITCH for n in (0, (cells + 1) // 2, cells + 1))
    return range(start, middle), range(middle, stop)


def _shift(profile: Profile, reach: int) -> float:
    """How far the lines of a profile lie from the middles of its cells, in pixels."""
    folded = [sum(profile[offset::PITCH]) for offset in range(PITCH)]
    middle = PITCH // 2
    places = sorted(range(middle - reach, middle + reach + 1), key=lambda x: abs(x - middle))
    peak = max(places, key=lambda x: sum(folded[x - 2 : x + 3]) + folded[x])
    near = [value - min(folded) for value in folded[peak - 3 : peak + 4]]
    return peak - middle + sum(n * value for n, value in enumerate(near, -3)) / (sum(near) or 1)
