"""Lays a table on given terms, and reads the terms off one."""

from dataclasses import replace

from gomoku_core.controller.protocol import snapshots
from gomoku_core.controller.table import Remote, Table
from gomoku_core.game import Game, Level, Player, Record, Seat, TimeControl
from gomoku_core.game.record import new_id
from gomoku_core.rules import Board, Opening


def first_table() -> Table:
    """A first visit needs no choice: the person has Black against an easy level."""
    return Table(Game(Record(seats=(Seat(), Seat(Player.AI)))))


def new_table(terms: snapshots.Terms) -> Table:
    remote, seats = None, []
    for number, seat in enumerate((terms["black"], terms["white"])):
        if seat["player"] == "link" or seat["player"] == "live":
            remote = Remote(seat["player"], number)
        player = Player.AI if seat["player"] == "ai" else Player.HUMAN
        seats.append(Seat(player, seat["name"].strip(), seat["level"]))
    record = Record(terms["rule"], terms["size"], seats=(seats[0], seats[1]))
    record.opening = Opening(terms["opening"])
    # A link may take days to arrive, and neither device could know when it did.
    if terms["clock"] and not (remote and remote.way == "link"):
        record.clock = TimeControl.parse(terms["clock"])
    return Table(Game(record), remote)


def game_set_up_as(board: Board) -> Game:
    """The same stones and turn, with no moves behind them."""
    return Game(Record(board.rule, board.size, board.position()))


def table_from_here(game: Game, usual_level: Level) -> Table:
    """A new game against the AI from the cursor, in which the person acts next."""
    levels = (seat.level for seat in game.record.seats if seat.player is Player.AI)
    seats = Seat(), Seat(Player.AI, level=next(levels, usual_level))
    record = replace(
        game.record.with_line(game.line[: game.ply]),
        seats=seats[::-1] if game.acting_seat else seats,
        id=new_id(),
        clock=None,
        title="",
        date="",
    )
    return Table(Game(record), is_assisted=True)


def terms_of(table: Table) -> snapshots.Terms:
    record = table.game.record
    return {
        "rule": record.rule,
        "size": record.size,
        "opening": record.opening,
        "clock": str(record.clock) if record.clock else None,
        "black": describe_seat(table, 0),
        "white": describe_seat(table, 1),
    }


def terms_again(table: Table) -> snapshots.Terms:
    """For a new game. The names in a file or a link belong to that game's players."""
    terms = terms_of(table)
    if table.is_imported:
        terms["black"]["name"] = terms["white"]["name"] = ""
    return terms


def describe_seat(table: Table, number: int) -> snapshots.Seat:
    seat, remote = table.game.record.seats[number], table.remote
    player: snapshots.Occupant = "ai" if seat.player is Player.AI else "human"
    if remote and remote.seat == number:
        player = remote.way
    return {"player": player, "name": seat.name, "level": seat.level}
