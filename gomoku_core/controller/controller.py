"""The state machine behind the page."""

from __future__ import annotations

import json
import os
from typing import TYPE_CHECKING, Any, Literal

from gomoku_core.controller import loading, modes, saving
from gomoku_core.controller.jobs import Runner
from gomoku_core.controller.match.setup import first_match, match_again, new_match
from gomoku_core.controller.mode import UNCHANGED, Context, Mode, Result
from gomoku_core.controller.modes.play.mode import PlayMode
from gomoku_core.controller.protocol.commands import CommonCommand, Preferences
from gomoku_core.controller.protocol.replies import Change, Extras, Reply, describe_refusal
from gomoku_core.errors import GomokuError
from gomoku_core.game import DEFAULT_LEVEL

if TYPE_CHECKING:
    from gomoku_core.controller.files import Files
    from gomoku_core.controller.remote.live import Connection


def first_context(seed: int) -> Context:
    usual = Preferences(
        seconds=3,
        level=DEFAULT_LEVEL,
        shows_threats=False,
        shows_thinking=False,
        lines=3,
        has_pool=False,
    )
    return Context(first_match(), usual, seed)


class Controller:
    """Holds one match and one mode, and answers each command at once.

    It reads no game clock: `now` is the page's time of day, in milliseconds.
    A `seed` makes the AI's play repeatable.
    """

    def __init__(self, seed: int | None = None) -> None:
        self._context = first_context(int.from_bytes(os.urandom(4)) if seed is None else seed)
        self._mode: Mode[Any] = PlayMode(self._context)
        self._runner = Runner()
        self._files: Files | None = None
        self._connection: Connection | None = None
        # What has come of the present command so far.
        self._extras: Extras = {}
        self._refusal: GomokuError | None = None
        self._news: Literal["same", "new", "stored"] | None = None

    def handle_json(self, command: str, now: int, data: bytes = b"") -> str:
        return json.dumps(self.handle(json.loads(command), now, data))

    def handle(self, command: CommonCommand, now: int, data: bytes = b"") -> Reply:
        """Carry out a command. A refused one changes nothing, and any job goes on."""
        self._context.now, self._extras, self._refusal, self._news = now, {}, None, None
        self._context.data = data
        self._apply(self._mode.on_time())
        try:
            self._apply(self._carry_out(command))
        except GomokuError as error:
            self._apply(Result("none", refusal=error))
        if self._connection and not self._connection.follow_rematch():
            self._apply(self._disconnect()._replace(extras={"hangs_up": True}))
        return self._reply()

    def _reply(self) -> Reply:
        mode, error, change = self._mode, self._refusal, None
        if self._news:
            saved = saving.save(self._context.match, mode.place == "study", mode.link())
            snapshot = mode.snapshot()
            snapshot["place"] = mode.place
            change = Change(game=self._news, snapshot=snapshot, saved=saved)
        return {
            **self._extras,
            "change": change,
            "refusal": describe_refusal(error) if error else None,
            "job": self._runner.describe(self._context.now),
            "alarm": mode.alarm(),
        }

    def _carry_out(self, command: CommonCommand) -> Result:
        context, mode = self._context, self._mode
        match command["type"]:
            case "step":
                for report in self._runner.step(command["job"], context.now):
                    if self._files and self._files.job:
                        self._apply(self._files.on_report(report, context.match))
                    else:
                        self._apply(self._mode.on_report(report))
                return UNCHANGED
            case "lend" | "work_on" | "hand_in":
                return Result("none", extras=self._runner.pass_task(command))
            case "go":
                return self._go(command["place"])
            case "tick":
                return UNCHANGED  # The clock was checked above.
            case "prefer":
                context.preferences = command["preferences"]
                return mode.on_context_changed()
            case "new":
                setup = command["setup"]
                match = new_match(setup) if setup else match_again(context.match)
                return Result(match=match, mode="play")
            case "open":
                self._apply(loading.open_stored(context, command))
                link = command["aside"]
                return Result(mode=loading.mode_of_link(link), argument=link) if link else UNCHANGED
            case "recall_reviews":
                return loading.recall_reviews(context.match, command["stored"])
            case "link":
                return loading.open_link(context, command)
            case "recall":
                return loading.recall(context, command)
            case "next_puzzle" | "progress":
                from gomoku_core.controller import learning  # Play does not need it.

                return learning.handle(context, command)

            case "read" | "reread" | "pick" | "salvage" if self._connection:
                raise GomokuError("remote.would_leave")
            case "read" | "reread" | "search" | "pick" | "export" | "salvage" | "source":
                return self._file_work().handle(command, context.data, context.match, mode.game)
            case "chapter" | "write_chapter" | "read_chapters" | "count_drills":
                from gomoku_core.controller import notebook

                return notebook.handle(context, command, self._file_work())
            case "study_link" | "pose" | "pictures" | "page":
                from gomoku_core.controller import sharing

                return sharing.handle(context, command, mode.game, self._file_work())
            case "collection":
                from gomoku_core.controller.collection import Collection

                context.collection = Collection(context.data)
                return mode.on_context_changed()
            case "import":
                from gomoku_core.controller import importing

                return importing.start(context, command, self._file_work())
            case "cancel":
                self._cancel_file(with_source=False)
                return UNCHANGED

            case "connected":
                from gomoku_core.controller.remote.live import Connection

                self._apply(self._disconnect())
                self._connection = Connection(context, command["id"])
                return self._connection.open()
            case "receive":
                if not self._connection:
                    raise GomokuError("live.not_connected")
                return self._connection.receive(command["text"])
            case "disconnected":
                return self._disconnect()
        is_action = command["type"] in mode.actions()
        return mode.act(command["type"]) if is_action else mode.handle(command)

    def _go(self, place: Literal["play", "study", "workshop"]) -> Result:
        """To the mode that has the place's name, unless one of that place is showing."""
        if place == self._mode.place:
            return UNCHANGED
        if place == "play":
            return self._mode.leave()
        if place == "workshop":
            return loading.open_mode(self._context, modes.WORKSHOP_LINK)
        if not self._context.match.may_study:
            raise GomokuError("remote.no_study")
        return Result(mode="study")

    def _apply(self, result: Result) -> None:
        context, match = self._context, result.match or self._context.match
        if self._connection and self._connection.would_end(match):
            raise GomokuError("remote.would_leave")
        left, context.match = context.match, match
        if isinstance(result.mode, str):
            self._mode = modes.create(result.mode, context, result.argument)
        elif result.mode:
            self._mode = result.mode
        if match is not left:
            self._news = "stored" if result.is_stored else "new"
            self._cancel_file(with_source=True)
        elif result.mode:
            match.stopwatch.set_running(False, context.now)
        if result.change == "position" or result.mode:
            self._mode.on_position_changed()
        if result.change != "none":
            self._news = self._news or "same"
        self._runner.follow((self._files and self._files.job) or self._mode.job)

        extras, sent = result.extras or {}, self._extras.get("outbox", [])
        self._extras.update(extras)
        self._extras["outbox"] = sent + extras.get("outbox", [])
        if news := context.log.add(result.events):
            self._extras["events"] = self._extras.get("events", {}) | news
        self._refusal = result.refusal or self._refusal

    def _file_work(self) -> Files:
        from gomoku_core.controller.files import Files  # On first use: it is large.

        self._files = self._files or Files()
        return self._files

    def _cancel_file(self, with_source: bool) -> None:
        if self._files:
            self._files.cancel(with_source)

    def _disconnect(self) -> Result:
        connection, self._connection = self._connection, None
        return connection.close() if connection else UNCHANGED
