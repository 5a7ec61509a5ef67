"""Draws a board as SVG. The picture carries its own colours, so it looks the same anywhere."""

from collections.abc import Iterable, Iterator
from html import escape
from math import atan2, cos, sin, sqrt
from typing import TYPE_CHECKING, TypeAlias

from gomoku_core.rules.points import Color, Point

if TYPE_CHECKING:
    from gomoku_core.rules.board import Board, BoardStyle

_CELL, _MARGIN, _RADIUS = 40, 50, 18
_WOOD, _INK, _SLATE = "#e9c68a", "#3d2a0e", "#17181a"
_STONES = {Color.BLACK: (_SLATE, "#fff", "#ff9678"), Color.WHITE: ("#fff", _SLATE, "#c2341b")}
"""The colours of a stone, of its number, and of its number if it is the last move."""

_PAPER, _RULING, _HIGHLIGHTER = "#fffef9", "#9db8d6", "#ffe97f"
_PENS = {Color.BLACK: "#d12f28", Color.WHITE: "#1c56bd"}

_MARK_INKS, _FORBIDDEN_INK = {"wood": "#0a5fd0", "paper": "#08784a"}, "#c2341b"
_SHAPES = {
    "triangle": "m0-16l14 25h-28z",
    "square": "m-12-12h24v24h-24z",
    "circle": "m-14 0a14 14 0 1 0 28 0a14 14 0 1 0-28 0",
    "cross": "m-9-9l18 18m0-18l-18 18",
}
_RING_AROUND_CELL = "m-21 0a21 21 0 1 0 42 0a21 21 0 1 0-42 0"
_X = "m-11-11l22 22m0-22l-22 22"
_X_AROUND_NUMBER = "m-15-15l7 7m16 16l7 7m0-30l-7 7m-16 16l-7 7"
_BIDI_ISOLATES = "\u2068\u2069"

Drawn: TypeAlias = tuple[str, tuple[Point, ...], str]
"""A mark: its kind (a shape, `arrow` or `label`), its points, and a label's text."""


def svg(
    board: "Board",
    caption: str = "",
    grid_id: str = "",
    marks: Iterable[Drawn] = (),
    style: "BoardStyle" = "wood",
) -> str:
    """Draw the board with its moves numbered, its forbidden points, and `marks`.

    A page with many pictures can hold the result of `grid` once, and pass that element's id.
    """
    width = _at(board.size)
    height = width + (_CELL if caption else _CELL // 4)
    text = _text(caption)
    title = text or f"{board.size}×{board.size}"
    font_size = round(min(15, width / max(1, len(caption))), 1)
    background = _PAPER if style == "paper" else _WOOD
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" role="img"',
        f' viewBox="0 0 {width} {height}" font-family="system-ui,sans-serif" font-size="14"',
        f' text-anchor="middle" fill="{_INK}"><title>{title}</title>',
        f'<rect width="{width}" height="{height}" fill="{background}"/>',
        f'<use href="#{grid_id}"/>' if grid_id else grid(board.size, style),
        *_stones(board, style, is_compact=bool(grid_id)),
        *_forbidden_points(board, style),
        *(_mark(*mark, board, style) for mark in marks),
        f'<text x="{width // 2}" y="{height - 16}" font-size="{font_size}">{text}</text></svg>\n',
    ]
    return "".join(parts)


def grid(size: int, style: "BoardStyle" = "wood") -> str:
    return "".join([*(_cells if style == "paper" else _crossings)(size), *_coordinates(size)])


def _at(cells: int) -> int:
    return _MARGIN + cells * _CELL


def _centre(point: Point, size: int) -> tuple[int, int]:
    return _at(point.column), _at(size - 1 - point.row)


def _text(text: str) -> str:
    return escape("".join(c if c.isprintable() or c in _BIDI_ISOLATES else " " for c in text))


