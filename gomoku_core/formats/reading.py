"""From a file's entries to checked records."""

from collections.abc import Callable, Iterator

from gomoku_core.errors import GomokuError
from gomoku_core.formats.draft import Entry
from gomoku_core.game import Record
from gomoku_core.rules import Rule
from gomoku_core.steps import finish


def records(
    entries: list[Entry],
    rule: Rule | str | None,
    on_bad_game: Callable[[GomokuError], None] | None = None,
) -> Iterator[Record]:
    """A bad game raises, or is passed to `on_bad_game` and left out."""
    asked_rule = Rule(rule) if rule else None
    for number, entry in enumerate(entries, start=1):
        try:
            yield finish(entry.load()).open(asked_rule).record
        except GomokuError as error:
            if len(entries) == 1:
                raise
            if not on_bad_game:
                raise error.at(game=number) from None
            on_bad_game(error.at(game=number))
