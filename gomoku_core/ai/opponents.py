"""The registry of those that can take a seat. `game.seats` tells how they are named."""

from collections.abc import Callable
from random import Random
from typing import TypeAlias

from gomoku_core.ai.engine import Engine, Limit
from gomoku_core.ai.swap import Negotiator
from gomoku_core.errors import GomokuError
from gomoku_core.game import Game, Play
from gomoku_core.game.seats import Opponent, read_level
from gomoku_core.steps import Steps

Strategy: TypeAlias = Callable[[Engine, Game, str, Limit, int | None], Steps[Play]]
"""Takes the game, the opponent's name within its kind, a limit and a seed."""


def act(
    engine: Engine, game: Game, opponent: Opponent, limit: Limit, seed: int | None = None
) -> Steps[Play]:
    """The opponent's next action: a move, or its part in the opening."""
    kind, _, name = str(opponent).rpartition(":")
    if kind not in KINDS:
        raise GomokuError("move.no_opponent", name=name)
    return KINDS[kind](engine, game, name, limit, seed)


def _built_in(engine: Engine, game: Game, name: str, limit: Limit, seed: int | None) -> Steps[Play]:
    level = read_level(name)
    if game.stage.step:
        return (yield from Negotiator(engine, Random(seed), limit).act(game, level))
    return (yield from engine.play(game.board, limit, level, seed))


KINDS: dict[str, Strategy] = {"": _built_in}
