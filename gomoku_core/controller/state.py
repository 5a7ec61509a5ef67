"""Everything that Python remembers between messages, and the one method that changes it."""

from __future__ import annotations

from dataclasses import dataclass, field
from io import BytesIO
from typing import TYPE_CHECKING, Any, Literal

from gomoku_core.controller import modes
from gomoku_core.controller.jobs import Runner
from gomoku_core.controller.match.match import Match
from gomoku_core.controller.match.setup import first_match
from gomoku_core.controller.mode import Context, Mode, Result
from gomoku_core.controller.protocol.commands import Preferences
from gomoku_core.errors import GomokuError
from gomoku_core.formats.fragments import link_keys
from gomoku_core.game import DEFAULT_LEVEL

if TYPE_CHECKING:
    from gomoku_core.controller.importer import Importer
    from gomoku_core.controller.opened_file import OpenedFile
    from gomoku_core.controller.remote.live import LiveConnection

_FIRST_PREFERENCES = Preferences(
    seconds=3,
    level=DEFAULT_LEVEL,
    shows_threats=False,
    shows_thinking=False,
    lines=3,
    has_pool=False,
    board="wood",
)


@dataclass
class Unsent:
    """What has happened since the last reply. The fields are those of `Reply` and `Change`."""

    game: Literal["same", "new", "stored"] | None = None
    source_text: str | None = None
    events: dict[str, str] = field(default_factory=dict)
    refusal: GomokuError | None = None


class State:
    """The first argument of every command's and every question's handler."""

    def __init__(self, seed: int) -> None:
        self.context = Context(first_match(), _FIRST_PREFERENCES, seed)
        self.mode: Mode[Any] = modes.factory("play")(self.context, None)
        self.runner = Runner()
        self.unsent = Unsent()

        self.connection: LiveConnection | None = None
        self.opened_file: OpenedFile | None = None
        self.importer: Importer | None = None
        self.upload = BytesIO()
        """The files of an import, while they arrive."""

    @property
    def match(self) -> Match:
        return self.context.match

    def apply(self, result: Result) -> None:
        """Put the result's match and mode on the screen, and note what the page must be told."""
        context, unsent, before = self.context, self.unsent, self.match
        match = result.match or before
        if self.connection and self.connection.would_end(match):
            raise GomokuError("remote.would_leave")
        # The mode is imported first, so that nothing has changed if it has not been loaded yet.
        create = modes.factory(result.mode) if isinstance(result.mode, str) else None
        context.match = match
        if create:
            self.mode = create(context, result.argument)
        elif isinstance(result.mode, Mode):
            self.mode = result.mode
        if match is not before:
            unsent.game = "stored" if result.is_stored else "new"
        elif result.mode:
            match.stopwatch.set_running(False, context.now)
        if result.change == "position" or result.mode:
            self.mode.on_position_changed()
        if result.change != "none":
            unsent.game = unsent.game or "same"
        self.runner.follow(self.mode.job)

        unsent.events |= context.log.add(result.events)
        unsent.source_text = result.source_text or unsent.source_text
        unsent.refusal = result.refusal or unsent.refusal

    def open_mode(self, link: str) -> None:
        """Show the puzzle, lesson or other mode that `link` names. The game waits behind it."""
        match = self.match
        if match.is_live and not (match.stopwatch.is_paused or match.head.outcome):
            raise GomokuError("live.no_help")
        self.apply(Result(mode=modes.named_by(link_keys(link)), argument=link))

    def disconnect(self) -> None:
        connection, self.connection = self.connection, None
        if connection:
            self.apply(connection.close())
