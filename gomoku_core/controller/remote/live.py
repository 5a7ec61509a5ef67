"""Checks and carries out what a friend's device sends. A refused message changes nothing."""

from collections.abc import Callable
from functools import partial
from typing import Any

from gomoku_core.controller.match import turns
from gomoku_core.controller.match.match import Match
from gomoku_core.controller.match.parts import Remote, Request, Requests
from gomoku_core.controller.mode import MOVED, REDRAWN, UNCHANGED, Context, Result
from gomoku_core.controller.protocol.snapshots import RequestKind
from gomoku_core.controller.remote import messages
from gomoku_core.controller.remote.consent import grant
from gomoku_core.controller.remote.lines import catch_up, new_nodes
from gomoku_core.controller.saving import read_series
from gomoku_core.errors import FormatError, GomokuError
from gomoku_core.formats.stored import load_action, load_record, load_versioned, one_of, typed
from gomoku_core.game import Action, Game, Player, Record
from gomoku_core.rules import Outcome, Termination

_MAX_MOVE_MS = 10**10


class Connection:
    """A live connection. Its match stays paused until the two devices agree on the game."""

    def __init__(self, context: Context, game_id: str) -> None:
        self._context, self.game_id = context, game_id
        self.match: Match | None = None
        """The game being played. A guest has none until the host has sent it."""

        if context.match.game.record.id == game_id:
            if not context.match.is_live:
                raise GomokuError("live.other_game")
            self.match = context.match

    def open(self) -> Result:
        outbox = [messages.hello(self.match, is_answer=False)] if self.match else []
        return Result("none", outbox=outbox)

    def close(self) -> Result:
        if self.match:
            self.match.stopwatch.set_paused(True)
        return MOVED if self.match is self._context.match else UNCHANGED

    def would_end(self, other: Match) -> bool:
        """Whether putting `other` on the board would leave the friend."""
        if self.match is not self._context.match:
            return False
        return other.game.record.id not in (self.game_id, messages.rematch_id(self.match))

    def follow_rematch(self) -> bool:
        """Follow a rematch, if one has begun. Returns whether our game is still on the board."""
        current = self._context.match
        if self.match and current.game.record.id == messages.rematch_id(self.match):
            self.match, self.game_id = current, current.game.record.id
        return self.match is None or self.match is current

    def receive(self, text: str) -> Result:
        if len(text) > messages.MAX_MESSAGE_LENGTH:
            raise GomokuError("live.too_long")
        try:
            carry_out = load_versioned(text, self._read)
        except FormatError as error:
            is_newer = error.code == "stored.newer"
            raise GomokuError("live.newer" if is_newer else "live.malformed") from None
        return carry_out()

    def _read(self, message: dict[str, Any]) -> Callable[[], Result]:
        """Check the message's fields, and return a function that carries it out."""
        ply, undos = typed(message["ply"], int), typed(message["undos"], int)
        match one_of(message["type"], "hello", "action", "ask", "answer"):
            case "hello":
                record, seat = load_record(message["record"]), one_of(message["seat"], 0, 1)
                theirs = Match(
                    Game(_main_line_only(record)),
                    Remote("live", seat),
                    requests=Requests(undos=undos),
                    series=read_series(message),
                )
                return partial(self._on_hello, theirs, typed(message["is_answer"], bool))
            case "action":
                time = min(max(0, typed(message["milliseconds"], int)), _MAX_MOVE_MS)
                return partial(self._on_action, ply, undos, load_action(message["action"]), time)
            case message_type:
                kind = one_of(message["wish"], "undo", "draw", "rematch")
                if message_type == "ask":
                    return partial(self._on_request, ply, undos, kind)
                return partial(self._on_answer, ply, undos, kind, typed(message["is_yes"], bool))

    def _on_hello(self, theirs: Match, is_answer: bool) -> Result:
        if theirs.game.record.id != self.game_id:
            raise GomokuError("live.other_game")
        if self.match is None:
            self.match = theirs
        else:
            self._reconcile(self.match, theirs)
            self.match.stopwatch.set_paused(False)
            self.match.requests.close()
            self.match.return_to_head()
        outbox = [] if is_answer else [messages.hello(self.match, is_answer=True)]
        return Result(match=self.match, mode="play", outbox=outbox)

    def _reconcile(self, match: Match, theirs: Match) -> None:
        """After a reconnection, take over what we missed: their last actions, or an agreed undo."""
        request = match.requests.pending
        if theirs.remote != match.remote:
            raise GomokuError("live.other_game")
        if theirs.requests.undos == match.requests.undos - 1:
            return  # It is they who missed our consent.
        trial = match.trial()
        is_granted = request is not None and request.seat in match.people
        if (
            request
            and is_granted
            and request.kind == "undo"
            and theirs.requests.undos > match.requests.undos
        ):
            trial.take_back(request.ply)
        if theirs.requests.undos != trial.requests.undos:
            raise GomokuError("remote.rewritten")
        for node in (news := new_nodes(theirs.game, trial)):
            assert node.action
            self._require_theirs(trial, node.action, match.stopwatch.banked + messages.GRACE_MS)
            trial.act(node.action, node.milliseconds)
        if request and trial.requests.undos > match.requests.undos:
            match.take_back(request.ply)
        if news:
            match.stopwatch.reset()
        catch_up(match, news)

    def _on_action(self, ply: int, undos: int, action: Action, reported: int) -> Result:
        match = self._match_at(ply, undos, may_lag=isinstance(action, Outcome))
        if match.head.outcome:
            raise GomokuError("move.game_over")
        observed = match.stopwatch.read(self._context.now)
        trial = match.trial()
        trial.game.seek(ply)
        self._require_theirs(trial, action, observed + messages.GRACE_MS)
        if isinstance(action, Outcome):
            match.move_head(ply)  # Our own move may have crossed it on the way.
        match.act(action, max(reported, observed - messages.GRACE_MS))
        return MOVED

    def _require_theirs(self, match: Match, action: Action, most_spent: int) -> None:
        """Raise unless the friend may take `action`. This turn has taken `most_spent` at most."""
        game, friend = match.game, 1 - match.people[0]
        if not isinstance(action, Outcome):
            if game.acting_seat != friend:
                raise GomokuError("live.out_of_turn")
            return
        left, request = game.time_left(), match.requests.pending
        allowed = [Outcome(match.color_of(1 - friend), Termination.RESIGNATION)]
        if left and (game.acting_seat == friend or left[game.acting_seat] <= most_spent):
            allowed.append(Outcome(match.color_of(1 - game.acting_seat), Termination.TIME))
        if request and request.kind == "draw" and request.seat != friend:
            allowed.append(Outcome(None, Termination.AGREEMENT))
        if action not in allowed:
            raise GomokuError("live.false_claim")

    def _on_request(self, ply: int, undos: int, kind: RequestKind) -> Result:
        match = self._match_at(ply, undos, may_lag=True)
        friend, ours = 1 - match.people[0], match.requests.pending
        target = turns.last_turn(match, [friend]) if kind == "undo" else 0
        if (kind == "rematch") != bool(match.head.outcome) or target is None:
            raise GomokuError("move.not_now")
        if ply < len(match.head.node.path()):
            return UNCHANGED  # Our move crossed it, and answers it.
        if ours and ours.seat == friend:
            raise GomokuError("live.repeated")
        # Requests that cross cancel each other, on both devices alike.
        match.requests.ask(None if ours else Request(kind, friend, target))
        return REDRAWN

    def _on_answer(self, ply: int, undos: int, kind: RequestKind, is_yes: bool) -> Result:
        match = self._match_at(ply, undos, may_lag=True)
        request = match.requests.pending
        if not request or request.seat not in match.people or request.kind != kind:
            raise GomokuError("live.false_claim")
        match.requests.close()
        match.return_to_head()
        if not is_yes:
            return Result(mode="play", argument="notice.declined")
        match.move_head(min(ply, match.game.ply))
        return grant(match, request, self._context.now)._replace(mode="play")

    def _match_at(self, ply: int, undos: int, may_lag: bool) -> Match:
        """The match, if the message fits its state. If `may_lag`, it may predate our moves."""
        match = self.match
        if match is None or match.stopwatch.is_paused:
            raise GomokuError("live.not_connected")
        ours = len(match.head.node.path())
        unseen = (match.game.seat_acting_at(at) for at in range(ply, ours))
        is_lagging = ply >= 0 and not match.head.outcome and all(n in match.people for n in unseen)
        if (
            undos != match.requests.undos
            or ply > ours
            or (ply < ours and not (may_lag and is_lagging))
        ):
            raise GomokuError("live.repeated")
        return match


def _main_line_only(record: Record) -> Record:
    if any(seat.player is not Player.HUMAN for seat in record.seats):
        raise ValueError("live play is between people")
    return record.with_line(record.root.end().path())
