"""Our referee for what a friend's device sends. A refused message changes nothing."""

from collections.abc import Callable
from functools import partial
from typing import Any

from gomoku_core.controller import seats
from gomoku_core.controller.protocol.snapshots import Wish
from gomoku_core.controller.remote import messages
from gomoku_core.controller.remote.lines import catch_up, news_in
from gomoku_core.controller.room import Room
from gomoku_core.controller.saving import read_series
from gomoku_core.controller.scenes.play import PlayScene, back_to_game
from gomoku_core.controller.table import Remote, Request, Stopwatch, Table
from gomoku_core.errors import FormatError, GomokuError
from gomoku_core.formats.stored import load_action, load_record, load_versioned, one_of, typed
from gomoku_core.game import Action, Game, Player, Record
from gomoku_core.rules import Outcome, Termination

_LONGEST_MOVE_MS = 10**10


class Connection:
    """Until the two devices have agreed on the game, its table stays paused."""

    def __init__(self, room: Room, game_id: str) -> None:
        self._room, self._game_id = room, game_id
        self.table: Table | None = None
        """None until a guest has been told the game."""

        if room.table.game.record.id == game_id:
            if not room.table.is_live:
                raise GomokuError("live.other_game")
            self.table = room.table
            self._say(messages.hello(room.table, is_answer=False))

    def close(self) -> None:
        if table := self.table:
            table.is_paused = True
            if table is self._room.table and isinstance(self._room.scene, PlayScene):
                self._room.change()

    def follow_rematch(self) -> bool:
        """Whether the game on the board is still this connection's."""
        current = self._room.table
        if self.table and current.game.record.id == messages.rematch_id(self.table):
            self.table, self._game_id = current, current.game.record.id
        return self.table is None or self.table is current

    def receive(self, text: str) -> None:
        if len(text) > messages.LONGEST_MESSAGE:
            raise GomokuError("live.too_long")
        try:
            carry_out = load_versioned(text, self._read)
        except FormatError as error:
            is_newer = error.code == "stored.newer"
            raise GomokuError("live.newer" if is_newer else "live.malformed") from None
        carry_out()

    def _read(self, message: dict[str, Any]) -> Callable[[], None]:
        """Check its form alone."""
        ply, undos = typed(message["ply"], int), typed(message["undos"], int)
        match one_of(message["type"], "hello", "action", "ask", "answer"):
            case "hello":
                record, seat = load_record(message["record"]), one_of(message["seat"], 0, 1)
                theirs = Table(Game(_main_line_only(record)), Remote("live", seat), undos=undos)
                theirs.series = read_series(message["series"])
                theirs.is_flipped = typed(message["is_flipped"], bool)
                return partial(self._greet, theirs, typed(message["is_answer"], bool))
            case "action":
                time = min(max(0, typed(message["milliseconds"], int)), _LONGEST_MOVE_MS)
                return partial(self._act, ply, undos, load_action(message["action"]), time)
            case kind:
                wish = one_of(message["wish"], "undo", "draw", "rematch")
                if kind == "ask":
                    return partial(self._hear_request, ply, undos, wish)
                return partial(self._hear_answer, ply, undos, wish, typed(message["is_yes"], bool))

    def _greet(self, theirs: Table, is_answer: bool) -> None:
        room = self._room
        if theirs.game.record.id != self._game_id:
            raise GomokuError("live.other_game")
        if self.table is None:
            self.table = theirs
            room.seat(theirs, PlayScene(room))
        else:
            self._reconcile(self.table, theirs)
            self.table.is_paused, self.table.request = False, None
            back_to_game(room)
        if not is_answer:
            self._say(messages.hello(self.table, is_answer=True))

    def _reconcile(self, table: Table, theirs: Table) -> None:
        """A drop may have cut off their last actions, or their consent to our undo."""
        request = table.request
        if theirs.remote != table.remote:
            raise GomokuError("live.other_game")
        if theirs.undos == table.undos - 1:
            return  # It is they who missed our consent.
        trial = table.trial()
        is_granted = request is not None and request.seat in table.people
        if request and is_granted and request.wish == "undo" and theirs.undos > table.undos:
            trial.take_back(request.ply)
        if theirs.undos != trial.undos:
            raise GomokuError("remote.rewritten")
        trial.request = request
        for node in (news := news_in(theirs.game, trial)):
            assert node.action
            self._require_theirs(trial, node.action, table.stopwatch.banked + messages.GRACE_MS)
            trial.act(node.action, node.milliseconds)
        if request and trial.undos > table.undos:
            table.take_back(request.ply)
        if news:
            table.stopwatch = Stopwatch()
        catch_up(table, news)

    def _act(self, ply: int, undos: int, action: Action, reported: int) -> None:
        table, room = self._table_at(ply, undos, may_lag=isinstance(action, Outcome)), self._room
        if table.head.outcome:
            raise GomokuError("move.game_over")
        observed = table.stopwatch.read(room.now)
        trial = table.trial()
        trial.game.seek(ply)
        self._require_theirs(trial, action, observed + messages.GRACE_MS)
        if isinstance(action, Outcome):
            table.move_head(ply)  # Our own move may have crossed it on the way.
        table.act(action, max(reported, observed - messages.GRACE_MS))
        room.change()

    def _require_theirs(self, table: Table, action: Action, most_spent: int) -> None:
        """`most_spent` is the longest that the present turn can have taken."""
        game, friend = table.game, 1 - table.people[0]
        if not isinstance(action, Outcome):
            if game.acting_seat != friend:
                raise GomokuError("live.out_of_turn")
            return
        left, request = game.time_left(), table.request
        allowed = [Outcome(table.color_of(1 - friend), Termination.RESIGNATION)]
        if left and (game.acting_seat == friend or left[game.acting_seat] <= most_spent):
            allowed.append(Outcome(table.color_of(1 - game.acting_seat), Termination.TIME))
        if request and request.wish == "draw" and request.seat != friend:
            allowed.append(Outcome(None, Termination.AGREEMENT))
        if action not in allowed:
            raise GomokuError("live.false_claim")

    def _hear_request(self, ply: int, undos: int, wish: Wish) -> None:
        table = self._table_at(ply, undos, may_lag=True)
        friend, ours = 1 - table.people[0], table.request
        target = seats.last_turn(table, [friend]) if wish == "undo" else 0
        if (wish == "rematch") != bool(table.head.outcome) or target is None:
            raise GomokuError("move.not_now")
        if ply < len(table.head.node.path()):
            return  # Our move crossed it, and answers it.
        if ours and ours.seat == friend:
            raise GomokuError("live.repeated")
        # Requests that cross cancel each other, on both devices alike.
        table.request = None if ours else Request(wish, friend, target)
        self._room.refresh()

    def _hear_answer(self, ply: int, undos: int, wish: Wish, is_yes: bool) -> None:
        table, room = self._table_at(ply, undos, may_lag=True), self._room
        request = table.request
        if not request or request.seat not in table.people or request.wish != wish:
            raise GomokuError("live.false_claim")
        table.request = None
        back_to_game(room)
        scene = room.scene
        assert isinstance(scene, PlayScene)
        if not is_yes:
            scene.notify("notice.declined")
            return
        table.move_head(min(ply, table.game.ply))
        scene.grant(request)

    def _table_at(self, ply: int, undos: int, may_lag: bool) -> Table:
        """If `may_lag`, the message may have been sent before our latest actions arrived."""
        table = self.table
        if table is None or table.is_paused:
            raise GomokuError("live.not_connected")
        ours = len(table.head.node.path())
        unseen = (table.game.seat_acting_at(at) for at in range(ply, ours))
        is_lagging = ply >= 0 and not table.head.outcome and all(n in table.people for n in unseen)
        if undos != table.undos or ply > ours or (ply < ours and not (may_lag and is_lagging)):
            raise GomokuError("live.repeated")
        return table

    def _say(self, message: str) -> None:
        self._room.reply["outbox"].append(message)


def _main_line_only(record: Record) -> Record:
    if any(seat.player is not Player.HUMAN for seat in record.seats):
        raise ValueError("live play is between people")
    return record.with_line(record.root.end().path())
