"""`gomoku info`: describes a game at the end of its main line."""

import json

from gomoku_core.game import Game
from gomoku_core.messages import say
from gomoku_core.rules import Board


def as_json(game: Game) -> str:
    board, declared = game.board, game.record.declared
    outcome = board.outcome()
    facts = {
        "size": board.size,
        "rule": board.rule,
        "moves": [str(move) for move in board.moves],
        "to_move": board.turn,
        "result": outcome.result if outcome else None,
        "declared": declared.result if declared else None,
        "forbidden": _forbidden(board),
    }
    return json.dumps(facts)


def for_people(game: Game) -> str:
    board = game.board
    rule = say(f"rule.{board.rule}")
    lines = [say("cli.heading", rule=rule, size=board.size, count=len(board.moves))]
    lines += [" ".join(map(str, board.moves)), str(board)]
    if outcome := game.outcome():
        result, reason = say(f"result.{outcome.result}"), say(f"termination.{outcome.termination}")
        lines.append(say("cli.ended", result=result, reason=reason))
    else:
        lines.append(say("cli.to_move", color=board.turn))
        if forbidden := _forbidden(board):
            lines.append(
                say("cli.forbidden", color=board.foul_check().color, points=" ".join(forbidden))
            )
    return "\n".join(filter(None, lines))


def _forbidden(board: Board) -> list[str]:
    return [str(point) for point in board.forbidden_points()]
