"""Which games count towards the playing rating."""

from gomoku_core.controller.match.match import Match
from gomoku_core.game.seats import ADAPTIVE, Opponent
from gomoku_core.learn.events import Event, Log
from gomoku_core.learn.strength import matched_opponent, rating_of
from gomoku_core.rules import Position


def playing_as(opponent: Opponent, log: Log) -> Opponent:
    """The opponent that really plays: "Match my strength" is the AI at the person's rating."""
    return matched_opponent(log.events) if opponent == ADAPTIVE else opponent


def rated_result(match: Match, log: Log, now: int) -> list[Event]:
    """One event if a game against a rated AI has ended, from an empty board and with no help."""
    record, score = match.game.record, match.score()
    is_fair = not (match.is_assisted or match.origin.is_imported) and record.setup == Position()
    if not (score and is_fair and match.kind == "versus_ai"):
        return []
    opponent = str(playing_as(record.seats[1 - match.people[0]].level, log))
    return [] if rating_of(opponent) is None else [Event(now, score, record.id, opponent)]
