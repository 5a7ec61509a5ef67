"""Play over a direct connection between two devices on one network."""

from gomoku_core.controller.match.exchange import Connection
from gomoku_core.controller.match.match import Match
from gomoku_core.controller.match.parts import Remote
from gomoku_core.controller.mode import MOVED, UNCHANGED, Context, Result
from gomoku_core.controller.remote import referee
from gomoku_core.controller.remote.requests import rematch_id
from gomoku_core.controller.remote.view import View, revision_of
from gomoku_core.errors import GomokuError


class LiveConnection:
    """Until the two devices have exchanged their views, the match stays paused."""

    def __init__(self, context: Context, game_id: str) -> None:
        self._context, self.game_id = context, game_id
        self._revision_sent = ""
        self.match: Match | None = None
        """None until a guest has been told the game."""

        if context.match.game.record.id == game_id:
            if not context.match.is_live:
                raise GomokuError("remote.rewritten")
            self.match = context.match

    def take_messages(self) -> list[str]:
        """Our view, if it has anything that the friend has not been sent."""
        if not self.match or revision_of(self.match) == self._revision_sent:
            return []
        self._revision_sent = revision_of(self.match)
        return [View.of(self.match).written()]

    def receive(self, text: str) -> Result:
        view, known = View.read(text), self.match
        if not known and view.terms.id != self.game_id:
            raise GomokuError("remote.rewritten")
        if known:
            match = referee.merge(known, view, "friend", self._context.now).match
        else:
            match = referee.match_from(view, Remote("live", view.seat))
            view.line.replayed(view.terms)  # A guest who has lost the game takes it as it stands.
            match.follow(view.line.actions, view.line.times, view.undos)
            self.match = match
        is_back = match is not known or match.stopwatch.is_paused
        match.stopwatch.set_paused(False)
        match.exchange.connection = Connection("ready", is_friend_here=True, is_delivered=True)
        if is_back:
            match.return_to_head()
        return Result(match=match, mode="play") if is_back else MOVED

    def close(self) -> Result:
        if self.match:
            self.match.stopwatch.set_paused(True)
            self.match.exchange.connection = Connection()
        return MOVED if self.match is self._context.match else UNCHANGED

    def would_end(self, other: Match) -> bool:
        """Whether putting `other` on the board would leave the friend."""
        if self.match is not self._context.match:
            return False
        return other.game.record.id not in (self.game_id, rematch_id(self.match))

    def follow_rematch(self) -> bool:
        """Returns whether the game on the board is still this connection's."""
        current = self._context.match
        if self.match and current.game.record.id == rematch_id(self.match):
            self.match, self.game_id = current, current.game.record.id
        return self.match is None or self.match is current
