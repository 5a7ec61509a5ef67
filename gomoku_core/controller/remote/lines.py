"""Comparing our copy of a game with a friend's."""

from itertools import takewhile

from gomoku_core.controller.match.match import Match
from gomoku_core.errors import GomokuError
from gomoku_core.game import Game, Node, Record


def shared_plies(theirs: Game, match: Match) -> int:
    """How far their line and ours agree. Raises if they are not set up alike."""
    if _setup(theirs.record) != _setup(match.game.record):
        raise GomokuError("remote.rewritten")
    pairs = zip(match.head.node.path(), theirs.line, strict=False)
    return len(list(takewhile(lambda pair: pair[0].action == pair[1].action, pairs)))


def new_nodes(theirs: Game, match: Match) -> list[Node]:
    """What their line adds to ours, which may be nothing. Raises if the two disagree."""
    shared = shared_plies(theirs, match)
    news = list(theirs.line[shared:])
    if news and (shared < len(match.head.node.path()) or match.head.outcome):
        raise GomokuError("remote.rewritten")
    return news


def catch_up(match: Match, news: list[Node]) -> None:
    """Append the friend's nodes unchecked, since their copy has already been replayed."""
    game, last = match.game, match.head.node
    for node in news:
        assert node.action
        twin = next((child for child in last.children if child.action == node.action), None)
        last = twin or last.add(node.action, node.milliseconds)
    last.promote()
    game.go_to(last)
    match.mark_head()


def _setup(record: Record) -> object:
    return record.rule, record.size, record.opening, record.clock, record.setup
