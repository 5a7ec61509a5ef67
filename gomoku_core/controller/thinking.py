"""The AI's thinking, as jobs that are worked off in slices."""

from __future__ import annotations

import itertools
import os
from collections.abc import Generator
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, TypeAlias

from gomoku_core.controller import protocol, seats
from gomoku_core.game import LEVELS, Game
from gomoku_core.rules import Color, Move

if TYPE_CHECKING:
    from gomoku_core.ai import Engine, Progress

Search: TypeAlias = Generator["Progress | None", None, Move]

SHORTEST_REPLY_MS = 450
"""A stone that lands at once is hard to tell from one's own."""

TIMED_LEVEL = LEVELS[-1]
"""The one level that thinks by the clock, and that builds on its earlier searches."""

PONDER_SECONDS = 60
"""So that a game left open does not drain the battery."""


class Thinker:
    """Has one job at most: to find the AI's move, or to ponder during the person's."""

    def __init__(self, seed: int | None) -> None:
        self._seed = int.from_bytes(os.urandom(4)) if seed is None else seed
        self._job_ids = itertools.count(1)
        self._job: _Job | None = None

    def begin_turn(self, game: Game, paused: bool, now: int) -> None:
        """Drop the job in hand, and take the one that this turn calls for."""
        awaiting = seats.awaiting(game, paused)
        self._job = None
        if awaiting == "ai":
            self._job = _Job(next(self._job_ids), "move", due=now + SHORTEST_REPLY_MS)
        elif awaiting == "person" and _is_timed_ai(game, game.turn.opponent):
            self._job = _Job(next(self._job_ids), "ponder", due=now)

    def step(self, game: Game, command: protocol.Step, now: int) -> Move | None:
        """Search for one slice. Returns the AI's move once it is found and due."""
        job = self._job
        if job is None or job.id != command["job"]:
            return None
        job.search = job.search or self._search(game, job, command["seconds"])
        if job.move is None:
            try:
                if progress := next(job.search):
                    job.depth = progress.depth
            except StopIteration as finished:
                job.move = finished.value
        if job.move is None or now < job.due:
            return None
        self._job = None
        return job.move if job.kind == "move" else None

    def describe(self, now: int) -> protocol.Job | None:
        if (job := self._job) is None:
            return None
        wait = 0 if job.move is None else max(0, job.due - now)
        return {"id": job.id, "kind": job.kind, "wait": wait, "depth": job.depth}

    def _search(self, game: Game, job: _Job, seconds: int) -> Search:
        engine = self._engine
        yield None  # The first time, the import and the tables each take a slice of their own.
        engine.prepare(game.board)
        yield None
        if job.kind == "ponder":
            return (yield from engine.think(game.board, TIMED_LEVEL, seconds=PONDER_SECONDS))
        level = game.seat_of(game.turn).level
        limit = seconds if level == TIMED_LEVEL else None
        return (yield from engine.think(game.board, level, self._seed + job.id, limit))

    @cached_property
    def _engine(self) -> Engine:
        from gomoku_core.ai import Engine  # On first use, to keep start-up short.

        return Engine()


@dataclass
class _Job:
    id: int
    kind: protocol.JobKind
    due: int
    search: Search | None = None
    depth: int = 0
    move: Move | None = None


def _is_timed_ai(game: Game, color: Color) -> bool:
    return color not in seats.people(game) and game.seat_of(color).level == TIMED_LEVEL
