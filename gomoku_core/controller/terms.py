"""Starts a game on given terms, and reads the terms off a game."""

from gomoku_core.controller import protocol
from gomoku_core.game import Game, Player, Record, Seat
from gomoku_core.rules import Color


def first_game() -> Game:
    """A first visit needs no choice: the person has Black against an easy level."""
    return Game(Record(seats=(Seat(), Seat(Player.AI))))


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
