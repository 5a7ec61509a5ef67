"""Our referee for what a friend's device sends. A refused message changes nothing."""

from collections.abc import Callable
from functools import partial
from typing import Any

from gomoku_core.controller.match import turns
from gomoku_core.controller.match.match import Match
from gomoku_core.controller.match.parts import Remote, Request, Stopwatch
from gomoku_core.controller.mode import MOVED, REDRAWN, UNCHANGED, Context, Result
from gomoku_core.controller.protocol.snapshots import Wish
from gomoku_core.controller.remote import messages
from gomoku_core.controller.remote.consent import grant
from gomoku_core.controller.remote.lines import catch_up, news_in
from gomoku_core.controller.saving import read_series
from gomoku_core.errors import FormatError, GomokuError
from gomoku_core.formats.stored import load_action, load_record, load_versioned, one_of, typed
from gomoku_core.game import Action, Game, Player, Record
from gomoku_core.rules import Outcome, Termination

_LONGEST_MOVE_MS = 10**10


class Connection:
    """Until the two devices have agreed on the game, its match stays paused."""

    def __init__(self, context: Context, game_id: str) -> None:
        self._context, self.game_id = context, game_id
        self.match: Match | None = None
        """None until a guest has been told the game."""

        if context.match.game.record.id == game_id:
            if not context.match.is_live:
                raise GomokuError("live.other_game")
            self.match = context.match

    def open(self) -> Result:
        outbox = [messages.hello(self.match, is_answer=False)] if self.match else []
        return Result("none", outbox=outbox)

    def close(self) -> Result:
        if self.match:
            self.match.is_paused = True
        return MOVED if self.match is self._context.match else UNCHANGED

    def would_end(self, other: Match) -> bool:
        """Whether putting `other` on the board would leave the friend."""
        if self.match is not self._context.match:
            return False
        return other.game.record.id not in (self.game_id, messages.rematch_id(self.match))

    def follow_rematch(self) -> bool:
        """Whether the game on the board is still this connection's."""
        current = self._context.match
        if self.match and current.game.record.id == messages.rematch_id(self.match):
            self.match, self.game_id = current, current.game.record.id
        return self.match is None or self.match is current

    def receive(self, text: str) -> Result:
        if len(text) > messages.LONGEST_MESSAGE:
            raise GomokuError("live.too_long")
        try:
            carry_out = load_versioned(text, self._read)
        except FormatError as error:
            is_newer = error.code == "stored.newer"
            raise GomokuError("live.newer" if is_newer else "live.malformed") from None
        return carry_out()

    def _read(self, message: dict[str, Any]) -> Callable[[], Result]:
        """Check its form alone."""
        ply, undos = typed(message["ply"], int), typed(message["undos"], int)
        match one_of(message["type"], "hello", "action", "ask", "answer"):
            case "hello":
                record, seat = load_record(message["record"]), one_of(message["seat"], 0, 1)
                theirs = Match(Game(_main_line_only(record)), Remote("live", seat), undos=undos)
                theirs.series = read_series(message)
                return partial(self._greet, theirs, typed(message["is_answer"], bool))
            case "action":
                time = min(max(0, typed(message["milliseconds"], int)), _LONGEST_MOVE_MS)
                return partial(self._act, ply, undos, load_action(message["action"]), time)
            case kind:
                wish = one_of(message["wish"], "undo", "draw", "rematch")
                if kind == "ask":
                    return partial(self._hear_request, ply, undos, wish)
                return partial(self._hear_answer, ply, undos, wish, typed(message["is_yes"], bool))

    def _greet(self, theirs: Match, is_answer: bool) -> Result:
        if theirs.game.record.id != self.game_id:
            raise GomokuError("live.other_game")
        if self.match is None:
            self.match = theirs
        else:
            self._reconcile(self.match, theirs)
            self.match.is_paused, self.match.request = False, None
            self.match.return_to_head()
        outbox = [] if is_answer else [messages.hello(self.match, is_answer=True)]
        return Result(match=self.match, mode="play", outbox=outbox)

    def _reconcile(self, match: Match, theirs: Match) -> None:
        """A drop may have cut off their last actions, or their consent to our undo."""
        request = match.request
        if theirs.remote != match.remote:
            raise GomokuError("live.other_game")
        if theirs.undos == match.undos - 1:
            return  # It is they who missed our consent.
        trial = match.trial()
        is_granted = request is not None and request.seat in match.people
        if request and is_granted and request.wish == "undo" and theirs.undos > match.undos:
            trial.take_back(request.ply)
        if theirs.undos != trial.undos:
            raise GomokuError("remote.rewritten")
        trial.request = request
        for node in (news := news_in(theirs.game, trial)):
            assert node.action
            self._require_theirs(trial, node.action, match.stopwatch.banked + messages.GRACE_MS)
            trial.act(node.action, node.milliseconds)
        if request and trial.undos > match.undos:
            match.take_back(request.ply)
        if news:
            match.stopwatch = Stopwatch()
        catch_up(match, news)

    def _act(self, ply: int, undos: int, action: Action, reported: int) -> Result:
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
        """`most_spent` is the longest that the present turn can have taken."""
        game, friend = match.game, 1 - match.people[0]
        if not isinstance(action, Outcome):
            if game.acting_seat != friend:
                raise GomokuError("live.out_of_turn")
            return
        left, request = game.time_left(), match.request
        allowed = [Outcome(match.color_of(1 - friend), Termination.RESIGNATION)]
        if left and (game.acting_seat == friend or left[game.acting_seat] <= most_spent):
            allowed.append(Outcome(match.color_of(1 - game.acting_seat), Termination.TIME))
        if request and request.wish == "draw" and request.seat != friend:
            allowed.append(Outcome(None, Termination.AGREEMENT))
        if action not in allowed:
            raise GomokuError("live.false_claim")

    def _hear_request(self, ply: int, undos: int, wish: Wish) -> Result:
        match = self._match_at(ply, undos, may_lag=True)
        friend, ours = 1 - match.people[0], match.request
        target = turns.last_turn(match, [friend]) if wish == "undo" else 0
        if (wish == "rematch") != bool(match.head.outcome) or target is None:
            raise GomokuError("move.not_now")
        if ply < len(match.head.node.path()):
            return UNCHANGED  # Our move crossed it, and answers it.
        if ours and ours.seat == friend:
            raise GomokuError("live.repeated")
        # Requests that cross cancel each other, on both devices alike.
        match.request = None if ours else Request(wish, friend, target)
        return REDRAWN

    def _hear_answer(self, ply: int, undos: int, wish: Wish, is_yes: bool) -> Result:
        match = self._match_at(ply, undos, may_lag=True)
        request = match.request
        if not request or request.seat not in match.people or request.wish != wish:
            raise GomokuError("live.false_claim")
        match.request = None
        match.return_to_head()
        if not is_yes:
            return Result(mode="play", argument="notice.declined")
        match.move_head(min(ply, match.game.ply))
        return grant(match, request, self._context.now)._replace(mode="play")

    def _match_at(self, ply: int, undos: int, may_lag: bool) -> Match:
        """If `may_lag`, the message may have been sent before our latest actions arrived."""
        match = self.match
        if match is None or match.is_paused:
            raise GomokuError("live.not_connected")
        ours = len(match.head.node.path())
        unseen = (match.game.seat_acting_at(at) for at in range(ply, ours))
        is_lagging = ply >= 0 and not match.head.outcome and all(n in match.people for n in unseen)
        if undos != match.undos or ply > ours or (ply < ours and not (may_lag and is_lagging)):
            raise GomokuError("live.repeated")
        return match


def _main_line_only(record: Record) -> Record:
    if any(seat.player is not Player.HUMAN for seat in record.seats):
        raise ValueError("live play is between people")
    return record.with_line(record.root.end().path())
