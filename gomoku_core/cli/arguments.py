"""The commands and their flags."""

import argparse
from collections.abc import Callable
from contextlib import suppress
from typing import NoReturn

from gomoku_core import __version__, formats
from gomoku_core.cli import files, runs
from gomoku_core.game import DEFAULT_LEVEL, LEVELS
from gomoku_core.game.seats import USUAL_SECONDS, Classic
from gomoku_core.rules import DEFAULT_SIZE, Rule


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
    serve.set_defaults(run=runs.run_serve)

    info = commands.add_parser("info", help="describe each game in a file")
    files.add_file_arguments(info)
    info.set_defaults(run=files.run_info)

    solve = commands.add_parser("solve", help="prove a win at the end of each game in a file")
    files.add_file_arguments(solve)
    solve.add_argument(
        "--kind",
        choices=["vcf", "vct"],
        default="vct",
        help="win by fours (vcf) or by threats (vct)",
    )
    solve.add_argument("--seconds", type=_seconds, default=5, help="time limit for each game")
    solve.set_defaults(run=runs.run_solve)

    convert = commands.add_parser("convert", help="write the games of a file in another format")
    files.add_file_arguments(convert, has_json=False)
    convert.add_argument("--to", choices=[*formats.WRITTEN, "lib", "html", "svg"], required=True)
    convert.add_argument(
        "--puzzles",
        action="store_true",
        help="with html or link: make a puzzle of each game's final position",
    )
    convert.add_argument(
        "--board",
        choices=["wood", "paper"],
        default="wood",
        help="with html or svg: stones on wood, or X and O on squared paper",
    )
    convert.add_argument("--title", default="", help="with html: the page's title")
    convert.add_argument(
        "--site", default="", metavar="URL", help="with html: the address of the game's site"
    )
    convert.set_defaults(run=runs.run_convert)

    review = commands.add_parser("review", help="grade each move of each game in a file")
    files.add_file_arguments(review)
    review.set_defaults(run=runs.run_review)

    insights = commands.add_parser("insights", help="find what one player's games have in common")
    files.add_file_arguments(insights, has_json=False)
    insights.add_argument("more", nargs="*", metavar="FILE", help="more files to read")
    insights.add_argument(
        "--player", required=True, metavar="NAME", help="separate spellings with semicolons"
    )
    insights.add_argument("--json", action="store_true", help="print a line of JSON")
    insights.set_defaults(run=runs.run_insights)

    hint = commands.add_parser("hint", help="suggest a move at the end of each game in a file")
    files.add_file_arguments(hint)
    hint.set_defaults(run=runs.run_hint)

    scan = commands.add_parser("scan", help="read the position in a screenshot or a photograph")
    scan.add_argument("picture", metavar="PICTURE", help="a picture file, or - for standard input")
    scan.add_argument(
        "--corners",
        type=_place,
        nargs=4,
        metavar="X,Y",
        help="for a photograph: the grid's four corners, in pixels from the top left",
    )
    scan.add_argument("--size", type=int, help="the board size (default: count the lines)")
    scan.add_argument("--json", action="store_true", help="print a line of JSON")
    scan.set_defaults(run=runs.run_scan)

    _add_study_commands(commands.add_parser)
    _add_playing_commands(commands.add_parser)

    puzzles = commands.add_parser("puzzles", help="list the puzzles, the easiest first")
    puzzles.add_argument("--json", action="store_true", help="print a line of JSON for each puzzle")
    puzzles.set_defaults(run=runs.run_puzzles)

    brain = commands.add_parser("brain", help="play by the Gomocup protocol")
    brain.add_argument("--level", default=LEVELS[-1], help=f"1 to 10, or {', '.join(Classic)}")
    brain.add_argument("--seed", type=int, help="random seed, to reproduce the same moves")
    brain.add_argument("--verbose", action="store_true", help="print each move's score")
    brain.add_argument("--weights", metavar="FILE", help="use this file of network weights")
    brain.set_defaults(run=runs.run_brain)

    bench = commands.add_parser("bench", help="print the node signature and the speed")
    bench.add_argument("--rule", choices=files.RULES, default=Rule.FREESTYLE)
    bench.set_defaults(run=runs.run_bench)
    return parser


