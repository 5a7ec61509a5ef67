"""Adds up a player's games. It leaves out whatever too few games support."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise
from math import sqrt
from statistics import fmean, median_low, variance
from typing import Final, Literal, NamedTuple, TypedDict

from gomoku_core.coach.themes import Theme
from gomoku_core.insights.digests import BookExit, Digest, Mistake
from gomoku_core.rules import Color

MIN_GAMES: Final = 5
"""The fewest games for any finding, and for a colour, an opening or a period of the trend."""

MIN_REPEATS: Final = 3
"""A mistake, or leaving the book, is a habit once it has happened in this many games."""

MAX_PERIODS: Final = 8
MAX_OPENINGS: Final = 8

_STANDARD_ERRORS = 2.3  # Chance alone gives a larger change in one case of 20, with ten games.

Direction = Literal["fewer", "more", "unclear"]


class ReviewedGame(NamedTuple):
    number: int
    color: Color

    result: str
    """`black`, `white`, `draw`, or empty if unknown."""

    date: str
    """In ISO form, or empty."""

    digest: Digest

    def mistakes(self, theme: Theme | None = None) -> list[Mistake]:
        own = (each for each in self.digest.mistakes if each.color is self.color)
        return [each for each in own if theme in (None, each.theme)]


class Example(TypedDict):
    game: int
    move: int
    link: str


class Period(TypedDict):
    since: str
    until: str
    games: int
    per_game: float


class Trend(TypedDict):
    """Mistakes a game, oldest first. `direction` compares the later half with the earlier."""

    periods: list[Period]
    direction: Direction


class ThemeFinding(TypedDict):
    """`games` is how many games had this mistake. `is_supported` says whether that is a habit."""

    theme: Theme
    count: int
    games: int
    is_supported: bool
    trend: Trend | None
    examples: list[Example]


class BookHabit(TypedDict):
    """In `games` games the player was first to leave the book, and `move` is the median.

    `line` is the commonest way to leave it at that move, where the book has `book_move`.
    """

    games: int
    move: int
    line: list[str]
    book_move: str


class Results(TypedDict):
    """A group of games with one colour. Some games have no result."""

    color: Color
    games: int
    won: int
    drawn: int
    lost: int
    mistakes_per_game: float
    leaves_book: BookHabit | None
    examples: list[Example]


class OpeningResults(Results):
    size: int
    moves: list[str]
    name: str | None


class Needed(TypedDict):
    """How many more games each part needs, at the least. It is 0 for a part that is shown."""

    themes: int
    trend: int
    black: int
    white: int
    openings: int


class Report(TypedDict):
    games: int
    themes: list[ThemeFinding]
    trend: Trend | None
    colors: list[Results]
    openings: list[OpeningResults]
    needed: Needed


def report(games: Sequence[ReviewedGame]) -> Report:
    dated = _in_order(games)
    by_color = {color: [game for game in games if game.color is color] for color in Color}
    themes, by_opening = _themes(games, dated), _by_opening(games)
    repeats = max((each["games"] for each in themes), default=0)
    return Report(
        games=len(games),
        themes=themes,
        trend=_trend(dated, None),
        colors=[_results(group) for group in by_color.values() if len(group) >= MIN_GAMES],
        openings=[_opening(each) for each in by_opening[:MAX_OPENINGS] if len(each) >= MIN_GAMES],
        needed=Needed(
            themes=max(0, MIN_GAMES - len(games), MIN_REPEATS - repeats),
            trend=max(0, 2 * MIN_GAMES - len(dated)),
            black=max(0, MIN_GAMES - len(by_color[Color.BLACK])),
            white=max(0, MIN_GAMES - len(by_color[Color.WHITE])),
            openings=max(0, MIN_GAMES - max(map(len, by_opening), default=0)),
        ),
    )


def _in_order(games: Sequence[ReviewedGame]) -> list[ReviewedGame]:
    """The games with a date, the oldest first. One date for them all makes only one period."""
    dated = sorted((game for game in games if game.date), key=lambda game: game.date)
    return dated if not dated or dated[0].date < dated[-1].date else dated[:MIN_GAMES]


def _themes(games: Sequence[ReviewedGame], dated: list[ReviewedGame]) -> list[ThemeFinding]:
    """The most frequent first, and of two that are as frequent, the simpler."""
    findings = []
    for theme in Theme:
        if examples := _examples(games, theme):
            count = len({each["game"] for each in examples})
            is_supported = len(games) >= MIN_GAMES and count >= MIN_REPEATS
            findings.append(
                ThemeFinding(
                    theme=theme,
                    count=len(examples),
                    games=count,
                    is_supported=is_supported,
                    trend=_trend(dated, theme) if is_supported else None,
                    examples=examples,
                )
            )
    return sorted(findings, key=lambda finding: -finding["count"])


def _examples(games: Sequence[ReviewedGame], theme: Theme | None = None) -> list[Example]:
    return [
        Example(game=game.number, move=mistake.move, link=mistake.link)
        for game in games
        for mistake in game.mistakes(theme)
    ]


def _trend(dated: list[ReviewedGame], theme: Theme | None) -> Trend | None:
    count = min(MAX_PERIODS, len(dated) // MIN_GAMES)
    if count < 2:
        return None
    mistakes = [len(game.mistakes(theme)) for game in dated]
    periods = [
        Period(
            since=dated[start].date[:10],
            until=dated[end - 1].date[:10],
            games=end - start,
            per_game=round(fmean(mistakes[start:end]), 2),
        )
        for start, end in pairwise(len(dated) * each // count for each in range(count + 1))
    ]
    half = len(dated) // 2
    return Trend(periods=periods, direction=_direction(mistakes[:half], mistakes[half:]))


def _direction(earlier: list[int], later: list[int]) -> Direction:
    """Whether the means differ by more than chance explains.

    Counts of rare events vary by at least their mean, however alike a few games happen to be.
    """
    change, mean = fmean(later) - fmean(earlier), fmean(earlier + later)
    error = sqrt(sum(max(variance(half), mean) / len(half) for half in (earlier, later)))
    if abs(change) <= _STANDARD_ERRORS * error:
        return "unclear"
    return "more" if change > 0 else "fewer"


def _by_opening(games: Sequence[ReviewedGame]) -> list[list[ReviewedGame]]:
    """The games with each opening and colour, the largest group first."""
    groups = defaultdict[object, list[ReviewedGame]](list)
    for game in games:
        if game.digest.opening:
            groups[game.color, game.digest.size, game.digest.opening].append(game)
    return sorted(groups.values(), key=len, reverse=True)


def _opening(games: list[ReviewedGame]) -> OpeningResults:
    first = games[0].digest
    facts = _results(games)
    return {**facts, "size": first.size, "moves": [*first.opening], "name": first.opening_name}


def _results(games: list[ReviewedGame]) -> Results:
    color, results = games[0].color, Counter(game.result for game in games)
    examples, exits = _examples(games), (game.digest.book_exit for game in games)
    return Results(
        color=color,
        games=len(games),
        won=results[color],
        drawn=results["draw"],
        lost=results[color.opponent],
        mistakes_per_game=round(len(examples) / len(games), 2),
        leaves_book=_book_habit([each for each in exits if each and each.color is color]),
        examples=examples,
    )


def _book_habit(exits: list[BookExit]) -> BookHabit | None:
    if len(exits) < MIN_REPEATS:
        return None
    move = median_low(len(each.line) for each in exits)
    [(usual, _)] = Counter(each for each in exits if len(each.line) == move).most_common(1)
    return BookHabit(games=len(exits), move=move, line=[*usual.line], book_move=usual.book_move)
