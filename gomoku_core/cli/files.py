"""The FILE argument that most commands take, and `gomoku info`."""

import argparse
import sys
from collections.abc import Iterator
from contextlib import nullcontext
from functools import partial
from pathlib import Path

from gomoku_core.cli import info
from gomoku_core.errors import GomokuError
from gomoku_core.formats import reading
from gomoku_core.formats.draft import GO
from gomoku_core.formats.limits import MAX_MEGABYTES
from gomoku_core.game import Game, Record
from gomoku_core.messages import say, system_language
from gomoku_core.rules import DEFAULT_SIZE, Rule
from gomoku_core.steps import finish

RULES = [rule.value for rule in Rule]


def add_file_arguments(command: argparse.ArgumentParser, has_json: bool = True) -> None:
    command.add_argument("file", metavar="FILE", help=say("cli.help.file"))
    command.add_argument("--rule", choices=RULES, help=say("cli.help.rule"))
    command.add_argument(
        "--size",
        type=int,
        default=DEFAULT_SIZE,
        help=say("cli.help.size"),
    )
    command.add_argument(
        "--layout",
        choices=["list", "wrapped"],
        help=say("cli.help.layout"),
    )
    command.add_argument("--skip-bad", action="store_true", help=say("cli.help.skip_bad"))
    command.add_argument("--partial", action="store_true", help=say("cli.help.partial"))
    if has_json:
        command.add_argument("--json", action="store_true", help=say("cli.help.games_json"))


def run_info(args: argparse.Namespace) -> None:
    reports = map(info.as_json if args.json else info.for_people, map(Game, read_records(args)))
    print(*reports, sep="\n" if args.json else "\n\n")


def read_bytes(path: str) -> bytes:
    """Read a file, but no more of it than shows that it is over the limit."""
    try:
        with nullcontext(sys.stdin.buffer) if path == "-" else Path(path).open("rb") as file:
            return file.read(MAX_MEGABYTES * 1_000_000 + 1)
    except OSError as error:
        raise GomokuError("cli.unreadable", path=Path(path).name, reason=error.strerror) from None


def read_records(args: argparse.Namespace) -> Iterator[Record]:
    return filter(None, read_in_place(args))


def read_in_place(args: argparse.Namespace) -> Iterator[Record | None]:
    """The file's games, with None in the place of each that is reported and skipped."""
    # Imported late, so that `gomoku brain` starts fast.
    from gomoku_core.formats.recognition import scan

    entries, count = finish(scan(read_bytes(args.file), args.size, args.layout)), 0
    layout = next((entry.layout for entry in entries if entry.layout), None)
    report = "cli.read_in_part" if args.partial else "cli.skipped"
    on_bad_game = partial(_report, report) if args.skip_bad or args.partial else None
    try:
        for record in reading.records_in_place(entries, args.rule, on_bad_game, args.partial):
            count += record is not None
            yield record
    except GomokuError as error:
        if layout == "wrapped" and len(entries) == 1:
            error.advice = "cli.try_list"
        elif error.code == GO:
            error.advice = "cli.not_go"
        elif error.code == "read.late_setup":
            error.advice = "cli.try_partial"
        elif len(entries) > 1:
            error.advice = "cli.skip_bad"
        raise
    if not count:
        raise GomokuError("cli.all_bad")
    if layout:
        warn(say(f"cli.layout.{layout}"))


def _report(code: str, error: GomokuError) -> None:
    warn(say(code, cause=error.describe(system_language())))


def warn(message: str) -> None:
    print(f"gomoku: {message}", file=sys.stderr)


def read_games(args: argparse.Namespace) -> Iterator[Game]:
    """Check all the games before returning any, so that a bad file gives an error and no output."""
    return map(Game, list(read_records(args)))
