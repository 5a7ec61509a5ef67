"""Receives each message from the page, and builds the reply."""

import json
import os

from gomoku_core.controller import saving
from gomoku_core.controller.calls import Calls
from gomoku_core.controller.commands import HANDLERS
from gomoku_core.controller.protocol.commands import CommonCommand
from gomoku_core.controller.protocol.replies import CallStatus, Change, Reply, describe_refusal
from gomoku_core.controller.state import State, Unsent
from gomoku_core.errors import GomokuError


class Controller:
    """Answers every message within about one slice of time, however long the work is.

    It reads no game clock: `now` is the page's time of day, in milliseconds.
    A `seed` makes the AI's play repeatable.
    """

    def __init__(self, seed: int | None = None) -> None:
        self._state = State(int.from_bytes(os.urandom(4)) if seed is None else seed)
        self._calls = Calls(self._state)

    def handle_json(self, command: str, now: int, data: bytes = b"") -> str:
        return json.dumps(self.handle(json.loads(command), now, data))

    def handle(self, command: CommonCommand, now: int, data: bytes = b"") -> Reply:
        """Carry out a command. A refused one changes nothing, and any job goes on.

        `ModuleNotFoundError` means that the page must load more of Python and send it again.
        """
        state, status = self._state, None
        state.context.now, state.context.data = now, data
        state.apply(state.mode.on_time())
        try:
            status = self._dispatch(command)
        except GomokuError as error:
            state.unsent.refusal = error
        if state.connection and not state.connection.follow_rematch():
            state.disconnect()
        return self._reply(status)

    def _dispatch(self, command: CommonCommand) -> CallStatus | None:
        state, kind = self._state, command["type"]
        if command["type"] == "call":
            return self._calls.start(command, state.context.data)
        if command["type"] == "resume_call":
            return self._calls.resume(command["id"])
        if command["type"] == "cancel_call":
            self._calls.cancel(command["id"])
        elif command["type"] == "step":
            if not self._calls.are_running:
                for report in state.runner.step(command["job"], state.context.now):
                    state.apply(state.mode.on_report(report))
        elif kind in HANDLERS:
            HANDLERS[kind](state, command)
        elif kind in state.mode.actions():
            state.apply(state.mode.act(kind))
        else:
            state.apply(state.mode.handle(command))
        return None

    def _reply(self, status: CallStatus | None) -> Reply:
        state, mode, change = self._state, self._state.mode, None
        if game := state.unsent.game:
            saved = saving.save(state.match, mode.place == "study", mode.link())
            snapshot = mode.snapshot()
            snapshot["place"] = mode.place
            change = Change(
                game=game, snapshot=snapshot, saved=saved, source_text=state.unsent.source_text
            )
        unsent, state.unsent = state.unsent, Unsent()
        return {
            "change": change,
            "events": unsent.events,
            "refusal": describe_refusal(unsent.refusal) if unsent.refusal else None,
            "call": status,
            "job": None if self._calls.are_running else state.runner.describe(state.context.now),
            "alarm": mode.alarm(),
        }
