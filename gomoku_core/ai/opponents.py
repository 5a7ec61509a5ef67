"""The kinds of AI opponent. `game.seats` describes how they are named."""

from bisect import bisect_left
from collections.abc import Callable
from random import Random
from typing import TypeAlias

from gomoku_core.ai.engine import Engine, Limit
from gomoku_core.ai.swap import OpeningPlayer
from gomoku_core.ai.thoughts import Watch
from gomoku_core.errors import GomokuError
from gomoku_core.game import Game, Play
from gomoku_core.game.seats import RATINGS, Opponent, read_level
from gomoku_core.steps import Steps

Strategy: TypeAlias = Callable[[Engine, Game, str, Limit, int | None, Watch | None], Steps[Play]]
"""Takes the engine, the game, the opponent's name within its kind, a limit, a seed and a watcher.
"""


def act(
    engine: Engine,
    game: Game,
    opponent: Opponent,
    limit: Limit,
    seed: int | None = None,
    watch: Watch | None = None,
) -> Steps[Play]:
    """Choose the opponent's next action: a move, or a step of the opening."""
    kind, _, name = str(opponent).rpartition(":")
    if kind not in KINDS:
        raise GomokuError("move.no_opponent", name=name)
    return KINDS[kind](engine, game, name, limit, seed, watch)


def _built_in(
    engine: Engine, game: Game, name: str, limit: Limit, seed: int | None, watch: Watch | None
) -> Steps[Play]:
    level = read_level(name)
    if game.stage.step:
        return (yield from OpeningPlayer(engine, Random(seed), limit).act(game, level))
    return (yield from engine.play(game.board, limit, level, seed, watch=watch))


def _rated(
    engine: Engine, game: Game, name: str, limit: Limit, seed: int | None, watch: Watch | None
) -> Steps[Play]:
    """Play at a rating, by giving each move to one of the two nearest levels at random."""
    if not name.isdecimal():
        raise GomokuError("move.no_opponent", name=name)
    levels, ratings = list(RATINGS), list(RATINGS.values())
    above = min(max(1, bisect_left(ratings, int(name))), len(levels) - 1)
    draw = Random(None if seed is None else f"{seed} {game.ply}")
    is_stronger = draw.uniform(ratings[above - 1], ratings[above]) <= int(name)
    return _built_in(engine, game, str(levels[above - 1 + is_stronger]), limit, seed, watch)


KINDS: dict[str, Strategy] = {"": _built_in, "rating": _rated}
