"""Starting a drill, and jumping to one of the book's openings."""

from typing import Any

from gomoku_core.controller.match.match import Match
from gomoku_core.controller.match.parts import IMPORTED
from gomoku_core.controller.mode import MOVED, Context, Mode, Result
from gomoku_core.controller.modes.study.protocol import Drills
from gomoku_core.controller.modes.study.variations import Variations
from gomoku_core.errors import GomokuError
from gomoku_core.game import Game, Record
from gomoku_core.learn.events import Event
from gomoku_core.rules import Color, Point, Rule
from gomoku_core.study.drill import Drill, color_of, due_cards
from gomoku_core.study.notes import Notes


def drills(context: Context, notes: Notes) -> Drills | None:
    game = context.match.game
    if not context.match.origin.is_imported or not game.record.root.children:
        return None
    cards = due_cards(context.log, context.now).get(game.record.id, [])
    due = {color: sum(color_of(card) is color for card in cards) for color in Color}
    return {"is_from_here": game.ply > 0 and _goes_on(notes), "due": due}


def drill(context: Context, color: Color, previous_mode: Mode[Any]) -> Result:
    """Start a drill at the cursor, or at the root if the tree has no moves after the cursor."""
    game, record = context.match.game, context.match.game.record
    if not context.match.is_whole:
        raise GomokuError("study.still_reading")
    start = game.node if _goes_on(Notes(game)) else record.root
    due = due_cards(context.log, context.now).get(record.id, [])
    session = Drill(record, start, Color(color), due, context.seed + context.now)
    if not session.has_questions():
        raise GomokuError("drill.nothing")
    dropped = [Event(context.now, "dropped", card) for card in session.stale]
    return Result(mode="drill", argument=(session, previous_mode), events=dropped)


def browse(variations: Variations, rule: Rule, names: list[str]) -> Result:
    """Show an opening: in the tree on the board if that is a study that fits, or on a new board."""
    match, fresh, points = variations.match, Game(Record(rule)), list(map(Point.parse, names))
    for point in points:
        fresh.play(point)
    record = match.game.record
    terms = [(each.rule, each.size, each.setup, each.opening) for each in (record, fresh.record)]
    if match.origin.is_imported and terms[0] == terms[1]:
        variations.visit(points)
        return MOVED
    scratch = Match(Game(Record(rule)), origin=IMPORTED)
    Variations(scratch).visit(points)
    return Result("position", scratch)


def _goes_on(notes: Notes) -> bool:
    return any(each.node.move for each in notes.continuations)
