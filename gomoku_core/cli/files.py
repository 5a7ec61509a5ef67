"""The FILE that most commands take, and the two commands that only read and write it."""

import argparse
import sys
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path

from gomoku_core import formats
from gomoku_core.cli import info
from gomoku_core.errors import GomokuError
from gomoku_core.formats.limits import MOST_MEGABYTES
from gomoku_core.game import Game, Record
from gomoku_core.rules import DEFAULT_SIZE, Rule

RULES = [rule.value for rule in Rule]


def add_file_arguments(command: argparse.ArgumentParser, has_json: bool = True) -> None:
    command.add_argument("file", metavar="FILE", help="in any known format; - reads the input")
    command.add_argument("--rule", choices=RULES, help="where the file does not say")
    command.add_argument("--size", type=int, default=DEFAULT_SIZE, help="likewise")
    if has_json:
        command.add_argument("--json", action="store_true", help="print a line of JSON a game")


def run_info(args: argparse.Namespace) -> None:
    reports = map(info.as_json if args.json else info.for_people, map(Game, read_records(args)))
    print(*reports, sep="\n" if args.json else "\n\n")


def run_convert(args: argparse.Namespace) -> None:
    # As bytes: SGF declares UTF-8 whatever the console uses, and .psq has its own line ends.
    sys.stdout.buffer.write(formats.write(read_records(args), args.to).encode())


def read_bytes(path: str) -> bytes:
    """No more than it takes to see that the file is too large."""
    try:
        with nullcontext(sys.stdin.buffer) if path == "-" else Path(path).open("rb") as file:
            return file.read(MOST_MEGABYTES * 1_000_000 + 1)
    except OSError as error:
        raise GomokuError("cli.unreadable", path=Path(path).name, reason=error.strerror) from None


def read_records(args: argparse.Namespace) -> Iterator[Record]:
    return formats.read_each(read_bytes(args.file), rule=args.rule, size=args.size)


def read_games(args: argparse.Namespace) -> Iterator[Game]:
    """All are checked first, so that a bad file gives its one line and no output."""
    return map(Game, list(read_records(args)))
