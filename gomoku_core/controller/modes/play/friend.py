"""Play against a friend on another device, by any of the three carriers."""

from typing import get_args

from gomoku_core.coach.phrases import Phrase
from gomoku_core.controller import views
from gomoku_core.controller.match import turns
from gomoku_core.controller.match.parts import Stopwatch
from gomoku_core.controller.mode import MOVED, REDRAWN, UNCHANGED, Context, Result, offered
from gomoku_core.controller.modes.play.game_mode import PlayMode
from gomoku_core.controller.modes.play.protocol import (
    Friend,
    FriendStatus,
    PlayAction,
    PlayCommand,
    PlaySnapshot,
)
from gomoku_core.controller.protocol.snapshots import Advice, Reaction, RequestKind
from gomoku_core.controller.remote import by_link, requests
from gomoku_core.controller.remote.by_link import WHO_ARE_YOU, Conflict
from gomoku_core.controller.remote.referee import CLAIM_WAIT_MS
from gomoku_core.errors import GomokuError
from gomoku_core.game import Game, Play
from gomoku_core.rules import Outcome, Termination

_REACTION_GAP_MS = 2000
_REQUESTS: dict[PlayAction, RequestKind] = {"undo": "undo", "draw": "draw", "rematch": "rematch"}


class FriendMode(PlayMode):
    def __init__(self, context: Context, notice: str | Conflict | None = None) -> None:
        super().__init__(context, notice if isinstance(notice, str) else None)
        self._conflict = notice if isinstance(notice, Conflict) else None
        self._is_resigning = False
        self._head = context.match.head
        self._declines = dict(context.match.exchange.theirs.declines)
        self._reacted_at = -_REACTION_GAP_MS

        self._waited = Stopwatch()
        """How long the friend has had our move while we were here to see their answer."""

    def on_position_changed(self) -> None:
        match, now = self._match, self.context.now
        if match.head != self._head:
            self._head, self._conflict, self._is_resigning = match.head, None, False
            self._waited.reset()
        elif self._declines != match.exchange.theirs.declines:
            self._next_notice = "notice.declined"
        elif self._notice != WHO_ARE_YOU:  # Only the connection has changed.
            self._next_notice = self._next_notice or self._notice
        self._declines = dict(match.exchange.theirs.declines)
        super().on_position_changed()
        connection = match.exchange.connection
        is_waiting = connection.relays == "ready" and connection.is_delivered
        self._waited.set_running(is_waiting and self._is_friend_on_the_clock(), now)

    def snapshot(self) -> PlaySnapshot:
        match, shown = self._match, super().snapshot()
        if not match.head.outcome:
            shown["threats"] = []
        if match.kind == "link":
            shown["link"] = by_link.link_with_id(match)
        return {**shown, "friend": self._describe_friend()}

    def actions(self) -> list[PlayAction]:
        match, exchange = self._match, self._match.exchange
        if not match.people:
            return ["review"] if match.head.outcome and match.head.moves else []
        is_by_link, claim_at = match.kind == "link", self._claim_at()
        has_friend = not match.exchange.online or bool(exchange.theirs.key)
        usual = [
            action
            for action in super().actions()
            if is_by_link
            or action not in _REQUESTS
            or (has_friend and requests.can_ask(match, _REQUESTS[action]))
        ]
        own: dict[PlayAction, bool] = {
            "take_theirs": self._conflict is not None,
            "keep_ours": self._conflict is not None,
            "confirm_resign": self._is_resigning,
            "keep_playing": self._is_resigning,
            "other_seat": self._notice == WHO_ARE_YOU,
            "this_seat": self._notice == WHO_ARE_YOU,
            "claim": claim_at is not None and claim_at <= self.context.now,
            "by_link": not match.head.outcome
            and (match.stopwatch.is_paused if match.is_live else self._is_invitation_stuck()),
        }
        return usual + offered(own)

    def handle(self, command: PlayCommand) -> Result:
        match = self._match
        if not match.people:
            raise GomokuError("online.watching")
        if command["type"] == "react":
            return self._react(command["reaction"])
        if self._waits_for_undo():
            raise GomokuError("remote.waits_for_answer")
        return super().handle(command)

    def act(self, action: PlayAction) -> Result:
        match = self._match
        match action:
            case "resign" | "keep_playing":
                self._is_resigning = action == "resign"
                return REDRAWN
            case "confirm_resign":
                return super().act("resign")
            case "claim":
                return self._play(Outcome(match.color_of(1 - match.friend_seat), Termination.TIME))
            case "undo" | "draw" | "rematch" if match.kind != "link":
                return Result("position", requests.ask(match, _REQUESTS[action]))
            case "accept" | "decline":
                return Result("position", requests.answer(match, action == "accept"))
            case "take_theirs" | "keep_ours":
                if action == "take_theirs" and self._conflict:
                    self._conflict.take_theirs(match)
                self._conflict = None
            case "other_seat":
                match.change_seats()
            case "by_link":
                match.go_on_by_link()
            case "this_seat":
                pass
            case _:
                self._notice = None
                return super().act(action)
        return MOVED

    def alarm(self) -> int | None:
        claim_at = None if "claim" in self.actions() else self._claim_at()
        return min(filter(None, [super().alarm(), claim_at]), default=None)

    def on_time(self) -> Result:
        """Once a win can be claimed, the screen is redrawn to offer it."""
        claim_at, now = self._claim_at(), self.context.now
        return REDRAWN if claim_at is not None and claim_at <= now else super().on_time()

    def _may_clock_run(self) -> bool:
        """A timed game stops while a player is out of reach, or an undo waits for its answer."""
        is_together = self._status() == "connected" and not self._is_undo_pending()
        return super()._may_clock_run() and (self._match.kind == "link" or is_together)

    def _flag_fall(self) -> int | None:
        """Each device calls only its own flag."""
        return super()._flag_fall() if turns.awaiting(self._match) == "person" else None

    def _play(self, action: Play | Outcome) -> Result:
        match, now = self._match, self.context.now
        ply = self.game.ply
        goes_on = ply > 0 and self.game.seat_acting_at(ply - 1) != match.friend_seat
        super()._play(action)
        if not isinstance(action, Outcome):
            last_moved, moved_before = match.exchange.ours.turn
            match.exchange.ours.turn = now, moved_before if goes_on else last_moved
        return Result("position", requests.settle(match))

    def _react(self, reaction: Reaction) -> Result:
        exchange, now = self._match.exchange, self.context.now
        if reaction not in get_args(Reaction):
            raise GomokuError("move.not_now")
        if now < self._reacted_at + _REACTION_GAP_MS:
            return UNCHANGED
        self._reacted_at = now
        exchange.ours.reaction = exchange.ours.reaction[0] + 1, reaction
        return REDRAWN

    def _advice(self) -> Advice | None:
        match, conflict, turn = self._match, self._conflict, self.game.turn
        if self._is_resigning:
            return views.advice([Phrase("remote.resign_question", turn)])
        if conflict:
            their_turn = Game(self.game.record.with_line(self.game.line[: conflict.shared])).turn
            line = views.ghosts(conflict.points(), their_turn)
            return views.advice(conflict.explain(match), line=line)
        return super()._advice()

    def _status(self) -> FriendStatus | None:
        match, exchange = self._match, self._match.exchange
        if match.is_live:
            return "offline" if match.stopwatch.is_paused else "connected"
        if not exchange.online or exchange.connection.relays == "connecting":
            return None
        if exchange.connection.relays != "ready":
            return "offline"
        if not exchange.theirs.key:
            return "waiting"
        return "connected" if exchange.connection.is_friend_here else "away"

    def _describe_friend(self) -> Friend:
        match, exchange, status = self._match, self._match.exchange, self._status()
        connection, online = exchange.connection, exchange.online
        is_stuck = bool(online and match.people and exchange.theirs.key) and status == "offline"
        needs_link = match.kind == "link" or (is_stuck and not connection.is_delivered)
        count, reaction = exchange.theirs.reaction
        return Friend(
            status=status,
            trouble=connection.relays if online and status == "offline" else None,
            refusal=connection.refusal or None,
            link=by_link.link_to_send(match) if needs_link else None,
            tag=online.tag if online else None,
            invitation=online.invitation if online else None,
            has_joined=not online or bool(exchange.theirs.key),
            is_watching=not match.people,
            claim_at=self._claim_at() if status == "away" or self._has_run_out() else None,
            reaction=reaction if count else None,
            reactions=count,
            own_reactions=self._own_reactions(),
        )

    def _own_reactions(self) -> list[Reaction]:
        match = self._match
        if not match.people or self._status() not in ("connected", "away"):
            return []
        if match.head.outcome:
            return ["good_game", "thanks"]
        return ["hello" if match.head.moves < 4 else "thanks", "good_move", "oops"]

    def _is_invitation_stuck(self) -> bool:
        return self._status() == "offline" and not self._match.exchange.theirs.key

    def _is_undo_pending(self) -> bool:
        request = self._match.requests.pending
        return request is not None and request.kind == "undo"

    def _waits_for_undo(self) -> bool:
        request = self._match.requests.pending
        return (
            request is not None and self._is_undo_pending() and request.seat in self._match.people
        )

    def _is_friend_on_the_clock(self) -> bool:
        """A win can be claimed only from a friend who has played at least once."""
        match, game = self._match, self.game
        has_played = requests.undo_target(game, match.friend_seat, game.ply) is not None
        is_their_turn = bool(match.people) and turns.awaiting(match) == "friend"
        is_ours_to_answer = self._is_undo_pending() and not self._waits_for_undo()
        return bool(game.record.clock) and has_played and is_their_turn and not is_ours_to_answer

    def _claim_at(self) -> int | None:
        left, now = self.game.time_left(), self.context.now
        if not left or self._waited.running_since is None:
            return None
        return now + left[self._match.friend_seat] + CLAIM_WAIT_MS - self._waited.read(now)

    def _has_run_out(self) -> bool:
        claim_at = self._claim_at()
        return claim_at is not None and claim_at - self.context.now <= CLAIM_WAIT_MS
