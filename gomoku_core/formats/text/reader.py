"""Reads move text into records."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import zip_longest

from gomoku_core.errors import FormatError, GomokuError
from gomoku_core.formats import limits
from gomoku_core.formats.draft import Draft, Entry, Layout, later
from gomoku_core.formats.rows import ROWS_PER_PAUSE, rows, tidy
from gomoku_core.formats.rule_names import read_rule, rule_in_title
from gomoku_core.formats.text.layout import divide
from gomoku_core.formats.text.lines import Line, Mark, read_bare, read_line, read_moves
from gomoku_core.formats.text.tokens import RESULTS, read_result, tokens
from gomoku_core.game import Node, Record, Seat
from gomoku_core.rules import Color, Move, Outcome, Rule
from gomoku_core.rules.winning import SIZES
from gomoku_core.steps import Steps

_TITLE_LENGTH = 40
_TABLE = re.compile(r"board\W*[0-9]+", re.I)
_COLORS = ("black", "white")
_FIELD = re.compile(
    r"(?:(black|黑[方棋]?)|(white|白[方棋]?)|(date|日期))\s*[:：]\s*([^:：]+)", re.I
)


def scan(text: str, size: int, layout: Layout | None = None) -> Steps[list[Entry]]:
    limits.require_lines(text)
    lines, is_above_moves = list[Line](), True
    for row in rows(text):
        if row.number % ROWS_PER_PAUSE == 0:
            yield row.share
        if row.text or (lines and lines[-1].row.text):
            lines.append(line := read_line(row, size, is_above_moves))
            if is_above_moves:  # A size above the first game applies to the later games too.
                size, is_above_moves = _size([line], size), not line.is_play
    if is_above_moves and not {"rule", "size"} <= {m.kind for line in lines for m in line.marks}:
        return []
    heading = lines[: next((n for n, line in enumerate(lines) if line.is_play), len(lines))]
    rule, entries = _rule(heading), list[Entry]()
    for part, taken in divide(lines, size, layout):
        titles = (line.title for line in part if line.title)
        moves = (line.row.text[:_TITLE_LENGTH] for line in part if line.is_play)
        load = later(partial(_read_game, part, size, rule))
        entries.append(Entry(load, title=next(titles, "") or next(moves, ""), layout=taken))
        limits.require_games(len(entries))
        yield 1
    return entries


def read_game(text: str, size: int) -> Draft:
    """Read text that is known to hold one game, with any title above it."""
    return _read_game([read_line(row, size, True) for row in rows(text)], size, None)


def add_moves(record: Record, text: str) -> None:
    """Add one game's moves to `record`, for a format that contains move text."""
    _add_lines(record, [read_bare(row) or read_moves(row, tidy(row.text)) for row in rows(text)])


def _read_game(lines: list[Line], size: int, rule: Rule | None) -> Draft:
    limits.require_moves(sum(len(line.moves) for line in lines))
    record, fault = Record(size=_size(lines, size)), None
    try:
        _add_lines(record, lines)
    except GomokuError as error:
        fault = error
    return Draft(record, stated_rule=_rule(lines) or rule, fault=fault)


def _size(lines: list[Line], size: int) -> int:
    for line in lines:
        for kind, text, _ in tokens(tidy(line.title)):
            # In a title, "board 14" is a table's number, and "3 x 3" is not a board size.
            sides = set(map(int, re.findall("[0-9]+", text))) if kind == "size" else set()
            if len(sides) == 1 and sides <= set(SIZES) and not _TABLE.fullmatch(text):
                [size] = sides
        for text in (mark.text for mark in line.marks if mark.kind == "size"):
            width, *height = map(int, re.findall("[0-9]+", text))
            if height not in ([], [width]):
                raise FormatError("read.oblong", width=width, height=height[0])
            size = size if width not in SIZES and _TABLE.fullmatch(text) else width
    return size


def _rule(lines: list[Line]) -> Rule | None:
    stated = [read_rule(mark.text) for line in lines for mark in line.marks if mark.kind == "rule"]
    return next(filter(None, stated + [rule_in_title(line.title) for line in lines]), None)


def _add_lines(record: Record, lines: list[Line]) -> None:
    """Add the lines' moves to `record`. At the first error, raise and keep the moves before it."""
    builder = _Builder(record)
    for line in _interleave(lines):
        try:
            builder.add(line)
        except GomokuError as error:
            raise error.at(line=line.row.number) from None
        if line.fault:
            raise line.fault
    if builder.result:
        builder.node.add(builder.result)


