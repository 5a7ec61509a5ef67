"""A game, where play stands in it, and the parts that go with it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from typing import NamedTuple

from gomoku_core.controller.match.exchange import Exchange
from gomoku_core.controller.match.parts import (
    PLAYED_HERE,
    Origin,
    Remote,
    Requests,
    Reviews,
    Series,
    Stopwatch,
)
from gomoku_core.controller.match.previews import Previews
from gomoku_core.controller.match.source import Source
from gomoku_core.controller.protocol.snapshots import MatchKind, Score
from gomoku_core.game import Action, Game, Node, Play, Player, Record
from gomoku_core.game.record import new_id
from gomoku_core.rules import Color, Outcome


class Head(NamedTuple):
    """Where the game really stands. Stepping back, or studying it, moves only the cursor."""

    node: Node
    moves: int
    outcome: Outcome | None
    black_seat: int


@dataclass
class Match:
    """Only its own methods assign to its fields. The parts in `parts` change themselves."""

    game: Game
    remote: Remote | None = None
    origin: Origin = PLAYED_HERE

    is_assisted: bool = False
    """Whether a hint, an undo or the study tools were used before the end."""

    stopwatch: Stopwatch = field(default_factory=Stopwatch)
    requests: Requests = field(default_factory=Requests)
    series: Series = field(default_factory=Series)
    reviews: Reviews = field(default_factory=Reviews)
    source: Source | None = None
    previews: Previews = field(default_factory=Previews)
    exchange: Exchange = field(default_factory=Exchange)
    head: Head = field(init=False)

    def __post_init__(self) -> None:
        self.mark_head()

    @property
    def is_whole(self) -> bool:
        """False until the file of a large tree has been read again."""
        return not (self.source and self.source.stubs)

    @property
    def people(self) -> list[int]:
        """The seats of the people at this device."""
        if self.exchange.is_spectator:
            return []
        humans = (n for n, seat in enumerate(self.game.record.seats) if seat.player is Player.HUMAN)
        return [seat for seat in humans if not (self.remote and self.remote.seat == seat)]

    @property
    def friend_seat(self) -> int:
        assert self.remote
        return self.remote.seat

    @property
    def is_live(self) -> bool:
        return self.remote is not None and self.remote.way == "live"

    @property
    def may_study(self) -> bool:
        """False during a game with a friend on another device, who could not see the help."""
        return self.head.outcome is not None or not self.remote

    @property
    def kind(self) -> MatchKind:
        kinds: list[MatchKind] = ["watch", "versus_ai", "two_people"]
        return self.remote.way if self.remote else kinds[len(self.people)]

    @property
    def is_played_by_others(self) -> bool:
        """Whether it is a finished game that was imported, and not played on here."""
        return (
            self.origin.is_imported
            and not self.origin.is_continued
            and self.head.outcome is not None
        )

    @property
    def own_color(self) -> Color | None:
        """The colour of the one person at this device, if there is just one."""
        if len(self.people) != 1:
            return None
        return Color.BLACK if self.people == [self.head.black_seat] else Color.WHITE

    @property
    def has_points(self) -> bool:
        """Whether a score is kept: from the first result between two people, or from a rematch."""
        has_result = self.head.outcome is not None and not self.origin.is_imported
        return bool(self.series.points) or (
            has_result and self.kind in ("two_people", "live", "online")
        )

    def score(self) -> Score | None:
        """The result for the people here. Between two of them, any win is a win."""
        if not (outcome := self.head.outcome) or not self.people or self.is_played_by_others:
            return None
        if not outcome.winner:
            return "draw"
        return "loss" if self.own_color is outcome.winner.opponent else "win"

    def color_of(self, seat: int) -> Color:
        return Color.BLACK if self.game.stage.black_seat == seat else Color.WHITE

    def seat_to_act(self) -> int:
        """Whose turn it is where play stands, wherever the cursor is."""
        return Game(self.record_to_head()).acting_seat

    def name_seat(self, seat: int, name: str) -> None:
        seats = list(self.game.record.seats)
        seats[seat] = replace(seats[seat], name=name)
        self.game.record.seats = seats[0], seats[1]

    def change_seats(self) -> None:
        """Take the friend's seat, in a game by link whose link was our own."""
        self.remote = Remote("link", 1 - self.friend_seat)

    def note_help(self) -> None:
        self.is_assisted |= not self.head.outcome

    def note_changed(self, *nodes: Node) -> None:
        """Note a change to nodes off the line shown, which saving a large tree would miss."""
        if self.source:
            self.source.mark(*nodes)

    def mark_head(self) -> None:
        game = self.game
        self.head = Head(game.node, len(game.board.moves), game.outcome(), game.stage.black_seat)

    def move_head(self, ply: int) -> None:
        """Make the game stand after `ply` nodes of the line shown."""
        self.game.seek(ply)
        self.mark_head()

    def take_back(self, ply: int) -> None:
        """Carry out an undo that both seats have agreed."""
        self.game.go_to(self.head.node)
        self.move_head(ply)
        self.stopwatch.reset()
        self.requests.count_undos(self.requests.undos + 1)
        self.is_assisted = True

    def follow(self, actions: Sequence[Action], times: Sequence[int | None], undos: int) -> None:
        """Make play stand at the end of a line that the referee has checked."""
        node, has_undo = self.game.record.root, undos > self.requests.undos
        for action, time in zip_longest(actions, times):
            node = node.child(action) or node.add(action)
            node.milliseconds = node.milliseconds if time is None else time
        if node is not self.head.node or has_undo:
            node.promote()
            self.game.go_to(node)
            self.mark_head()
            self.stopwatch.reset()
        self.requests.count_undos(undos)
        self.is_assisted |= has_undo

    def replace_game(self, game: Game, source: Source | None, head: Head | None = None) -> None:
        """Take a new version of the tree. Play stands at `head`, or else at the game's cursor."""
        self.game, self.source = game, source
        self.mark_head()
        self.head = head or self.head

    def forget_head(self) -> None:
        """Make the game stand at its start, as in a chapter, where any line may be deleted."""
        self.head = Head(self.game.record.root, 0, None, 0)

    def go_on_by_link(self) -> None:
        """Turn a game whose connection cannot be made into a game by link."""
        self.remote, self.game.record.clock = Remote("link", self.friend_seat), None
        self.exchange = Exchange()
        self.stopwatch.set_paused(False)
        self.requests.close()

    def act(self, action: Play | Outcome, milliseconds: int | None) -> None:
        """Carry the game on from the cursor, or raise and change nothing."""
        game = self.game
        seat, replaces_moves = game.acting_seat, game.node is not self.head.node
        if isinstance(action, Outcome):
            game.declare(action, milliseconds)
        else:
            game.play(action, milliseconds)
        self.is_assisted |= replaces_moves
        self.origin = self.origin._replace(is_continued=self.origin.is_imported)
        self.stopwatch.reset()
        self.mark_head()
        # A player who moves, and does not answer the other's request, has declined it.
        if (request := self.requests.pending) and (request.seat != seat or self.head.outcome):
            self.requests.close()

    def time_left(self, now: int) -> list[int] | None:
        """Each seat's time. It may be below zero until the loss on time has been declared."""
        if left := self.game.time_left():
            left[self.game.acting_seat] -= self.stopwatch.read(now)
        return left

    def points(self) -> list[float]:
        """Each seat's running score, this game included once it is over."""
        return self.series.with_result(self.head.outcome, self.head.black_seat)

    def series_so_far(self) -> Series:
        """The series as the next game between the same seats inherits it."""
        return self.series._replace(points=self.points()) if self.has_points else self.series

    def rematch(self, game_id: str | None = None, exchange: Exchange | None = None) -> Match:
        """The next game, with the seats exchanged."""
        old, remote = self.game.record, self.remote
        record = replace(old, seats=old.seats[::-1], id=game_id or new_id(), root=Node(), date="")
        # By link, the friend's device would know nothing of a score.
        points = None if remote and remote.way == "link" else self.points()[::-1]
        remote = remote and remote._replace(seat=1 - remote.seat)
        series = Series(points, not self.series.is_flipped)
        return Match(Game(record), remote, series=series, exchange=exchange or Exchange())

    def retraces(self, action: Play | Outcome) -> bool:
        """Whether two people, having stepped back in a finished game, repeat what came next."""
        game = self.game
        is_looking_back = self.head.outcome is not None and game.can_redo()
        return is_looking_back and len(self.people) == 2 and game.line[game.ply].action == action

    def to_play_on(self) -> Match:
        """This match, or a copy up to the cursor if it is a chapter or has a result."""
        game = self.game
        if not (self.head.outcome or self.origin.is_chapter) or game.outcome():
            return self
        record = replace(game.record.with_line(game.line[: game.ply]), id=new_id())
        return Match(
            Game(record),
            self.remote,
            self.origin._replace(is_chapter=False),
            is_assisted=True,
            stopwatch=replace(self.stopwatch),
            series=self.series_so_far(),  # The result stands, so it stays in the score.
        )

    def return_to_head(self) -> None:
        """Go back to where play stands. A clock, or a game of two AIs, then waits for Resume."""
        self.previews.drop_all(self.game)
        if self.origin.is_chapter:
            self.mark_head()  # No game is under way in it, so play starts where the cursor is.
        self.game.go_to(self.head.node)
        if not self.remote and (
            self.game.record.clock or self.origin.is_imported or not self.people
        ):
            self.stopwatch.set_paused(True)

    def record_to_head(self) -> Record:
        return self.game.record.with_line(self.head.node.path())
