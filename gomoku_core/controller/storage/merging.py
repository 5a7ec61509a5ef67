"""What to store when something arrives under a key that already holds something else.

It comes from a backup, or from a tab that has not seen another tab's changes. No work is ever
replaced: where neither copy is a later state of the other, both are kept.
"""

from binascii import a2b_base64
from collections.abc import Callable, Mapping
from typing import Literal, TypedDict
from zlib import crc32

from gomoku_core.controller import saving
from gomoku_core.controller.match.source import key_of
from gomoku_core.controller.protocol.replies import Saved
from gomoku_core.controller.storage import Item, Items
from gomoku_core.controller.storage.history import descends_from, last_token
from gomoku_core.errors import FormatError, GomokuError
from gomoku_core.formats.stored import load_versioned
from gomoku_core.learn.events import Event

_LABELS = ("name", "chapter", "file")
"""The fields of a game's row that the player sets apart from the game itself."""


class Entry(TypedDict):
    """The items under one key. `health` is the result of the page's schema check."""

    key: str
    items: Items
    health: Literal["sound", "damaged", "newer"]


class Merged(TypedDict):
    """Store `items` under `key`, which is a new one for a fork. `outdated` has nothing to store."""

    key: str
    items: Items
    outcome: Literal["stored", "same", "outdated"]


def merge(incoming: Entry, stored: Mapping[str, Entry], is_from_backup: bool) -> Merged:
    """`stored` holds the entry under the incoming key, and those of all its forks."""
    key, items = incoming["key"], incoming["items"]
    incoming = _with_true_health(incoming)
    can_fork = bool(items.keys() & {"rows", "bodies", "bots"})
    while key in stored:
        here = _with_true_health(stored[key])
        if _without_keys(here["items"]) == _without_keys(items):
            return Merged(key=key, items={}, outcome="same")
        if merged := _combine(incoming, here, is_from_backup):
            return merged
        if not can_fork:
            return Merged(key=key, items={}, outcome="same")
        if "rows" in items and here["health"] == "sound":
            items = items | {"rows": _with_labels(items["rows"], here["items"]["rows"])}
        # The same fork always gets the same key, so restoring a backup twice adds nothing.
        key += f"+{_fork_token(items)}"
    return _store(key, items)


def _with_true_health(entry: Entry) -> Entry:
    is_half_a_game = len(entry["items"].keys() & {"rows", "bodies"}) == 1
    is_damaged = is_half_a_game and entry["health"] == "sound"
    return {**entry, "health": "damaged"} if is_damaged else entry


def _combine(incoming: Entry, here: Entry, is_from_backup: bool) -> Merged | None:
    """Return the result if one copy can stand for both, or None if both must be kept."""
    key, ours, theirs = here["key"], incoming["items"], here["items"]
    if incoming["health"] != "sound" or here["health"] == "newer":
        return None
    if "bodies" in ours and here["health"] == "sound":
        return _combine_games(key, ours, theirs, is_from_backup)
    if is_from_backup and (here["health"] == "damaged" or _is_damaged(theirs)):
        return None if _is_damaged(ours) else _store(key, ours)
    if "bots" in ours and ours["bots"]["source"] == theirs.get("bots", {}).get("source"):
        return Merged(key=key, items={}, outcome="same") if is_from_backup else _store(key, ours)
    return None


def _combine_games(key: str, ours: Items, theirs: Items, is_from_backup: bool) -> Merged | None:
    body, other = ours["bodies"], theirs["bodies"]
    row = _with_labels(ours["rows"], theirs["rows"])
    if _is_damaged(theirs):
        is_repair = is_from_backup and not _is_damaged(ours)
        return _store(key, {"rows": row, "bodies": body}) if is_repair else None
    if joined := _joined_online(body, other):
        body = other | {"record": joined["record"], "state": joined["state"]}
        return _store(key, {"rows": row | {"summary": joined["summary"]}, "bodies": body})
    if body["record"] == other["record"]:
        kept, second = (theirs, ours) if is_from_backup else (ours, theirs)
        state = saving.state_with_reviews(kept["bodies"], second["bodies"])
        row = theirs["rows"] if is_from_backup else row | {"savedAt": theirs["rows"]["savedAt"]}
        is_later = descends_from(body["history"], other["history"])
        body = (body if is_later else other) | {"state": state}
        return _store(key, {"rows": row, "bodies": body}, outcome="same")
    if body["history"] != other["history"]:
        if descends_from(body["history"], other["history"]):
            return _store(key, {"rows": row, "bodies": body})
        if descends_from(other["history"], body["history"]):
            return Merged(key=key, items={}, outcome="outdated")
    return None


def _joined_online(body: Item, other: Item) -> Saved | None:
    """The referee joins the two copies, unless both have ended, and so may have been studied."""
    try:
        (ours, is_studying), (theirs, _) = (
            saving.load({"record": each["record"], "state": each["state"]})
            for each in (body, other)
        )
        if not (ours.exchange.online and theirs.exchange.online):
            return None
        from gomoku_core.controller.remote.online import joined  # Only online play needs it.

        match = joined(ours, theirs) if ours.head.outcome else joined(theirs, ours)
        return saving.save(match, is_studying, None) if match else None
    except GomokuError:
        return None


def _store(key: str, items: Items, outcome: Literal["stored", "same"] = "stored") -> Merged:
    moved = {kind: item | {"key": key} for kind, item in items.items()}
    return Merged(key=key, items=moved, outcome=outcome)


def _with_labels(row: Item, stored_row: Item) -> Item:
    return row | {label: stored_row[label] for label in _LABELS if stored_row.get(label)}


def _without_keys(items: Items) -> Items:
    return {kind: item | {"key": ""} for kind, item in items.items()}


def _fork_token(items: Items) -> str:
    body = items.get("bodies", {})
    content = body.get("record") or items.get("bots", {}).get("source") or _without_keys(items)
    checksum = crc32(ascii(content).encode())
    return last_token(str(body.get("history"))) or f"{checksum:08x}"


def _is_damaged(items: Items) -> bool:
    """Looks inside the texts, which the page cannot read. What is newer is not damaged."""
    try:
        for kind, item in items.items():
            if check := _CHECKS.get(kind):
                check(item)
    except FormatError as error:
        return error.code != "stored.newer"
    except ValueError:
        return True
    return False


def _check_batch(item: Item) -> None:
    from gomoku_core.study.batches import Batch  # Play does not need the explorer.

    Batch.restored(item["text"])


def _check_source(item: Item) -> None:
    if key_of(a2b_base64(item["data"])) != item["key"]:
        raise FormatError("stored.damaged")


_CHECKS: dict[str, Callable[[Item], object]] = {
    "bodies": lambda body: saving.load({"record": body["record"], "state": body["state"]}),
    "events": lambda event: load_versioned(event["text"], Event.restored),
    "batches": _check_batch,
    "sources": _check_source,
}
