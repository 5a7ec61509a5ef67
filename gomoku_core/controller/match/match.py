"""A game, where play stands in it, and the parts that go with it."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from gomoku_core.controller.match.parts import Remote, Request, Reviews, Series, Stopwatch
from gomoku_core.controller.match.previews import Previews
from gomoku_core.controller.match.source import Source
from gomoku_core.controller.protocol.snapshots import Company, Score
from gomoku_core.game import Game, Node, Play, Player, Record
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
    game: Game
    remote: Remote | None = None
    is_imported: bool = False
    is_rule_guessed: bool = False

    is_continued: bool = False
    """Whether a game from a file or a link has been played on here."""

    is_chapter: bool = False
    """Whether it belongs to the notebook. Play then goes on in a copy."""

    is_assisted: bool = False
    """Whether a hint, an undo or the study tools were used before the end."""

    is_paused: bool = False
    stopwatch: Stopwatch = field(default_factory=Stopwatch)
    request: Request | None = None

    undos: int = 0
    """How many were agreed in live play."""

    series: Series = field(default_factory=Series)
    reviews: Reviews = field(default_factory=Reviews)
    source: Source | None = None
    previews: Previews = field(default_factory=Previews)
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
        humans = (n for n, seat in enumerate(self.game.record.seats) if seat.player is Player.HUMAN)
        return [seat for seat in humans if not (self.remote and self.remote.seat == seat)]

    @property
    def is_live(self) -> bool:
        return self.remote is not None and self.remote.way == "live"

    @property
    def may_study(self) -> bool:
        """Not during a game with a friend on another device, who could not see it."""
        return self.head.outcome is not None or not self.remote

    @property
    def company(self) -> Company:
        companies: list[Company] = ["watch", "versus_ai", "two_people"]
        return self.remote.way if self.remote else companies[len(self.people)]

    @property
    def is_others(self) -> bool:
        """Whether other people played it to its end."""
        return self.is_imported and not self.is_continued and self.head.outcome is not None

    @property
    def own_color(self) -> Color | None:
        """At the head, if there is just one person here."""
        if len(self.people) != 1:
            return None
        return Color.BLACK if self.people == [self.head.black_seat] else Color.WHITE

    @property
    def has_points(self) -> bool:
        """A score is kept from the first result between two people, or from a rematch."""
        has_result = self.head.outcome is not None and not self.is_imported
        return bool(self.series.points) or (has_result and self.company in ("two_people", "live"))

    def score(self) -> Score | None:
        """The result for the people here. Between two of them, any win is a win."""
        if not (outcome := self.head.outcome) or not self.people or self.is_others:
            return None
        if not outcome.winner:
            return "draw"
        return "loss" if self.own_color is outcome.winner.opponent else "win"

    def color_of(self, seat: int) -> Color:
        return Color.BLACK if self.game.stage.black_seat == seat else Color.WHITE

    def note_help(self) -> None:
        self.is_assisted |= not self.head.outcome

    def note_changed(self, *nodes: Node) -> None:
        """For a change away from the line shown, which saving would not find."""
        if self.source:
            self.source.mark(*nodes)

    def mark_head(self) -> None:
        game = self.game
        self.head = Head(game.node, len(game.board.moves), game.outcome(), game.stage.black_seat)

    def move_head(self, ply: int) -> None:
        """The game now stands after `ply` nodes of the line shown."""
        self.game.seek(ply)
        self.mark_head()

    def take_back(self, ply: int) -> None:
        """An undo that both seats have agreed."""
        self.game.go_to(self.head.node)
        self.move_head(ply)
        self.stopwatch, self.is_assisted = Stopwatch(), True
        self.undos += 1

    def go_on_by_link(self) -> None:
        """In place of a live connection that cannot be made."""
        self.remote, self.game.record.clock = Remote("link", 1 - self.people[0]), None
        self.is_paused, self.request = False, None

    def act(self, action: Play | Outcome, milliseconds: int | None) -> None:
        """Carry the game on from the cursor, or raise and change nothing."""
        game = self.game
        seat, replaces_moves = game.acting_seat, game.node is not self.head.node
        if isinstance(action, Outcome):
            game.declare(action, milliseconds)
        else:
            game.play(action, milliseconds)
        self.is_assisted |= replaces_moves
        self.is_continued = self.is_imported
        self.stopwatch = Stopwatch()
        self.mark_head()
        # Playing on is a way to say no.
        if self.request and (self.request.seat != seat or self.head.outcome):
            self.request = None

    def time_left(self, now: int) -> list[int] | None:
        """Each seat's, which may be below zero until the flag is seen to have fallen."""
        if left := self.game.time_left():
            left[self.game.acting_seat] -= self.stopwatch.read(now)
        return left

    def points(self) -> list[float]:
        """Each seat's running score, this game included once it is over."""
        return self.series.with_result(self.head.outcome, self.head.black_seat)

    def rematch(self, game_id: str | None = None) -> Match:
        """The next game, with the seats exchanged."""
        old, remote = self.game.record, self.remote
        record = replace(old, seats=old.seats[::-1], id=game_id or new_id(), root=Node(), date="")
        # By link, the friend's device would know nothing of a score.
        points = None if remote and remote.way == "link" else self.points()[::-1]
        remote = remote and remote._replace(seat=1 - remote.seat)
        return Match(Game(record), remote, series=Series(points, not self.series.is_flipped))

    def to_play_on(self) -> Match:
        """This match, or a copy up to the cursor if it is a chapter or has a result."""
        game = self.game
        if not (self.head.outcome or self.is_chapter) or game.outcome():
            return self
        record = replace(game.record.with_line(game.line[: game.ply]), id=new_id())
        copy = replace(self, game=Game(record), reviews=Reviews(), source=None, previews=Previews())
        if self.has_points:  # The result stands, so it stays in the score.
            copy.series = self.series._replace(points=self.points())
        return replace(copy, is_assisted=True, is_chapter=False)

    def return_to_head(self) -> None:
        """A clock, or a game between two AIs, then waits to be resumed."""
        self.previews.drop_all(self.game)
        if self.is_chapter:
            self.mark_head()  # No game is under way in it, so play starts where the cursor is.
        self.game.go_to(self.head.node)
        if not self.is_live and (self.game.record.clock or self.is_imported or not self.people):
            self.is_paused = True

    def record_to_head(self) -> Record:
        return self.game.record.with_line(self.head.node.path())

    def trial(self) -> Match:
        """A copy on which to check what a friend sends, before any of it is accepted."""
        return Match(Game(self.record_to_head()), self.remote, undos=self.undos)
