"""Starts a game on given terms, and reads the terms off a game."""

from gomoku_core.controller import protocol
from gomoku_core.game import Game, Player, Record, Seat
from gomoku_core.rules import Color

FIRST_VISIT_LEVEL = 2


def first_game() -> Game:
    """A first visit needs no choice: the person has Black against an easy level."""
    seats = Seat(level=FIRST_VISIT_LEVEL), Seat(Player.AI, level=FIRST_VISIT_LEVEL)
    return Game(Record(seats=seats))


def new_game(terms: protocol.Terms) -> Game:
    seats = Seat(**terms["black"]), Seat(**terms["white"])
    return Game(Record(terms["rule"], terms["size"], seats=seats))


def terms_of(game: Game) -> protocol.Terms:
    return {
        "rule": game.record.rule,
        "size": game.record.size,
        "black": _describe(game.seat_of(Color.BLACK)),
        "white": _describe(game.seat_of(Color.WHITE)),
    }


def _describe(seat: Seat) -> protocol.Seat:
    return {"player": seat.player, "name": seat.name, "level": seat.level}
