"""Evenly spaced lines in a picture, and the picture redrawn so that they are square and upright."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from math import dist
from operator import itemgetter
from struct import Struct
from typing import TypeAlias

from gomoku_core.scan.pixels import Picture, Rgb, as_integer

Place: TypeAlias = tuple[float, float]
Corners: TypeAlias = Sequence[Place]
"""In pixels, clockwise from the top left."""

Node: TypeAlias = tuple[int, int]
"""A crossing of two lines: its column, and its row from the top."""

Sampler: TypeAlias = Callable[[bytes], tuple[int, ...]]

PITCH = 32
"""The pixels from one line to the next in a `Raster`. Distances there are given in such pixels."""

_WINDOW_REACH = 22

_STRIP = 16
"""A raster's rows are projected exactly at this interval, and interpolated in between."""


@dataclass(frozen=True)
class Lattice:
    """`columns` by `rows` lines, the outermost of which meet at `corners`."""

    corners: Corners
    columns: int
    rows: int
    has_dark_lines: bool = True

    @cached_property
    def homography(self) -> tuple[float, ...]:
        """The eight coefficients of the perspective map from the unit square to the corners."""
        (x0, y0), (x1, y1), (x2, y2), (x3, y3) = self.corners
        skew_x, skew_y = x0 - x1 + x2 - x3, y0 - y1 + y2 - y3
        determinant = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2)
        g = (skew_x * (y3 - y2) - skew_y * (x3 - x2)) / determinant
        h = (skew_y * (x1 - x2) - skew_x * (y1 - y2)) / determinant
        a, b, d, e = x1 - x0 + g * x1, x3 - x0 + h * x3, y1 - y0 + g * y1, y3 - y0 + h * y3
        return a, b, x0, d, e, y0, g, h

    @property
    def pitch(self) -> float:
        """The mean distance between lines, in the picture's pixels."""
        perimeter = sum(map(dist, self.corners, [*self.corners[1:], self.corners[0]]))
        return perimeter / (2 * (self.columns + self.rows - 2))

    def along_row(self, columns: Iterable[float], row: float) -> list[Place]:
        a, b, c, d, e, f, g, h = self.homography
        v, last = row / (self.rows - 1), self.columns - 1
        a, d, g, x, y, w = a / last, d / last, g / last, b * v + c, e * v + f, h * v + 1
        return [((a * u + x) / (z := g * u + w or 1), (d * u + y) / z) for u in columns]

    def at(self, column: float, row: float) -> Place:
        return self.along_row([column], row)[0]

    def outline(self, left: float, top: float, right: float, bottom: float) -> Corners:
        return [*self.along_row([left, right], top), *self.along_row([right, left], bottom)]


class Raster:
    """A lattice's part of a picture, `PITCH` pixels to a cell, with one more cell on every side."""

    def __init__(self, picture: Picture, lattice: Lattice) -> None:
        self.lattice, self._source = lattice, picture
        self.width = (lattice.columns + 1) * PITCH
        scale = lattice.pitch / PITCH
        # A blur before shrinking keeps thin lines, and one after enlarging smooths the steps.
        before = 4 if scale > 2 else 2 if scale > 1 else 1
        after = 2 if scale < 0.7 else 1
        planes = self._project(picture.blurred(before), (before - 1) / 2, (after - 1) / 2)
        self.picture = Picture(self.width, planes).blurred(after)

    def is_in_picture(self, column: float, row: float) -> bool:
        """Elsewhere the raster only repeats the picture's edge."""
        x, y = self.lattice.at(column, row)
        return 0 <= x < self._source.width and 0 <= y < self._source.height

    def window(self, plane: bytes, column: float, row: float) -> bytes:
        """The part of one of `picture`'s planes around a place, for a `sampler` to read."""
        x, y = (round((each + 1) * PITCH) - _WINDOW_REACH for each in (column, row))
        return plane[y * self.width + x : (y + 2 * _WINDOW_REACH) * self.width]

    def sampler(self, offsets: Iterable[Place]) -> Sampler:
        """A function that picks from a `window` the pixels at these offsets from its centre."""
        centre = _WINDOW_REACH * (self.width + 1)
        return itemgetter(*(centre + round(y) * self.width + round(x) for x, y in offsets))

    def color(self, sampler: Sampler, column: float, row: float) -> Rgb:
        """The median colour of the sampled pixels."""
        samples = (sorted(sampler(self.window(each, column, row))) for each in self.picture.planes)
        return tuple(values[len(values) // 2] for values in samples)

    def _project(self, source: Picture, source_shift: float, shift: float) -> list[bytes]:
        """The shifts undo those of the two blurs. Coordinates are packed as in `pixels`."""
        packing = Struct(f"<{self.width}I")
        columns = [(x - shift) / PITCH - 1 for x in range(self.width)]
        whole_part = as_integer(packing.pack(*[0xFFFF] * self.width))

        def in_sixteenths(values: Iterable[float], limit: int) -> int:
            top, start = 16 * limit - 1, 8 - 16 * source_shift
            scaled = [int(16 * value + start) for value in values]
            return as_integer(
                packing.pack(*[0 if n < 0 else top if n > top else n for n in scaled])
            )

        def exact_row(y: int) -> tuple[int, int]:
            xs, ys = zip(*self.lattice.along_row(columns, (y - shift) / PITCH - 1), strict=True)
            return in_sixteenths(xs, source.width), in_sixteenths(ys, source.height)

        planes = [bytearray() for _ in source.planes]
        exact_rows = map(exact_row, range(0, (self.lattice.rows + 1) * PITCH + 1, _STRIP))
        for (x0, y0), (x1, y1) in pairwise(exact_rows):
            for step in range(_STRIP):
                xs = (x0 * (_STRIP - step) + x1 * step) >> 8 & whole_part
                ys = (y0 * (_STRIP - step) + y1 * step) >> 8 & whole_part
                indices = (ys * source.width + xs).to_bytes(packing.size, "little")
                pick = itemgetter(*packing.unpack(indices))
                for plane, original in zip(planes, source.planes, strict=True):
                    plane.extend(pick(original))
        return list(map(bytes, planes))
