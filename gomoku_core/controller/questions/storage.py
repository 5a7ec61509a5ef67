"""The page's questions about what it stores. `controller.storage` makes the decisions."""

from gomoku_core.controller.state import State
from gomoku_core.controller.storage import Item, merging, people, upgrading
from gomoku_core.controller.storage.merging import Entry, Merged
from gomoku_core.controller.storage.people import BackedUpPerson, Destination, LocalProfile


def merge(
    state: State, incoming: list[Entry], stored: list[Entry], is_from_backup: bool
) -> list[Merged]:
    """Decide what to store for each incoming entry. `stored` has the same keys and their forks."""
    by_key = {entry["key"]: entry for entry in stored}
    return [merging.merge(entry, by_key, is_from_backup) for entry in incoming]


def upgrade(
    state: State, rows: list[Item], batches: list[Item], puzzles: list[Item]
) -> dict[str, list[Item]]:
    """Upgrade items of an earlier format. Return, by kind, each item's key and changed fields."""
    return {
        "rows": [*upgrading.changes_to_rows(rows)],
        "batches": [*upgrading.changes_to_batches(batches)],
        "events": [*upgrading.events_of_puzzles(puzzles)],
    }


def match_people(
    state: State, backed_up: list[BackedUpPerson], profiles: list[LocalProfile]
) -> list[Destination]:
    return people.destinations(backed_up, profiles)
