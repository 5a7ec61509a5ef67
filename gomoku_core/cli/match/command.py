"""`gomoku match`: each opening is played once with each colour."""

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack
from itertools import cycle
from random import Random

from gomoku_core import formats
from gomoku_core.cli.files import read_bytes
from gomoku_core.cli.match.players import open_player
from gomoku_core.cli.match.referee import PlayedGame, play_game
from gomoku_core.cli.match.statistics import Tally, elo
from gomoku_core.errors import GomokuError
from gomoku_core.game import Game
from gomoku_core.messages import say
from gomoku_core.rules import Board, Point, Position

_OUTCOMES = {1: "won", 0.5: "drawn", 0: "lost"}


def print_match(args: argparse.Namespace) -> None:
    rng, names, games = Random(args.seed), (args.first, args.second), list[PlayedGame]()
    empty = Board(args.rule, args.size)
    openings = cycle(_read_openings(args.openings, empty)) if args.openings else _random(empty, rng)
    with ExitStack() as stack:
        first, second = (stack.enter_context(open_player(n, args.seconds, rng)) for n in names)
        for number in range(args.games):
            if number % 2 == 0:
                opening = next(openings)
            games.append(play_game(number, opening, (first, second), 2 * opening.size**2))
            print((_as_json if args.json else _as_text)(games[-1], names), flush=True)

    scores = Counter(game["score"] for game in games)
    totals = {outcome: scores[score] for score, outcome in _OUTCOMES.items()}
    print(json.dumps(totals) if args.json else say("cli.match.total", name=names[0], **totals))
    tally = Tally.of({game["number"]: game["score"] for game in games})
    if not args.json and len(tally.pairs) > 1 and 0 < tally.score < 1:
        low, high = map(round, tally.elo_interval())
        print(say("cli.match.elo", elo=f"{elo(tally.score):+.0f}", low=low, high=high))


def _random(empty: Board, rng: Random) -> Iterator[Board]:
    """Yield random three-stone openings, so that deterministic players do not repeat one game."""
    span = range(empty.size // 2 - 2, empty.size // 2 + 3)
    while True:
        board = empty.copy()
        for point in rng.sample([Point(column, row) for column in span for row in span], 3):
            board.push(point)
        yield board


def _read_openings(path: str, empty: Board) -> list[Board]:
    records = formats.read(read_bytes(path), rule=empty.rule, size=empty.size, layout="list")
    boards = [Game(record).board for record in records]
    for number, board in enumerate(boards, start=1):
        if board.outcome() or board.setup != Position():
            raise GomokuError("cli.match.opening").at(game=number)
    return boards


def _as_json(game: PlayedGame, names: tuple[str, str]) -> str:
    number, score = game["number"], game["score"]
    black, white = names[::-1] if number % 2 else names
    result = {1: "black", 0.5: "draw", 0: "white"}[1 - score if number % 2 else score]
    facts = {"game": number + 1, "black": black, "white": white, "result": result}
    return json.dumps(facts | {"score": score, "end": game["end"], "moves": game["moves"].split()})


def _as_text(game: PlayedGame, names: tuple[str, str]) -> str:
    number, outcome = game["number"], _OUTCOMES[game["score"]]
    color, moves = "white" if number % 2 else "black", len(game["moves"].split())
    said = say(f"cli.match.{outcome}", number=number + 1, name=names[0], color=color, moves=moves)
    return f"{said} {game.get('fault', '')}".strip()
