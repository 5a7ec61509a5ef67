from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from gomoku_core.coach.judge import THOROUGH, Judge
from gomoku_core.coach.review import Review
from gomoku_core.coach.verdicts import Verdict
from gomoku_core.controller.jobs import GameLine, Job, Tools
from gomoku_core.rules import Move

_CANDIDATES = 3


class Reviewed(NamedTuple):
    moves: tuple[Move, ...]
    verdicts: tuple[Verdict | None, ...]


@dataclass(frozen=True)
class ReviewJob(Job):
    kind = "review"

    line: GameLine
    known: tuple[Verdict | None, ...]

    def run(self, tools: Tools) -> Iterator[object]:
        game = self.line.game()
        review, moves = Review(game, list(self.known)), game.board.moves
        for has_news in review.run(tools.engine):
            yield sum(map(bool, review.verdicts)) / len(moves)
            if has_news:
                yield Reviewed(moves, tuple(review.verdicts))


@dataclass(frozen=True)
class AnalysisJob(Job):
    kind, runs = "analysis", "in_view"

    line: GameLine

    def run(self, tools: Tools) -> Iterator[object]:
        yield from Judge(tools.engine, self.line.board()).deepen(_CANDIDATES)


@dataclass(frozen=True)
class WinJob(Job):
    kind = "prove"

    line: GameLine

    def run(self, tools: Tools) -> Iterator[object]:
        yield (yield from Judge(tools.engine, self.line.board()).win(THOROUGH.check))
