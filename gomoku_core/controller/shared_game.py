"""The game on the screen, as it goes into a file, a link or a page."""

from copy import copy
from dataclasses import replace

from gomoku_core.controller.match.setup import NO_PLAYERS, is_unplayed
from gomoku_core.controller.state import State
from gomoku_core.errors import GomokuError
from gomoku_core.game import Game


def game_to_share(state: State) -> Game:
    """Return the game shown, without "You" and "AI" if it was only studied and never played."""
    game = state.mode.game
    if game is state.match.game and state.mode.place == "study" and is_unplayed(state.match):
        game = copy(game)
        game.record = replace(game.record, seats=NO_PLAYERS)
    return game


def is_whole(state: State) -> bool:
    """False while the tree on the screen still lacks the branches in its file."""
    return state.mode.game is not state.match.game or state.match.is_whole


def require_whole(state: State) -> None:
    if not is_whole(state):
        raise GomokuError("write.not_whole")
