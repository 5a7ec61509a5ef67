"""Creates a match from a setup, and reads the setup off one."""

from dataclasses import replace

from gomoku_core.controller.match.handicap import handicap_of, handicap_setup
from gomoku_core.controller.match.match import Match
from gomoku_core.controller.match.parts import Origin, Remote, Stopwatch
from gomoku_core.controller.match.source import Source
from gomoku_core.controller.protocol import snapshots
from gomoku_core.errors import GomokuError
from gomoku_core.game import DEFAULT_LEVEL, LEVELS, Game, Level, Player, Record, Seat, TimeControl
from gomoku_core.game.record import new_id
from gomoku_core.rules import Board, Color, Opening

NO_PLAYERS = Seat(), Seat()


def is_unplayed(match: Match) -> bool:
    """Whether it was set up for a game here in which no move was made. It may hold a study."""
    return not (match.origin.is_imported or match.remote or match.head.node.parent)


def first_match() -> Match:
    """A first visit needs no choice: the person has Black against an easy level."""
    return Match(Game(Record(seats=(Seat(), Seat(Player.AI)))))


def new_match(setup: snapshots.MatchSetup) -> Match:
    kind, clock = setup["kind"], setup["clock"]
    are_ai = kind == "watch", kind in ("watch", "versus_ai")
    own, other = (
        Seat(Player.AI, level=level) if is_ai else Seat(name=name.strip())
        for is_ai, name, level in zip(are_ai, setup["names"], setup["levels"], strict=True)
    )
    is_second = setup["color"] == Color.WHITE and kind not in ("two_people", "watch")
    record = Record(setup["rule"], setup["size"], seats=(other, own) if is_second else (own, other))
    record.opening = Opening(setup["opening"])
    # A link may take days to arrive, and neither device could know when it did.
    if clock and kind != "link":
        record.clock = TimeControl(**clock)
    if kind == "online":
        raise GomokuError("move.not_now")  # It is begun by `questions.online`.
    is_remote = kind == "link" or kind == "live"
    if record.opening is Opening.FREE and not is_remote:
        record.setup = handicap_setup(record.size, setup["handicap"])
    remote = Remote("link" if kind == "link" else "live", int(not is_second))
    stopwatch = Stopwatch(is_paused=kind == "live")
    return Match(Game(record), remote if is_remote else None, stopwatch=stopwatch)


def match_again(match: Match) -> Match:
    """A new game with the same setup. At one device, the running score goes on."""
    setup = setup_of(match)
    if match.kind == "online":  # It would need an invitation.
        setup["kind"], setup["names"] = "versus_ai", ["", ""]
    again = new_match(setup)
    return again if match.remote else replace(again, series=match.series_so_far())


def next_level(match: Match) -> snapshots.MatchSetup | None:
    """The setup to offer to whoever has just beaten a level."""
    if match.score() != "win" or match.kind != "versus_ai":
        return None
    setup = setup_of(match)
    own, level = setup["levels"]
    has_next = isinstance(level, int) and level + 1 in LEVELS
    return {**setup, "levels": [own, int(level) + 1]} if has_next else None


def game_set_up_as(board: Board) -> Game:
    """A game whose set-up stones and turn are those of `board`."""
    return Game(Record(board.rule, board.size, board.position()))


def chapter_of(
    record: Record, is_rule_guessed: bool = False, source: Source | None = None
) -> Match:
    """A chapter of the notebook. It shares the record's tree, and does not copy it."""
    chapter = Game.up_to_fault(replace(record, id=new_id(), clock=None))
    return Match(chapter, origin=Origin(True, is_rule_guessed, is_chapter=True), source=source)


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
    """The setup for a new game like this one. An imported game's names are not carried over."""
    record, is_second = match.game.record, match.people == [1]
    seats, clock = record.seats[::-1] if is_second else record.seats, record.clock
    return {
        "rule": record.rule,
        "size": record.size,
        "opening": record.opening,
        "clock": clock
        and {"seconds": clock.seconds, "increment": clock.increment, "per_move": clock.per_move},
        "handicap": handicap_of(record),
        "kind": match.kind,
        "color": Color.WHITE if is_second else Color.BLACK,
        "names": ["" if match.origin.is_imported else seat.name for seat in seats],
        "levels": [seat.level if seat.player is Player.AI else usual_level for seat in seats],
    }


def describe_seat(match: Match, number: int) -> snapshots.Seat:
    seat, remote = match.game.record.seats[number], match.remote
    player: snapshots.PlayerKind = "ai" if seat.player is Player.AI else "human"
    if remote and number not in match.people:
        player = remote.way
    return {"player": player, "name": seat.name, "level": seat.level}
