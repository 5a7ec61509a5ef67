"""Finds the evenly spaced upright and level lines of a picture."""

from bisect import bisect
from collections.abc import Iterator
from itertools import product
from math import sqrt
from typing import NamedTuple

from gomoku_core.rules import SIZES
from gomoku_core.scan.lattice import Lattice
from gomoku_core.scan.pixels import HALVED, Picture, as_integer, quantile, repeated
from gomoku_core.steps import Steps

_MIN_PITCH = 8
_MIN_LINES = 6
_BOARD_LINES = SIZES[-1] + 1
_MAX_LINES = 40
_SPARE_LINES = 3
"""Stones can hide a board's outer lines, so a lattice goes on this far past those that show."""

Profile = list[int]
"""For each column of pixels, how much of it belongs to a thin upright line."""


class _Peak(NamedTuple):
    place: float
    weight: float


class _Series(NamedTuple):
    """Evenly spaced lines along one axis."""

    score: float
    start: float
    pitch: float
    lines: int


def find_lattices(picture: Picture) -> Steps[list[Lattice]]:
    """The lattices that may hold a board, the likeliest first."""
    upright = profiles(picture, range(picture.width), range(picture.height), are_upright=True)
    yield None
    level = profiles(picture, range(picture.width), range(picture.height), are_upright=False)
    yield None
    return lattices_of(upright, level)


def lattices_of(upright: dict[bool, Profile], level: dict[bool, Profile]) -> list[Lattice]:
    found = []
    for is_dark in (True, False):
        for across, down in product(_series(upright[is_dark]), _series(level[is_dark])):
            if 0.75 < (ratio := across.pitch / down.pitch) < 1.33:
                most = max(across.lines, down.lines, 12)
                left, right, columns = _extended(across, most, len(upright[is_dark]))
                top, bottom, rows = _extended(down, most, len(level[is_dark]))
                corners = (left, top), (right, top), (right, bottom), (left, bottom)
                score = across.score * down.score * min(ratio, 1 / ratio) ** 3
                found.append((score, Lattice(corners, columns, rows, is_dark)))
    return [lattice for _, lattice in sorted(found, key=lambda each: -each[0])]


def profiles(picture: Picture, xs: range, ys: range, are_upright: bool) -> dict[bool, Profile]:
    """The profiles of dark lines (True) and of light lines (False) in a part of the picture."""
    grey, width = picture.grey, picture.width
    if are_upright:
        strips = [grey[y * width + xs.start : y * width + xs.stop] for y in ys[::2]]
    else:
        strips = [grey[ys.start * width + x : ys.stop * width : width] for x in xs[::2]]
    plane, length = b"".join(strips), len(strips[0])
    return {
        True: _dark_profile(plane.translate(HALVED), length),
        False: _dark_profile(plane.translate(HALVED[::-1]), length),
    }


def _dark_profile(plane: bytes, width: int) -> Profile:
    """Count the pixels that are darker than both of their sides, in three rows running.

    The plane has 7 bits to a pixel, so the eighth bit of a difference gives its sign.
    """
    pixels, ones = as_integer(plane), repeated(1, len(plane))
    signs, votes = ones << 7, 0
    for contrast in (3, 9):
        margin, ridges = ones * (128 - contrast) - pixels, 0
        for reach in (2, 4, 6):
            ridges |= (margin + (pixels >> 8 * reach)) & (margin + (pixels << 8 * reach))
        ridges &= signs
        votes += (ridges & ridges >> 8 * width & ridges >> 16 * width) >> 7
    counts = votes.to_bytes(len(plane), "little")
    return [sum(counts[x::width]) for x in range(width)]


def _peaks(profile: Profile) -> list[_Peak]:
    padded = [0] * 6 + profile + [0] * 6
    smooth = [a + 2 * b + c for a, b, c in zip([0, *padded], padded, padded[1:], strict=False)]
    peaks = []
    for x in range(6, len(profile) + 6):
        if max(smooth[x - 3 : x]) < smooth[x] >= max(smooth[x + 1 : x + 4]):
            floor = max(min(smooth[x - 6 : x]), min(smooth[x + 1 : x + 7]))
            if (height := smooth[x] - floor) >= 12:
                near = [max(0, value - floor - height / 3) for value in smooth[x - 3 : x + 4]]
                shift = sum(index * value for index, value in enumerate(near, -3)) / sum(near)
                peaks.append(_Peak(x - 6 + shift, sqrt(height)))
    return sorted(sorted(peaks, key=lambda peak: -peak.weight)[:90])