def _add_study_commands(add: Callable[..., argparse.ArgumentParser]) -> None:
    analyse = add("analyse", help="give the best lines at the end of each game in a file")
    files.add_file_arguments(analyse)
    analyse.add_argument("--lines", type=int, choices=range(1, 11), default=3, metavar="N")
    analyse.add_argument("--seconds", type=_seconds, default=5, help="time limit for each game")
    instead = analyse.add_mutually_exclusive_group()
    instead.add_argument("--defences", action="store_true", help="try each defence to the threat")
    instead.add_argument(
        "--balance", type=int, choices=[1, 2], help="find the most balanced move or pair"
    )
    analyse.set_defaults(run=runs.run_analyse)

    explore = add("explore", help="count the moves that a file's games played in a position")
    files.add_file_arguments(explore)
    explore.add_argument("more", nargs="*", metavar="FILE", help="more files to read")
    explore.add_argument(
        "--at", default="", metavar="MOVES", help="the position (default: the empty board)"
    )
    explore.add_argument("--player", default="", help="a name, or a part of one")
    explore.add_argument(
        "--color", choices=["black", "white"], help="the colour that the player had"
    )
    explore.add_argument("--only", choices=files.RULES, help="count only games under this rule")
    explore.add_argument("--since", default="", metavar="DATE")
    explore.add_argument("--until", default="", metavar="DATE")
    explore.set_defaults(run=runs.run_explore)

    book = add("book", help="give the computed opening book's moves in a position")
    book.add_argument("--rule", choices=files.RULES, default=Rule.RENJU)
    book.add_argument(
        "--at", default="", metavar="MOVES", help="the position (default: the empty board)"
    )
    book.add_argument("--starts", action="store_true", help="list the openings and Swap2 starts")
    book.add_argument("--json", action="store_true", help="print a line of JSON")
    book.set_defaults(run=runs.run_book)


def _add_playing_commands(add: Callable[..., argparse.ArgumentParser]) -> None:
    players = f"level:3, {', '.join(Classic)}, a .py file with choose(board), or engine:COMMAND"
    match = add("match", help="play levels, bots and Gomocup engines against each other")
    match.add_argument("first", metavar="A", help=players)
    match.add_argument("second", metavar="B", help="the second player, named like A")
    match.add_argument("--games", type=_count, default=10, metavar="N")
    match.add_argument("--seconds", type=_seconds, default=1, help="time limit for each move")
    match.add_argument(
        "--openings", metavar="FILE", help="openings to use instead of three random stones"
    )
    match.add_argument(
        "--json", action="store_true", help="print a line of JSON per game, then A's totals"
    )
    match.set_defaults(run=runs.run_match)

    play = add("play", help="play a game in the terminal")
    opponent = play.add_mutually_exclusive_group()
    opponent.add_argument("--level", default=DEFAULT_LEVEL, help="1 to 10, or a classic opponent")
    opponent.add_argument("--against", metavar="PLAYER", help=players)
    play.add_argument(
        "--color", choices=["black", "white"], default="black", help="the colour that you play"
    )
    play.add_argument(
        "--seconds", type=_seconds, default=USUAL_SECONDS, help="the opponent's time per move"
    )
    play.set_defaults(run=runs.run_play)

    for command in (match, play):
        command.add_argument("--rule", choices=files.RULES, default=Rule.FREESTYLE)
        command.add_argument("--size", type=int, default=DEFAULT_SIZE)
        command.add_argument("--seed", type=int, help="random seed, to reproduce the games")


def _count(text: str) -> int:
    if text.isdecimal() and int(text):
        return int(text)
    raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")


def _place(text: str) -> tuple[float, float]:
    with suppress(ValueError):
        x, y = map(float, text.split(","))
        return x, y
    raise argparse.ArgumentTypeError(f"{text!r} is not a place such as 120,85")


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if float(text) >= 0:
            return float(text)
    raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds")
