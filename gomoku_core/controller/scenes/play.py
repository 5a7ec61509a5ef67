"""The game itself."""

from gomoku_core.coach.phrases import Phrase
from gomoku_core.controller import seats, views
from gomoku_core.controller.protocol.commands import SceneCommand
from gomoku_core.controller.protocol.snapshots import Action, Friend, Snapshot, Wish
from gomoku_core.controller.remote import messages
from gomoku_core.controller.remote.by_link import link_to_send
from gomoku_core.controller.room import Room, Scene
from gomoku_core.controller.scenes import thinking
from gomoku_core.controller.scenes.hinting import Hinting
from gomoku_core.controller.scenes.remarks import remarks
from gomoku_core.controller.scenes.taps import play_meant_by
from gomoku_core.controller.table import Request, Stopwatch
from gomoku_core.errors import GomokuError
from gomoku_core.game import Play, Player
from gomoku_core.rules import PASS, Outcome, Termination

_NOT_A_PERSONS_TURN = {"ai": "move.not_your_turn", "friend": "move.friends_turn"}


class PlayScene(Scene):
    def __init__(self, room: Room) -> None:
        super().__init__(room)
        self._hinting = Hinting(room)
        self._notice: Phrase | None = None

    def take_up(self) -> None:
        room, table, game = self.room, self.room.table, self.game
        self._hinting, self._notice = Hinting(room), None
        awaiting = seats.awaiting(table)
        # As on a real clock, the first move is free.
        waits_to_start = game.record.clock is not None and game.ply == 0
        is_running = awaiting not in ("nobody", "resume") and not waits_to_start
        table.stopwatch.set_running(is_running, room.now)
        opponent = game.record.seats[1 - game.acting_seat]
        is_timed_ai = opponent.player is Player.AI and opponent.level == thinking.TIMED_LEVEL
        if awaiting == "ai":
            room.start("move", thinking.take_turn(room, room.now))
        elif awaiting == "person" and is_timed_ai and not game.stage.step:
            room.start("ponder", thinking.ponder(room))

    def notify(self, code: str) -> None:
        """Say something until the position changes."""
        self._notice = Phrase(code, self.game.turn)
        self.room.refresh()

    def snapshot(self) -> Snapshot:
        table = self.room.table
        shown = views.snapshot(self, "play", table, seats.awaiting(table))
        said = [self._notice] if self._notice else remarks(table)
        shown["advice"] = self._hinting.advice() or (views.advice(said) if said else None)
        if table.remote:
            is_connected = table.is_live and not table.is_paused
            shown["friend"] = Friend(is_connected=is_connected, link=link_to_send(table))
        if table.is_live:
            shown["threats"] = []
        return shown

    def actions(self) -> list[Action]:
        allowed = seats.actions(self.room.table)
        return [action for action in allowed if action != "hint" or self._hinting.has_more]

    def handle(self, command: SceneCommand) -> None:
        awaiting = seats.awaiting(self.room.table)
        if awaiting == "resume":
            raise GomokuError("live.not_connected" if self.room.table.is_live else "move.paused")
        if awaiting in _NOT_A_PERSONS_TURN:
            raise GomokuError(_NOT_A_PERSONS_TURN[awaiting])
        self._play(play_meant_by(command, self.game))

    def act(self, action: Action) -> None:
        room, table = self.room, self.room.table
        match action:
            case "pass":
                self._play(PASS)
            case "resign":
                winner = table.color_of(1 - seats.speaker(table))
                self._play(Outcome(winner, Termination.RESIGNATION))
            case "pause" | "resume":
                table.is_paused = action == "pause"
                room.change()
            case "undo" | "rematch" if table.is_live:
                self._ask(action)
            case "undo" | "redo":
                self._step(action)
            case "draw":
                self._ask(action)
            case "accept" | "decline":
                self._answer(action == "accept")
            case "rematch":
                room.seat(table.rematch(), PlayScene(room))
            case "by_link":
                table.go_on_by_link()
                room.change()
            case "hint":
                from gomoku_core.coach.hints import hint

                table.is_assisted = True
                board, hinting = self.game.board, self._hinting
                hinting.ask(lambda: hint(room.engine, board, hinting.hear), board.turn)
            case _:
                self._leave_for(action)

    def alarm(self) -> int | None:
        """When the running clock's flag will fall."""
        table, now = self.room.table, self.room.now
        left = table.time_left(now)
        if not left or table.stopwatch.running_since is None:
            return None
        # A friend's own device sees it first, and their move may be on its way.
        grace = messages.GRACE_MS if seats.awaiting(table) == "friend" else 0
        return now + left[self.game.acting_seat] + grace

    def check_flag(self) -> None:
        table, alarm = self.room.table, self.alarm()
        if alarm is not None and alarm <= self.room.now:
            self._play(Outcome(table.color_of(1 - self.game.acting_seat), Termination.TIME))

    def grant(self, request: Request) -> None:
        """Carry out what both seats have agreed."""
        room, table = self.room, self.room.table
        table.request = None
        if request.wish == "rematch":
            room.seat(table.rematch(messages.rematch_id(table)), PlayScene(room))
            return
        if request.wish == "draw":
            table.act(Outcome(None, Termination.AGREEMENT), None)
        else:
            table.take_back(request.ply)
        room.change()

    def _play(self, action: Play | Outcome) -> None:
        room, table = self.room, self.room.table
        milliseconds = table.stopwatch.read(room.now)
        # It tells where the game stood before the action, but is sent only if that is legal.
        message = messages.action(table, action, milliseconds)
        table.act(action, milliseconds)
        self._send(message)
        table.is_paused = False
        room.change()

    def _step(self, action: Action) -> None:
        table = self.room.table
        if action == "redo":
            seats.redo(table)
        else:
            self.game.seek(seats.undo_target(table) or 0)
            table.is_assisted |= not table.head.outcome
        table.stopwatch, table.request = Stopwatch(), None
        # Looking back through a finished game must not set its clock going.
        table.is_paused = not table.people or bool(table.head.outcome and self.game.record.clock)
        self.room.change()

    def _ask(self, wish: Wish) -> None:
        table = self.room.table
        seat = seats.speaker(table)
        request = Request(wish, seat, seats.undo_target(table) or 0)
        if self.game.record.seats[1 - seat].player is Player.HUMAN:
            table.request = request
            self._send(messages.ask(table, wish))
            self.room.refresh()
        elif thinking.accepts_draw(self.room, 1 - seat):
            self.grant(request)
        else:
            self.notify("notice.declined")

    def _answer(self, is_yes: bool) -> None:
        table = self.room.table
        request, table.request = table.request, None
        assert request
        self._send(messages.answer(table, request.wish, is_yes))
        self.room.refresh()
        if is_yes:
            self.grant(request)

    def _send(self, message: str) -> None:
        if self.room.table.is_live:
            self.room.reply["outbox"].append(message)

    def _leave_for(self, action: Action) -> None:
        from gomoku_core.controller.scenes.editor import EditorScene
        from gomoku_core.controller.scenes.study import StudyScene

        room = self.room
        if action == "edit":
            room.show(EditorScene(room, self.game.board))
            return
        room.table.is_assisted |= not room.table.head.outcome
        room.show(scene := StudyScene(room))
        if action == "review":
            self.game.go_to(room.table.head.node)
            if "review" in scene.actions():
                scene.act("review")


def back_to_game(room: Room) -> None:
    """A clock, or a game between two AIs, then waits to be resumed."""
    table = room.table
    table.game.go_to(table.head.node)
    if not table.is_live and (table.game.record.clock or table.is_imported or not table.people):
        table.is_paused = True
    room.show(PlayScene(room))
