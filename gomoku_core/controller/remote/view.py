"""One device's whole view of a game, as it travels: JSON from which nothing is trusted."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from functools import lru_cache
from typing import Any, Final, NamedTuple
from zlib import crc32

from gomoku_core.controller.match.exchange import Seal, Side, whole_number
from gomoku_core.controller.match.match import Match
from gomoku_core.controller.match.parts import Series
from gomoku_core.controller.saving import read_series
from gomoku_core.errors import FormatError, GomokuError
from gomoku_core.formats import limits
from gomoku_core.formats.link import game_of_keys, link_keys, write_link
from gomoku_core.formats.stored import (
    dump_action,
    dump_versioned,
    load_action,
    load_versioned,
    one_of,
    typed,
)
from gomoku_core.game import Action, Game, Node, Play, Record, Seat, TimeControl
from gomoku_core.game.actions import parse_play
from gomoku_core.rules import Opening, Outcome, Rule

MAX_VIEW_LENGTH: Final = 30_000
MAX_NAME_LENGTH: Final = 40

_MAX_BRACKETS = 50
"""A view has about twenty. Parsing JSON that nests hundreds deep would crash Pyodide."""

_MAX_MOVE_MS = 10**10
_TERMS = ("rule", "size", "opening", "clock", "pb", "pw", "id")


class Line(NamedTuple):
    """The moves and choices of a game, the time that each took, and any result off the board."""

    plays: tuple[Play, ...]
    times: tuple[int | None, ...]
    ending: Outcome | None

    @classmethod
    def of(cls, nodes: Sequence[Node]) -> Line:
        played = [
            (node.action, node.milliseconds)
            for node in nodes
            if node.action and not isinstance(node.action, Outcome)
        ]
        last = nodes[-1].action if nodes else None
        plays, times = tuple(play for play, _ in played), tuple(time for _, time in played)
        return cls(plays, times, last if isinstance(last, Outcome) else None)

    @property
    def actions(self) -> tuple[Action, ...]:
        return (*self.plays, self.ending) if self.ending else self.plays

    def up_to(self, plies: int) -> Line:
        return Line(self.plays[:plies], self.times[:plies], None)

    def replayed(self, terms: Record) -> Game:
        """The game after the plays, which must not be changed. Raises if one breaks the rules."""
        return _replay(self.plays, self.times, terms.rule, terms.size, terms.opening, terms.clock)


@lru_cache(maxsize=8)
def _replay(
    plays: tuple[Play, ...],
    times: tuple[int | None, ...],
    rule: Rule,
    size: int,
    opening: Opening,
    clock: TimeControl | None,
) -> Game:
    """Merging one view asks for the same few lines many times."""
    record = Record(rule, size, opening=opening, clock=clock)
    last = record.root
    for play, time in zip(plays, times, strict=True):
        last = last.add(play, time)
    return Game(record)


@dataclass
class View:
    terms: Record
    """The rule, the clock, the names and the id, with no moves."""

    line: Line
    seat: int
    round: int
    undos: int
    series: Series = field(default_factory=Series)
    side: Side = field(default_factory=Side)

    friend_key: str = ""
    """In the host's view, this says which of those who opened the invitation is the guest."""

    seal: Seal = field(default_factory=Seal)
    friends_seal: Seal = field(default_factory=Seal)

    @property
    def stage(self) -> tuple[int, int, int]:
        """Only grows from one of a player's views to the next."""
        return self.round, self.undos, int(self.line.ending is not None)

    @classmethod
    def of(cls, match: Match) -> View:
        exchange, line = match.exchange, Line.of(match.head.node.path())
        plies = _plies_through_our_last(match, line)
        return cls(
            match.game.record.with_line([]),
            line,
            1 - match.friend_seat,
            exchange.round,
            match.requests.undos,
            match.series,
            exchange.ours,
            exchange.theirs.key,
            seal_of(match, line.plays[:plies], match.requests.undos),
            exchange.their_seal,
        )

    def written(self) -> str:
        ending = self.line.ending
        return dump_versioned(
            terms=write_link(Game(self.terms), with_id=True),
            plays=" ".join(map(str, self.line.plays)),
            times=self.line.times,
            ending=dump_action(ending) if ending else None,
            seat=self.seat,
            round=self.round,
            undos=self.undos,
            series=self.series.points,
            is_flipped=self.series.is_flipped,
            side=asdict(self.side),
            friend_key=self.friend_key,
            seal=self.seal,
            friends_seal=self.friends_seal,
        )

    @classmethod
    def read(cls, text: str) -> View:
        """Checks only the form. The referee checks the content."""
        if len(text) > MAX_VIEW_LENGTH:
            raise GomokuError("remote.too_long")
        if text.count("[") + text.count("{") > _MAX_BRACKETS:
            raise GomokuError("remote.malformed")
        try:
            return load_versioned(text, _load)
        except FormatError as error:
            is_newer = error.code == "stored.newer"
            raise GomokuError("remote.newer" if is_newer else "remote.malformed") from None


