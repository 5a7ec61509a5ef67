"""Turning, shifting and merging the tree on the board."""

from contextlib import suppress
from dataclasses import replace

from gomoku_core.controller.match.match import Match
from gomoku_core.controller.match.parts import IMPORTED
from gomoku_core.controller.match.source import Source, key_of
from gomoku_core.controller.mode import Result
from gomoku_core.controller.modes.study.jobs import Rewritten
from gomoku_core.controller.whole_records import read_whole
from gomoku_core.errors import GomokuError
from gomoku_core.formats.draft import in_game
from gomoku_core.formats.recognition import scan
from gomoku_core.game import Game, Node, Record
from gomoku_core.game.record import new_id
from gomoku_core.steps import Steps, silently
from gomoku_core.study.rewriting import copied, merge_into, require_nodes


def merged(record: Record, stored: str | None, data: bytes) -> Steps[Record]:
    """Merge in a `stored` record, whose source file is `data`, or else every game of `data`."""
    result = yield from copied(record)
    if stored:
        yield from merge_into(result, (yield from read_whole(stored, data)))
        require_nodes(result.root.count_nodes())
        return result
    entries, nodes = (yield from scan(data, record.size)), result.root.count_nodes()
    for index, entry in enumerate(entries):
        try:
            other = (yield from silently(entry.load())).open(record.rule).record
            require_nodes(nodes := nodes + other.root.count_nodes())
            yield from merge_into(result, other)
        except GomokuError as error:
            raise in_game(error, index, entries) from None
        yield index / len(entries)
    return result


def put_on_board(match: Match, rewritten: Rewritten) -> Result:
    """Show the rewritten tree. A game that was played here is left intact, and gets a copy."""
    (record, text, _), old = rewritten, match.game
    record = record if match.origin.is_imported else replace(record, id=new_id(), clock=None)
    game = Game.up_to_fault(record)
    game.go_to(_counterpart(record, match.head.node))
    source = Source(key_of(text.encode()), 0, None) if text else None
    target = Match(game, origin=IMPORTED, source=source)
    game.go_to(_counterpart(record, old.line[-1] if old.line else old.node))
    game.seek(min(old.ply, len(game.line)))
    if match.origin.is_imported:
        match.replace_game(game, source, target.head)
        target = match
    return Result("position", target, source_text=text)


def _counterpart(record: Record, node: Node) -> Node:
    """Find `node` in the rewritten tree by its child indexes, or else its nearest ancestor."""
    found = record.root
    with suppress(IndexError):
        for index in node.route():
            found = found.children[index]
    return found
