"""The parts of a job that other workers can do. A task and its result travel as text."""

from __future__ import annotations

import os
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from gomoku_core.collector import collector_paused
from gomoku_core.steps import Steps, finish, then

if TYPE_CHECKING:
    from gomoku_core.ai.engine import Engine

T = TypeVar("T")

_POOL_MEGABYTES = 80


class SharedTasks(Generic[T]):
    """A job's tasks, which this worker or one of the pool can do. They are started in order."""

    def __init__(self, tasks: dict[int, Callable[[Engine], Steps[T]]], pool_ms: int = 0) -> None:
        """`pool_ms` is how long to keep the pool's workers after the job, ready for the next."""
        self._tasks, self._results, self._id = tasks, dict[int, T](), os.urandom(8)
        self.spare, self.lent, self.pool_ms = list(tasks), list[int](), pool_ms

    def result(self, engine: Engine, key: int) -> Steps[T]:
        """Work until task `key` is done. A lent task is done here too, in case its worker died."""
        while key not in self._results:
            yield from self._work_on(engine, self.spare.pop(0) if self.spare else key)
        return self._results[key]

    def lend(self) -> str:
        self.lent.append(key := self.spare.pop(0))
        return _pack(self._id, key, self._tasks[key])

    def hand_in(self, done: str) -> None:
        owner, key, result = _unpack(done)
        if owner == self._id:
            self._results[key] = result

    def _work_on(self, engine: Engine, key: int) -> Steps[None]:
        for _ in then(self._tasks[key](engine), lambda done: self._results.setdefault(key, done)):
            if key in self._results:
                return
            yield None


def work_on(engine: Engine, lent: str) -> str:
    """Do a lent task in one go, and return its result. The page cancels it by ending the worker."""
    owner, key, task = _unpack(lent)
    engine.limit_memory(_POOL_MEGABYTES)
    with collector_paused():
        return _pack(owner, key, finish(task(engine)))


def _pack(*values: object) -> str:
    import pickle  # On first use: Play does not need it.

    return pickle.dumps(values).hex()


def _unpack(text: str) -> Any:
    """Unpickling is safe here, since the text always comes from one of this page's own workers."""
    import pickle

    return pickle.loads(bytes.fromhex(text))
