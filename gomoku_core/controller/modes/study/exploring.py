"""The Explore tab: the moves of the book, or of the collection, in the position at the cursor."""

from itertools import islice

from gomoku_core.ai import book
from gomoku_core.coach.chance import chance
from gomoku_core.coach.opening_names import opening_name
from gomoku_core.controller.collection import Collection
from gomoku_core.controller.match.match import Match
from gomoku_core.controller.match.parts import IMPORTED
from gomoku_core.controller.modes.study.protocol import (
    BookRow,
    BookStart,
    Counts,
    Exploration,
    ExploredGame,
    ExploredGames,
    ExploreQuery,
)
from gomoku_core.errors import GomokuError
from gomoku_core.game import Game
from gomoku_core.rules import Board, Rule
from gomoku_core.study.explorer import Findings, Tally, read_bound

_MAX_NAMES, _MAX_BOOK_MOVES, _MAX_MOVES = 8, 13, 30
_NO_QUERY = ExploreQuery(
    shows="book", player="", color=None, rule=None, since="", until="", listed=10, book=None
)


class Exploring:
    def __init__(self) -> None:
        self._query = _NO_QUERY
        self._latest: tuple[object, Findings] | None = None
        self._names: list[str] = []

    def set_query(self, query: ExploreQuery) -> None:
        for bound in (query["since"], query["until"]):
            read_bound(bound)
        self._query = query

    def describe(self, board: Board, collection: Collection | None) -> Exploration:
        query = self._query
        shows_games = query["shows"] == "games"
        moves = [] if shows_games else book.moves(board)[:_MAX_BOOK_MOVES]
        return {
            "query": query,
            "book": [_book_row(board, each) for each in moves],
            "starts": [] if shows_games else _starts(query["book"]),
            "wants_collection": shows_games and not collection,
            "games": self._games(board, collection) if shows_games and collection else None,
        }

    def match_of(self, game_id: str, plies: int) -> Match:
        """Open one of the games that were last listed, with the cursor after `plies` moves."""
        listed = self._latest[1].games if self._latest else []
        if not (
            played := next((each for each in listed if each.fingerprint.hex() == game_id), None)
        ):
            raise GomokuError("read.no_game")
        match = Match(Game.up_to_fault(played.record()), origin=IMPORTED)
        match.game.seek(min(plies, len(match.game.line)))
        return match

    def _games(self, board: Board, collection: Collection) -> ExploredGames:
        explorer, query = collection.explorer, self._query
        question = board.size, board.position(), query, explorer, len(explorer)
        if not self._latest or self._latest[0] != question:
            findings = explorer.at(
                board,
                player=query["player"],
                color=query["color"],
                rule=query["rule"],
                since=query["since"],
                until=query["until"],
                listed=query["listed"],
            )
            self._latest = question, findings
            self._names = explorer.names(query["player"].rpartition(";")[2], _MAX_NAMES)
        total, moves, games = self._latest[1]
        return {
            "stored": len(explorer),
            "unreadable": collection.unreadable,
            "names": self._names,
            "total": _counts("", total),
            "moves": [
                _counts(str(move), tally) for move, tally in islice(moves.items(), _MAX_MOVES)
            ],
            "listed": [
                ExploredGame(
                    id=each.fingerprint.hex(),
                    players=[each.black, each.white],
                    title=each.title,
                    date=each.date,
                    result=each.result,
                )
                for each in games
            ],
        }


def book_chances(exploration: Exploration | None) -> list[tuple[str, float]]:
    return [(row["point"], row["chance"]) for row in exploration["book"]] if exploration else []


def _book_row(board: Board, move: book.BookMove) -> BookRow:
    point = move.points[0]
    name = opening_name(board.after(point)) if len(board.moves) == 2 else None
    return {"point": str(point), "chance": chance(move.score), "name": name}


def _starts(rule: Rule | None) -> list[BookStart]:
    return [
        {"name": name, "moves": list(map(str, moves)), "chance": chance(-score)}
        for name, moves, score, _ in (book.starts(Rule(rule)) if rule else [])
    ]


def _counts(move: str, tally: Tally) -> Counts:
    games, black, white, draw, won, lost = tally
    return Counts(move=move, games=games, black=black, white=white, draw=draw, won=won, lost=lost)
