"""What a tap on the board, or on a choice, means at the cursor."""

from gomoku_core.controller.protocol.commands import SceneCommand
from gomoku_core.errors import GomokuError
from gomoku_core.game import Game, Play
from gomoku_core.rules import Decision, Offer, Point
from gomoku_core.rules.opening import Task


def play_meant_by(command: SceneCommand, game: Game) -> Play:
    if command["type"] == "decide":
        return Decision(command["decision"])
    if command["type"] != "play":
        raise GomokuError("move.not_now")
    point, step = Point.parse(command["point"]), game.stage.step
    return Offer(point) if step and step.task is Task.OFFER else point
