"""Finds which of the games' players the user is."""

from collections.abc import Container, Iterable

from gomoku_core.rules import Color
from gomoku_core.study.player_search import is_whole_name, name_contains, search_key


def names_meant_by(query: str, names: Iterable[str]) -> set[str]:
    """The names that `query` stands for. It may hold several, separated by semicolons.

    A part of a name counts only if it fits one player, so that two people are never mixed up.
    """
    found, names = set[str](), list(filter(None, names))
    for part in filter(None, map(search_key, query.split(";"))):
        holding = [name for name in names if name_contains(name, part)]
        is_one_player = all(is_whole_name(holding[0], search_key(name)) for name in holding)
        found.update(name for name in holding if is_one_player or is_whole_name(name, part))
    return found


def color_of(own_names: Container[str], black: str, white: str) -> Color | None:
    """The player's colour in a game. None if they had neither, or both."""
    if (black in own_names) == (white in own_names):
        return None
    return Color.BLACK if black in own_names else Color.WHITE