def _interleave(lines: list[Line]) -> list[Line]:
    """Merge two lines such as `Black: h8 j10` and `White: i9` into one line of moves."""
    played = [line for line in lines if line.is_play]
    if [[mark[:2] for mark in line.marks] for line in played] != [[(0, c)] for c in _COLORS]:
        return lines
    black, white = played
    if black.fault or white.fault or len(black.moves) - len(white.moves) not in (0, 1):
        return lines
    moves = (move for pair in zip_longest(black.moves, white.moves) for move in pair if move)
    merged = Line(black.row, tuple(moves))
    return [merged if line is black else line for line in lines if line is not white]


class _Builder:
    """Adds moves, and checks that the numbers and colours beside them agree."""

    def __init__(self, record: Record) -> None:
        self._record = record
        self._played = self._lines = 0
        self._moves_a_number = {1, 2}
        self._wording = ""
        self.node: Node = record.root
        self.result: Outcome | None = None

    def add(self, line: Line) -> None:
        self._add_title(line.title)
        self._lines += bool(line.moves)
        if not line.marks and self._played + len(line.moves) <= limits.MAX_MOVES:
            self._played += len(line.moves)
            self.node = self.node.add_line(line.moves)
            return
        color, has_one_number = None, sum(mark.kind == "number" for mark in line.marks) == 1
        for item in _in_order(line):
            if not isinstance(item, Mark):
                self._add_move(item, color)
            elif item.kind in _COLORS:
                color = Color(item.kind)
            elif item.kind == "number":
                # A single number before many moves is a label: the game's number, or the line's.
                is_label = has_one_number and not item.played and len(line.moves) > 2
                if not (is_label and self._lines in (1, _number(item.text))):
                    self._check_number(item.text)
            elif item.kind in RESULTS or item.kind == "reason":
                self._add_result(item)
            elif item.kind in ("comment", "annotation", "date"):
                self._add_comment(item.text.strip("{}").removeprefix("//").removeprefix("# "))

    def _add_title(self, title: str) -> None:
        record = self._record
        if (field := _FIELD.fullmatch(title)) and not self._played:
            first, second = record.seats
            named = Seat(name=field[4])
            record.seats = named if field[1] else first, named if field[2] else second
            record.date = field[4] if field[3] else record.date
        elif record.title or self._played:
            self._add_comment(title)
        else:
            record.title = title

    def _add_comment(self, text: str) -> None:
        self.node.comment = f"{self.node.comment}\n{text.strip()}".strip()

    def _add_move(self, move: Move, color: Color | None) -> None:
        if color and color != _COLORS[self._played % 2]:
            raise FormatError(f"read.out_of_turn.{color}").at(move=self._played + 1)
        self._played += 1
        limits.require_moves(self._played)
        self.node = self.node.add(move)

    def _check_number(self, text: str) -> None:
        """Check a move number, which may count stones or pairs.

        If neither fits, a move is missing.
        """
        number, is_second = _number(text), text.endswith("...")
        self._moves_a_number = {
            count
            for count in self._moves_a_number
            if self._played == (number - 1) * count + (is_second and count == 2)
        }
        if not self._moves_a_number:
            raise FormatError("read.move_number", number=number, played=self._played)

    def _add_result(self, mark: Mark) -> None:
        earlier, self._wording = self.result, f"{self._wording} {mark.text}"
        if mark.kind in RESULTS:
            self.result = read_result(mark.kind, self._wording)
        elif earlier:
            kind = f"{earlier.winner}_won" if earlier.winner else "draw"
            self.result = read_result(kind, self._wording)
        if earlier and self.result and earlier.winner != self.result.winner:
            raise FormatError("read.two_results")


def _number(text: str) -> int:
    return int(re.sub(r"\D", "", text))


def _in_order(line: Line) -> Iterator[Move | Mark]:
    marks = list(line.marks) if line.moves else [m for m in line.marks if m.kind not in _COLORS]
    colors = [mark.played for mark in marks if mark.kind in _COLORS]
    if colors and colors[0] > 0 and colors[-1] == len(line.moves):  # As in `h8 (B) i9 (W)`.
        marks = [m._replace(played=m.played - 1) if m.kind in _COLORS else m for m in marks]
    at = 0
    for mark in sorted(marks, key=lambda mark: mark.played):
        yield from line.moves[at : mark.played]
        at = mark.played
        if mark.kind in RESULTS and 0 < at < len(line.moves):
            raise FormatError("read.after_result", text=line.moves[at])
        yield mark
    yield from line.moves[at:]
