"""Runs the questions that the page asks. `questions` says how to write one."""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from functools import partial
from time import monotonic
from typing import Any

from gomoku_core.controller import questions
from gomoku_core.controller.jobs import SLICE_SECONDS
from gomoku_core.controller.protocol.commands import Call
from gomoku_core.controller.protocol.replies import CallStatus
from gomoku_core.controller.state import State
from gomoku_core.errors import GomokuError
from gomoku_core.steps import Steps


@dataclass
class _LongCall:
    begin: Callable[[], Steps[Any]]
    steps: Steps[Any]
    progress: float | None = None


class Calls:
    """A handler that is a generator runs in slices, and the mode's job waits until it ends."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._running: dict[int, _LongCall] = {}

    @property
    def are_running(self) -> bool:
        return bool(self._running)

    def start(self, command: Call, data: bytes) -> CallStatus:
        handler = questions.handler(command["name"])
        attached = {"data": data} if "data" in handler.__annotations__ else {}
        begin = partial(handler, self._state, **command["arguments"], **attached)
        answer = begin()
        if not isinstance(answer, Generator):
            return CallStatus(is_done=True, progress=None, answer=answer)
        self._state.runner.restart()  # The job may be in the middle of a search on the one engine.
        self._running[command["id"]] = _LongCall(begin, answer)
        return self.resume(command["id"])

    def resume(self, call_id: int) -> CallStatus:
        if not (call := self._running.pop(call_id, None)):
            raise GomokuError("call.interrupted")  # It was started in a worker that has crashed.
        slice_end = monotonic() + SLICE_SECONDS
        try:
            while True:
                call.progress = next(call.steps) or call.progress
                if monotonic() >= slice_end:
                    break
        except StopIteration as done:
            return CallStatus(is_done=True, progress=None, answer=done.value)
        except ModuleNotFoundError:
            self._running[call_id] = _LongCall(call.begin, call.begin())
            raise
        self._running[call_id] = call
        return CallStatus(is_done=False, progress=call.progress, answer=None)

    def cancel(self, call_id: int) -> None:
        self._running.pop(call_id, None)
