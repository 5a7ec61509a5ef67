"""What all parts of the controller share: the table, the scene, the job and the coming reply."""

from __future__ import annotations

import itertools
import os
from abc import ABC, abstractmethod
from collections.abc import Generator
from dataclasses import dataclass
from functools import cached_property
from time import monotonic
from typing import TYPE_CHECKING, Literal, TypeAlias

from gomoku_core.controller.protocol import replies
from gomoku_core.controller.protocol.commands import Preferences, SceneCommand
from gomoku_core.controller.protocol.replies import JobKind, Reply
from gomoku_core.controller.protocol.snapshots import Action, Snapshot
from gomoku_core.controller.table import Table
from gomoku_core.controller.terms import first_table
from gomoku_core.errors import GomokuError
from gomoku_core.game import DEFAULT_LEVEL, Game

if TYPE_CHECKING:
    from gomoku_core.ai.engine import Engine

Work: TypeAlias = Generator[float | None, None, None]
"""Yields often, with its progress if it knows that."""

# The engine pauses about every 20 ms, so a step must not take two of its slices.
_STEP_SECONDS = 0.012


@dataclass
class Job:
    id: int
    kind: JobKind
    work: Work
    depth: int = 0
    progress: float | None = None

    due: int = 0
    """It has nothing to do before this time."""


class Scene(ABC):
    """What is on the screen: the game itself, its study, a puzzle, and so on."""

    def __init__(self, room: Room) -> None:
        self.room = room

    @property
    def game(self) -> Game:
        """The one on the board."""
        return self.room.table.game

    @abstractmethod
    def snapshot(self) -> Snapshot: ...

    @abstractmethod
    def actions(self) -> list[Action]: ...

    @abstractmethod
    def act(self, action: Action) -> None:
        """Take one of `actions`."""

    @abstractmethod
    def handle(self, command: SceneCommand) -> None: ...

    def take_up(self) -> None:  # noqa: B027
        """The position has changed: forget what was said of it, and start any job it calls for."""

    def aside(self) -> str | None:
        """The link that brings this scene back, if the table alone does not."""
        return None


class Room:
    scene: Scene

    def __init__(self, seed: int | None) -> None:
        self.seed = int.from_bytes(os.urandom(4)) if seed is None else seed
        self.table = first_table()
        self.preferences = Preferences(seconds=3, level=DEFAULT_LEVEL, shows_threats=False)
        self.job: Job | None = None
        self._job_ids = itertools.count(1)
        self.begin(0)

    def begin(self, now: int) -> None:
        """A command has come."""
        self.now = now
        self.news: Literal["same", "new", "stored"] | None = None
        self.reply = Reply(
            change=None,
            refusal=None,
            job=None,
            alarm=None,
            listing=None,
            layout=None,
            salvageable_moves=None,
            exported=None,
            missed_wins=[],
            outbox=[],
            hangs_up=False,
        )

    @cached_property
    def engine(self) -> Engine:
        from gomoku_core.ai.engine import Engine  # On first use, to keep start-up short.

        return Engine()

    def refresh(self) -> None:
        """There is something new to draw. The job in hand goes on."""
        self.news = self.news or "same"

    def change(self) -> None:
        """The position has changed, so the job in hand is out of date."""
        self.job = None
        self.refresh()
        self.scene.take_up()

    def show(self, scene: Scene) -> None:
        self.table.stopwatch.set_running(False, self.now)
        self.scene = scene
        self.change()

    def seat(self, table: Table, scene: Scene, origin: Literal["new", "stored"] = "new") -> None:
        """Put another game on the board."""
        self.table, self.scene, self.news = table, scene, origin
        self.change()

    def start(self, kind: JobKind, work: Work) -> None:
        """There is one job at a time."""
        self.job = Job(next(self._job_ids), kind, work)

    def step(self, job_id: int) -> None:
        """Work for one slice. A step of a job that has been dropped does nothing."""
        job, slice_end = self.job, monotonic() + _STEP_SECONDS
        if job is None or job.id != job_id:
            return
        try:
            while self.job is job and self.now >= job.due:
                if (progress := next(job.work)) is not None:
                    job.progress = progress
                if monotonic() >= slice_end:
                    break
        except StopIteration:
            self.job = None if self.job is job else self.job
        except GomokuError:
            self.change()
            raise

    def describe_job(self) -> replies.Job | None:
        if (job := self.job) is None:
            return None
        wait = max(0, job.due - self.now)
        return replies.Job(
            id=job.id, kind=job.kind, wait=wait, depth=job.depth, progress=job.progress
        )
