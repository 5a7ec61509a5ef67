"""What follows from who sits at the board: whose move it is, and what the people may do."""

from gomoku_core.controller.protocol import Action, Awaiting
from gomoku_core.game import Game, Player
from gomoku_core.rules import PASS, Color, Rule


def people(game: Game) -> list[Color]:
    """The colours that people hold."""
    return [color for color in Color if game.seat_of(color).player is Player.HUMAN]


def awaiting(game: Game, paused: bool) -> Awaiting:
    if game.outcome():
        return "nobody"
    if game.turn in people(game):
        return "person"
    return "resume" if paused else "ai"


def has_passing(game: Game) -> bool:
    """Only in Renju can a move harm its player, so only there is passing offered."""
    return game.record.rule is Rule.RENJU and bool(people(game))


def actions(game: Game, paused: bool) -> list[Action]:
    waits_for = awaiting(game, paused)
    may_pass = has_passing(game) and game.board.is_legal(PASS)
    allowed: dict[Action, bool] = {
        "undo": undo_steps(game) > 0,
        "redo": game.can_redo(),
        "pass": waits_for == "person" and may_pass,
        "resign": waits_for != "nobody" and bool(people(game)) and bool(game.board.stones),
        "pause": waits_for == "ai" and not people(game),
        "resume": waits_for == "resume",
    }
    return [action for action, is_allowed in allowed.items() if is_allowed]


def undo_steps(game: Game) -> int:
    """Against the AI, undo goes back to the person's turn, and is refused if there was none."""
    if not game.can_undo():
        return 0
    ai_moved_last = game.node.move is not None and people(game) == [game.turn]
    steps = 2 if ai_moved_last else 1
    return steps if steps <= game.ply else 0


def redo(game: Game) -> None:
    """Against the AI, the reply that it had made comes back too."""
    game.redo()
    if people(game) == [game.turn.opponent] and game.can_redo():
        game.redo()


def resigning_color(game: Game) -> Color:
    """A person may resign while the AI thinks. Of two people, the one to move resigns."""
    return game.turn if game.turn in people(game) else game.turn.opponent