def _series(profile: Profile) -> list[_Series]:
    """The best few series, grown from each pair of peaks that could be neighbouring lines."""
    peaks, found = _peaks(profile), list[_Series]()
    tried = set[tuple[_Peak, _Peak | None]]()
    for index, first in enumerate(peaks):
        for second in peaks[index + 1 : index + 12]:
            is_spaced = _MIN_PITCH <= second.place - first.place <= len(profile) / 7.5
            if is_spaced and (first, second) not in tried:
                lines = _grow(peaks, first, second)
                if len(lines) >= _MIN_LINES:
                    tried.update((peak, lines.get(number + 1)) for number, peak in lines.items())
                    found += _scored(lines)
    best = list[_Series]()
    for series in sorted(found, reverse=True):
        if len(best) < 6 and not any(_coincide(series, other) for other in best):
            best.append(series)
    return best


def _grow(peaks: list[_Peak], first: _Peak, second: _Peak) -> dict[int, _Peak]:
    """Follow the spacing of two peaks both ways. The keys number the lines."""
    lines, pitch = {0: first, 1: second}, second.place - first.place
    for step, last, other_end in ((1, 1, 0), (-1, 0, 1)):
        number = last + step
        while abs(number - last) <= 4 and len(lines) < _MAX_LINES:
            expected = lines[last].place + (number - last) * pitch
            after = bisect(peaks, (expected, 0))
            nearest = min(peaks[max(0, after - 1) : after + 1], key=lambda p: abs(p[0] - expected))
            if abs(nearest.place - expected) <= max(1.6, 0.07 * pitch):
                lines[number], last = nearest, number
                pitch = (nearest.place - lines[other_end].place) / (number - other_end)
            number += step
    return lines


def _scored(lines: dict[int, _Peak]) -> Iterator[_Series]:
    """Fit the strongest run of the lines. A missing or a faint line counts against a run."""
    usual = quantile([peak.weight for peak in lines.values()], 0.7)
    best, total, start = (0.0, 0, 0), 0.0, min(lines)
    for number in range(min(lines), max(lines) + 1):
        total += (min(lines[number].weight, usual) if number in lines else 0) - 0.4 * usual
        best = max(best, (total, start, number))
        if total <= 0:
            total, start = 0, number + 1
    score, start, end = best
    run = [(number, peak.place) for number, peak in lines.items() if start <= number <= end]
    if len(run) >= _MIN_LINES:
        # Medians are not moved by a frame or a label that happens to lie near the next line.
        pitch = quantile([(b - a) / (n - m) for m, a in run for n, b in run if n - m > 2])
        first = quantile([place - (number - start) * pitch for number, place in run])
        count = min(end - start + 1, _MAX_LINES)
        # The edges of crowded stones make a series at a half or a third of the lines' pitch.
        yield _Series(score * min(1, _BOARD_LINES / count) ** 3, first, pitch, count)


def _coincide(one: _Series, other: _Series) -> bool:
    lines_apart = (one.start + one.lines // 2 * one.pitch - other.start) / other.pitch
    is_in_step = abs(lines_apart - round(lines_apart)) < 0.15 and 0 <= lines_apart < other.lines
    return is_in_step and abs(one.pitch / other.pitch - 1) < 0.03


def _extended(series: _Series, expected_lines: int, length: int) -> tuple[float, float, int]:
    """The first and the last line, and their count, with the spare lines that fit the picture."""
    _, start, pitch, lines = series
    end, slack = start + (lines - 1) * pitch, 0.2 * pitch
    spare = max(_SPARE_LINES, min(expected_lines, _BOARD_LINES) - lines + 1)
    before = min(spare, int((start + slack) / pitch))
    after = min(spare, int((length + slack - end) / pitch))
    return start - before * pitch, end + after * pitch, lines + before + after
