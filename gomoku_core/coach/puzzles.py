"""Puzzles: the shipped set, and links to others."""

from __future__ import annotations

from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import NamedTuple, NoReturn
from urllib.parse import urlencode

from gomoku_core.errors import FormatError
from gomoku_core.formats.link import link_keys, read_link, setup_keys
from gomoku_core.formats.rows import whole_number
from gomoku_core.rules import Board

SHIPPED = Path(__file__).with_name("puzzles.txt")
"""A link on each line. A link names a puzzle by its line's number, so only append to the file."""


class PuzzleKind(StrEnum):
    FOURS = "fours"
    THREATS = "threats"
    DEFENCE = "defence"
    TRAP = "trap"

    @classmethod
    def _missing_(cls, value: object) -> NoReturn:
        raise FormatError("read.puzzle", text=value)


class Puzzle(NamedTuple):
    kind: PuzzleKind
    board: Board

    moves: int
    """How many moves the win takes: for a defence, the win that is to be stopped."""

    number: int | None = None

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
        return cls(PuzzleKind(name.lower()), board, whole_number(keys.get("in", "0"), "in"))

    def link(self) -> str:
        if self.number:
            return f"#puzzle={self.number}"
        keys = {"puzzle": self.kind, "in": self.moves, "rule": self.board.rule}
        return "#" + urlencode(keys | {"size": self.board.size} | setup_keys(self.board.position()))


@cache
def shipped_links() -> list[str]:
    return SHIPPED.read_text("ascii").split()
