"""Finds the recap of a finished match, and describes it to the page with any offer of help."""

from gomoku_core.ai.engine import Engine
from gomoku_core.coach.phrases import Phrase
from gomoku_core.coach.recap import Recap, Recapper
from gomoku_core.coach.themes import Theme
from gomoku_core.controller import views
from gomoku_core.controller.match.handicap import HANDICAPS
from gomoku_core.controller.match.match import Match
from gomoku_core.controller.match.setup import setup_of
from gomoku_core.controller.mode import Context
from gomoku_core.controller.overview import describe_theme
from gomoku_core.controller.protocol import learning
from gomoku_core.controller.protocol.snapshots import MatchSetup
from gomoku_core.game import Game
from gomoku_core.game.seats import RATINGS
from gomoku_core.learn import offers
from gomoku_core.learn.course import lesson_on
from gomoku_core.learn.events import Event
from gomoku_core.learn.progress import progress_of
from gomoku_core.learn.strength import rating_of
from gomoku_core.rules import Choice, Color, Opening, Point
from gomoku_core.rules.opening import Stage
from gomoku_core.steps import Steps

_SHOWN_BY_THREAT_MARKS = (Theme.FIVE, Theme.BLOCK_FOUR, Theme.OPEN_FOUR, Theme.BLOCK_THREE)
_OUTCLASSED = 600  # An opponent rated this far above the player is the first thing to change.
_HANDICAP_STEP = 2


def find(engine: Engine, match: Match, reach: int) -> Steps[Recap | None]:
    """For one person, the recap of their own play. For two at one device, that of the loser's."""
    game, outcome = match.game, match.head.outcome
    winner, board = outcome and outcome.winner, game.board
    if not (color := match.own_color or (winner and winner.opponent)):
        return None
    recapper = Recapper(engine, board, color, _opening_moves(game))
    if winner is color:
        return (yield from recapper.best_move())
    if not winner:
        return (yield from recapper.missed_win(reach))
    found = yield from recapper.simplest_error(reach)
    if found or board.outcome():
        return found
    return Recap(len(board.moves) + 1, Phrase("recap.not_lost", color))


def describe(context: Context, found: Recap, may_offer: bool) -> tuple[learning.Recap, list[Event]]:
    """The recap for the page, and the events that it adds to the log."""
    match, now, events = context.match, context.now, []
    game, game_id = match.game, match.game.record.id
    if found.puzzle and found.theme and match.own_color and not match.origin.is_imported:
        events.append(Event(now, "mistake", found.puzzle.link(), found.theme))
    offer = None
    if match.score() == "loss" and match.kind == "versus_ai":
        fitting, logged = _fitting_offers(context, found), context.log.events
        had_offer = any((each.what, each.subject) == ("offered", game_id) for each in logged)
        kind = offers.help_to_offer(logged, game_id, list(fitting), now)
        if kind and (may_offer or had_offer):
            offer = fitting[kind]
            events.append(Event(now, "offered", game_id, kind))
    move = next(iter(game.board.moves[found.number - 1 :]), None)
    is_best = match.own_color is not None and match.score() == "win"
    shown = learning.Recap(
        phrase=views.advice([found.phrase])["phrases"][0],
        number=found.number,
        played=str(move) if isinstance(move, Point) else None,
        retry_ply=None if is_best else _retry_ply(game, found.number, found.phrase.color),
        offer=offer,
    )
    return shown, events


def _fitting_offers(context: Context, error: Recap) -> dict[offers.Help, learning.HelpOffer]:
    """The kinds of help that would change something for this player, the most useful first."""
    match, progress = context.match, progress_of(context.log)
    setup, fitting = setup_of(match), dict[offers.Help, learning.HelpOffer]()
    own, level = setup["levels"]
    theme = error.theme if error.plies <= 2 * (progress.reach + 1) else None
    if theme and not lesson_on(theme).is_done(progress.steps):
        fitting["lesson"] = {"kind": "lesson", "topic": describe_theme(theme), "setup": None}
    if error.theme in _SHOWN_BY_THREAT_MARKS and not context.preferences["shows_threats"]:
        fitting["threats"] = {"kind": "threats", "topic": None, "setup": setup}
    theirs = rating_of(str(level)) or 0
    if lower := [each for each, rating in RATINGS.items() if rating < theirs]:
        easier = min(lower, key=lambda each: abs(RATINGS[each] - progress.best_rating))
        fitting["easier"] = {
            "kind": "easier",
            "topic": None,
            "setup": {**setup, "levels": [own, easier]},
        }
        if theirs > progress.best_rating + _OUTCLASSED:
            fitting = {"easier": fitting["easier"], **fitting}
    stones = min(setup["handicap"] + _HANDICAP_STEP, max(HANDICAPS))
    if setup["opening"] is Opening.FREE and stones > setup["handicap"]:
        uneven: MatchSetup = {**setup, "handicap": stones, "color": Color.BLACK}
        fitting["handicap"] = {"kind": "handicap", "topic": None, "setup": uneven}
    return fitting


def _opening_moves(game: Game) -> int:
    """How many stones were placed under the opening rule, where the players had no free choice."""
    stage, moves = Stage.first(game.record.opening), 0
    for node in game.line[: game.ply]:
        if not stage.step or not isinstance(node.action, Point | Choice):
            break
        stage, moves = stage.after(node.action), moves + bool(node.move)
    return moves


def _retry_ply(game: Game, number: int, color: Color) -> int | None:
    """The last ply, up to the move with that number, at which the player of `color` was to act."""
    plies = [ply for ply, node in enumerate(game.line[: game.ply]) if node.move]
    last = plies[number - 1] if number <= len(plies) else game.ply - 1
    seat = game.stage.seat_with(color)
    return next((ply for ply in range(last, -1, -1) if game.seat_acting_at(ply) == seat), None)
