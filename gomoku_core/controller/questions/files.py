"""Opening and writing game files. A bad file leaves the game on the board as it was."""

from binascii import b2a_base64
from typing import TypedDict

from gomoku_core import formats
from gomoku_core.controller.match.match import Match
from gomoku_core.controller.match.source import key_of
from gomoku_core.controller.mode import REDRAWN, Result
from gomoku_core.controller.opened_file import OpenedFile, open_file
from gomoku_core.controller.protocol.replies import Refusal, describe_refusal
from gomoku_core.controller.shared_game import game_to_share, require_whole
from gomoku_core.controller.state import State
from gomoku_core.controller.whole_records import read_source
from gomoku_core.errors import GomokuError
from gomoku_core.formats import renlib_writer
from gomoku_core.formats.draft import Layout
from gomoku_core.formats.losses import Loss, losses
from gomoku_core.formats.sgf.writer import write_game
from gomoku_core.steps import Steps

_FIRST_PAGE = 50


class ListedGame(TypedDict):
    index: int
    players: list[str]
    title: str
    date: str
    result: str


class Listing(TypedDict):
    """The first of a file's games that match a search."""

    total: int
    matches: int
    games: list[ListedGame]


class BadRecord(TypedDict):
    """Why a game did not open, and how many of its moves `salvage` would open."""

    refusal: Refusal
    good_moves: int


class ReadFile(TypedDict):
    """A file of several games has a `listing`. A single game is on the board, or has a `fault`."""

    layout: Layout | None
    listing: Listing | None
    fault: BadRecord | None


class Exported(TypedDict):
    """`lost` is what the format cannot hold. The `text` of a .lib is in Base64."""

    text: str
    lost: list[Loss]


def read(state: State, data: bytes, layout: Layout | None) -> Steps[ReadFile]:
    state.opened_file = None
    state.opened_file = file = yield from open_file(data, layout)
    if len(file.entries) == 1:
        return ReadFile(layout=file.layout, listing=None, fault=(yield from pick(state, 0)))
    listing = yield from search(state, "", _FIRST_PAGE)
    return ReadFile(layout=file.layout, listing=listing, fault=None)


def search(state: State, text: str, most: int) -> Steps[Listing]:
    entries, words = _opened(state).entries, text.casefold().split()
    games, matches = list[ListedGame](), 0
    for index, (_, players, title, date, result, *_) in enumerate(entries):
        if words and index % 500 == 0:
            yield index / len(entries)
        heading = " ".join([*players, title, date, result]).casefold() if words else ""
        if all(word in heading for word in words) and (matches := matches + 1) <= most:
            games.append(
                ListedGame(index=index, players=[*players], title=title, date=date, result=result)
            )
    return Listing(total=len(entries), matches=matches, games=games)


def pick(state: State, index: int) -> Steps[BadRecord | None]:
    """Put one of the file's games on the board, or return why that cannot be done."""
    file = _opened(state)
    try:
        match = yield from file.load(index)
    except GomokuError as error:
        moves = file.salvaged.head.moves if file.salvaged else 0
        return BadRecord(refusal=describe_refusal(error), good_moves=moves)
    _study(state, match)
    return None


def salvage(state: State) -> None:
    """Open the last game that had a fault, up to that fault."""
    file = _opened(state)
    if not file.salvaged:
        raise GomokuError("read.no_game")
    _study(state, file.salvaged)
    file.salvaged = None


def join_source(state: State, data: bytes) -> Steps[None]:
    """Give the stored outline on the board the branches that it has in its file, `data`."""
    match, source = state.match, state.match.source
    if not source or source.key != key_of(data):
        return
    original = yield from read_source(data, source.index, source.layout)
    if state.match is match and match.source is source:
        source.join(original)
        game, ply = match.game, match.game.ply
        game.go_to(game.line[-1] if game.line else game.node)  # The line may now go on further.
        game.seek(ply)
        state.apply(REDRAWN)


def export(state: State, format: str) -> Steps[Exported]:
    game = game_to_share(state)
    if format in ("lib", "sgf"):
        require_whole(state)
    if format == "lib":
        text = b2a_base64((yield from renlib_writer.write([game.record]))).decode()
    elif format == "sgf":
        text = yield from write_game(game.record)
    else:
        text = formats.write(game.record.with_line(game.line), format)
    return Exported(text=text, lost=losses(game.record, format))


def _opened(state: State) -> OpenedFile:
    if not state.opened_file:
        raise GomokuError("read.no_game")
    return state.opened_file


def _study(state: State, match: Match) -> None:
    if match.source:
        match.game.seek(0)  # A library has no one game to show, so it opens at its start.
    state.apply(Result(match=match, mode="study"))
