"""The AI's turn, as work in slices."""

from gomoku_core.controller.room import Room, Work
from gomoku_core.game import LEVELS, Play
from gomoku_core.game.seats import USUAL_SECONDS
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
    thinking = room.engine.think(room.table.game.board, TIMED_LEVEL, seconds=PONDER_SECONDS)
    yield from quietly(thinking, lambda progress: _note_depth(room, progress.depth))


def accepts_draw(room: Room, seat: int) -> bool:
    """Once the game is well under way, unless it stands better."""
    from gomoku_core.ai.engine import Limit

    game = room.table.game
    board = game.board
    if len(board.stones) < _FEWEST_STONES_TO_DRAW:
        return False
    best = finish(room.engine.analyse(board, Limit(nodes=1000))).variations
    return not best or (best[0].score if game.acting_seat == seat else -best[0].score) <= 50


def _choose(room: Room, seed: int) -> Steps[Play]:
    yield from _warm_up(room)
    from gomoku_core.ai import opponents
    from gomoku_core.ai.engine import Limit

    game, clock = room.table.game, room.table.game.record.clock
    level = game.seat_of(game.actor).level
    seconds: float = room.preferences["seconds"] if level == TIMED_LEVEL else USUAL_SECONDS
    if clock and (left := room.table.time_left(room.now)):
        seconds = min(seconds, clock.allowance(left[game.acting_seat]))
    acting = opponents.act(room.engine, game, level, Limit(seconds), seed)
    return (
        yield from quietly(
            acting,
            lambda _: _note_depth(room, room.engine.progress.depth if room.engine.progress else 0),
        )
    )


def _warm_up(room: Room) -> Work:
    """The first time, the import and the tables each take a slice of their own."""
    engine = room.engine
    yield None
    engine.prepare(room.table.game.board)
    yield None


def _note_depth(room: Room, depth: int) -> None:
    if room.job:
        room.job.depth = depth
