from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import NamedTuple

from gomoku_core.ai.engine import Solution
from gomoku_core.coach.judge import THOROUGH, Judge
from gomoku_core.coach.phrases import Line
from gomoku_core.coach.review import Review, Stretch, Tasks
from gomoku_core.coach.verdicts import Verdict
from gomoku_core.collector import collector_paused
from gomoku_core.controller.jobs import GameLine, Job, Tools
from gomoku_core.controller.match.source import MAX_NODES_SAVED_WHOLE
from gomoku_core.controller.tasks import SharedTasks
from gomoku_core.formats import limits
from gomoku_core.formats.sgf.writer import write_game
from gomoku_core.game import Record
from gomoku_core.game.record import has_more_nodes
from gomoku_core.rules import Move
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
        unannounced = list[SharedTasks[Stretch]]()

        def share(tasks: Tasks) -> Callable[[int], Steps[Stretch]]:
            unannounced.append(shared := SharedTasks(tasks))
            return partial(shared.result, tools.engine)

        with collector_paused():
            for has_news in review.run(tools.engine, share):
                if unannounced:
                    yield unannounced.pop()
                yield sum(map(bool, review.verdicts)) / len(moves)
                if has_news:
                    yield Reviewed(moves, tuple(review.verdicts))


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
