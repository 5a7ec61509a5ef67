"""Play two Gomocup engines against each other, each opening once with each colour.

Run the same command again to resume after an interruption, or to add games. --seconds, --nodes and
--pause take a value for each engine, or one value for both.
"""

import argparse
import sys
from collections import Counter
from contextlib import ExitStack
from dataclasses import asdict
from pathlib import Path

from gomoku_core import Board, Rule
from gomoku_core.cli.match.client import PAUSE, EngineError, EngineProcess, EngineSpec
from gomoku_core.cli.match.referee import play_game
from gomoku_core.cli.match.statistics import LLR_BOUND, elo
from tools.matches.journal import Journal
from tools.matches.openings import read_openings

TRIES = 3


def parse_arguments(argv: list[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m tools.matches", description=__doc__)
    parser.add_argument("engines", nargs=2, metavar="COMMAND")
    parser.add_argument(
        "--openings", type=Path, required=True, help="a file with one opening per line"
    )
    parser.add_argument("--journal", type=Path, required=True, help="where the games are saved")
    parser.add_argument("--games", type=int, default=96)
    parser.add_argument("--rule", type=Rule, default=Rule.FREESTYLE)
    parser.add_argument("--size", type=int, default=15)
    parser.add_argument("--most-moves", type=int, default=400, help="a longer game is drawn")
    parser.add_argument(
        "--sprt",
        type=float,
        nargs=2,
        metavar="ELO",
        help="stop when a sequential test between these Elo gains is decided",
    )
    parser.add_argument("--seconds", type=float, nargs="+", default=[1], help="per move")
    parser.add_argument("--nodes", type=int, nargs="+", default=[0], help="per move; 0 is no limit")
    parser.add_argument(
        "--pause", type=float, nargs="+", default=[PAUSE], help="seconds before each command"
    )
    return parser.parse_args(argv)


def summary(journal: Journal, sprt: list[float] | None) -> str:
    tally = journal.tally()
    scores = Counter(game["score"] for game in journal.games.values())
    text = f"{len(journal.games)} games, +{scores[1]} ={scores[0.5]} -{scores[0]}"
    if tally.pairs:
        low, high = tally.elo_interval()
        text += f", {tally.score:.1%}, Elo {elo(tally.score):+.0f} ({low:+.0f} to {high:+.0f})"
        if sprt:
            text += f", LLR {tally.log_likelihood_ratio(*sprt):+.2f} of ±{LLR_BOUND:.2f}"
    return text


def verdict(journal: Journal, sprt: list[float] | None) -> str | None:
    tally = journal.tally()
    return tally.verdict(*sprt) if sprt and tally.pairs else None


def play_remaining(
    args: argparse.Namespace, specs: list[EngineSpec], openings: list[Board], journal: Journal
) -> None:
    with ExitStack() as stack:
        first, second = (stack.enter_context(EngineProcess(spec)) for spec in specs)
        for number in range(args.games):
            if number not in journal.games and not verdict(journal, args.sprt):
                opening = openings[number // 2 % len(openings)]
                journal.add(play_game(number, opening, (first, second), args.most_moves))
                print(summary(journal, args.sprt), file=sys.stderr, flush=True)


def report(journal: Journal, sprt: list[float] | None) -> None:
    games = journal.games.values()
    print(summary(journal, sprt))
    if sprt:
        print(f"The first engine is: {verdict(journal, sprt) or 'undecided'}")
    for seat, name in enumerate(("first", "second")):
        slowest = max((game["longest_seconds"][seat] for game in games), default=0)
        faults = sum(
            game["end"] in ("illegal_move", "forbidden_move") and game["score"] == seat
            for game in games
        )
        print(f"The {name} engine: slowest move {slowest:.2f} s, illegal or forbidden {faults}")


def main(argv: list[str] | None = None) -> int:
    args = parse_arguments(argv)
    specs = [
        EngineSpec(
            args.engines[seat], args.seconds[seat], args.nodes[seat] or None, args.pause[seat]
        )
        for seat in (0, -1)
    ]
    terms = {name: str(getattr(args, name)) for name in ("rule", "size", "openings", "most_moves")}
    try:
        openings = read_openings(args.openings, args.rule, args.size)
        journal = Journal(args.journal, {"engines": list(map(asdict, specs)), **terms})
    except (OSError, ValueError) as error:
        print(error, file=sys.stderr)
        return 2

    failures: Counter[int] = Counter()
    while failures[len(journal.games)] < TRIES:
        try:
            play_remaining(args, specs, openings, journal)
        except EngineError as error:
            failures[len(journal.games)] += 1
            print(f"The game is void: {error}", file=sys.stderr)
        else:
            report(journal, args.sprt)
            return 0
    return 1


if __name__ == "__main__":
    raise SystemExit(main())
