"""The ways out of the position at the cursor: into a drill, or to one of the book's openings."""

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


def drill(context: Context, color: Color, way_back: Mode[Any]) -> Result:
    """From the cursor, or from the start where the tree ends there."""
    game, record = context.match.game, context.match.game.record
    if not context.match.is_whole:
        raise GomokuError("study.still_reading")
    start = game.node if _goes_on(Notes(game)) else record.root
    due = due_cards(context.log, context.now).get(record.id, [])
    sitting = Drill(record, start, Color(color), due, context.seed + context.now)
    if not sitting.has_questions():
        raise GomokuError("drill.nothing")
    dropped = [Event(context.now, "dropped", card) for card in sitting.stale]
    return Result(mode="drill", argument=(sitting, way_back), events=dropped)


def browse(variations: Variations, rule: Rule, names: list[str]) -> Result:
    """In the tree on the board, if that is no game played here and can hold the opening."""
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
