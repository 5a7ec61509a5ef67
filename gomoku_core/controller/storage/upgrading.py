"""Brings what earlier releases stored, in the database or in a backup, to the present format."""

from collections import defaultdict
from collections.abc import Iterator

from gomoku_core.controller.storage import Item
from gomoku_core.learn.events import UNRATED, Event

OWN_GAMES = "own"
"""The import id of the copies that earlier releases made of the games played here."""

_OWN_GAMES_NAMES = ("Played here", "在这里下的对局")


def changes_to_rows(rows: list[Item]) -> Iterator[Item]:
    """Rows had no `score` at first, and a study was known only by its name."""
    study_ids: dict[str, str] = {}
    for row in sorted(rows, key=lambda row: (row.get("chapter", {}).get("order", 0), row["key"])):
        change: Item = {}
        if "score" not in (summary := row["summary"]):
            change["summary"] = summary | {"score": _score(summary)}
        if (chapter := row.get("chapter")) and "id" not in chapter:
            # The first chapter's key gives the same id in the database and in a backup of it.
            study_id = study_ids.setdefault(chapter["study"], row["key"])
            change["chapter"] = chapter | {"id": study_id}
        if change:
            yield change | {"key": row["key"]}


def changes_to_batches(batches: list[Item]) -> Iterator[Item]:
    """An import was known only by its name."""
    keys_by_name = defaultdict[str, list[str]](list)
    for batch in batches:
        keys_by_name[batch["name"]].append(batch["key"])
    for name, keys in keys_by_name.items():
        import_id = OWN_GAMES if name in _OWN_GAMES_NAMES else min(keys)
        yield from ({"key": key, "import_id": import_id} for key in keys)


def events_of_puzzles(puzzles: list[Item]) -> Iterator[Item]:
    """The first release kept two facts for each puzzle, and no log."""
    for puzzle in puzzles:
        mistake = [Event(0, "mistake", puzzle["link"])] if puzzle.get("isOwn") else []
        solved = [Event(0, "solved", puzzle["link"], UNRATED)] if puzzle.get("isSolved") else []
        yield from ({"key": event.key, "text": event.stored()} for event in mistake + solved)


def _score(summary: Item) -> str | None:
    result, own_color = summary["result"], summary["own_color"]
    if not (result and own_color) or summary.get("is_imported"):
        return None
    return "draw" if result == "draw" else "win" if result == own_color else "loss"
