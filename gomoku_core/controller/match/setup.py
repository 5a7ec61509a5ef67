"""Creates a match from a setup, and reads the setup off one."""

from dataclasses import replace

from gomoku_core.controller.match.match import Match
from gomoku_core.controller.match.parts import Remote
from gomoku_core.controller.protocol import snapshots
from gomoku_core.game import Game, Level, Player, Record, Seat, TimeControl
from gomoku_core.game.record import new_id
from gomoku_core.rules import Board, Opening


def first_match() -> Match:
    """A first visit needs no choice: the person has Black against an easy level."""
    return Match(Game(Record(seats=(Seat(), Seat(Player.AI)))))


def new_match(setup: snapshots.MatchSetup) -> Match:
    remote, seats = None, []
    for number, seat in enumerate((setup["black"], setup["white"])):
        if seat["player"] == "link" or seat["player"] == "live":
            remote = Remote(seat["player"], number)
        player = Player.AI if seat["player"] == "ai" else Player.HUMAN
        seats.append(Seat(player, seat["name"].strip(), seat["level"]))
    record = Record(setup["rule"], setup["size"], seats=(seats[0], seats[1]))
    record.opening = Opening(setup["opening"])
    # A link may take days to arrive, and neither device could know when it did.
    if setup["clock"] and not (remote and remote.way == "link"):
        record.clock = TimeControl.parse(setup["clock"])
    return Match(Game(record), remote)


def game_set_up_as(board: Board) -> Game:
    """The same stones and turn, with no moves behind them."""
    return Game(Record(board.rule, board.size, board.position()))


def match_from_here(game: Game, usual_level: Level) -> Match:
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
    return Match(Game(record), is_assisted=True)


def setup_of(match: Match) -> snapshots.MatchSetup:
    record = match.game.record
    return {
        "rule": record.rule,
        "size": record.size,
        "opening": record.opening,
        "clock": str(record.clock) if record.clock else None,
        "black": describe_seat(match, 0),
        "white": describe_seat(match, 1),
    }


def setup_again(match: Match) -> snapshots.MatchSetup:
    """For a new game. The names in a file or a link belong to that game's players."""
    setup = setup_of(match)
    if match.is_imported:
        setup["black"]["name"] = setup["white"]["name"] = ""
    return setup


def describe_seat(match: Match, number: int) -> snapshots.Seat:
    seat, remote = match.game.record.seats[number], match.remote
    player: snapshots.Occupant = "ai" if seat.player is Player.AI else "human"
    if remote and remote.seat == number:
        player = remote.way
    return {"player": player, "name": seat.name, "level": seat.level}
