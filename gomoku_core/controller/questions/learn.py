"""The player's progress, and the choice of the next puzzle.

`utc_offset` is the player's time zone in minutes east, from which today's date follows.
"""

from datetime import UTC, date, datetime, timedelta

from gomoku_core.coach.puzzles import Puzzle
from gomoku_core.coach.themes import Theme
from gomoku_core.controller import views
from gomoku_core.controller.overview import overview
from gomoku_core.controller.protocol.learning import Overview
from gomoku_core.controller.protocol.snapshots import Thumbnail
from gomoku_core.controller.state import State
from gomoku_core.learn import training
from gomoku_core.learn.course import course
from gomoku_core.learn.progress import progress_of
from gomoku_core.rules import Board
from gomoku_core.steps import Steps


def progress(state: State, utc_offset: int) -> Overview:
    return overview(state.context, _today(state, utc_offset))


def thumbnails(state: State) -> Steps[dict[str, Thumbnail]]:
    """A position for each lesson, by its title, and for each kind and theme, by its set's name."""
    boards = dict[str, Board]()
    for lesson in course():
        step = lesson.step(1)
        boards[lesson.key] = board = step.board
        for point in step.demonstration:
            board.push(point, strict=False)
        yield None
    used = set[str]()
    for name in (*training.KIND_SETS, *map(training.theme_set, Theme)):
        unused = (each for each in training.members(name) if each.link not in used)
        used.add(link := min(unused, key=lambda each: each.stones).link)
        boards[name] = Puzzle.from_link(link).board
        yield None
    return {name: views.thumbnail(board) for name, board in boards.items()}


def next_puzzle(state: State, set: str, after: str | None, utc_offset: int) -> bool:
    """Open a puzzle of the set other than the one with the link `after`. False if none is left."""
    link: str | None
    if set == "daily":
        link = training.daily(_today(state, utc_offset)).link
    else:
        known = progress_of(state.context.log)
        rules = training.known_rules(known, state.match.game.record.rule)
        link = training.next_puzzle(known, set, after, rules, state.context.now)
    if link:
        state.open_mode(training.with_set(link, set))
    return link is not None


def _today(state: State, utc_offset: int) -> date:
    now = datetime.fromtimestamp(state.context.now // 1000, UTC)
    return (now + timedelta(minutes=utc_offset)).date()
