"""Insights: finding the player's games, reviewing one, and the report over those reviewed.

Python remembers nothing between these questions, so any worker can answer them. The page stores
each game's digest under the game's `key`.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import datetime, timedelta
from typing import TypedDict

from gomoku_core.coach.puzzles import Puzzle
from gomoku_core.controller import saving, views
from gomoku_core.controller.mode import Result
from gomoku_core.controller.modes.study.views import own_mistakes
from gomoku_core.controller.protocol.replies import Stored, Summary
from gomoku_core.controller.protocol.snapshots import Thumbnail
from gomoku_core.controller.state import State
from gomoku_core.errors import FormatError, GomokuError
from gomoku_core.game import Game
from gomoku_core.insights import report as reports
from gomoku_core.insights.digests import Digest, reviewed
from gomoku_core.insights.players import color_of, names_meant_by
from gomoku_core.insights.report import Example, Report, ReviewedGame
from gomoku_core.learn.training import with_set
from gomoku_core.rules import Color
from gomoku_core.steps import Steps
from gomoku_core.study.batches import RESULTS, Batch

_NAMES_OFFERED = 6
_MAX_PRACTICE = 30
_LAST_SECOND = 10**11  # A stored time can lie beyond the last year that Python has.


class GameSummary(TypedDict):
    """A row of Games. `saved_at` is in milliseconds."""

    key: str
    saved_at: int
    summary: Summary


class BatchText(TypedDict):
    key: str
    text: str


class PlayersGame(TypedDict):
    """`origin` is the key of its row or, if it has an `index`, of its batch.

    `played_at` is given for a game that was played here. Another is dated by its record.
    """

    key: str
    origin: str
    index: int | None
    color: Color
    result: str
    played_at: str | None


class NameCount(TypedDict):
    name: str
    games: int


class PlayersGames(TypedDict):
    """`names` are the commonest in the other games. `outdated` are digests with no game now.

    `is_named` says whether any game has one of the player's names.
    """

    games: list[PlayersGame]
    is_named: bool
    names: list[NameCount]
    outdated: list[str]


class GameReview(TypedDict):
    """`state` replaces the stored game's, if that has gained a review.

    `digest` is empty for a game that cannot be opened, so that it is tried only once.
    """

    digest: str
    state: str | None


class Insights(TypedDict):
    """`thumbnails` has the position of each finding's first example, by its link.

    `waiting` is how many games have not been reviewed.
    """

    report: Report
    waiting: int
    thumbnails: dict[str, Thumbnail]


def find_games(
    state: State,
    rows: list[GameSummary],
    batches: list[BatchText],
    me: str,
    digests: list[str],
    utc_offset: int,
) -> Steps[PlayersGames]:
    """The player's games: those of `rows` in their order, and then those of the collection."""
    current = {row["key"]: _key_of(row) for row in rows}
    rows = [row for row in rows if row["summary"]["moves"] and not row["summary"]["is_chapter"]]
    read = dict[str, Batch]()
    for done, stored in enumerate(batches):
        with suppress(FormatError):
            read[stored["key"]] = Batch.restored(stored["text"])
        yield done / len(batches)
    pairs = Counter(_names_in(row["summary"]) for row in rows if not row["summary"]["score"])
    for batch in read.values():
        pairs.update(zip(batch.black, batch.white, strict=True))
    own_names = names_meant_by(me, {name for pair in pairs for name in pair})
    yield None

    games = {game["key"]: game for game in _listed_games(rows, own_names, utc_offset)}
    for origin, batch in read.items():
        games |= {game["key"]: game for game in _collected_games(origin, batch, own_names)}
        yield None
    others = Counter[str]()
    for pair, count in pairs.items():
        others.update({name: count for name in pair if name and own_names.isdisjoint(pair)})
    batch_keys, row_keys = {each["key"] for each in batches}, set(current.values())
    return PlayersGames(
        games=list(games.values()),
        is_named=bool(own_names),
        names=[NameCount(name=name, games=n) for name, n in others.most_common(_NAMES_OFFERED)],
        outdated=[
            k for k in digests if k not in row_keys and k.partition("|")[0] not in batch_keys
        ],
    )


def review_stored(state: State, stored: Stored) -> Steps[GameReview]:
    """Review a game of Games, or only what its stored review lacks."""
    try:
        match, is_studying = saving.load(stored)
    except GomokuError:
        return GameReview(digest="", state=None)
    game = Game(match.record_to_head())
    known = match.reviews.by_line.get(game.board.moves, [])
    verdicts = yield from reviewed(state.runner.tools.engine, game, known)
    digest = Digest.of(game, verdicts).stored()
    if verdicts == known:
        return GameReview(digest=digest, state=None)
    match.reviews.keep(game.board.moves, verdicts)
    return GameReview(digest=digest, state=saving.save(match, is_studying, None)["state"])


