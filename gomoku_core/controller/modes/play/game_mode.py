"""Play at one device: against the AI, between two people, or between two AIs."""

from gomoku_core.coach.phrases import Phrase
from gomoku_core.controller import views
from gomoku_core.controller.hinting import Hinting, HintReport
from gomoku_core.controller.jobs import MIN_REPLY_MS, GameLine
from gomoku_core.controller.match import turns
from gomoku_core.controller.match.handicap import handicap_of
from gomoku_core.controller.match.match import Match
from gomoku_core.controller.match.parts import AGREED_DRAW, Request
from gomoku_core.controller.match.setup import match_again, match_from, new_match, next_level
from gomoku_core.controller.mode import (
    MOVED,
    REDRAWN,
    UNCHANGED,
    Context,
    Mode,
    Result,
    play_meant_by,
    refuse,
)
from gomoku_core.controller.modes.play.actions import (
    allowed_actions,
    main_action,
    prompted_actions,
    suggested_action,
)
from gomoku_core.controller.modes.play.headline import headline
from gomoku_core.controller.modes.play.jobs import (
    Chosen,
    DrawAnswer,
    DrawJob,
    HintJob,
    MoveJob,
    PonderJob,
)
from gomoku_core.controller.modes.play.protocol import PlayAction, PlayCommand, PlaySnapshot
from gomoku_core.controller.modes.play.remarks import must_pass, news, remarks
from gomoku_core.controller.modes.play.results import playing_as, rated_result
from gomoku_core.controller.modes.play.thinking import ThinkingDisplay
from gomoku_core.controller.protocol.learning import Recap
from gomoku_core.controller.protocol.snapshots import Advice
from gomoku_core.errors import GomokuError
from gomoku_core.game import Node, Play, Player
from gomoku_core.game.seats import TIMED_LEVEL, USUAL_SECONDS
from gomoku_core.game.thought import Thought
from gomoku_core.rules import PASS, Outcome, Termination

_NOT_A_PERSONS_TURN = {"ai": "move.not_your_turn", "friend": "move.friends_turn"}


