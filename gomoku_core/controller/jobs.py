"""Long work, run in slices. A job never changes a match: it yields reports to its mode."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from time import monotonic
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from gomoku_core.controller.protocol import replies
from gomoku_core.controller.tasks import SharedTasks
from gomoku_core.errors import GomokuError
from gomoku_core.game import Action, Game, Record
from gomoku_core.rules import Board, Opening, Position, Rule

if TYPE_CHECKING:
    from gomoku_core.ai.engine import Engine

SLICE_SECONDS = 0.02

MIN_REPLY_MS = 450
"""The AI waits this long, since a stone that appears at once is hard to tell from the player's."""


class GameLine(NamedTuple):
    """An immutable line of play, from which another worker can rebuild the game."""

    rule: Rule
    size: int
    setup: Position
    opening: Opening
    actions: tuple[Action, ...]

    @classmethod
    def of(cls, game: Game, to_the_end: bool = False) -> GameLine:
        record, nodes = game.record, game.line if to_the_end else game.line[: game.ply]
        actions = tuple(node.action for node in nodes if node.action)
        return cls(record.rule, record.size, record.setup, record.opening, actions)

    def game(self) -> Game:
        record = Record(self.rule, self.size, self.setup, opening=self.opening)
        record.root.add_line(self.actions)
        return Game(record)

    def board(self) -> Board:
        return self.game().board


class Depth(NamedTuple):
    plies: int


class Wait(NamedTuple):
    """The job has nothing to do before this time of day."""

    until: int


class Tools:
    """What all the jobs of one worker share."""

    @cached_property
    def engine(self) -> Engine:
        from gomoku_core.ai.engine import Engine  # On first use, to keep start-up short.

        return Engine()


@dataclass(frozen=True)
class Job(ABC):
    kind: ClassVar[str]
    runs: ClassVar[replies.Runs] = "always"

    @abstractmethod
    def run(self, tools: Tools) -> Iterator[object]:
        """Do the work, yielding often.

        Yield None, the progress from 0 to 1, a `Depth`, a `Wait` or `SharedTasks`. Anything else is
        a report for the mode, and so is a `GomokuError` that is raised.
        """


class Runner:
    """Runs one job at a time, in slices."""

    def __init__(self) -> None:
        self.job: Job | None = None
        self.tools, self._id = Tools(), 0
        self._steps: Iterator[object] | None = None
        self._depth, self._due = 0, 0
        self._progress: float | None = None
        self.tasks: SharedTasks[Any] = SharedTasks({})

    def follow(self, job: Job | None) -> None:
        """Start `job`, unless it is the one that is running or has just ended."""
        if job is not self.job:
            self._start(job)

    def restart(self) -> None:
        """Abandon the work done so far on an unfinished job. Its next step begins it again."""
        if self._steps:
            self._start(self.job)

    def _start(self, job: Job | None) -> None:
        self.job, self._steps = job, job.run(self.tools) if job else None
        self._id, self._depth, self._due, self._progress = self._id + 1, 0, 0, None
        self.tasks = SharedTasks({})

    def step(self, job_id: int, now: int) -> Iterator[Any]:
        """Run one slice and yield its reports. Do nothing if `job_id` is not the current job's."""
        slice_end = monotonic() + SLICE_SECONDS
        while self._steps and job_id == self._id and now >= self._due:
            try:
                found = next(self._steps)
            except StopIteration:
                self._steps, found = None, None
            except GomokuError as error:
                self._steps, found = None, error
            except ModuleNotFoundError:
                self.restart()
                raise
            match found:
                case None:
                    pass
                case int() | float():
                    self._progress = found
                case Depth():
                    self._depth = found.plies
                case Wait():
                    self._due = found.until
                case SharedTasks():
                    self.tasks = found
                case _:
                    yield found
            if monotonic() >= slice_end:
                break

    def describe(self, now: int) -> replies.Job | None:
        if not (self.job and self._steps):
            return None
        return {
            "id": self._id,
            "kind": self.job.kind,
            "runs": self.job.runs,
            "wait": max(0, self._due - now),
            "depth": self._depth,
            "progress": self._progress,
            "spare_tasks": len(self.tasks.spare),
            "pool_ms": self.tasks.pool_ms,
        }
