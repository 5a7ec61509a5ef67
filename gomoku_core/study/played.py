"""A game as the explorer stores it: its main line, players, title, date and result."""

import re
from collections.abc import Sequence
from functools import lru_cache
from hashlib import sha256
from itertools import product
from typing import NamedTuple

from gomoku_core.errors import GomokuError
from gomoku_core.formats.draft import Draft, Entry
from gomoku_core.formats.native_names import searchable_names
from gomoku_core.formats.sgf.values import write_date
from gomoku_core.game import Record, Seat
from gomoku_core.rules import (
    PASS,
    SIZES,
    Color,
    Move,
    Opening,
    Outcome,
    Point,
    Position,
    Rule,
    Termination,
)
from gomoku_core.steps import Steps, silently
from gomoku_core.study.screening import screen

FINGERPRINT_BYTES = 8

_ISO_DATE = re.compile(r"[0-9]{4}(?:-[0-9]{2}){0,2}(?![0-9])")
_PLACES: dict[Move, bytes] = {PASS: b"\xff"} | {
    Point(*place): bytes(place) for place in product(range(max(SIZES)), repeat=2)
}


class Played(NamedTuple):
    rule: Rule
    size: int
    moves: tuple[Move, ...]
    black: str
    white: str
    title: str

    date: str
    """The date in ISO form, as precise as the file gave it."""

    result: str
    """`black`, `white`, `draw`, or empty if unknown."""

    fingerprint: bytes
    """A hash that is equal for two copies of a game."""

    def record(self) -> Record:
        seats = Seat(name=self.black), Seat(name=self.white)
        record = Record(self.rule, self.size, seats=seats, title=self.title, date=self.date)
        record.id, last = self.fingerprint.hex(), record.root.add_line(self.moves)
        if self.result:
            winner = None if self.result == "draw" else Color(self.result)
            last.add(Outcome(winner, Termination.UNSTATED))
        return record


def played_entry(entry: Entry, asked_rule: Rule | None = None) -> Steps[Played]:
    """Like `played`, but a plain game from a large file is never built as a tree."""
    skimmed = entry.skim and entry.skim()
    if skimmed and (game := _screened(*skimmed, asked_rule)):
        return game
    return played((yield from silently(entry.load())), asked_rule)


def played(draft: Draft, asked_rule: Rule | None = None) -> Played:
    """Convert a draft. Raises `GomokuError` if it is illegal, is empty or has set-up stones."""
    record, moves = draft.record, draft.record.main_line()
    if record.setup != Position():
        raise GomokuError("explore.set_up")
    if plain := _screened(draft, moves, asked_rule):
        return plain
    game = draft.open(asked_rule)
    black, white = (game.seat_of(color).name for color in Color)
    result = outcome.result if (outcome := game.outcome()) else ""
    return _described(record, game.record.rule, moves, black, white, result)


def _screened(draft: Draft, moves: Sequence[Move], asked_rule: Rule | None) -> Played | None:
    """None for a game that needs the full rules."""
    record, rule = draft.record, draft.known_rule(asked_rule) or Rule.FREESTYLE
    is_plain = record.opening is Opening.FREE and not draft.fault
    if not (is_plain and (screened := screen(rule, record.size, moves))):
        return None
    result = screened.winner or (declared.result if (declared := record.declared) else "")
    return _described(record, rule, moves, record.seats[0].name, record.seats[1].name, result)


def _described(
    record: Record, rule: Rule, moves: Sequence[Move], black: str, white: str, result: str
) -> Played:
    if not moves:
        raise GomokuError("explore.no_moves")
    date, details = iso_date(record.date), dict(record.root.properties)
    # The round and the notes distinguish otherwise identical games. The rule is left out, since it
    # may be a guess.
    heading = [record.size, black.casefold(), white.casefold(), record.title, date, result]
    text = "\n".join(map(str, [*heading, *details.get("RO", ()), *details.get("GC", ())]))
    places = b"".join(map(_PLACES.__getitem__, moves))
    fingerprint = sha256(text.encode(errors="replace") + places).digest()[:FINGERPRINT_BYTES]
    facts = *searchable_names(record, black, white), record.title, date, str(result)
    return Played(rule, record.size, tuple(moves), *facts, fingerprint)


@lru_cache(maxsize=1000)
def iso_date(text: str) -> str:
    """Convert a date to ISO form. The result is empty if no year is found."""
    found = _ISO_DATE.match(write_date(text.strip())[0].replace(".", "-"))
    return found[0] if found else ""
