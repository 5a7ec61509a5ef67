"""Puzzles: the shipped set, and links to others."""

from __future__ import annotations

import re
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import NamedTuple, NoReturn
from urllib.parse import urlencode

from gomoku_core.coach.themes import Theme
from gomoku_core.deferred import data_path
from gomoku_core.errors import FormatError
from gomoku_core.formats.link import link_keys, read_link, setup_keys
from gomoku_core.formats.rows import whole_number
from gomoku_core.rules import Board, Point, Rule

SHIPPED = Path(__file__).with_name("puzzles.txt")
"""One puzzle a line: its link and, unless it is retired, its rating and its themes.

A link names a puzzle by its line's number, so only append to the file.
"""

_HEAD = re.compile(r"#puzzle=(\w+)&in=(\d+)&rule=(\w+)")
_STONE = re.compile(r"[a-t]\d+")


class PuzzleKind(StrEnum):
    FOURS = "fours"
    THREATS = "threats"
    DEFENCE = "defence"
    TRAP = "trap"

    BETTER = "better"
    """A move from a review, where nothing is proved: it is judged by the winning chance."""

    @classmethod
    def _missing_(cls, value: object) -> NoReturn:
        raise FormatError("read.puzzle", text=value)


class Puzzle(NamedTuple):
    kind: PuzzleKind
    board: Board

    moves: int
    """How many moves the win takes: for a defence, the win that is to be stopped."""

    number: int | None = None

    played: Point | None = None
    """In a puzzle made from a review, the move that was played in the game."""

    answer: Point | None = None
    """In a puzzle made from a review, the better move that the review found."""

    @classmethod
    def from_link(cls, link: str) -> Puzzle:
        """`#puzzle=17`, or a kind and a position: `#puzzle=fours&in=3&ab=...&aw=...`."""
        keys = link_keys(link)
        if (name := keys["puzzle"]).isdecimal():
            if not 1 <= (number := whole_number(name, "puzzle")) <= len(shipped_links()):
                raise FormatError("read.puzzle", text=name)
            return cls.from_link(shipped_links()[number - 1])._replace(number=number)
        played = read_link(link).board
        if played.outcome():
            raise FormatError("move.game_over")
        board = Board(played.rule, played.size, played.position())
        moves = whole_number(keys.get("in", "0"), "in")
        points = [Point.parse(keys[key]) if key in keys else None for key in ("played", "answer")]
        for point in filter(None, points):
            board.after(point)  # It raises for one that is taken, or off the board.
        return cls(PuzzleKind(name.lower()), board, moves, None, *points)

    def link(self) -> str:
        if self.number:
            return f"#puzzle={self.number}"
        keys = {"puzzle": self.kind, "in": self.moves, "rule": self.board.rule}
        keys |= {"size": self.board.size} | setup_keys(self.board.position())
        points = {"played": self.played, "answer": self.answer}
        return "#" + urlencode(keys | {key: str(point) for key, point in points.items() if point})


class Listed(NamedTuple):
    """A shipped puzzle that is on offer."""

    number: int
    kind: PuzzleKind
    moves: int
    rule: Rule
    stones: int

    rating: int
    """An estimate, on the scale of `game.seats.RATINGS`."""

    themes: tuple[Theme, ...]

    @property
    def link(self) -> str:
        return f"#puzzle={self.number}"


@cache
def shipped_links() -> list[str]:
    return [row[0] for row in _rows()]


@cache
def listed() -> dict[str, Listed]:
    """The puzzles on offer, by their links, the easiest first."""
    puzzles = []
    for number, (link, *details) in enumerate(_rows(), start=1):
        if details and (head := _HEAD.match(link)):
            (kind, moves, rule), (rating, *themes) = head.groups(), details
            task = PuzzleKind(kind), int(moves), Rule(rule), len(_STONE.findall(link))
            puzzles.append(Listed(number, *task, int(rating), tuple(map(Theme, themes))))
    return {puzzle.link: puzzle for puzzle in sorted(puzzles, key=lambda each: each.rating)}


@cache
def retired() -> dict[str, str]:
    """The puzzles no longer on offer. It maps each numbered link to the one with the position."""
    links = {f"#puzzle={number}": link for number, link in enumerate(shipped_links(), start=1)}
    return {name: link for name, link in links.items() if name not in listed()}


@cache
def _rows() -> list[list[str]]:
    return [
        line.split() for line in data_path(__file__, SHIPPED.name).read_text("ascii").splitlines()
    ]
