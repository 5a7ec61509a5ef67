"""Pictures as planes of bytes.

A loop over a million pixels is too slow in Python. So a plane is turned into one big integer, with
a byte for each pixel, and a shift, a mask or an addition then works on every pixel at once.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import TypeAlias

Rgb: TypeAlias = tuple[int, ...]

HALVED = bytes(value // 2 for value in range(256))
_QUARTERED = bytes(value // 4 for value in range(256))


class Picture:
    """`planes` are red, green and blue, or one plane of grey, each row by row from the top."""

    def __init__(self, width: int, planes: Sequence[bytes]) -> None:
        self.width, self.height, self.planes = width, len(planes[0]) // width, planes
        self._blurred: dict[int, Picture] = {}

    @classmethod
    def from_rgba(cls, width: int, data: bytes) -> Picture:
        """Take four bytes for each pixel, as a canvas gives them. The alpha byte is ignored."""
        return cls(width, [data[channel::4] for channel in range(3)])

    @cached_property
    def grey(self) -> bytes:
        if len(self.planes) == 1:
            return self.planes[0]
        parts = map(bytes.translate, self.planes, (_QUARTERED, HALVED, _QUARTERED))
        return sum(map(as_integer, parts)).to_bytes(len(self.planes[0]), "little")

    @cached_property
    def tint(self) -> bytes:
        """Red less blue, which tells a white stone from pale wood of the same brightness."""
        red, blue = self.planes[0].translate(HALVED), self.planes[2].translate(HALVED[::-1])
        return (as_integer(red) + as_integer(blue)).to_bytes(len(red), "little")

    @cached_property
    def in_grey(self) -> Picture:
        return Picture(self.width, [self.grey])

    def blurred(self, span: int) -> Picture:
        """Each pixel becomes the mean of the square of `span`, a power of 2, that starts at it."""
        if span == 1:
            return self
        if span not in self._blurred:
            step, planes = span // 2, self.blurred(span // 2).planes
            distances = step, step * self.width
            self._blurred[span] = Picture(self.width, [_mixed(each, distances) for each in planes])
        return self._blurred[span]


def as_integer(plane: bytes) -> int:
    return int.from_bytes(plane, "little")


def repeated(value: int, count: int) -> int:
    """The integer for a plane of `count` equal pixels."""
    return as_integer(bytes([value]) * count)


def difference(first: Rgb, second: Rgb) -> int:
    return max(abs(one - other) for one, other in zip(first, second, strict=True))


def brightness(color: Rgb) -> float:
    return (color[0] + 2 * color[1] + color[2]) / 4


def quantile(values: Sequence[float], share: float = 0.5) -> float:
    return sorted(values)[int(len(values) * share)] if values else 0


def median_color(colors: Sequence[Rgb]) -> Rgb:
    return tuple(sorted(channel)[len(colors) // 2] for channel in zip(*colors, strict=True))


def _mixed(plane: bytes, distances: Sequence[int]) -> bytes:
    """Average each pixel with the one at a distance after it, for each distance in turn."""
    pixels, high_bits = as_integer(plane), repeated(0xFE, len(plane))
    for distance in distances:
        other = pixels >> 8 * distance
        pixels = (pixels & other) + (((pixels ^ other) & high_bits) >> 1)
    return pixels.to_bytes(len(plane), "little")
