"""One game between two engines."""

from typing import TypedDict

from gomoku_core import Board, Color, IllegalMoveError
from tools.matches.client import EngineProcess


class PlayedGame(TypedDict):
    number: int
    """From 0. The first engine has Black in even games, and games 2n and 2n + 1 are a pair."""

    moves: str

    score: float
    """The first engine's."""

    end: str
    """A `Termination`, `illegal_move` or `move_limit`."""

    longest_seconds: list[float]
    """Each engine's slowest move."""


def play_game(
    number: int, opening: Board, engines: tuple[EngineProcess, EngineProcess], most_moves: int
) -> PlayedGame:
    """An illegal or forbidden move loses. An `EngineError` passes up: a hang is nobody's win."""
    board, longest = opening.copy(), [0.0, 0.0]
    first_color = Color.WHITE if number % 2 else Color.BLACK
    for engine in engines:
        engine.new_game(board.rule, board.size)

    winner, end = None, "move_limit"
    while not board.outcome() and len(board.moves) < most_moves:
        seat = 0 if board.turn is first_color else 1
        reply = engines[seat].ask(board)
        longest[seat] = max(longest[seat], round(reply.seconds, 3))
        try:
            board.push(reply.move, strict=False)
        except IllegalMoveError:
            winner, end = board.turn.opponent, "illegal_move"
            break
    if outcome := board.outcome():
        winner, end = outcome.winner, outcome.termination.value
    return PlayedGame(
        number=number,
        moves=" ".join(map(str, board.moves)),
        score=0.5 if winner is None else float(winner is first_color),
        end=end,
        longest_seconds=longest,
    )
