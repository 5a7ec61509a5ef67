from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from gomoku_core.coach.puzzles import Puzzle
from gomoku_core.coach.tries import KnownLines, referee_for
from gomoku_core.controller.hinting import HintReport
from gomoku_core.controller.jobs import GameLine, Job, Tools, Wait
from gomoku_core.rules import Point


class Learned(NamedTuple):
    known: KnownLines


@dataclass(frozen=True)
class HintJob(Job):
    kind = "hint"

    puzzle: Puzzle
    line: GameLine
    known: KnownLines

    def run(self, tools: Tools) -> Iterator[object]:
        known = self.known.copy()
        hint = yield from referee_for(tools.engine, self.puzzle, known).hint(self.line.board())
        yield from (Learned(known), HintReport(hint))


@dataclass(frozen=True)
class JudgeJob(Job):
    """Of the line's last move."""

    kind = "judge"

    puzzle: Puzzle
    line: GameLine
    known: KnownLines
    reply_not_before: int

    def run(self, tools: Tools) -> Iterator[object]:
        board, known = self.line.board(), self.known.copy()
        point = board.pop()
        assert isinstance(point, Point)
        ruling = yield from referee_for(tools.engine, self.puzzle, known).judge(board, point)
        if ruling.status == "right":
            yield Wait(self.reply_not_before)
        yield from (Learned(known), ruling)
