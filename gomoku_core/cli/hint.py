"""`gomoku hint`: the coach's move for the side to play."""

import json
from collections.abc import Iterable

from gomoku_core.ai.engine import Engine
from gomoku_core.coach.hints import Hint, hint
from gomoku_core.game import Game
from gomoku_core.messages import say, system_language
from gomoku_core.steps import finish


def print_hints(games: Iterable[Game], as_json: bool) -> None:
    engine = Engine()
    for game in games:
        found = finish(hint(engine, game.board))
        print(_as_json(found, game) if as_json else _as_text(found), flush=True)


def _as_json(found: Hint | None, game: Game) -> str:
    if found:
        return json.dumps({"point": str(found.point), "is_lost": found.is_lost})
    outcome = game.board.outcome()
    is_lost = outcome is not None and outcome.winner is game.turn.opponent
    return json.dumps({"point": None, "is_lost": is_lost})


def _as_text(found: Hint | None) -> str:
    if not found:
        return say("cli.hint.none")
    phrases = dict.fromkeys([found.idea, *found.reasons])
    return " ".join(phrase.describe(system_language()) for phrase in phrases)
