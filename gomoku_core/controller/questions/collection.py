"""Filling the explorer: with stored batches, with the games played here, and from files."""

from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from io import BytesIO
from typing import TypedDict

from gomoku_core.controller.collection import Collection
from gomoku_core.controller.importer import Importer, ImportReport
from gomoku_core.controller.match.source import key_of
from gomoku_core.controller.state import State
from gomoku_core.errors import FormatError, GomokuError
from gomoku_core.formats import limits
from gomoku_core.formats.draft import Draft
from gomoku_core.formats.stored import load_record
from gomoku_core.game import Player, Seat
from gomoku_core.steps import Steps
from gomoku_core.study.batches import Batch
from gomoku_core.study.played import FINGERPRINT_BYTES, Played, played


class NamedFile(TypedDict):
    name: str
    length: int


class OwnGame(TypedDict):
    """`own_color` is given where only one of the players sat at this device."""

    key: str
    record: str
    date: str
    own_color: str | None


def load(state: State, data: bytes) -> Steps[None]:
    """Replace the collection. `data` holds the text of each stored batch, one a line."""
    collection, lines = Collection(), data.splitlines()
    for done, line in enumerate(lines):
        try:
            collection.add_batch(Batch.restored(line.decode(errors="replace")))
        except FormatError:
            collection.unreadable += 1
        yield done / len(lines)
    state.context.collection = collection
    state.apply(state.mode.on_context_changed())


def set_own_games(state: State, games: list[OwnGame], me: str, copies: list[str]) -> Steps[None]:
    """Count the finished games that were played here, each once, with `me` as the player's name.

    `copies` are the batches into which earlier releases copied these games, some several times.
    They add only the games that have since been deleted from the list.
    """
    own = list[Played]()
    for done, game in enumerate(games):
        with suppress(GomokuError):  # A game from set-up stones has no place in the explorer.
            own.append(_own_game(game, me))
        yield done / len(games)
    known, copied = {(game.moves, game.result) for game in own}, dict[object, Played]()
    for text in copies:
        with suppress(FormatError):
            batch = Batch.restored(text)
            for copy in map(batch.game, range(len(batch))):
                copied.setdefault((copy.moves, copy.result), copy)
        yield None
    own += [copy for line, copy in copied.items() if line not in known]
    _collection(state).set_own_games(own)
    state.apply(state.mode.on_context_changed())


def add_to_import(state: State, data: bytes, offset: int, total: int) -> None:
    """Take one piece of the joined files. Sent whole, they would be in memory three times."""
    if offset == 0:
        limits.require_size(total)
        state.importer, state.upload = None, BytesIO(bytes(max(total, 0)))
    if offset != state.upload.tell():
        raise GomokuError("call.interrupted")
    state.upload.write(data)


def start_import(state: State, files: list[NamedFile]) -> str:
    """Start on the files that have been sent. Returns the import's id, the same each time."""
    data, state.upload = state.upload.getvalue(), BytesIO()
    if len(data) != sum(file["length"] for file in files):
        raise GomokuError("call.interrupted")
    parts, start = list[tuple[str, bytes]](), 0
    for file in files:
        parts.append((file["name"], data[start : start + file["length"]]))
        start += file["length"]
    state.importer = Importer(key_of(data), parts, _collection(state))
    return key_of(data)


def import_more(state: State, skip: int) -> Steps[ImportReport]:
    """Read the next batch of games. `skip` games were stored by an import that was stopped."""
    if not state.importer:
        raise GomokuError("call.interrupted")
    report = yield from state.importer.read_more(skip)
    if report["is_last"]:
        state.importer = None
    return report


def _collection(state: State) -> Collection:
    if not state.context.collection:
        raise GomokuError("call.interrupted")  # It was loaded by a worker that has crashed.
    return state.context.collection


def _own_game(game: OwnGame, me: str) -> Played:
    record = load_record(game["record"])

    def named(seat: Seat) -> Seat:
        return replace(seat, name=f"AI {seat.level}") if seat.player is Player.AI else seat

    record.seats, record.date = (named(record.seats[0]), named(record.seats[1])), game["date"]
    found = played(Draft(record, record.rule))
    return found._replace(
        black=me if game["own_color"] == "black" else found.black,
        white=me if game["own_color"] == "white" else found.white,
        fingerprint=sha256(game["key"].encode(errors="replace")).digest()[:FINGERPRINT_BYTES],
    )