class PlayMode(Mode[PlayAction]):
    def __init__(self, context: Context, notice: str | None = None) -> None:
        """`notice` is a catalogue key, shown until the position changes."""
        super().__init__(context)
        self._hinting = Hinting()
        self._notice: str | None = None
        self._next_notice = notice
        self._spent_at_head = 0
        self._display: ThinkingDisplay | None = None
        self._is_thinking_paused = False
        self._recap: tuple[Node, Recap] | None = None

        self.ended_here: Node | None = None
        """The last node of a game that ended on this screen, and was not merely reopened."""

    @property
    def recap(self) -> Recap | None:
        """The coach's words on the finished game, while its last position is on the board."""
        return self._recap[1] if self._recap and self._recap[0] is self.game.node else None

    def keep_recap(self, recap: Recap) -> None:
        self._recap = self._match.head.node, recap

    @property
    def _match(self) -> Match:
        return self.context.match

    def on_position_changed(self) -> None:
        match, game = self._match, self.game
        self._hinting, self._notice, self._next_notice = Hinting(), self._next_notice, None
        awaiting = turns.awaiting(match)
        is_running = awaiting not in ("nobody", "resume") and self._may_clock_run()
        match.stopwatch.set_running(is_running, self.context.now)
        opponent = game.record.seats[1 - game.acting_seat]
        is_timed_ai = opponent.player is Player.AI and opponent.level == TIMED_LEVEL
        ponders = awaiting == "person" and is_timed_ai and not game.stage.step
        self.job = PonderJob(GameLine.of(game)) if ponders else None
        if self._display and self._display.node is not game.node:
            self._display = None
        if awaiting == "ai":
            is_shown = self.context.preferences["shows_thinking"] and not game.stage.step
            self._display = ThinkingDisplay(game.turn) if is_shown else None
            self.job = self._move_job()
        if self._display:
            match.note_help()

    def on_context_changed(self) -> Result:
        if self.context.preferences["shows_thinking"] == bool(self._display):
            return REDRAWN
        self._display = None
        return MOVED if turns.awaiting(self._match) == "ai" else REDRAWN

    def snapshot(self) -> PlaySnapshot:
        match, game, request = self._match, self.game, self._match.requests.pending
        shown = views.snapshot(self.context, match, turns.awaiting(match), self._advice())
        actions = self.actions()
        thinking = self._display.describe() if self._display and not game.outcome() else None
        shown["labels"] = shown["labels"] or (thinking["labels"] if thinking else [])
        return {
            **shown,
            "mode": "play",
            "actions": actions,
            "request": request and {"kind": request.kind, "by": match.color_of(request.seat)},
            "friend": None,
            "headline": headline(match, shown),
            "main_action": main_action(match, actions),
            "prompted": prompted_actions(match, actions, must_pass(match)),
            "suggested": suggested_action(match, actions),
            "score": match.score() if game.outcome() else None,
            "cue": (match.score() or "draw") if game.outcome() else None,
            "news": views.advice(news(match))["phrases"],
            "played": [None if move is PASS else str(move) for move in game.board.moves],
            "thinking": thinking,
            "recap": self.recap,
        }

    def actions(self) -> list[PlayAction]:
        allowed = allowed_actions(self._match)
        if self.recap and self.recap["retry_ply"] is not None:
            allowed.append("retry")
        if self._display:
            allowed += ["resume_thinking" if self._is_thinking_paused else "pause_thinking"]
            allowed += [] if self._display.is_played else ["step_thinking"]
        return [action for action in allowed if action != "hint" or self._hinting.has_more]

    def handle(self, command: PlayCommand) -> Result:
        if command["type"] == "react":
            refuse(command)
        play, awaiting = play_meant_by(command, self.game), turns.awaiting(self._match)
        if awaiting == "resume":
            raise GomokuError("live.not_connected" if self._match.is_live else "move.paused")
        if awaiting in _NOT_A_PERSONS_TURN:
            raise GomokuError(_NOT_A_PERSONS_TURN[awaiting])
        return self._play(play)

    def act(self, action: PlayAction) -> Result:
        match = self._match
        match action:
            case "pass":
                return self._play(PASS)
            case "resign":
                winner = match.color_of(1 - turns.requesting_seat(match))
                return self._play(Outcome(winner, Termination.RESIGNATION))
            case "pause" | "resume":
                match.stopwatch.set_paused(action == "pause")
                return MOVED
            case "undo" | "redo":
                return self._step(action)
            case "draw":
                return self._offer_draw()
            case "accept":
                return self._play(AGREED_DRAW)
            case "decline":
                match.requests.close()
                return REDRAWN
            case "rematch":
                # The handicap must stay with the weaker player.
                keeps_colors = handicap_of(self.game.record) and not match.remote
                return Result("position", match_again(match) if keeps_colors else match.rematch())
            case "next_level":
                setup = next_level(match)
                return Result("position", setup and new_match(setup))
            case "retry":
                return Result(match=self._match_to_retry(), mode="play")
            case "hint":
                match.note_help()
                if self._hinting.ask():
                    self.job = HintJob(GameLine.of(self.game), self.context.log)
                return REDRAWN
            case "pause_thinking" | "resume_thinking" | "step_thinking":
                self._is_thinking_paused = action != "resume_thinking"
                return self._step_thinking() if action == "step_thinking" else REDRAWN
            case "edit":
                return Result(mode="edit", argument=self.game.board)
            case "review":
                self.game.go_to(match.head.node)
                return Result(mode="study", argument="review")
        raise GomokuError("move.not_now")  # The other actions are a `FriendMode`'s.

    def on_report(self, report: Chosen | Thought | HintReport | DrawAnswer | GomokuError) -> Result:
        match report:
            case Thought():
                is_shown = self._display and self._display.add(report, self.context.now)
                return REDRAWN if is_shown else UNCHANGED
            case Chosen(play, is_due=True) if self._display:
                self._display.hold(play, self.context.now)
                return REDRAWN
            case Chosen(play, is_due=True):
                return self._play(play)
            case Chosen():
                # The AI has its move and only pauses for effect, so its clock stops now.
                self._match.stopwatch.set_running(False, self.context.now)
                return UNCHANGED
            case HintReport():
                self._hinting.report = report
                return REDRAWN
            case DrawAnswer(is_yes=True):
                return self._play(AGREED_DRAW)
            case DrawAnswer():
                self._next_notice = "notice.declined"
                return MOVED
            case _:
                self._match.stopwatch.set_paused(True)
                return Result("position", refusal=report)

    def alarm(self) -> int | None:
        return min(filter(None, [self._flag_fall(), self._next_thought()]), default=None)

    def _next_thought(self) -> int | None:
        return self._display.due() if self._display and not self._is_thinking_paused else None

    def _step_thinking(self) -> Result:
        watching = self._display
        if not (watching and watching.can_step and (play := watching.step(self.context.now))):
            return REDRAWN
        played = self._play(play)
        watching.node = self.game.node
        return played

    def _flag_fall(self) -> int | None:
        """When the player to move will run out of time, if their clock is running."""
        match, now = self._match, self.context.now
        left = match.time_left(now)
        if not left or match.stopwatch.running_since is None:
            return None
        return now + left[self.game.acting_seat]

    def _may_clock_run(self) -> bool:
        """As on a real clock, the first move is free."""
        return self.game.record.clock is None or self.game.ply > 0

    def on_time(self) -> Result:
        due = filter(None, [self._flag_fall(), self._next_thought()])
        if (alarm := min(due, default=None)) is None or alarm > self.context.now:
            return UNCHANGED
        if alarm == self._next_thought():
            return self._step_thinking()
        winner = self._match.color_of(1 - self.game.acting_seat)
        return self._play(Outcome(winner, Termination.TIME))

    def _advice(self) -> Advice | None:
        notice, turn = self._notice, self.game.turn
        said = [Phrase(notice, turn)] if notice else remarks(self._match)
        return self._hinting.advice(turn) or (views.advice(said) if said else None)

    def _move_job(self) -> MoveJob:
        context, game, clock = self.context, self.game, self.game.record.clock
        opponent = playing_as(game.seat_of(game.actor).level, context.log)
        seconds = context.preferences["seconds"] if opponent == TIMED_LEVEL else USUAL_SECONDS
        if clock and (left := self._match.time_left(context.now)):
            seconds = min(seconds, clock.allowance(left[game.acting_seat]))
        seed, not_before = context.seed + context.now, context.now + MIN_REPLY_MS
        return MoveJob(GameLine.of(game), opponent, seconds, seed, not_before, bool(self._display))

    def _play(self, action: Play | Outcome) -> Result:
        if self._match.retraces(action):  # It is the same game, whose result must count once.
            return self._step("redo")
        match = self._match.to_play_on()
        match.act(action, match.stopwatch.read(self.context.now))
        match.stopwatch.set_paused(False)
        self.ended_here = match.head.node if match.head.outcome else None
        events = rated_result(match, self.context.log, self.context.now)
        return Result("position", match, events=events)

    def _step(self, action: PlayAction) -> Result:
        match = self._match
        if self.game.node is match.head.node:
            self._spent_at_head = match.stopwatch.read(self.context.now)
        if action == "redo":
            turns.redo(match)
        else:
            self.game.seek(turns.undo_target(match) or 0)
            match.note_help()
        is_back = self.game.node is match.head.node
        match.stopwatch.reset(self._spent_at_head * is_back)
        match.requests.close()
        # Looking back through a finished game must not set its clock going.
        has_stopped_clock = bool(match.head.outcome and self.game.record.clock)
        match.stopwatch.set_paused(not match.people or has_stopped_clock)
        return MOVED

    def _match_to_retry(self) -> Match:
        """A new game from the recap's move. The AI takes the place of a friend who is elsewhere."""
        ply = (self.recap and self.recap["retry_ply"]) or 0
        again = match_from(self.game, ply, self.context.preferences["level"])
        if not self._match.remote:
            again.game.record.seats = self.game.record.seats
        return again

    def _offer_draw(self) -> Result:
        match = self._match
        seat = turns.requesting_seat(match)
        if self.game.record.seats[1 - seat].player is Player.AI:
            self.job = DrawJob(GameLine.of(self.game), match.color_of(1 - seat))
        else:
            match.requests.ask(Request("draw", seat, 0))
        return REDRAWN
