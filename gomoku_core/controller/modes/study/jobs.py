from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from gomoku_core.ai.engine import Engine
from gomoku_core.coach.judge import THOROUGH, Judge
from gomoku_core.coach.review import Examination, Review, examine
from gomoku_core.coach.verdicts import Verdict
from gomoku_core.collector import collector_paused
from gomoku_core.controller.jobs import GameLine, Job, Tools
from gomoku_core.controller.tasks import SharedTasks
from gomoku_core.rules import Move, Opening
from gomoku_core.steps import Steps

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
        tasks = SharedTasks(
            {
                index: partial(_examine_last, self.line, moves[: index + 1])
                for index in reversed(range(len(moves)))
                if not review.verdicts[index]
            }
        )
        yield tasks
        for has_news in review.run(tools.engine, partial(tasks.result, tools.engine)):
            yield sum(map(bool, review.verdicts)) / len(moves)
            if has_news:
                yield Reviewed(moves, tuple(review.verdicts))


def _examine_last(line: GameLine, moves: tuple[Move, ...], engine: Engine) -> Steps[Examination]:
    board = line._replace(opening=Opening.FREE, actions=moves).board()
    return examine(engine, board, board.pop())


@dataclass(frozen=True)
class AnalysisJob(Job):
    kind, runs = "analysis", "in_view"

    line: GameLine

    def run(self, tools: Tools) -> Iterator[object]:
        with collector_paused():
            yield from Judge(tools.engine, self.line.board()).deepen(_CANDIDATES)


@dataclass(frozen=True)
class WinJob(Job):
    kind = "prove"

    line: GameLine

    def run(self, tools: Tools) -> Iterator[object]:
        yield (yield from Judge(tools.engine, self.line.board()).win(THOROUGH.check))
