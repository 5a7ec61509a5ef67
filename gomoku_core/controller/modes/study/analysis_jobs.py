"""The jobs that find the best lines, the defences to a threat, and the most balanced moves."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from gomoku_core.ai.engine import Engine
from gomoku_core.coach.judge import THOROUGH, Assessment, Effort, Judge
from gomoku_core.collector import collector_paused
from gomoku_core.controller.jobs import GameLine, Job, Tools
from gomoku_core.controller.tasks import SharedTasks
from gomoku_core.rules import Point
from gomoku_core.steps import Steps
from gomoku_core.study.analysis import find_balance, map_defences, moves_to_skip

_NODES_ALONE = 30_000
"""The nodes to search before starting the pool, so that stepping through a game does not."""

_NODES_PER_LINE = tuple(10_000 << doubling for doubling in range(6))
"""The nodes for each line, round by round. The last takes a slow device almost a task's limit."""

_POOL_MS = 60_000


@dataclass(frozen=True)
class AnalysisJob(Job):
    kind, runs = "analysis", "in_view"

    line: GameLine
    count: int
    has_pool: bool

    def run(self, tools: Tools) -> Iterator[object]:
        game, engine = self.line.game(), tools.engine
        without = moves_to_skip(game.board, game.stage)
        with collector_paused():
            judge = Judge(engine, game.board, without)
            last_node = engine.nodes + _NODES_ALONE
            for found in judge.deepen(self.count):
                yield found
                if self.has_pool and found and found.variations[1:] and engine.nodes > last_node:
                    yield from self._share(engine, found, without)
                    return

    def _share(self, engine: Engine, latest: Assessment, without: set[Point]) -> Iterator[object]:
        """Analyse with the pool: one task for each unproved line, and one for all other moves."""
        legal = set(self.line.board().legal_points())
        for nodes in _NODES_PER_LINE:
            proved = [each for each in latest.variations if each.is_proved]
            unproved = [each.line[0] for each in latest.variations if not each.is_proved]
            if not unproved:
                return
            others = without.union(each.line[0] for each in latest.variations)
            exclusions = [*(legal - {point} for point in unproved), others]
            effort = Effort(nodes, THOROUGH.win, min(nodes, THOROUGH.check))
            work = [partial(_assess, self.line, each, effort) for each in exclusions]
            yield (tasks := SharedTasks(dict(enumerate(work)), _POOL_MS))
            parts = []
            for key in range(len(work)):
                parts.append((yield from tasks.result(engine, key)))
            found = proved + [each for part in parts for each in part.variations]
            found.sort(key=lambda each: -each.score)
            yield (latest := Assessment(parts[0].depth, found[: self.count]))


def _assess(
    line: GameLine, without: set[Point], effort: Effort, engine: Engine
) -> Steps[Assessment]:
    return Judge(engine, line.board(), without).assess(effort)


@dataclass(frozen=True)
class DefencesJob(Job):
    kind, runs = "defences", "in_view"

    line: GameLine

    def run(self, tools: Tools) -> Iterator[object]:
        with collector_paused():
            yield from map_defences(tools.engine, self.line.board())


@dataclass(frozen=True)
class BalanceJob(Job):
    kind, runs = "balance", "in_view"

    line: GameLine
    stones: int

    def run(self, tools: Tools) -> Iterator[object]:
        game = self.line.game()
        with collector_paused():
            yield from find_balance(tools.engine, game.board, self.stones, game.stage)
