"""The few facts about a reviewed game that a report needs, for both colours.

A change to the stored form needs a new version: see `formats.stored`.
"""

from __future__ import annotations

from collections.abc import Sequence
from hashlib import sha256
from typing import Any, Final, NamedTuple

from gomoku_core.ai import book
from gomoku_core.ai.engine import Engine
from gomoku_core.coach.opening_names import opening_name
from gomoku_core.coach.review import Review
from gomoku_core.coach.themes import Theme
from gomoku_core.coach.verdicts import Grade, Verdict
from gomoku_core.collector import collector_paused
from gomoku_core.formats.stored import dump_versioned, load_versioned, typed
from gomoku_core.game import Game
from gomoku_core.learn.moments import faults
from gomoku_core.rules import Board, Color, Point, Position
from gomoku_core.rules.symmetry import SYMMETRIES, images
from gomoku_core.steps import Steps, silently
from gomoku_core.study.played import iso_date

OPENING_MOVES: Final = 3

_SWAP_MOVES = 5
"""A swap rule places up to this many stones for balance, and few files say that it was used."""


class Mistake(NamedTuple):
    move: int
    color: Color
    theme: Theme

    link: str
    """The puzzle that asks for the better move."""


class BookExit(NamedTuple):
    """The first move after the opening that the book does not have."""

    color: Color

    line: tuple[str, ...]
    """The moves up to and including that one, turned like the opening's."""

    book_move: str


class Digest(NamedTuple):
    identity: str
    """It is equal for two games with the same moves."""

    date: str
    size: int

    opening: tuple[str, ...]
    """The first three moves, in one standard orientation. Empty if there are set-up stones."""

    opening_name: str | None
    book_exit: BookExit | None
    mistakes: list[Mistake]

    @classmethod
    def of(cls, game: Game, verdicts: Sequence[Verdict | None]) -> Digest:
        """`game` stands at its last move."""
        record, moves = game.record, game.board.moves
        line = _standard_line(game.board)
        start = Board(record.rule, record.size, record.setup)
        mistakes = [
            Mistake(each.move, each.puzzle.board.turn, each.theme, each.puzzle.link())
            for each in faults(start, _excusing_the_opening(verdicts), list(Color))
        ]
        content = [record.size, *sorted(record.setup.black), *sorted(record.setup.white), *moves]
        return cls(
            sha256(" ".join(map(str, content)).encode()).hexdigest()[:16],
            iso_date(record.date),
            record.size,
            tuple(map(str, line[:OPENING_MOVES])),
            opening_name(game.board),
            _book_exit(start, line),
            mistakes,
        )

    def stored(self) -> str:
        return dump_versioned(**self._asdict())

    @classmethod
    def restored(cls, text: str) -> Digest:
        """Raises `FormatError` if it is damaged or from a newer version."""
        return load_versioned(text, cls._load)

    @classmethod
    def _load(cls, stored: dict[str, Any]) -> Digest:
        name, left = stored["opening_name"], stored["book_exit"]
        return cls(
            typed(stored["identity"], str),
            typed(stored["date"], str),
            typed(stored["size"], int),
            _names(stored["opening"]),
            name and typed(name, str),
            left and BookExit(Color(left[0]), _names(left[1]), typed(left[2], str)),
            [
                Mistake(typed(move, int), Color(color), Theme(theme), typed(link, str))
                for move, color, theme, link in stored["mistakes"]
            ],
        )


def reviewed(
    engine: Engine, game: Game, known: Sequence[Verdict | None] = ()
) -> Steps[list[Verdict | None]]:
    """The game's verdicts. Only those that `known` lacks are worked out."""
    review = Review(game, list(known))
    with collector_paused():
        yield from silently(review.run(engine))
    return review.verdicts


def _excusing_the_opening(verdicts: Sequence[Verdict | None]) -> list[Verdict | None]:
    """The verdicts, with no fault in the first moves unless it is proved."""
    first = [
        each._replace(grade=Grade.OPENING) if each and each.before < 1 and each.after > 0 else each
        for each in verdicts[:_SWAP_MOVES]
    ]
    return [*first, *verdicts[_SWAP_MOVES:]]


def _names(points: list[Any]) -> tuple[str, ...]:
    return tuple(typed(point, str) for point in points)


def _standard_line(board: Board) -> tuple[Point, ...]:
    """The moves before any pass, turned so that all rotations and reflections give the same."""
    points = list[Point]()
    for move in board.moves:
        if not isinstance(move, Point):
            break
        points.append(move)
    if board.setup != Position() or len(points) < OPENING_MOVES:
        return ()
    return max(tuple(images(point, board.size)[way] for point in points) for way in SYMMETRIES)


def _book_exit(start: Board, line: tuple[Point, ...]) -> BookExit | None:
    """None if the game followed the book for as long as the book goes on."""
    board = start.copy()
    for number, point in enumerate(line, start=1):
        if number > OPENING_MOVES:
            if not (known := book.moves(board)):
                break
            if not any(point in each.points for each in known):
                return BookExit(board.turn, tuple(map(str, line[:number])), str(known[0].points[0]))
        board.push(point, strict=False)
    return None
