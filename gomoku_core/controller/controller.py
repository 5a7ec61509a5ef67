"""The state machine behind the page."""

from __future__ import annotations

import json
from functools import cached_property
from typing import TYPE_CHECKING

from gomoku_core.controller import arrivals, saving
from gomoku_core.controller.protocol.commands import Command
from gomoku_core.controller.protocol.replies import Reply
from gomoku_core.controller.protocol.snapshots import Action
from gomoku_core.controller.room import Room
from gomoku_core.controller.scenes.play import PlayScene
from gomoku_core.controller.terms import new_table, terms_again
from gomoku_core.errors import GomokuError

if TYPE_CHECKING:
    from gomoku_core.controller.files import Files
    from gomoku_core.controller.remote.live import Connection

_REFUSALS: dict[Action, str] = {"undo": "move.nothing_to_undo", "redo": "move.nothing_to_redo"}


class Controller:
    """Holds one game, and answers each command at once.

    It reads no game clock: `now` is the page's time of day, in milliseconds.
    A `seed` makes the AI's play repeatable.
    """

    def __init__(self, seed: int | None = None) -> None:
        self._room = room = Room(seed)
        room.scene = PlayScene(room)
        self._connection: Connection | None = None

    def handle_json(self, command: str, now: int, data: bytes = b"") -> str:
        return json.dumps(self.handle(json.loads(command), now, data))

    def handle(self, command: Command, now: int, data: bytes = b"") -> Reply:
        """Carry out a command. A refused one changes nothing, and any job goes on."""
        room = self._room
        room.begin(now)
        if isinstance(room.scene, PlayScene):
            room.scene.check_flag()
        try:
            self._carry_out(command, data)
        except GomokuError as error:
            room.reply["refusal"] = {
                "code": error.code,
                "values": error.values,
                "where": error.where,
            }
        if self._connection and not self._connection.follow_rematch():
            self._disconnect()
            room.reply["hangs_up"] = True
        return self._finish_reply()

    def _carry_out(self, command: Command, data: bytes) -> None:
        room = self._room
        match command["type"]:
            case "step":
                room.step(command["job"])
            case "tick":
                pass  # The flag has been looked at.
            case "prefer":
                room.preferences = command["preferences"]
                room.refresh()
            case "new":
                table = new_table(command["terms"] or terms_again(room.table))
                table.is_paused = table.is_live
                room.seat(table, PlayScene(room))
            case "open":
                arrivals.open_stored(room, command)
            case "link":
                arrivals.open_link(room, command)

            case "read":
                room.start("file", self._files.read(data))
            case "reread":
                room.start("file", self._files.reread(command["layout"]))
            case "search":
                room.start("file", self._files.search(command["text"], command["most"]))
            case "pick":
                room.start("file", self._files.pick(command["index"]))
            case "export":
                room.start("file", self._files.export(command["format"]))
            case "salvage":
                self._files.salvage()
            case "cancel":
                if room.job and room.job.kind in ("file", "prove"):
                    room.change()

            case "connected":
                from gomoku_core.controller.remote.live import Connection

                self._disconnect()
                self._connection = Connection(room, command["id"])
            case "receive":
                if not self._connection:
                    raise GomokuError("live.not_connected")
                self._connection.receive(command["text"])
            case "disconnected":
                self._disconnect()

            case "play" | "decide" | "seek" | "enter" | "comment" | "rule" | "turn":
                room.scene.handle(command)
            case action:
                if action not in room.scene.actions():
                    raise GomokuError(_REFUSALS.get(action, "move.not_now"))
                room.scene.act(action)

    @cached_property
    def _files(self) -> Files:
        from gomoku_core.controller.files import Files  # On first use, to keep start-up short.

        return Files(self._room)

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    def _finish_reply(self) -> Reply:
        room, scene = self._room, self._room.scene
        reply = room.reply
        reply["job"] = room.describe_job()
        reply["alarm"] = scene.alarm() if isinstance(scene, PlayScene) else None
        if room.news:
            snapshot = scene.snapshot()
            is_studying = snapshot["mode"] in ("study", "proof")
            saved = saving.save(room.table, is_studying, scene.aside())
            reply["change"] = {"game": room.news, "snapshot": snapshot, "saved": saved}
        return reply
