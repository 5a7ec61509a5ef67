"""The AI's move, as a job that is worked off in slices."""

from __future__ import annotations

from collections.abc import Generator
from typing import TYPE_CHECKING, TypeAlias

from gomoku_core.controller import protocol
from gomoku_core.rules import Move

if TYPE_CHECKING:
    from gomoku_core.ai import Progress

Search: TypeAlias = Generator["Progress | None", None, Move]

SHORTEST_REPLY_MS = 450
"""A stone that lands at once is hard to tell from one's own."""


class Thinking:
    def __init__(self, job_id: int, search: Search, now: int) -> None:
        self.id = job_id
        self._search = search
        self._due = now + SHORTEST_REPLY_MS
        self._depth = 0
        self._move: Move | None = None

    def step(self, now: int) -> Move | None:
        """Search for one slice. Returns the move once it is found and due."""
        if self._move is None:
            try:
                if progress := next(self._search):
                    self._depth = progress.depth
            except StopIteration as finished:
                self._move = finished.value
        return self._move if now >= self._due else None

    def describe(self, now: int) -> protocol.Job:
        wait = 0 if self._move is None else max(0, self._due - now)
        return {"id": self.id, "wait": wait, "depth": self._depth}
