"""A game as read from a file, before its rule is chosen and its moves are checked."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence, Sized
from dataclasses import replace
from functools import partial
from typing import Final, Literal, NamedTuple, TypeAlias

from gomoku_core.errors import GomokuError, IllegalMoveError
from gomoku_core.formats import limits
from gomoku_core.game import Game, Record
from gomoku_core.rules import Move, Rule
from gomoku_core.steps import Steps, at_once

Layout: TypeAlias = Literal["list", "wrapped"]
"""How lines of move text are read: as one game each (`list`), or all as one game (`wrapped`)."""

GO: Final = "read.go"
"""The error code for a game that looks like Go. Asking for a rule overrides this error."""

_GUESSES = (Rule.FREESTYLE, Rule.STANDARD, Rule.CARO, Rule.CARO6)


class Draft(NamedTuple):
    record: Record

    stated_rule: Rule | None = None
    """The rule that the file names."""

    implied_rule: Rule | None = None
    """The rule to assume from where the file came from, such as Renju for a RenLib library."""

    fault: GomokuError | None = None
    """The error that stopped the reading. `record` holds what came before it."""

    def open(self, asked_rule: Rule | None = None) -> Game:
        """Return the game at the end of its main line, or raise the first error in it."""
        is_go = self.fault and self.fault.code == GO
        if self.fault and is_go and not asked_rule:
            raise self.fault
        game = self.salvage(asked_rule)
        if game.node is not (end := game.record.root.end()):
            game.go_to(end)  # This raises for the illegal move, if that is what stopped it.
        if self.fault and not is_go:
            raise self.fault
        return game

    def known_rule(self, asked_rule: Rule | None) -> Rule | None:
        implied = Rule.RENJU if self.record.opening.needs_renju else self.implied_rule
        return self.stated_rule or asked_rule or implied

    def salvage(self, asked_rule: Rule | None = None) -> Game:
        """Return the game up to its first illegal move.

        If the rule is not known, use the one under which the most moves are legal.
        """
        for seat in self.record.seats:
            limits.require_name(seat.name)
        known = self.known_rule(asked_rule)
        games = []
        for rule in [known] if known else _GUESSES:
            record = replace(self.record, rule=rule)
            try:
                return Game(record)
            except IllegalMoveError as error:
                if "move" not in error.where:
                    raise  # The set-up stones are at fault, so there is no game to offer.
                games.append(Game.up_to_fault(record))
        return max(games, key=lambda game: game.ply)


class Skimmed(NamedTuple):
    """The main facts of a game from an empty board, with no opening rule. No move is checked."""

    stated_rule: Rule | None
    implied_rule: Rule | None
    size: int
    moves: Sequence[Move]
    black: str
    white: str
    title: str
    date: str

    result: str
    """`black`, `white`, `draw`, or empty if the file does not say."""

    properties: Mapping[str, Sequence[str]]
    """The root's SGF properties."""


class Entry(NamedTuple):
    """A game listed in a file. It is parsed only by `load`, since a file may hold 100,000 games."""

    load: Callable[[], Steps[Draft]]
    players: tuple[str, ...] = ()
    title: str = ""
    date: str = ""

    result: str = ""
    """The result in the file's own words."""

    layout: Layout | None = None
    """The layout that was guessed, if the other one would fit too."""

    skim: Callable[[], Skimmed | None] | None = None
    """A quicker `load`, which builds no record. It gives None if the full reader is needed."""


def in_game(error: GomokuError, index: int, games: Sized) -> GomokuError:
    """Add the game's number to an error, if the file has several games."""
    return error.at(game=index + 1) if len(games) > 1 else error


def later(read: Callable[[], Draft]) -> Callable[[], Steps[Draft]]:
    """Wrap a function that reads a game in one step, for use as an entry's `load`."""
    return partial(at_once, read)
