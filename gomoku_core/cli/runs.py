"""What each command does. It imports what it needs when it runs."""

import argparse
import gc
import json
import sys
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path

from gomoku_core import formats
from gomoku_core.errors import GomokuError
from gomoku_core.formats.limits import MOST_MEGABYTES
from gomoku_core.game import Game, Record
from gomoku_core.game.seats import read_level
from gomoku_core.messages import say
from gomoku_core.rules import Rule


def run_serve(args: argparse.Namespace) -> None:
    from gomoku_core.cli.serve import serve

    serve(args.port, open_browser=not args.no_browser)


def run_info(args: argparse.Namespace) -> None:
    from gomoku_core.cli import info

    reports = map(info.as_json if args.json else info.for_people, map(Game, _records(args)))
    print(*reports, sep="\n" if args.json else "\n\n")


def run_convert(args: argparse.Namespace) -> None:
    # As bytes: SGF declares UTF-8 whatever the console uses, and .psq has its own line ends.
    sys.stdout.buffer.write(formats.write(_records(args), args.to).encode())


def run_review(args: argparse.Namespace) -> None:
    from gomoku_core.cli import review

    review.print_reviews(_games(args), args.json)


def run_solve(args: argparse.Namespace) -> None:
    from gomoku_core.ai import solve

    for game in _games(args):
        status, line = solve(game.board, args.kind, args.seconds)
        names = [str(point) for point in line]
        if args.json:
            report = json.dumps({"status": status, "line": names})
        else:
            report = say(
                f"cli.solve.{status}", color=say(f"color.{game.turn}"), line=" ".join(names)
            )
        print(report, flush=True)


def run_brain(args: argparse.Namespace) -> None:
    from gomoku_core.ai.weights import Weights
    from gomoku_core.cli.protocol import Brain

    weights = Weights.from_bytes(_read_bytes(args.weights)) if args.weights else None
    brain = Brain(read_level(args.level), args.seed, args.verbose, weights)
    # The cycle collector can hold a move up by 0.2 s, and would find only Swap2's tiny records.
    gc.disable()
    try:
        for reply in brain.replies(sys.stdin):
            print(reply, flush=True)
    finally:
        gc.enable()


def run_bench(args: argparse.Namespace) -> None:
    from gomoku_core.ai import bench

    nodes, seconds, slowest_depth_4 = bench.measure(Rule(args.rule))
    print(f"Node signature: {nodes}")
    print(f"Nodes a second: {nodes / seconds:.0f}")
    print(f"Seconds to depth 4, at worst: {slowest_depth_4:.3f}")


def _read_bytes(path: str) -> bytes:
    """No more than it takes to see that the file is too large."""
    try:
        with nullcontext(sys.stdin.buffer) if path == "-" else Path(path).open("rb") as file:
            return file.read(MOST_MEGABYTES * 1_000_000 + 1)
    except OSError as error:
        raise GomokuError("cli.unreadable", path=Path(path).name, reason=error.strerror) from None


def _records(args: argparse.Namespace) -> Iterator[Record]:
    return formats.read_each(_read_bytes(args.file), rule=args.rule, size=args.size)


def _games(args: argparse.Namespace) -> Iterator[Game]:
    """All are checked first, so that a bad file gives its one line and no output."""
    return map(Game, list(_records(args)))
