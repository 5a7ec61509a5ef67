"""Sorts stones into Black's and White's by comparing them with each other."""

from itertools import combinations
from typing import NamedTuple

from gomoku_core.rules import Color
from gomoku_core.scan.lattice import Node
from gomoku_core.scan.pixels import Rgb, brightness, difference, median_color

_DISTINCT = 45
"""Two colours that differ by less are taken for the same player's."""

_COLORFUL = 65
"""The saturation from which a colour is no shade of black or white."""


class Findings(NamedTuple):
    stones: dict[Node, Color]
    unsure: set[Node]


def sort_by_color(shades: dict[Node, Rgb], board: Rgb) -> Findings:
    """The darker of the two main colours is Black. A stone that is like neither is unsure."""
    if not shades:
        return Findings({}, set())
    greys = [shade for shade in shades.values() if _saturation(shade) < _COLORFUL]
    levels = sorted(map(brightness, greys))
    has_both = bool(levels) and levels[-1] - levels[0] > 100
    dark, light = _two_colors(greys if has_both else list(shades.values()))
    gap = difference(dark, light)
    if gap < _DISTINCT or brightness(dark) > max(170, brightness(board)) or max(light) < 90:
        return _of_one_color(shades, board)
    # With red and blue stones, say, only their counts hint at who moved first.
    are_named = brightness(light) - brightness(dark) > 0.55 * gap and brightness(dark) < 130
    found, strays = Findings({}, set()), list[Node]()
    for node, shade in shades.items():
        to_dark, to_light = difference(shade, dark), difference(shade, light)
        nearer, distance = (
            Color.BLACK if to_dark < to_light else Color.WHITE,
            min(to_dark, to_light),
        )
        # A shade that is far from both, and not a grey between them, is a hint or a mark.
        if distance > 0.3 * gap and _saturation(shade) > _DISTINCT:
            strays.append(node)
        else:
            found.stones[node] = nearer
        if not are_named or _saturation(dark) >= _COLORFUL or distance > 0.25 * gap:
            found.unsure.add(node)
    sure = [color for node, color in found.stones.items() if node not in found.unsure]
    if found.unsure and min(map(sure.count, Color)) <= 1:  # That one may be a mark, and no stone.
        found.unsure.update(shades)
    lead = sum(1 if color is Color.BLACK else -1 for color in found.stones.values())
    if not are_named and lead < 0:
        found.stones.update({node: color.opponent for node, color in found.stones.items()})
    elif len(strays) == 1 and lead in (-1, 2):  # It is the last move, tinted.
        found.stones.update(dict.fromkeys(strays, Color.BLACK if lead < 0 else Color.WHITE))
    return found


def _saturation(shade: Rgb) -> int:
    return max(shade) - min(shade)


def _two_colors(shades: list[Rgb]) -> list[Rgb]:
    """The pair of shades that the others are nearest to, the darker first."""
    ordered = sorted(shades, key=brightness)
    tried = [*ordered[:: len(ordered) // 12 + 1], ordered[-1]]
    distances = {each: [difference(each, shade) for shade in shades] for each in tried}
    pairs = combinations(tried, 2)
    return list(min(pairs, key=lambda pair: sum(map(min, *(distances[each] for each in pair)))))


def _of_one_color(shades: dict[Node, Rgb], board: Rgb) -> Findings:
    usual = median_color(list(shades.values()))
    level = brightness(usual)
    color = Color.BLACK if level < 120 else Color.WHITE
    is_clear = level < 80 or level > max(185, brightness(board) - 15)
    # Several stones of one colour are no game, so the other colour has probably been missed.
    is_sure = is_clear and len(shades) == 1
    return Findings(dict.fromkeys(shades, color), set() if is_sure else set(shades))
