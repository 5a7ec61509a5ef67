"""Review games, and play each "missed win" out against another engine's defence."""

import argparse
import json
import random
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from gomoku_core import Board, Game, Record
from gomoku_core.ai.engine import Engine
from gomoku_core.cli.match.client import EngineProcess, EngineSpec
from gomoku_core.coach.review import Review
from gomoku_core.coach.verdicts import Grade
from gomoku_core.game import LEVELS


def missed_wins(engine: Engine, game: Game) -> Iterator[Board]:
    """The position of each missed win in the game, after the review's better move."""
    review = Review(game)
    for _ in review.run(engine):
        pass
    board = Board(game.record.rule, game.record.size)
    for verdict in filter(None, review.verdicts):
        if verdict.grade is Grade.MISSED_WIN:
            yield board.after(verdict.better[0])
        board.push(verdict.move, strict=False)


def converts(engine: Engine, defender: EngineProcess, board: Board, nodes: int) -> bool:
    attacker = board.turn.opponent
    defender.new_game(board.rule, board.size)
    while not (outcome := board.outcome()):
        if board.turn is attacker:
            board.push(engine.choose(board, LEVELS[-1], seconds=60, nodes=nodes))
        else:
            board.push(defender.ask(board).move, strict=False)
    return outcome.winner is attacker


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("defender", help="a Gomocup engine's command line")
    parser.add_argument("files", type=Path, nargs="+", help="lines of JSON: rule, size and moves")
    parser.add_argument("--games", type=int, default=50, help="from each file, drawn at random")
    parser.add_argument(
        "--nodes", type=int, nargs=2, default=[75_000, 200_000], help="ours, theirs"
    )
    args = parser.parse_args(argv)
    engine, counts = Engine(), Counter[str]()
    with EngineProcess(EngineSpec(args.defender, seconds=30, nodes=args.nodes[1])) as defender:
        for path in args.files:
            for line in random.Random(0).sample(path.read_text("utf-8").splitlines(), args.games):
                entry = json.loads(line)
                game = Game(Record(entry["rule"], entry["size"]))
                for move in entry["moves"]:
                    game.play(move)
                counts["games"] += 1
                for board in list(missed_wins(engine, game)):
                    counts["missed wins"] += 1
                    if converts(engine, defender, board.copy(), args.nodes[0]):
                        counts["converted"] += 1
                    else:
                        print("Not converted:", *board.moves)
                print(dict(counts), flush=True)
    return int(counts["converted"] != counts["missed wins"])


if __name__ == "__main__":
    raise SystemExit(main())