def review_collected(state: State, batch: str, index: int) -> Steps[str]:
    """Review a game of the explorer's collection, and return its digest."""
    game = Game.up_to_fault(Batch.restored(batch).game(index).record())
    verdicts = yield from reviewed(state.runner.tools.engine, game)
    return Digest.of(game, verdicts).stored()


def log_mistakes(state: State, stored: Stored) -> None:
    """Add a newly reviewed game's mistakes to My mistakes, as its own Review would have."""
    match, _ = saving.load(stored)
    verdicts = match.reviews.along(Game(match.record_to_head()).board.moves)
    state.apply(Result("none", events=own_mistakes(match, verdicts, state.context.now)))


def report(state: State, games: list[PlayersGame], digests: dict[str, str]) -> Insights:
    """The report over the games that have a digest. Its examples are the latest few."""
    found = reports.report(_reviewed(games, digests))
    found["themes"] = [each for each in found["themes"] if each["is_supported"]]
    for group in (*found["colors"], *found["openings"]):
        group["examples"] = _as_practice(group["examples"])
    thumbnails = dict[str, Thumbnail]()
    for theme in found["themes"]:
        theme["examples"] = _as_practice(theme["examples"])
        with suppress(GomokuError):
            puzzle = Puzzle.from_link(link := theme["examples"][0]["link"])
            thumbnails[link] = views.thumbnail(puzzle.board, puzzle.played)
    waiting = sum(game["key"] not in digests for game in games)
    return Insights(report=found, waiting=waiting, thumbnails=thumbnails)


def _key_of(row: GameSummary) -> str:
    """It changes when the game is edited."""
    summary = row["summary"]
    return "|".join(map(str, [row["key"], row["saved_at"], summary["rule"], summary["moves"]]))


def _local_time(milliseconds: int, utc_offset: int) -> str:
    seconds = min(milliseconds // 1000 + 60 * utc_offset, _LAST_SECOND)
    return (datetime(1970, 1, 1) + timedelta(seconds=seconds)).isoformat()


def _names_in(summary: Summary) -> tuple[str, str]:
    return summary["black"]["name"], summary["white"]["name"]


def _listed_games(
    rows: list[GameSummary], own_names: set[str], utc_offset: int
) -> Iterator[PlayersGame]:
    """A game that was played here counts once it has ended."""
    for row in rows:
        summary = row["summary"]
        is_played_here = not summary["is_imported"]
        color = summary["own_color"] if summary["score"] else None
        color = color or color_of(own_names, *_names_in(summary))
        if color and (summary["result"] or not is_played_here):
            yield PlayersGame(
                key=_key_of(row),
                origin=row["key"],
                index=None,
                color=color,
                result=summary["result"] or "",
                played_at=_local_time(row["saved_at"], utc_offset) if is_played_here else None,
            )


def _collected_games(origin: str, batch: Batch, own_names: set[str]) -> Iterator[PlayersGame]:
    for index, pair in enumerate(zip(batch.black, batch.white, strict=True)):
        if color := color_of(own_names, *pair):
            yield PlayersGame(
                key=f"{origin}|{batch.fingerprint(index).hex()}",
                origin=origin,
                index=index,
                color=color,
                result=RESULTS[batch.results[index]],
                played_at=None,
            )


def _reviewed(games: list[PlayersGame], digests: dict[str, str]) -> list[ReviewedGame]:
    """The oldest first. An imported copy of a game that is already counted is left out."""
    found, seen = list[ReviewedGame](), set[tuple[str, str]]()
    for number, game in enumerate(sorted(games, key=lambda each: not each["played_at"])):
        with suppress(KeyError, FormatError):
            digest, color = Digest.restored(digests[game["key"]]), Color(game["color"])
            if game["played_at"] or (digest.identity, color) not in seen:
                date = game["played_at"] or digest.date
                found.append(ReviewedGame(number, color, game["result"], date, digest))
            seen.add((digest.identity, color))
    return sorted(found, key=lambda game: game.date)


def _as_practice(examples: Iterable[Example]) -> list[Example]:
    """The latest first, and each position once."""
    latest = list({each["link"]: each for each in reversed([*examples])}.values())[:_MAX_PRACTICE]
    return [{**each, "link": with_set(each["link"], "insights")} for each in latest]
