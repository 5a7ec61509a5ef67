from gomoku_core.controller.match.match import Match
from gomoku_core.controller.match.parts import IMPORTED
from gomoku_core.controller.mode import Result
from gomoku_core.controller.state import State
from gomoku_core.game import Game, Record


def begin(state: State) -> None:
    """Start an empty score sheet, under the rule and on the size of the game on the board."""
    old = state.match.game.record
    sheet = Match(Game(Record(old.rule, old.size)), origin=IMPORTED)
    state.apply(Result(match=sheet, mode="record"))
