"""Chooses the puzzles of a worksheet."""

from collections.abc import Collection
from itertools import chain, zip_longest
from random import Random
from typing import Final, Literal, TypeAlias

from gomoku_core.coach.puzzles import Listed, listed
from gomoku_core.coach.themes import Theme
from gomoku_core.rules import Rule

Difficulty: TypeAlias = Literal["easy", "medium", "hard"]

RATINGS: Final[dict[Difficulty, range]] = {
    "easy": range(700),
    "medium": range(700, 1300),
    "hard": range(1300, 10_000),
}


def rules_on_offer() -> list[Rule]:
    rules = {puzzle.rule for puzzle in listed().values()}
    return [rule for rule in Rule if rule in rules]


def by_theme(rule: Rule, difficulty: Difficulty, at_least: int = 0) -> dict[Theme, list[Listed]]:
    """The fitting puzzles of each theme that has any, filled up with its nearest to `at_least`."""
    ratings, found = RATINGS[difficulty], {}

    def distance(puzzle: Listed) -> int:
        return max(0, ratings[0] - puzzle.rating, puzzle.rating - ratings[-1])

    nearest = sorted((each for each in listed().values() if each.rule is rule), key=distance)
    for theme in Theme:
        own = [puzzle for puzzle in nearest if theme in puzzle.themes]
        if fitting := sum(puzzle.rating in ratings for puzzle in own):
            found[theme] = own[: max(fitting, at_least)]
    return found


def choose(groups: Collection[list[Listed]], count: int, seed: int) -> list[Listed]:
    """Draw up to `count` puzzles from the groups in turn, and put the easiest first."""
    rng = Random(seed)
    shuffled = [rng.sample(group, len(group)) for group in rng.sample([*groups], len(groups))]
    in_turn = dict.fromkeys(filter(None, chain.from_iterable(zip_longest(*shuffled))))
    return sorted([*in_turn][:count], key=lambda puzzle: puzzle.rating)
