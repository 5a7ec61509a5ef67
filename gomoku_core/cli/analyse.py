"""`gomoku analyse`: the best lines, the defences to a threat, or the most balanced moves."""

import argparse
import json
from collections.abc import Iterable

from gomoku_core import study
from gomoku_core.cli.files import read_games
from gomoku_core.messages import say
from gomoku_core.rules import Board, Point


def print_analyses(args: argparse.Namespace) -> None:
    for number, game in enumerate(read_games(args)):
        report = _defences(game.board, args) if args.defences else _lines(game.board, args)
        print("\n" * (number > 0 and not args.json) + report, flush=True)


def _lines(board: Board, args: argparse.Namespace) -> str:
    if args.balance:
        lines = study.balance(board, args.balance, args.seconds)[: args.lines]
    else:
        lines = study.analyse(board, args.lines, args.seconds)
    if args.json:
        facts = [{"moves": _names(moves), "chance": round(chance, 3)} for moves, chance in lines]
        return json.dumps({"lines": facts})
    rows = [
        say("cli.analyse.line", chance=f"{chance:>4.0%}", line=" ".join(_names(moves)))
        for moves, chance in lines
    ]
    return "\n".join(rows) or say("cli.analyse.none")


def _defences(board: Board, args: argparse.Namespace) -> str:
    threat, lost, still_open = map(_names, study.defences(board, args.seconds))
    if args.json:
        return json.dumps({"threat": threat, "lost": lost, "open": still_open})
    if not threat:
        return say("cli.defences.none")
    return say(
        "cli.defences", threat=" ".join(threat), lost=len(lost), open=" ".join(still_open) or 0
    )


def _names(points: Iterable[Point]) -> list[str]:
    return [str(point) for point in points]
