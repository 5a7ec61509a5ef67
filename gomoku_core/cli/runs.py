"""Each command's entry point. Imports are inside the functions, so that a command starts fast."""

import argparse
import gc
import json

from gomoku_core.cli.files import read_bytes, read_games
from gomoku_core.formats.fragments import with_markers
from gomoku_core.game.seats import read_level
from gomoku_core.messages import say
from gomoku_core.rules import Rule


def run_serve(args: argparse.Namespace) -> None:
    from gomoku_core.cli.serve import serve

    serve(args.port, open_browser=not args.no_browser)


def run_convert(args: argparse.Namespace) -> None:
    from gomoku_core.cli import convert

    convert.convert(args)


def run_match(args: argparse.Namespace) -> None:
    from gomoku_core.cli.match.command import print_match

    print_match(args)


def run_play(args: argparse.Namespace) -> None:
    from gomoku_core.cli.play import play

    play(args)


def run_review(args: argparse.Namespace) -> None:
    from gomoku_core.cli import review

    review.print_reviews(read_games(args), args.json)


def run_insights(args: argparse.Namespace) -> None:
    from gomoku_core.cli import insights

    insights.print_insights(args)


def run_hint(args: argparse.Namespace) -> None:
    from gomoku_core.cli import hint

    hint.print_hints(read_games(args), args.json)


def run_analyse(args: argparse.Namespace) -> None:
    from gomoku_core.cli import analyse

    analyse.print_analyses(args)


def run_explore(args: argparse.Namespace) -> None:
    from gomoku_core.cli import explore

    explore.print_exploration(args)


def run_book(args: argparse.Namespace) -> None:
    from gomoku_core.cli import explore

    explore.print_book(args)


def run_scan(args: argparse.Namespace) -> None:
    from gomoku_core.cli import scan

    scan.print_position(args)


def run_puzzles(args: argparse.Namespace) -> None:
    from gomoku_core.coach.puzzles import Puzzle, listed

    for each in listed().values():
        puzzle = Puzzle.from_link(each.link)._replace(number=None)
        facts = each._asdict() | {"link": with_markers(puzzle.link())}
        names = {"kind": say(f"puzzles.{each.kind}"), "rule": say(f"rule.{each.rule}.short")}
        print(json.dumps(facts) if args.json else say("cli.puzzle", **facts | names))


def run_solve(args: argparse.Namespace) -> None:
    from gomoku_core.ai import solve

    for game in read_games(args):
        status, line = solve(game.board, args.kind, args.seconds)
        names = [str(point) for point in line]
        if args.json:
            report = json.dumps({"status": status, "line": names})
        else:
            report = say(f"cli.solve.{status}", color=game.turn, line=" ".join(names))
        print(report, flush=True)


def run_brain(args: argparse.Namespace) -> None:
    from gomoku_core.ai.weights import Weights
    from gomoku_core.cli.protocol import Brain
    from gomoku_core.cli.protocol_input import Input

    weights = Weights.from_bytes(read_bytes(args.weights)) if args.weights else None
    brain = Brain(read_level(args.level), args.seed, args.verbose, weights)
    # The garbage collector can delay a move by 0.2 s, and would find only Swap2's tiny records.
    gc.disable()
    try:
        for reply in brain.replies(Input.standard()):
            print(reply, flush=True)
    finally:
        gc.enable()


def run_bench(args: argparse.Namespace) -> None:
    from gomoku_core.ai import bench

    nodes, seconds, slowest_depth_4 = bench.measure(Rule(args.rule))
    print(f"Node signature: {nodes}")
    print(f"Nodes a second: {nodes / seconds:.0f}")
    print(f"Seconds to depth 4, at worst: {slowest_depth_4:.3f}")
