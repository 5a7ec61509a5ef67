"""Reads text diagrams: a grid of dots or box-drawing characters, with X and O or ● and ○."""

import re
from contextlib import suppress
from functools import partial
from itertools import groupby
from typing import NamedTuple

from gomoku_core.errors import FormatError, GomokuError
from gomoku_core.formats import limits
from gomoku_core.formats.draft import Draft, Entry, later
from gomoku_core.formats.rows import HEAD, Row, rows, tidy
from gomoku_core.formats.rule_names import read_rule, rule_in_title
from gomoku_core.formats.text.lines import read_line
from gomoku_core.formats.text.tokens import tokens
from gomoku_core.game import Record
from gomoku_core.rules import SIZES, Color, Point, Position, Rule
from gomoku_core.steps import Steps

_BLACK, _WHITE = "Xx×●⚫@#", "Oo○◯〇⚪"
_EMPTY = ".·・+*,十➕╋╬┌┬┐├┼┤└┴┘┏┯┳┓┠┣┨┫┗┷┻┛╔╤╦╗╟╠╢╣╚╧╩╝"
_SYMBOLS = frozenset(_BLACK + _WHITE + _EMPTY)
_PADDING = re.compile(r"[\s|│┃║─━═()\[\]\">-]")
_SPACED_DASH = re.compile(r"(?<!\S)[-_](?!\S)")
_LABELLED_ROW = re.compile(r"([0-9]{0,2})(.*?)[0-9]{0,2}")
_COLUMN_LABELS = re.compile(r"[0-9]{9,}|abcdefgh[a-z]*|\W*", re.I)
_MIN_CELLS = 5
_TURN = re.compile(
    r"\b(black|white)(?:\s+to\s+(?:move|play|win)|['’]s\s+(?:turn|move)|\s+(?:moves|plays)\b)"
    r"|([黑黒白])[方棋]?[先番走]|[轮輪]到\s*([黑黒白])",
    re.I,
)


class _GridRow(NamedTuple):
    row: Row
    label: str
    cells: str


class _Diagram(NamedTuple):
    grid: list[_GridRow]
    captions: list[Row]


def recognises(text: str) -> bool:
    """Look for three grid rows in a row. A single one could be a dotted line in a title."""
    filled = (row for row in rows(text[:HEAD]) if _PADDING.sub("", row.text))
    runs = groupby(filled, lambda row: _grid_row(row) is not None)
    return any(is_grid and len(list(run)) >= 3 for is_grid, run in runs)


def scan(text: str, size: int) -> Steps[list[Entry]]:
    limits.require_lines(text)
    diagrams, between = list[_Diagram](), list[Row]()
    for row in rows(text):
        if not (grid_row := _grid_row(row)):
            between.append(row)
            continue
        grid = diagrams[-1].grid if diagrams else []
        if not grid or len(grid) == len(grid[0].cells) or _captions(between):
            diagrams.append(_Diagram([], _share_captions(between, diagrams)))
        diagrams[-1].grid.append(grid_row)
        between = []
        yield row.share
    diagrams[-1].captions.extend(_captions(between))
    return [
        Entry(later(partial(_read, each)), title=each.captions[0].text if each.captions else "")
        for each in diagrams
    ]


def _grid_row(row: Row) -> _GridRow | None:
    """Parse a line as a row of a grid.

    A few unknown symbols pass, so that an error can name them.
    """
    # A circled number is a numbered stone, which `tidy` would turn into a row's label.
    text = "".join(char if "①" <= char <= "⑳" else tidy(char) for char in row.text[:200])
    text = _SPACED_DASH.sub(".", text.replace(",", " ") if text.count(",") > 5 else text)
    parts = _LABELLED_ROW.fullmatch(_PADDING.sub("", text))
    if not parts or not _MIN_CELLS <= len(cells := parts[2]) <= 26:
        return None
    is_grid = sum(map(_SYMBOLS.__contains__, cells)) > 0.6 * len(cells) and cells.strip("*#")
    return _GridRow(row, parts[1], cells) if is_grid else None


def _captions(lines: list[Row]) -> list[Row]:
    """Return the lines that are text: not blank, not a frame, and not the column labels."""
    return [row for row in lines if not _COLUMN_LABELS.fullmatch(_PADDING.sub("", tidy(row.text)))]


def _share_captions(between: list[Row], earlier: list[_Diagram]) -> list[Row]:
    """Give the last diagram its part of the text below it, and return the next one's part."""
    if not earlier:
        return _captions(between)
    first = earlier[0]
    if first.captions and first.captions[0].number < first.grid[0].row.number:
        blank_lines = [index for index, row in enumerate(between) if not row.text.strip()]
        split = blank_lines[-1] if blank_lines else 0
        split = split if _captions(between[split:]) else 0
    else:
        split = len(between)  # This file has its captions below its diagrams.
    earlier[-1].captions.extend(_captions(between[:split]))
    return _captions(between[split:])


def _read(diagram: _Diagram) -> Draft:
    size, captions = len(diagram.grid[0].cells), [row.text.strip() for row in diagram.captions]
    turns = ["".join(each).lower() for each in _TURN.findall(tidy("\n".join(captions)))]
    turn = (Color.WHITE if turns[0] in ("white", "白") else Color.BLACK) if turns else None
    position = Position.of(*_stones(diagram.grid, size), turn)
    rule = next(filter(None, map(_rule, captions)), None)
    record = Record(size=size, setup=position)
    # `gomoku info` prints the moves above the diagram. They say more than the position does.
    for index, row in enumerate(diagram.captions):
        played = Record(size=size)
        played.root.add_line(read_line(row, size, True).moves)
        with suppress(GomokuError):
            board = Draft(played, rule).open().board
            if board.moves and board.position()[:2] == position[:2] and turn in (None, board.turn):
                record, captions[index] = played, ""
    record.title, *others = [*filter(None, captions)] or [""]
    record.root.comment = "\n".join(others)
    return Draft(record, stated_rule=rule)


def _stones(grid: list[_GridRow], size: int) -> tuple[list[Point], list[Point]]:
    black, white = list[Point](), list[Point]()
    counts_from_top = [each.label.lstrip("0") for each in grid[:2]] == ["1", "2"]
    for index, (row, _, cells) in enumerate(grid):
        if unknown := next((symbol for symbol in cells if symbol not in _SYMBOLS), None):
            raise FormatError("read.diagram_symbol", text=unknown).at(line=row.number)
        if len(cells) != size:
            raise FormatError("read.diagram_row", count=len(cells), size=size).at(line=row.number)
        for column, symbol in enumerate(cells):
            if symbol not in _EMPTY:
                point = Point(column, index if counts_from_top else size - 1 - index)
                (black if symbol in _BLACK else white).append(point)
    if len(grid) != size or size not in SIZES:
        raise FormatError("read.diagram_part", width=size, height=len(grid))
    return black, white


def _rule(caption: str) -> Rule | None:
    """Find a rule that starts the caption, as in `Renju, 15×15`, or that is called a rule."""
    first = re.split("[,:(]", tidy(caption))[0]
    is_rule = {token.kind for token in tokens(first)} - {"filler", "size"} == {"rule"}
    return read_rule(first) if is_rule else rule_in_title(caption)
