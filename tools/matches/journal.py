"""A match's log file: a line of JSON with its settings, then a line for each finished game."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path

from gomoku_core import Board
from gomoku_core.cli.match.referee import PlayedGame
from gomoku_core.cli.match.statistics import Tally


class Journal:
    def __init__(self, path: Path, terms: dict[str, object]) -> None:
        """Open the file and load its games. Raises `ValueError` if it belongs to another match."""
        self._path = path
        self.games: dict[int, PlayedGame] = {}
        text = path.read_text() if path.exists() else ""
        if not text:
            self._write(terms)
            return
        *lines, cut_short = text.split("\n")
        if not lines or lines[0] != json.dumps(terms):
            raise ValueError(f"{path} does not hold a match on these terms; name another file")
        if cut_short:
            path.write_text(text.removesuffix(cut_short))
        self.games = {game["number"]: game for game in map(json.loads, lines[1:])}

    def add(self, game: PlayedGame) -> None:
        self.games[game["number"]] = game
        self._write(game)

    def tally(self) -> Tally:
        return Tally.of({number: game["score"] for number, game in self.games.items()})

    def _write(self, entry: object) -> None:
        with self._path.open("a") as file:
            file.write(json.dumps(entry) + "\n")


def finished_games(paths: Iterable[Path]) -> Iterator[Board]:
    """Yield the final board of each game in the given journals."""
    for path in paths:
        terms, *games = map(json.loads, path.read_text().split("\n")[:-1])
        for game in games:
            board = Board(terms["rule"], int(terms["size"]))
            for move in game["moves"].split():
                board.push(move, strict=False)
            yield board
