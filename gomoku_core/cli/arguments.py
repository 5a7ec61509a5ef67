"""The commands and their flags. Each command imports what it needs when it runs."""

import argparse
import json
import sys
from collections.abc import Iterator
from contextlib import nullcontext, suppress
from pathlib import Path
from typing import NoReturn

from gomoku_core import __version__, formats
from gomoku_core.errors import GomokuError
from gomoku_core.formats.limits import MOST_MEGABYTES
from gomoku_core.game import LEVELS, Game, Record
from gomoku_core.game.seats import Classic, read_level
from gomoku_core.messages import say
from gomoku_core.rules import DEFAULT_SIZE, Rule

_RULES = [rule.value for rule in Rule]


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}\n")


def build_parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="gomoku", description="Gomoku and Renju.")
    parser.add_argument("--version", action="version", version=f"gomoku {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    serve = commands.add_parser("serve", help="serve the web game on this computer")
    serve.add_argument("--port", type=int, default=8000)
    serve.add_argument("--no-browser", action="store_true", help="do not open the game")
    serve.set_defaults(run=_serve)

    info = commands.add_parser("info", help="describe each game in a file")
    _add_file_arguments(info)
    info.set_defaults(run=_info)

    solve = commands.add_parser("solve", help="prove a win at the end of each game in a file")
    _add_file_arguments(solve)
    solve.add_argument("--kind", choices=["vcf", "vct"], default="vct", help="by fours or threats")
    solve.add_argument("--seconds", type=_seconds, default=5, help="for each game")
    solve.set_defaults(run=_solve)

    convert = commands.add_parser("convert", help="write the games of a file in another format")
    _add_file_arguments(convert, has_json=False)
    convert.add_argument("--to", choices=formats.WRITTEN, required=True)
    convert.set_defaults(run=_convert)

    review = commands.add_parser("review", help="grade each move of each game in a file")
    _add_file_arguments(review)
    review.set_defaults(run=_review)

    brain = commands.add_parser("brain", help="play by the Gomocup protocol")
    brain.add_argument("--level", default=LEVELS[-1], help=f"1 to 10, or {', '.join(Classic)}")
    brain.add_argument("--seed", type=int, help="repeat the same play")
    brain.add_argument("--verbose", action="store_true", help="print each move's score")
    brain.add_argument("--weights", metavar="FILE", help="play with other weights")
    brain.set_defaults(run=_brain)

    bench = commands.add_parser("bench", help="print the node signature and the speed")
    bench.add_argument("--rule", choices=_RULES, default=Rule.FREESTYLE)
    bench.set_defaults(run=_bench)
    return parser


def _add_file_arguments(command: argparse.ArgumentParser, has_json: bool = True) -> None:
    command.add_argument("file", metavar="FILE", help="in any known format; - reads the input")
    command.add_argument("--rule", choices=_RULES, help="where the file does not say")
    command.add_argument("--size", type=int, default=DEFAULT_SIZE, help="likewise")
    if has_json:
        command.add_argument("--json", action="store_true", help="print a line of JSON a game")


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if float(text) >= 0:
            return float(text)
    raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds")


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


def _serve(args: argparse.Namespace) -> None:
    from gomoku_core.cli.serve import serve

    serve(args.port, open_browser=not args.no_browser)


def _info(args: argparse.Namespace) -> None:
    from gomoku_core.cli import info

    reports = map(info.as_json if args.json else info.for_people, map(Game, _records(args)))
    print(*reports, sep="\n" if args.json else "\n\n")


def _convert(args: argparse.Namespace) -> None:
    # As bytes: SGF declares UTF-8 whatever the console uses, and .psq has its own line ends.
    sys.stdout.buffer.write(formats.write(_records(args), args.to).encode())


def _review(args: argparse.Namespace) -> None:
    from gomoku_core.cli import review

    review.print_reviews(_games(args), args.json)


def _solve(args: argparse.Namespace) -> None:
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


def _brain(args: argparse.Namespace) -> None:
    from gomoku_core.ai.weights import Weights
    from gomoku_core.cli.protocol import Brain

    weights = Weights.from_bytes(_read_bytes(args.weights)) if args.weights else None
    for reply in Brain(read_level(args.level), args.seed, args.verbose, weights).replies(sys.stdin):
        print(reply, flush=True)


def _bench(args: argparse.Namespace) -> None:
    from gomoku_core.ai import bench

    nodes, seconds, slowest_depth_4 = bench.measure(Rule(args.rule))
    print(f"Node signature: {nodes}")
    print(f"Nodes a second: {nodes / seconds:.0f}")
    print(f"Seconds to depth 4, at worst: {slowest_depth_4:.3f}")
