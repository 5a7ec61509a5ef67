"""Why a Renju point is forbidden, and why one that looks like a double three is not."""

from gomoku_core.coach.phrases import Phrase, grouped
from gomoku_core.rules import Board, Color, Foul, FoulKind, Point, Rule, renju
from gomoku_core.rules.points import DIRECTIONS, Direction
from gomoku_core.rules.winning import Stones, winning_line


def explain_foul(board: Board, point: Point, foul: Foul) -> Phrase:
    after = {**board.stones, point: Color.BLACK}
    if foul.kind is FoulKind.DOUBLE_FOUR:
        groups = grouped(renju.fours(after, board.size, point))
    elif foul.kind is FoulKind.DOUBLE_THREE:
        threes = _apparent_threes(after, board.size, point)
        groups = grouped(three.stones for three in threes if not three.flaw)
    else:
        groups = (foul.stones,)
    return Phrase(f"forbidden.{foul.kind}", Color.BLACK, point, groups=groups)


def explain_lookalike(board: Board, point: Point) -> list[Phrase]:
    """Why an empty point that seems to make two threes is allowed. Empty for any other point."""
    if board.rule is not Rule.RENJU:
        return []
    after = {**board.stones, point: Color.BLACK}
    threes = _apparent_threes(after, board.size, point)
    if len(threes) < 2 or board.foul(point) or winning_line(after, point, board.rule):
        return []
    return [
        Phrase("false_three.allowed", Color.BLACK, point),
        *(
            Phrase(f"false_three.{three.flaw}", Color.BLACK, three.gap, groups=(three.stones,))
            for three in threes
            if three.flaw
        ),
    ]


def lookalikes(board: Board) -> dict[Point, list[Phrase]]:
    suspects = renju.suspects(board.stones, board.size) if board.rule is Rule.RENJU else []
    return {point: said for point in suspects if (said := explain_lookalike(board, point))}


def _apparent_threes(stones: Stones, size: int, point: Point) -> list[renju.Three]:
    """For each direction, a three through `point` with both ends empty, a real one if any is."""
    apparent = []
    for direction in DIRECTIONS:
        ways = renju.threes(stones, size, point, direction)
        if open_ones := [three for three in ways if _looks_open(stones, size, three, direction)]:
            apparent.append(min(open_ones, key=lambda t: (bool(t.flaw), t.flaw == "no_room")))
    return apparent


def _looks_open(stones: Stones, size: int, three: renju.Three, direction: Direction) -> bool:
    ends = three.stones[0].step(direction, -1), three.stones[-1].step(direction)
    return all(end.is_on_board(size) and end not in stones for end in ends)
