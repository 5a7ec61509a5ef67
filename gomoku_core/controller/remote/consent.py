"""Carrying out what both seats have agreed."""

from gomoku_core.controller.match.match import Match
from gomoku_core.controller.match.parts import Request
from gomoku_core.controller.mode import MOVED, Result
from gomoku_core.controller.remote.messages import rematch_id
from gomoku_core.rules import Outcome, Termination


def grant(match: Match, request: Request, now: int) -> Result:
    match.requests.close()
    if request.kind == "rematch":
        return Result(match=match.rematch(rematch_id(match)), mode="play")
    if request.kind == "undo":
        match.take_back(request.ply)
        return MOVED
    draw = Outcome(None, Termination.AGREEMENT)
    if match.retraces(draw):
        match.game.redo()
        return MOVED
    drawn = match.to_play_on()
    drawn.act(draw, match.stopwatch.read(now))
    return Result("position", drawn)
