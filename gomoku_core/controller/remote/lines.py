"""Comparing our copy of a game with a friend's."""

from gomoku_core.controller.table import Table
from gomoku_core.errors import GomokuError
from gomoku_core.game import Game, Node, Record


def news_in(theirs: Game, table: Table) -> list[Node]:
    """What their line adds to ours, which may be nothing. Raises if the two disagree."""
    ours = table.head.node.path()
    is_alike = all(a.action == b.action for a, b in zip(ours, theirs.line, strict=False))
    if _terms(theirs.record) != _terms(table.game.record) or not is_alike:
        raise GomokuError("remote.rewritten")
    news = list(theirs.line[len(ours) :])
    if news and table.head.outcome:
        raise GomokuError("remote.rewritten")
    return news


def catch_up(table: Table, news: list[Node]) -> None:
    """`news` has been checked in the friend's copy, where a forbidden move loses."""
    game, last = table.game, table.head.node
    for node in news:
        assert node.action
        twin = next((child for child in last.children if child.action == node.action), None)
        last = twin or last.add(node.action, node.milliseconds)
    last.promote()
    game.go_to(last)
    table.mark_head()


def _terms(record: Record) -> object:
    return record.rule, record.size, record.opening, record.clock, record.setup
