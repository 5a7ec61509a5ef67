"""Creates a match from a setup, and reads the setup off one."""

from dataclasses import replace

from gomoku_core.controller.match.handicap import handicap_of, handicap_setup
from gomoku_core.controller.match.match import Match
from gomoku_core.controller.match.parts import Remote
from gomoku_core.controller.protocol import snapshots
from gomoku_core.game import DEFAULT_LEVEL, LEVELS, Game, Level, Player, Record, Seat, TimeControl
from gomoku_core.game.record import new_id
from gomoku_core.rules import Board, Color, Opening

NO_PLAYERS = Seat(), Seat()


def is_unplayed(match: Match) -> bool:
    """Whether it was set up for a game here in which no move was made. It may hold a study."""
    return not (match.is_imported or match.remote or match.head.node.parent)


def first_match() -> Match:
    """A first visit needs no choice: the person has Black against an easy level."""
    return Match(Game(Record(seats=(Seat(), Seat(Player.AI)))))


def new_match(setup: snapshots.MatchSetup) -> Match:
    company, clock = setup["company"], setup["clock"]
    are_ai = company == "watch", company in ("watch", "versus_ai")
    own, other = (
        Seat(Player.AI, level=level) if is_ai else Seat(name=name.strip())
        for is_ai, name, level in zip(are_ai, setup["names"], setup["levels"], strict=True)
    )
    is_second = setup["color"] == Color.WHITE and company not in ("two_people", "watch")
    record = Record(setup["rule"], setup["size"], seats=(other, own) if is_second else (own, other))
    record.opening = Opening(setup["opening"])
    # A link may take days to arrive, and neither device could know when it did.
    if clock and company != "link":
        record.clock = TimeControl(**clock)
    is_remote = company == "link" or company == "live"
    if record.opening is Opening.FREE and not is_remote:
        record.setup = handicap_setup(record.size, setup["handicap"])
    remote = Remote("link" if company == "link" else "live", int(not is_second))
    return Match(Game(record), remote if is_remote else None, is_paused=company == "live")


def match_again(match: Match) -> Match:
    """The same setup. Between the same players the score goes on."""
    again = new_match(setup_of(match))
    if match.has_points and not match.remote:
        again.series = match.series._replace(points=match.points())
    return again


def next_level(match: Match) -> snapshots.MatchSetup | None:
    """The setup to offer to whoever has just beaten a level."""
    if match.score() != "win" or match.company != "versus_ai":
        return None
    setup = setup_of(match)
    own, level = setup["levels"]
    has_next = isinstance(level, int) and level + 1 in LEVELS
    return {**setup, "levels": [own, int(level) + 1]} if has_next else None


def game_set_up_as(board: Board) -> Game:
    """The same stones and turn, with no moves behind them."""
    return Game(Record(board.rule, board.size, board.position()))


def chapter_of(record: Record) -> Match:
    """It takes the record's tree over."""
    chapter = Game.up_to_fault(replace(record, id=new_id(), clock=None))
    return Match(chapter, is_imported=True, is_chapter=True)


def match_from(game: Game, ply: int, usual_level: Level) -> Match:
    """A new game against the AI after `ply` nodes, in which the person acts next."""
    levels = (seat.level for seat in game.record.seats if seat.player is Player.AI)
    seats = Seat(), Seat(Player.AI, level=next(levels, usual_level))
    record = replace(
        game.record.with_line(game.line[:ply]),
        seats=seats[::-1] if game.seat_acting_at(ply) else seats,
        id=new_id(),
        clock=None,
        title="",
        date="",
    )
    return Match(Game(record), is_assisted=True)


def setup_of(match: Match, usual_level: int = DEFAULT_LEVEL) -> snapshots.MatchSetup:
    """As for a new game. The names in a file or a link belong to that game's players."""
    record, is_second = match.game.record, match.people == [1]
    seats, clock = record.seats[::-1] if is_second else record.seats, record.clock
    return {
        "rule": record.rule,
        "size": record.size,
        "opening": record.opening,
        "clock": clock
        and {"seconds": clock.seconds, "increment": clock.increment, "per_move": clock.per_move},
        "handicap": handicap_of(record),
        "company": match.company,
        "color": Color.WHITE if is_second else Color.BLACK,
        "names": ["" if match.is_imported else seat.name for seat in seats],
        "levels": [seat.level if seat.player is Player.AI else usual_level for seat in seats],
    }


def describe_seat(match: Match, number: int) -> snapshots.Seat:
    seat, remote = match.game.record.seats[number], match.remote
    player: snapshots.Occupant = "ai" if seat.player is Player.AI else "human"
    if remote and remote.seat == number:
        player = remote.way
    return {"player": player, "name": seat.name, "level": seat.level}
