"""A game as the explorer stores it: its main line, players, title, date and result."""

import re
from functools import lru_cache
from hashlib import sha256
from itertools import product
from typing import NamedTuple

from gomoku_core.errors import GomokuError
from gomoku_core.formats.draft import Draft, Entry, Skimmed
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
    if skimmed and (game := _screened(skimmed, asked_rule)):
        return game
    return played((yield from silently(entry.load())), asked_rule)


def played(draft: Draft, asked_rule: Rule | None = None) -> Played:
    """Convert a draft. Raises `GomokuError` if it is illegal, is empty or has set-up stones."""
    record = draft.record
    if record.setup != Position():
        raise GomokuError("explore.set_up")
    facts = Skimmed(
        *(draft.stated_rule, draft.implied_rule, record.size, record.main_line()),
        *(record.seats[0].name, record.seats[1].name, record.title, record.date),
        declared.result if (declared := record.declared) else "",
        dict(record.root.properties),
    )
    is_plain = record.opening is Opening.FREE and not draft.fault
    if is_plain and (plain := _screened(facts, asked_rule)):
        return plain
    game = draft.open(asked_rule)
    black, white = (game.seat_of(color).name for color in Color)
    result = outcome.result if (outcome := game.outcome()) else ""
    return _described(facts._replace(black=black, white=white), game.record.rule, result)


def _screened(game: Skimmed, asked_rule: Rule | None) -> Played | None:
    """None for a game that needs the full rules."""
    rule = game.stated_rule or asked_rule or game.implied_rule or Rule.FREESTYLE
    screened = screen(rule, game.size, game.moves)
    return _described(game, rule, screened.winner or game.result) if screened else None


def _described(game: Skimmed, rule: Rule, result: str) -> Played:
    _, _, size, moves, black, white, title, date, _, details = game
    if not moves:
        raise GomokuError("explore.no_moves")
    date, result = iso_date(date), str(result)
    # The round and the notes distinguish otherwise identical games. The rule is left out, since it
    # may be a guess.
    heading = str(size), black.casefold(), white.casefold(), title, date, result
    text = "\n".join((*heading, *details.get("RO", ()), *details.get("GC", ())))
    places = b"".join(map(_PLACES.__getitem__, moves))
    fingerprint = sha256(text.encode(errors="replace") + places).digest()[:FINGERPRINT_BYTES]
    names = searchable_names(details, black, white)
    return Played(rule, size, tuple(moves), *names, title, date, result, fingerprint)


@lru_cache(maxsize=1000)
def iso_date(text: str) -> str:
    """Convert a date to ISO form. The result is empty if no year is found."""
    found = _ISO_DATE.match(write_date(text.strip())[0].replace(".", "-"))
    return found[0] if found else ""