def _cells(size: int) -> Iterator[str]:
    edges, length = [_at(n) - _CELL // 2 for n in range(size + 1)], size * _CELL
    lines = "".join(f"M{edges[0]} {at}h{length}M{at} {edges[0]}v{length}" for at in edges)
    yield f'<path d="{lines}" stroke="{_RULING}" stroke-width="1.5" stroke-linecap="square"/>'


def _crossings(size: int) -> Iterator[str]:
    near, length, span = _at(0), (size - 1) * _CELL, range(size)
    lines = "".join(f"M{near} {_at(n)}h{length}M{_at(n)} {near}v{length}" for n in span)
    yield f'<path d="{lines}" stroke="{_INK}" stroke-linecap="square"/>'
    inset, middle = 2 if size < 13 else 3, [size // 2] if size % 2 else []
    stars = [(x, y) for x in (inset, size - 1 - inset) for y in (inset, size - 1 - inset)]
    dots = "".join(f"M{_at(x)} {_at(y)}h0" for x, y in [*stars, *zip(middle, middle, strict=True)])
    yield f'<path d="{dots}" stroke="{_INK}" stroke-width="7" stroke-linecap="round"/>'


def _coordinates(size: int) -> Iterator[str]:
    span = range(size)
    columns, names = " ".join(str(_at(n)) for n in span), "".join(chr(ord("a") + n) for n in span)
    yield f'<text x="{columns}" y="{_at(size) - 3}">{names}</text>'
    yield from (f'<text x="18" y="{_at(n) + 5}">{size - n}</text>' for n in span)


def _stones(board: "Board", style: "BoardStyle", is_compact: bool) -> Iterator[str]:
    """Draw one group for each stone or, to save room, one for each colour."""
    numbers = {move: number for number, move in enumerate(board.moves, start=1)}

    def stone(point: Point, color: Color) -> str:
        (x, y), number = _centre(point, board.size), numbers.get(point)
        is_last = number == len(board.moves)
        if style == "paper":
            shape, ink = _x_or_o(x, y, color, bool(number), is_last), _PENS[color]
        else:
            shape, ink = f'<circle cx="{x}" cy="{y}" r="{_RADIUS}"/>', _STONES[color][1 + is_last]
        text = f'<text x="{x}" y="{y + 6}" fill="{ink}" stroke="none">{number}</text>'
        return shape + (text if number else "")

    for color in Color:
        look = f'fill="{_STONES[color][0]}" stroke="{_SLATE}" font-size="17"'
        if style == "paper":
            look = f'fill="none" stroke="{_PENS[color]}" stroke-width="3.5" stroke-linecap="round"'
            look += ' font-size="16"'
        look += ' font-weight="600"'
        stones = {at: stone(at, color) for at, held in board.stones.items() if held is color}
        if is_compact:
            yield f"<g {look}>{''.join(stones.values())}</g>"
        else:
            yield from (f'<g data-point="{at}" {look}>{each}</g>' for at, each in stones.items())


def _x_or_o(x: int, y: int, color: Color, has_number: bool, is_last: bool) -> str:
    cell = f'<path d="M{x - 19} {y - 19}h38v38h-38z" fill="{_HIGHLIGHTER}" stroke="none"/>'
    if color is Color.BLACK:
        shape = f'<path d="M{x} {y}{_X_AROUND_NUMBER if has_number else _X}"/>'
    else:
        shape = f'<circle cx="{x}" cy="{y}" r="{16 if has_number else 12}"/>'
    return cell * is_last + shape


def _forbidden_points(board: "Board", style: "BoardStyle") -> Iterator[str]:
    """Draw a red cross on each or, on paper where that would look like an X, a no-entry sign."""
    for point in () if board.outcome() else board.forbidden_points():
        x, y = _centre(point, board.size)
        shape = _SHAPES["cross"]
        look = f'stroke="{_FORBIDDEN_INK}" stroke-width="5" stroke-linecap="round"'
        if style == "paper":
            shape = "m-12 0a12 12 0 1 0 24 0a12 12 0 1 0-24 0m4-2.5h16v5h-16z"
            look = f'fill="{_FORBIDDEN_INK}"'
        yield f'<path data-forbidden="{point}" d="M{x} {y}{shape}" {look}/>'


def _mark(
    kind: str, points: tuple[Point, ...], text: str, board: "Board", style: "BoardStyle"
) -> str:
    (x, y), ink = _centre(points[0], board.size), _MARK_INKS[style]
    if kind == "label":
        # On a stone it goes in the corner, so that the move's number stays readable.
        x, y, radius = (x + 13, y - 13, 10) if points[0] in board.stones else (x, y, 15)
        font_size = round(1.4 * radius / sqrt(len(text[:3]) or 1))
        return (
            f'<g data-mark="label"><circle cx="{x}" cy="{y}" r="{radius}" fill="#fff"/>'
            f'<text x="{x}" y="{y + font_size // 3}" font-size="{font_size}" font-weight="700"'
            f' fill="{ink}">{_text(text[:3])}</text></g>'
        )
    # On paper a small circle would look like an O.
    shape = _RING_AROUND_CELL if (kind, style) == ("circle", "paper") else _SHAPES.get(kind)
    path = f"M{x} {y}{shape or _arrow((x, y), _centre(points[-1], board.size))}"
    # The white edge shows the mark on a stone of either colour.
    return (
        f'<g data-mark="{kind}" fill="none" stroke-linecap="round" stroke-linejoin="round">'
        f'<path d="{path}" stroke="#fff" stroke-width="5"/>'
        f'<path d="{path}" stroke="{ink}" stroke-width="3"/></g>'
    )


def _arrow(tail: tuple[int, int], head: tuple[int, int]) -> str:
    (x, y), angle = head, atan2(head[1] - tail[1], head[0] - tail[0])
    sides = (angle - 0.5, angle + 0.5)
    barbs = (f"M{x} {y}l{-16 * cos(side):.0f} {-16 * sin(side):.0f}" for side in sides)
    return f"L{x} {y}{''.join(barbs)}"
