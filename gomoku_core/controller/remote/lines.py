"""Comparing our copy of a game with a friend's."""

from gomoku_core.controller.match.match import Match
from gomoku_core.errors import GomokuError
from gomoku_core.game import Game, Node, Record


def news_in(theirs: Game, match: Match) -> list[Node]:
    """What their line adds to ours, which may be nothing. Raises if the two disagree."""
    ours = match.head.node.path()
    is_alike = all(a.action == b.action for a, b in zip(ours, theirs.line, strict=False))
    if _terms(theirs.record) != _terms(match.game.record) or not is_alike:
        raise GomokuError("remote.rewritten")
    news = list(theirs.line[len(ours) :])
    if news and match.head.outcome:
        raise GomokuError("remote.rewritten")
    return news


def catch_up(match: Match, news: list[Node]) -> None:
    """`news` has been checked in the friend's copy, where a forbidden move loses."""
    game, last = match.game, match.head.node
    for node in news:
        assert node.action
        twin = next((child for child in last.children if child.action == node.action), None)
        last = twin or last.add(node.action, node.milliseconds)
    last.promote()
    game.go_to(last)
    match.mark_head()


def _terms(record: Record) -> object:
    return record.rule, record.size, record.opening, record.clock, record.setup
