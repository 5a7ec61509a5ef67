"""Why a point is forbidden, and why one that looks like a double three is not."""

from gomoku_core.coach.phrases import Phrase, grouped
from gomoku_core.rules import Board, Foul, FoulKind, Point
from gomoku_core.rules.fouls import FoulCheck, Three
from gomoku_core.rules.points import DIRECTIONS, Direction
from gomoku_core.rules.winning import Stones, winning_line


def explain_foul(board: Board, point: Point, foul: Foul) -> Phrase:
    check = board.foul_check()
    after = {**board.stones, point: check.color}
    if foul.kind is FoulKind.DOUBLE_FOUR:
        groups = grouped(check.fours(after, point))
    elif foul.kind is FoulKind.DOUBLE_THREE:
        threes = _apparent_threes(check, after, point)
        groups = grouped(three.stones for three in threes if not three.flaw)
    else:
        groups = (foul.stones,)
    return Phrase(f"forbidden.{foul.kind}", check.color, point, groups=groups)


def explain_lookalike(board: Board, point: Point) -> list[Phrase]:
    """Why an empty point that seems to make two threes is allowed. Empty for any other point."""
    check = board.foul_check()
    if not board.rule.has_fouls(check.color):
        return []
    after = {**board.stones, point: check.color}
    threes = _apparent_threes(check, after, point)
    if len(threes) < 2 or board.foul(point) or winning_line(after, point, board.rule):
        return []
    return [
        Phrase("false_three.allowed", check.color, point),
        *(
            Phrase(f"false_three.{three.flaw}", check.color, three.gap, groups=(three.stones,))
            for three in threes
            if three.flaw
        ),
    ]


def lookalikes(board: Board) -> dict[Point, list[Phrase]]:
    suspects = board.foul_check().suspects(board.stones)
    return {point: said for point in suspects if (said := explain_lookalike(board, point))}


def _apparent_threes(check: FoulCheck, stones: Stones, point: Point) -> list[Three]:
    """For each direction, a three through `point` with both ends empty, a real one if any is."""
    apparent = []
    for direction in DIRECTIONS:
        ways = check.threes(stones, point, direction)
        if open_ones := [each for each in ways if _looks_open(stones, check.size, each, direction)]:
            apparent.append(min(open_ones, key=lambda t: (bool(t.flaw), t.flaw == "no_room")))
    return apparent


def _looks_open(stones: Stones, size: int, three: Three, direction: Direction) -> bool:
    ends = three.stones[0].step(direction, -1), three.stones[-1].step(direction)
    return all(end.is_on_board(size) and end not in stones for end in ends)
