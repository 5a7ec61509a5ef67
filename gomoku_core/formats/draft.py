"""A game as a file gives it, before its rule is settled and its moves are checked."""

from __future__ import annotations

from collections.abc import Callable, Sized
from dataclasses import replace
from functools import partial
from typing import Final, Literal, NamedTuple, TypeAlias

from gomoku_core.errors import GomokuError, IllegalMoveError
from gomoku_core.formats import limits
from gomoku_core.game import Game, Record
from gomoku_core.rules import Rule
from gomoku_core.steps import Steps, at_once

Layout: TypeAlias = Literal["list", "wrapped"]
"""Lines of move text are a game each, or one game."""

GO: Final = "read.go"
"""The fault of a game that looks like Go. Asking for a rule says that it is not."""

_GUESSES = (Rule.FREESTYLE, Rule.STANDARD, Rule.CARO)


class Draft(NamedTuple):
    record: Record

    stated_rule: Rule | None = None
    """The rule that the file names."""

    implied_rule: Rule | None = None
    """The only rule of the program that wrote the file."""

    fault: GomokuError | None = None
    """Why some of the game could not be read. `record` holds the rest."""

    def open(self, asked_rule: Rule | None = None) -> Game:
        """The game at the end of its main line, or an error that names the first bad move."""
        is_go = self.fault and self.fault.code == GO
        if self.fault and is_go and not asked_rule:
            raise self.fault
        game = self.salvage(asked_rule)
        game.go_to(game.record.root.end())
        if self.fault and not is_go:
            raise self.fault
        return game

    def known_rule(self, asked_rule: Rule | None) -> Rule | None:
        implied = Rule.RENJU if self.record.opening.needs_renju else self.implied_rule
        return self.stated_rule or asked_rule or implied

    def salvage(self, asked_rule: Rule | None = None) -> Game:
        """The game as far as it is legal: under the known rule, else the one that gets furthest."""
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


class Entry(NamedTuple):
    """A game in a file, which is read only when it is wanted: a file may hold 100,000."""

    load: Callable[[], Steps[Draft]]
    players: tuple[str, ...] = ()
    title: str = ""
    date: str = ""

    result: str = ""
    """As the file writes it."""

    layout: Layout | None = None
    """How its lines were read, if the other way is possible too."""


def in_game(error: GomokuError, index: int, games: Sized) -> GomokuError:
    """Names the game that is at fault, where the file has several."""
    return error.at(game=index + 1) if len(games) > 1 else error


def later(read: Callable[[], Draft]) -> Callable[[], Steps[Draft]]:
    """An entry's `load`, for a game that is read in one step."""
    return partial(at_once, read)
