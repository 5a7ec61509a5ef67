"""The replies that Yixin-Board adds to the protocol.

It sends the row first, so the engine sees the board mirrored. Only points that are named for
people, such as `h8`, need to be mirrored back.
"""

from collections.abc import Iterator, Sequence

from gomoku_core.ai.engine import Variation
from gomoku_core.ai.scores import WIN, WON
from gomoku_core.rules import Board, Point

LIMITS = ("MESSAGE INFO MAX_THREAD_NUM 1", "MESSAGE INFO MAX_HASH_SIZE 17")


def forbidden(board: Board) -> str:
    points = board.forbidden_points(board.turn)
    places = (f"{point.column:02}{board.size - 1 - point.row:02}" for point in points)
    return f"FORBID {''.join(places)}."


def ranking(variations: list[Variation], depth: int, size: int) -> Iterator[str]:
    for rank, (score, line, _) in enumerate(variations, start=1):
        names = _names(line, size)
        yield f"MESSAGE ({rank}) Depth {depth} | Eval {write_score(score)} | {names}"


def defences(threat: Sequence[Point], holding: Sequence[Point], size: int) -> Iterator[str]:
    if threat:
        yield f"MESSAGE Threat: {_names(threat, size)}"
        yield f"MESSAGE Defences not proved to lose: {_names(holding, size) or 'none'}"
    else:
        yield "MESSAGE No threat was proved."


def _names(points: Sequence[Point], size: int) -> str:
    return " ".join(str(Point(size - 1 - at.row, size - 1 - at.column)) for at in points)


def write_score(score: int) -> str:
    return f"{'+' if score > 0 else '-'}M{WIN - abs(score)}" if abs(score) > WON else str(score)
