"""Plays and judges one game between two players."""

from typing import NotRequired, Protocol, TypedDict

from gomoku_core.bots.running import BotError
from gomoku_core.cli.match.client import Reply
from gomoku_core.errors import IllegalMoveError
from gomoku_core.messages import system_language
from gomoku_core.rules import Board, Color, Rule


class Contestant(Protocol):
    def new_game(self, rule: Rule, size: int) -> None: ...

    def ask(self, board: Board) -> Reply: ...


class PlayedGame(TypedDict):
    number: int
    """Counted from 0.

    The first player has Black in even games, and games 2n and 2n + 1 are a pair.
    """

    moves: str

    score: float
    """The first player's score: 1, 0.5 or 0."""

    end: str
    """A `Termination`, `illegal_move`, `bot_fault` or `move_limit`."""

    fault: NotRequired[str]
    """The error message, if the loser lost by an error."""

    longest_seconds: list[float]
    """Each player's slowest move."""


def play_game(
    number: int, opening: Board, engines: tuple[Contestant, Contestant], most_moves: int
) -> PlayedGame:
    """Play a game. An illegal or forbidden move loses. An `EngineError` is raised, not scored."""
    board, longest = opening.copy(), [0.0, 0.0]
    first_color = Color.WHITE if number % 2 else Color.BLACK
    for engine in engines:
        engine.new_game(board.rule, board.size)

    winner, end, fault = None, "move_limit", None
    while not board.outcome() and len(board.moves) < most_moves:
        seat = 0 if board.turn is first_color else 1
        try:
            reply = engines[seat].ask(board)
            longest[seat] = max(longest[seat], round(reply.seconds, 3))
            board.push(reply.move, strict=False)
        except (IllegalMoveError, BotError) as error:
            winner, fault = board.turn.opponent, error.describe(system_language())
            end = "bot_fault" if isinstance(error, BotError) else "illegal_move"
            break
    if outcome := board.outcome():
        winner, end = outcome.winner, outcome.termination.value
    game = PlayedGame(
        number=number,
        moves=" ".join(map(str, board.moves)),
        score=0.5 if winner is None else float(winner is first_color),
        end=end,
        longest_seconds=longest,
    )
    return game | {"fault": fault} if fault else game
