"""Loads a file's entries as checked records."""

from collections.abc import Callable, Iterator

from gomoku_core.errors import GomokuError
from gomoku_core.formats.draft import Entry, in_game
from gomoku_core.game import Record
from gomoku_core.rules import Rule
from gomoku_core.steps import finish


def records(
    entries: list[Entry],
    rule: Rule | str | None,
    on_bad_game: Callable[[GomokuError], None] | None = None,
    keeps_good_moves: bool = False,
) -> Iterator[Record]:
    """Load and check each game. A bad one raises, unless `on_bad_game` takes its error.

    It is then left out or, with `keeps_good_moves`, given as far as it could be read.
    """
    return filter(None, records_in_place(entries, rule, on_bad_game, keeps_good_moves))


def records_in_place(
    entries: list[Entry],
    rule: Rule | str | None,
    on_bad_game: Callable[[GomokuError], None] | None,
    keeps_good_moves: bool,
) -> Iterator[Record | None]:
    """Like `records`, with None in the place of each game that is left out."""
    asked_rule = Rule(rule) if rule else None
    for index, entry in enumerate(entries):
        draft = None
        try:
            yield (draft := finish(entry.load())).open(asked_rule).record
        except GomokuError as error:
            in_game(error, index, entries)
            if not on_bad_game or (len(entries) == 1 and not (draft and keeps_good_moves)):
                raise
            on_bad_game(error)
            if draft and keeps_good_moves:
                game = draft.salvage(asked_rule)
                game.node.children.clear()
                yield game.record
            else:
                yield None
