"""The state machine behind the page."""

import json
from typing import assert_never

from gomoku_core.controller import seats, views
from gomoku_core.controller.protocol import Action, Command, Refusal, Reply, Step
from gomoku_core.controller.terms import first_game, new_game, terms_of
from gomoku_core.controller.thinking import Thinker
from gomoku_core.errors import GomokuError
from gomoku_core.formats.link import read_link
from gomoku_core.formats.stored import load_game
from gomoku_core.rules import PASS, Move, Point


class Controller:
    """Holds one game, and answers each command at once.

    It reads no clock: `now` is the page's, in milliseconds, and never runs backwards.
    A `seed` makes the AI's play repeatable.
    """

    def __init__(self, seed: int | None = None) -> None:
        self._game = first_game()
        self._paused = False
        self._turn_began = 0
        self._thinker = Thinker(seed)

    def handle_json(self, command: str, now: int) -> str:
        return json.dumps(self.handle(json.loads(command), now))

    def handle(self, command: Command, now: int) -> Reply:
        """Carry out a command. A refused one changes nothing, and any search goes on."""
        if command["type"] == "step":
            return self._step(command, now)
        try:
            match command["type"]:
                case "open":
                    self._game, self._paused = load_game(command["record"]), command["paused"]
                case "link":
                    self._game = read_link(command["fragment"])
                    # A link to the middle of a game is there to be looked at.
                    self._paused = self._game.can_redo()
                case "new":
                    self._game = new_game(command["terms"] or terms_of(self._game))
                    self._paused = False
                case "play":
                    self._play_for_person(Point.parse(command["point"]), now)
                case action:
                    self._act(action, now)
        except GomokuError as error:
            refusal: Refusal = {"code": error.code, "values": error.values, "where": error.where}
            return self._unchanged(now, refusal)
        return self._begin_turn(now)

    def _play_for_person(self, move: Move, now: int) -> None:
        if seats.awaiting(self._game, self._paused) in ("ai", "resume"):
            raise GomokuError("move.not_your_turn")
        self._game.play(move, now - self._turn_began)
        self._paused = False

    def _act(self, action: Action, now: int) -> None:
        game = self._game
        if action not in seats.actions(game, self._paused):
            raise GomokuError(_REFUSALS.get(action, "move.not_now"))
        match action:
            case "pass":
                self._play_for_person(PASS, now)
            case "resign":
                game.resign(seats.resigning_color(game), now - self._turn_began)
            case "pause" | "resume":
                self._paused = action == "pause"
            case "undo":
                for _ in range(seats.undo_steps(game)):
                    game.undo()
                self._paused = not seats.people(game)
            case "redo":
                seats.redo(game)
                self._paused = not seats.people(game)
            case _:
                assert_never(action)

    def _step(self, command: Step, now: int) -> Reply:
        move = self._thinker.step(self._game, command, now)
        if move is None:
            return self._unchanged(now)
        self._game.play(move, now - self._turn_began)
        return self._begin_turn(now)

    def _begin_turn(self, now: int) -> Reply:
        """The game has changed."""
        game, paused = self._game, self._paused
        self._turn_began = now
        self._thinker.begin_turn(game, paused, now)
        reply = self._unchanged(now)
        reply["change"] = {
            "snapshot": views.snapshot(game, paused),
            "saved": views.saved(game, paused),
        }
        return reply

    def _unchanged(self, now: int, refusal: Refusal | None = None) -> Reply:
        return {"change": None, "refusal": refusal, "job": self._thinker.describe(now)}


_REFUSALS: dict[Action, str] = {"undo": "move.nothing_to_undo", "redo": "move.nothing_to_redo"}