def terms_in(keys: dict[str, str]) -> Record:
    """A game between two people on an empty board, whatever else a link's keys may say."""
    record = game_of_keys({name: keys[name] for name in _TERMS if name in keys}).record
    first, second = (Seat(name=plain_name(seat.name)) for seat in record.seats)
    record.seats = first, second
    return record


def plain_name(name: str) -> str:
    return " ".join(name.split())[:MAX_NAME_LENGTH]


def revision_of(match: Match) -> str:
    """Changes whenever our view gains something that the friend must be told.

    Receiving their move does not change it, so a move costs one message and not two.
    """
    exchange, line = match.exchange, Line.of(match.head.node.path())
    ours, plays = exchange.ours, line.plays[: _plies_through_our_last(match, line)]
    said = sorted(ours.asks.items()), sorted(ours.declines.items()), ours.reaction
    where = exchange.round, match.requests.undos, exchange.disputed_plies, exchange.theirs.key
    outcome = match.head.outcome and (match.head.outcome[:2], len(line.plays))
    return f"{crc32(ascii((where, list(map(str, plays)), outcome, said)).encode()):08x}"


def seal_of(match: Match, plays: Sequence[Play], undos: int) -> Seal:
    """Only an online seat can have a second device, and so only it has a key to seal with."""
    online = match.exchange.online
    if not online:
        return Seal()
    from hmac import digest  # Only online play needs it.

    text = " ".join(map(str, [match.game.record.id, undos, *plays]))
    return Seal(len(plays), digest(online.private_key.encode(), text.encode(), "sha256")[:12].hex())


def _plies_through_our_last(match: Match, line: Line) -> int:
    game = line.replayed(match.game.record)
    own = (ply for ply in range(game.ply) if game.seat_acting_at(ply) != match.friend_seat)
    return max(own, default=-1) + 1


def _load(stored: dict[str, Any]) -> View:
    names = typed(stored["plays"], str).split()
    limits.require_moves(len(names))
    times = [
        None if time is None else min(whole_number(time), _MAX_MOVE_MS)
        for time, _ in zip(stored["times"], names, strict=True)
    ]
    ending = load_action(typed(stored["ending"], dict)) if stored["ending"] else None
    assert ending is None or isinstance(ending, Outcome)
    seal, friends_seal = (
        Seal(whole_number(plies), typed(digest, str)[:24])
        for plies, digest in (stored["seal"], stored["friends_seal"])
    )
    return View(
        terms_in(link_keys(typed(stored["terms"], str))),
        Line(tuple(map(parse_play, names)), tuple(times), ending),
        one_of(stored["seat"], 0, 1),
        whole_number(stored["round"]),
        whole_number(stored["undos"]),
        read_series(stored),
        Side.restored(stored["side"]),
        typed(stored["friend_key"], str),
        seal,
        friends_seal,
    )
