from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import NamedTuple

from gomoku_core.ai.engine import Engine, Solution
from gomoku_core.coach.judge import THOROUGH, Judge
from gomoku_core.coach.phrases import Line
from gomoku_core.coach.review import Examination, Review, examine
from gomoku_core.coach.verdicts import Verdict
from gomoku_core.controller.jobs import GameLine, Job, Tools
from gomoku_core.controller.match.source import MAX_NODES_SAVED_WHOLE
from gomoku_core.controller.tasks import SharedTasks
from gomoku_core.formats import limits
from gomoku_core.formats.sgf.writer import write_game
from gomoku_core.game import Record
from gomoku_core.game.record import has_more_nodes
from gomoku_core.rules import Move, Opening
from gomoku_core.steps import Steps

_MAX_PROOF_LINES = 200


class Reviewed(NamedTuple):
    moves: tuple[Move, ...]
    verdicts: tuple[Verdict | None, ...]


class Proved(NamedTuple):
    solution: Solution

    lines: list[Line]
    """The lines of the proof: the attacker's answer to each defence."""


class Rewritten(NamedTuple):
    record: Record

    source: str | None
    """A large tree as SGF, to be stored in place of the file that it no longer matches."""

    can_undo: bool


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
class WinJob(Job):
    kind = "prove"

    line: GameLine

    def run(self, tools: Tools) -> Iterator[object]:
        judge = Judge(tools.engine, self.line.board())
        solution = yield from judge.win(THOROUGH.check)
        yield Proved(solution, list(islice(judge.proof(), _MAX_PROOF_LINES)))


@dataclass(frozen=True)
class RewriteJob(Job):
    """Transforms or merges the tree on the board, which must not be edited while this runs."""

    kind = "rewrite"

    work: Callable[[], Steps[Record]]
    can_undo: bool

    def run(self, tools: Tools) -> Iterator[object]:
        record = yield from self.work()
        is_large = has_more_nodes(record, MAX_NODES_SAVED_WHOLE)
        source = (yield from write_game(record)) if is_large else None
        limits.require_size(len(source or ""), limits.MAX_TREE_MEGABYTES)
        yield Rewritten(record, source, self.can_undo)
