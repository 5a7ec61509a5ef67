"""`gomoku explore` and `gomoku book`: the moves that games or the book have in a position."""

import argparse
import json
from pathlib import Path

from gomoku_core import formats, study
from gomoku_core.ai.book import SWAP2, starts
from gomoku_core.cli.files import read_bytes, warn
from gomoku_core.coach.chance import chance
from gomoku_core.coach.opening_names import opening_name
from gomoku_core.errors import GomokuError
from gomoku_core.formats.draft import in_game
from gomoku_core.formats.recognition import scan
from gomoku_core.game import Game
from gomoku_core.messages import say, system_language, word
from gomoku_core.rules import DEFAULT_SIZE, Board, Rule
from gomoku_core.steps import finish
from gomoku_core.study.explorer import Explorer, Tally, read_bound
from gomoku_core.study.played import played_entry


def print_exploration(args: argparse.Namespace) -> None:
    dates = {"since": read_bound(args.since), "until": read_bound(args.until)}
    explorer = _read_games(args)
    sizes = explorer.sizes()
    # The standard rule accepts the most lines: it forbids no move, and an overline does not end it.
    board = _board(args.at, Rule.STANDARD, args.size if args.size in sizes else sizes[0])
    total, moves, _ = explorer.at(
        board, player=args.player, color=args.color, rule=args.only, listed=0, **dates
    )
    if args.json:
        rows = [{"point": str(move), **_facts(tally, args)} for move, tally in moves.items()]
        print(json.dumps({**_facts(total, args), "moves": rows}))
        return
    print(say("cli.explore.total", **total._asdict()))
    for move, (games, black, white, draw, *_) in moves.items():
        print(f"{move!s:<5}{games:>7}{black:>7}{draw:>7}{white:>7}")


def print_book(args: argparse.Namespace) -> None:
    if args.starts:
        return _print_starts(Rule(args.rule), args.json)
    board = _board(args.at, Rule(args.rule), DEFAULT_SIZE)
    lines, number = study.book(board), opening_name(board)
    if args.json:
        rows = [{"point": str(moves[0]), "chance": round(share, 3)} for moves, share in lines]
        print(json.dumps({"name": number and word(f"opening_name.{number}"), "moves": rows}))
        return None
    if number:
        print(say(f"opening_name.{number}"))
    print(say("cli.book.computed" if lines else "cli.book.none"))
    for moves, share in lines:
        print(f"{moves[0]!s:<4}{share:>4.0%}")
    return None


def _print_starts(rule: Rule, as_json: bool) -> None:
    if not as_json:
        print(say("cli.book.starts" if starts(rule) else "cli.book.none"))
    for number, points, score, _ in starts(rule):
        language = "en" if as_json else system_language()
        name = "Swap2" if number == SWAP2 else word(f"opening_name.{number}", language)
        moves, share = list(map(str, points)), round(chance(-score), 3)
        facts = {"name": name, "moves": moves, "chance": share}
        print(json.dumps(facts) if as_json else f"{' '.join(moves):<12}{share:>4.0%}  {name}")


def _read_games(args: argparse.Namespace) -> Explorer:
    """Read all the files, reporting and skipping bad games.

    If all are bad, raise the first error.
    """
    explorer, faults = Explorer(), list[tuple[str, GomokuError]]()
    for path in (args.file, *args.more):
        try:
            entries = finish(scan(read_bytes(path), args.size, args.layout))
        except GomokuError as error:
            entries = []
            faults.append((path, error))
        for index, entry in enumerate(entries):
            try:
                explorer.add_played(finish(played_entry(entry, args.rule and Rule(args.rule))))
            except GomokuError as error:
                faults.append((path, in_game(error, index, entries)))
    if not len(explorer):
        raise faults[0][1]
    for path, fault in faults:
        cause = f"{Path(path).name}: " * bool(args.more) + fault.describe(system_language())
        warn(say("cli.skipped", cause=cause))
    return explorer


def _board(moves: str, rule: Rule, size: int) -> Board:
    if not moves.strip():
        return Board(rule, size)
    record, *others = formats.read(moves, rule=rule, size=size, layout="wrapped")
    if others:
        raise GomokuError("cli.explore.one_line")
    return Game(record).board


def _facts(tally: Tally, args: argparse.Namespace) -> dict[str, int]:
    facts = tally._asdict()
    return {name: facts[name] for name in facts if args.player or name not in ("won", "lost")}
