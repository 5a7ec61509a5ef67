"""Sharing a job's tasks with other workers. Tasks and their results travel as opaque text."""

from gomoku_core.controller import tasks
from gomoku_core.controller.state import State


def lend(state: State) -> str | None:
    """Give out one of the running job's spare tasks, if it has any."""
    shared = state.runner.tasks
    return shared.lend() if shared.spare else None


def work_on(state: State, task: str) -> str:
    """In a worker of the pool: do the task without a break, and return its result."""
    return tasks.work_on(state.runner.tools.engine, task)


def hand_in(state: State, result: str) -> None:
    state.runner.tasks.hand_in(result)
