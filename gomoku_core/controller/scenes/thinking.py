"""The AI's turn, as work in slices."""

from random import Random

from gomoku_core.controller.room import Room, Work
from gomoku_core.game import LEVELS, Play
from gomoku_core.steps import Steps, finish, quietly

SHORTEST_REPLY_MS = 450
"""A stone that lands at once is hard to tell from one's own."""

TIMED_LEVEL = LEVELS[-1]
"""The one level that thinks by the clock, and that builds on its earlier searches."""

PONDER_SECONDS = 60
"""So that a game left open does not drain the battery."""

_FEWEST_STONES_TO_DRAW = 30


def take_turn(room: Room, began: int) -> Work:
    table, job = room.table, room.job
    assert job
    play = yield from _choose(room, room.seed + job.id)
    # The pause is a courtesy, and the clock does not run through it.
    table.stopwatch.set_running(False, room.now)
    yield from wait_a_moment(room, began)
    table.act(play, table.stopwatch.read(room.now))
    room.change()


def wait_a_moment(room: Room, began: int) -> Work:
    """Holds a reply back until it can be told from the move, made at `began`, that it answers."""
    assert room.job
    room.job.due = began + SHORTEST_REPLY_MS
    yield None


def ponder(room: Room) -> Work:
    yield from _warm_up(room)
    thinking = room.analyst.think(room.table.game.board, TIMED_LEVEL, seconds=PONDER_SECONDS)
    yield from quietly(thinking, lambda progress: _note_depth(room, progress.depth))


def accepts_draw(room: Room, seat: int) -> bool:
    """Once the game is well under way, unless it stands better."""
    game = room.table.game
    board = game.board
    if len(board.stones) < _FEWEST_STONES_TO_DRAW:
        return False
    best = finish(room.analyst.analyse(board, nodes=1000))
    return not best or (best[0].score if game.acting_seat == seat else -best[0].score) <= 50


def _choose(room: Room, seed: int) -> Steps[Play]:
    yield from _warm_up(room)
    from gomoku_core.ai.levels import TIME_CAP  # Not sooner: it brings the engine with it.

    game, clock = room.table.game, room.table.game.record.clock
    level = game.seat_of(game.actor).level
    seconds: float = room.preferences["seconds"] if level == TIMED_LEVEL else TIME_CAP
    if clock and (left := room.table.time_left(room.now)):
        seconds = min(seconds, clock.allowance(left[game.acting_seat]))
    if game.stage.step:
        from gomoku_core.ai.swap import Negotiator

        return (yield from Negotiator(room.analyst, Random(seed), seconds).act(game, level))
    thinking = room.analyst.think(game.board, level, seed, seconds)
    return (yield from quietly(thinking, lambda progress: _note_depth(room, progress.depth)))


def _warm_up(room: Room) -> Work:
    """The first time, the import and the tables each take a slice of their own."""
    analyst = room.analyst
    yield None
    analyst.prepare(room.table.game.board)
    yield None


def _note_depth(room: Room, depth: int) -> None:
    if room.job:
        room.job.depth = depth
