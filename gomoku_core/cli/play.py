"""`gomoku play`: a game in the terminal."""

import argparse
from contextlib import suppress
from random import Random

from gomoku_core.ai import Engine
from gomoku_core.bots.running import BotError
from gomoku_core.cli.match.players import open_player
from gomoku_core.cli.match.referee import Contestant
from gomoku_core.coach.hints import hint
from gomoku_core.errors import GomokuError
from gomoku_core.formats.rows import plain
from gomoku_core.messages import LANGUAGES, say, system_language, word
from gomoku_core.rules import Board, Color
from gomoku_core.steps import finish


def _command(typed: str) -> str:
    """The English name of a command that was typed in any language, or else the text itself."""
    names = {
        word(f"cli.play.{name}", language): name
        for language in LANGUAGES
        for name in ("undo", "hint", "pass", "quit")
    }
    return (names | {"q": "quit", "exit": "quit"}).get(typed, typed)


def play(args: argparse.Namespace) -> None:
    board, name = Board(args.rule, args.size), args.against or f"level:{args.level}"
    try:
        with open_player(name, args.seconds, Random(args.seed)) as opponent, suppress(EOFError):
            opponent.new_game(board.rule, board.size)
            print(say("cli.play.start", color=args.color, name=name))
            _play_out(board, Color(args.color), opponent)
    except BotError as error:
        print(error.describe(system_language()))
    finally:
        if board.moves:
            print(say("cli.play.moves", moves=" ".join(map(str, board.moves))))


def _play_out(board: Board, own: Color, opponent: Contestant) -> None:
    while not (outcome := board.outcome()):
        if board.turn is own:
            print(board)
            if forbidden := board.forbidden_points(own):
                print(say("cli.forbidden", color=own, points=" ".join(map(str, forbidden))))
            _take_turn(board)
        else:
            board.push(move := opponent.ask(board).move, strict=False)
            print(say("cli.play.moved", color=own.opponent, point=move))
    result, reason = say(f"result.{outcome.result}"), say(f"termination.{outcome.termination}")
    print(board, say("cli.ended", result=result, reason=reason), sep="\n")


def _take_turn(board: Board) -> None:
    """Prompt until the player has moved or undone. Raises `EOFError` if the player quits."""
    while True:
        typed = "".join(plain(input(say("cli.play.prompt"))).split())
        try:
            match _command(typed):
                case "quit":
                    raise EOFError
                case "undo" if len(board.moves) < 2:
                    raise GomokuError("move.nothing_to_undo")
                case "undo":
                    board.pop()
                    board.pop()
                    return
                case "hint":
                    found = finish(hint(Engine(), board))
                    print(found.point if found else say("cli.hint.none"))
                case move if move:
                    board.push(move)
                    return
        except GomokuError as error:
            print(error.describe(system_language()))
