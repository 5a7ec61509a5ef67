"""The commands and their flags."""

import argparse
from collections.abc import Callable
from contextlib import suppress
from typing import NoReturn

from gomoku_core import __version__, formats
from gomoku_core.cli import files, runs
from gomoku_core.game import DEFAULT_LEVEL, LEVELS
from gomoku_core.game.seats import USUAL_SECONDS, Classic
from gomoku_core.messages import say
from gomoku_core.rules import DEFAULT_SIZE, Rule

_CLASSICS = ", ".join(Classic)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}\n")


def build_parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="gomoku", description=say("app.title"))
    parser.add_argument("--version", action="version", version=f"gomoku {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    serve = commands.add_parser("serve", help=say("cli.help.serve"))
    serve.add_argument("--port", type=int, default=8000)
    serve.add_argument("--no-browser", action="store_true", help=say("cli.help.no_browser"))
    serve.set_defaults(run=runs.run_serve)

    info = commands.add_parser("info", help=say("cli.help.info"))
    files.add_file_arguments(info)
    info.set_defaults(run=files.run_info)

    solve = commands.add_parser("solve", help=say("cli.help.solve"))
    files.add_file_arguments(solve)
    solve.add_argument(
        "--kind",
        choices=["vcf", "vct"],
        default="vct",
        help=say("cli.help.kind"),
    )
    solve.add_argument("--seconds", type=_seconds, default=5, help=say("cli.help.game_seconds"))
    solve.set_defaults(run=runs.run_solve)

    convert = commands.add_parser("convert", help=say("cli.help.convert"))
    files.add_file_arguments(convert, has_json=False)
    convert.add_argument("--to", choices=[*formats.WRITTEN, "lib", "html", "svg"], required=True)
    convert.add_argument(
        "--puzzles",
        action="store_true",
        help=say("cli.help.as_puzzles"),
    )
    convert.add_argument(
        "--board",
        choices=["wood", "paper"],
        default="wood",
        help=say("cli.help.board"),
    )
    convert.add_argument("--title", default="", help=say("cli.help.title"))
    convert.add_argument("--site", default="", metavar="URL", help=say("cli.help.site"))
    convert.set_defaults(run=runs.run_convert)

    review = commands.add_parser("review", help=say("cli.help.review"))
    files.add_file_arguments(review)
    review.set_defaults(run=runs.run_review)

    insights = commands.add_parser("insights", help=say("cli.help.insights"))
    files.add_file_arguments(insights, has_json=False)
    insights.add_argument("more", nargs="*", metavar="FILE", help=say("cli.help.more"))
    insights.add_argument("--player", required=True, metavar="NAME", help=say("cli.help.spellings"))
    insights.add_argument("--json", action="store_true", help=say("cli.help.json"))
    insights.set_defaults(run=runs.run_insights)

    hint = commands.add_parser("hint", help=say("cli.help.hint"))
    files.add_file_arguments(hint)
    hint.set_defaults(run=runs.run_hint)

    scan = commands.add_parser("scan", help=say("cli.help.scan"))
    scan.add_argument("picture", metavar="PICTURE", help=say("cli.help.picture"))
    scan.add_argument(
        "--corners",
        type=_place,
        nargs=4,
        metavar="X,Y",
        help=say("cli.help.corners"),
    )
    scan.add_argument("--size", type=int, help=say("cli.help.scan_size"))
    scan.add_argument("--json", action="store_true", help=say("cli.help.json"))
    scan.set_defaults(run=runs.run_scan)

    _add_study_commands(commands.add_parser)
    _add_playing_commands(commands.add_parser)

    puzzles = commands.add_parser("puzzles", help=say("cli.help.puzzles"))
    puzzles.add_argument("--json", action="store_true", help=say("cli.help.puzzles_json"))
    puzzles.set_defaults(run=runs.run_puzzles)

    brain = commands.add_parser("brain", help=say("cli.help.brain"))
    brain.add_argument(
        "--level", default=LEVELS[-1], help=say("cli.help.level", classics=_CLASSICS)
    )
    brain.add_argument("--seed", type=int, help=say("cli.help.moves_seed"))
    brain.add_argument("--verbose", action="store_true", help=say("cli.help.verbose"))
    brain.add_argument("--weights", metavar="FILE", help=say("cli.help.weights"))
    brain.set_defaults(run=runs.run_brain)

    bench = commands.add_parser("bench", help=say("cli.help.bench"))
    bench.add_argument("--rule", choices=files.RULES, default=Rule.FREESTYLE)
    bench.set_defaults(run=runs.run_bench)
    return parser


def _add_study_commands(add: Callable[..., argparse.ArgumentParser]) -> None:
    analyse = add("analyse", help=say("cli.help.analyse"))
    files.add_file_arguments(analyse)
    analyse.add_argument("--lines", type=int, choices=range(1, 11), default=3, metavar="N")
    analyse.add_argument("--seconds", type=_seconds, default=5, help=say("cli.help.game_seconds"))
    instead = analyse.add_mutually_exclusive_group()
    instead.add_argument("--defences", action="store_true", help=say("cli.help.defences"))
    instead.add_argument("--balance", type=int, choices=[1, 2], help=say("cli.help.balance"))
    analyse.set_defaults(run=runs.run_analyse)

    explore = add("explore", help=say("cli.help.explore"))
    files.add_file_arguments(explore)
    explore.add_argument("more", nargs="*", metavar="FILE", help=say("cli.help.more"))
    explore.add_argument("--at", default="", metavar="MOVES", help=say("cli.help.at"))
    explore.add_argument("--player", default="", help=say("cli.help.player"))
    explore.add_argument("--color", choices=["black", "white"], help=say("cli.help.player_color"))
    explore.add_argument("--only", choices=files.RULES, help=say("cli.help.only"))
    explore.add_argument("--since", default="", metavar="DATE")
    explore.add_argument("--until", default="", metavar="DATE")
    explore.set_defaults(run=runs.run_explore)

    book = add("book", help=say("cli.help.book"))
    book.add_argument("--rule", choices=files.RULES, default=Rule.RENJU)
    book.add_argument("--at", default="", metavar="MOVES", help=say("cli.help.at"))
    book.add_argument("--starts", action="store_true", help=say("cli.help.starts"))
    book.add_argument("--json", action="store_true", help=say("cli.help.json"))
    book.set_defaults(run=runs.run_book)


def _add_playing_commands(add: Callable[..., argparse.ArgumentParser]) -> None:
    players = say("cli.help.contestant", classics=_CLASSICS)
    match = add("match", help=say("cli.help.match"))
    match.add_argument("first", metavar="A", help=players)
    match.add_argument("second", metavar="B", help=say("cli.help.second"))
    match.add_argument("--games", type=_count, default=10, metavar="N")
    match.add_argument("--seconds", type=_seconds, default=1, help=say("cli.help.move_seconds"))
    match.add_argument("--openings", metavar="FILE", help=say("cli.help.openings"))
    match.add_argument("--json", action="store_true", help=say("cli.help.match_json"))
    match.set_defaults(run=runs.run_match)

    play = add("play", help=say("cli.help.play"))
    opponent = play.add_mutually_exclusive_group()
    opponent.add_argument(
        "--level", default=DEFAULT_LEVEL, help=say("cli.help.level", classics=_CLASSICS)
    )
    opponent.add_argument("--against", metavar="PLAYER", help=players)
    play.add_argument(
        "--color", choices=["black", "white"], default="black", help=say("cli.help.own_color")
    )
    play.add_argument(
        "--seconds", type=_seconds, default=USUAL_SECONDS, help=say("cli.help.opponent_seconds")
    )
    play.set_defaults(run=runs.run_play)

    for command in (match, play):
        command.add_argument("--rule", choices=files.RULES, default=Rule.FREESTYLE)
        command.add_argument("--size", type=int, default=DEFAULT_SIZE)
        command.add_argument("--seed", type=int, help=say("cli.help.games_seed"))


def _count(text: str) -> int:
    if text.isdecimal() and int(text):
        return int(text)
    raise argparse.ArgumentTypeError(say("cli.bad_count", text=text))


def _place(text: str) -> tuple[float, float]:
    with suppress(ValueError):
        x, y = map(float, text.split(","))
        return x, y
    raise argparse.ArgumentTypeError(say("cli.bad_place", text=text))


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if float(text) >= 0:
            return float(text)
    raise argparse.ArgumentTypeError(say("cli.bad_seconds", text=text))
