"""Decides which lines of move text belong to the same game."""

from collections.abc import Iterator
from itertools import pairwise, takewhile
from typing import NamedTuple

from gomoku_core.errors import GomokuError
from gomoku_core.formats import limits
from gomoku_core.formats.draft import Draft, Layout
from gomoku_core.formats.text.lines import Line
from gomoku_core.game import Record
from gomoku_core.rules import Move, Point

_MIN_GAME_MOVES = 3
"""A line with fewer moves is taken for part of a game."""

_NEAR = 2


class Part(NamedTuple):
    """The lines of one game.

    `layout` is the layout that was guessed, if the other would fit too.
    """

    lines: list[Line]
    layout: Layout | None = None


def divide(lines: list[Line], size: int, asked: Layout | None) -> Iterator[Part]:
    for section in _sections(lines):
        if asked:
            yield from map(Part, _each_line(section) if asked == "list" else [section])
        else:
            yield from _guess(section, size)


def _sections(lines: list[Line]) -> Iterator[list[Line]]:
    """Split where a game certainly ends: at a result, or where numbering or titles start again."""
    section, above = list[Line](), list[Line]()
    is_over = is_titled = False
    for line in lines:
        if not line.is_play:
            above.append(line)
            if section and line.has_result and not is_over:
                section, above, is_over = section + above, [], True
            continue
        number = line.first_number
        restarts = number.strip("#第.)手步- ") == "1" and "..." not in number
        if section and (
            is_over or (restarts and len(_moves(section[-4:])) > 1) or (line.title and is_titled)
        ):
            yield section
            section, is_titled = [], False
        section += *above, line
        above, is_over, is_titled = [], line.has_result, is_titled or bool(line.title)
    yield section + above


def _guess(lines: list[Line], size: int) -> Iterator[Part]:
    rows = _each_line(lines)
    paragraphs = _paragraphs(rows)
    if len(rows) == 1 or _is_numbered_through(lines) or _is_by_colour(lines):
        yield Part(lines)
        return
    is_long = sum(len(line.moves) for line in lines) > limits.MAX_MOVES
    fits = not is_long and _is_legal(_moves(lines), size)
    is_titled = all(any(line.title for line in _above_moves(each)) for each in paragraphs)
    is_grouped = len(paragraphs) < len(rows) and not _start_alike(rows)
    is_parted = is_titled or (is_grouped and not fits and _could_be_games(paragraphs))
    if len(paragraphs) > 1 and is_parted:
        for paragraph in paragraphs:
            for part in _guess(paragraph, size):
                yield part._replace(layout="list" if fits else part.layout)
        return
    if not _could_be_games(rows[:-1]) and not _has_finished_game(rows, size):
        is_mostly_games = 2 * sum(len(line.moves) >= _MIN_GAME_MOVES for line in lines) > len(rows)
        is_list = not fits and is_mostly_games and _repeats(lines) > 1
        yield from map(Part, rows if is_list else [lines])
    elif fits and _is_finished(_moves(lines), size):
        yield Part(lines)
    elif fits:
        is_wrapped = not _could_be_games(rows) or (
            len(paragraphs) < len(rows) and (_is_evenly_wrapped(rows) or _is_connected(rows))
        )
        yield from [Part(lines, "wrapped")] if is_wrapped else (Part(row, "list") for row in rows)
    elif is_long or _repeats(lines) > 1 or _start_alike(rows) or _has_finished_game(rows, size):
        yield from map(Part, rows)
    elif len(paragraphs) == len(rows):
        yield from (Part(row, "list") for row in rows)
    else:
        yield Part(lines, "wrapped")  # One illegal move is more likely a typo than a new game.


def _each_line(lines: list[Line]) -> list[list[Line]]:
    """Group each line of moves with the text above it. Text at the very end joins the last."""
    rows: list[list[Line]] = [[]]
    for line in lines:
        rows[-1].append(line)
        if line.is_play:
            rows.append([])
    below = rows.pop()
    return [*rows[:-1], rows[-1] + below] if rows else [below]


def _paragraphs(rows: list[list[Line]]) -> list[list[Line]]:
    paragraphs: list[list[Line]] = []
    for row in rows:
        if not paragraphs or (row and not row[0].is_play):
            paragraphs.append([])
        paragraphs[-1] += row
    return paragraphs


def _above_moves(lines: list[Line]) -> Iterator[Line]:
    return takewhile(lambda line: not line.is_play, lines)


def _moves(lines: list[Line]) -> list[Move]:
    return [move for line in lines for move in line.moves]


def _is_numbered_through(lines: list[Line]) -> bool:
    """Whether the numbers count moves. In a numbered list, each has a whole game after it."""
    numbered = [(line, sum(mark.kind == "number" for mark in line.marks)) for line in lines]
    return any(count and len(line.moves) <= 2 * count for line, count in numbered)


def _is_by_colour(lines: list[Line]) -> bool:
    return any(
        mark.kind in ("black", "white") for line in lines if line.moves for mark in line.marks
    )


def _could_be_games(parts: list[list[Line]]) -> bool:
    return all(
        len(_moves(part)) >= _MIN_GAME_MOVES or any(line.fault for line in part) for part in parts
    )


def _start_alike(parts: list[list[Line]]) -> bool:
    return len({moves[0] for part in parts if (moves := _moves(part))}) == 1


def _repeats(lines: list[Line]) -> int:
    points = [move for move in _moves(lines[: limits.MAX_MOVES]) if isinstance(move, Point)]
    return len(points) - len(set(points))


def _is_evenly_wrapped(rows: list[list[Line]]) -> bool:
    """Whether the lines look wrapped: long, about equally so, and the last no longer."""
    *full, last = (len(_moves(row)) for row in rows)
    is_even = max(full) - min(full) <= max(full) // 5 and last <= max(full) + 1
    return is_even and (min(full) >= 8 or last < min(full))


def _is_connected(rows: list[list[Line]]) -> bool:
    """Whether each line has a stone near one of the line before."""
    points = ([move for move in _moves(row) if isinstance(move, Point)] for row in rows)
    return all(
        any(max(abs(a.column - b.column), abs(a.row - b.row)) <= _NEAR for a in one for b in other)
        for one, other in pairwise(points)
    )


def _has_finished_game(rows: list[list[Line]], size: int) -> bool:
    return any(_is_finished(_moves(row), size) for row in rows[:-1][: limits.MAX_MOVES])


def _is_legal(moves: list[Move], size: int) -> bool:
    try:
        _draft(moves, size).open()
    except GomokuError:
        return False
    return True


def _is_finished(moves: list[Move], size: int) -> bool:
    return len(moves) >= 9 and _is_legal(moves, size) and bool(_draft(moves, size).open().outcome())


def _draft(moves: list[Move], size: int) -> Draft:
    record = Record(size=size)
    record.root.add_line(moves)
    return Draft(record)
