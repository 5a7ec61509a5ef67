"""Why a move is worth playing, and the idea behind it that does not give it away."""

from typing import NamedTuple

from gomoku_core.ai import shapes
from gomoku_core.coach.phrases import Phrase, grouped, moves_to_win
from gomoku_core.coach.shapes import Made, made_by, threats
from gomoku_core.rules import Board, Color, Point


class Findings(NamedTuple):
    """What the solver has proved about a position."""

    win: tuple[Point, ...] = ()
    """How the side to move wins."""

    threat: tuple[Point, ...] = ()
    """How the opponent would win, given another move."""


def idea(board: Board, point: Point, findings: Findings) -> Phrase:
    """What to look for, if `point` is the move."""
    color = board.turn
    theirs = [threat for threat in threats(board) if threat.color is not color]
    made = made_by(board, point, color)
    if _count(made, shapes.FIVE):
        return Phrase("idea.five", color)
    if fours := grouped(threat.stones for threat in theirs if threat.kind == "four"):
        return Phrase("idea.stop_four", color, groups=fours)
    if findings.win:
        return Phrase("idea.win", color, moves=moves_to_win(findings.win))
    if theirs:
        return Phrase("idea.stop_three", color, groups=grouped(each.stones for each in theirs))
    if findings.threat:
        return Phrase("idea.stop_win", color)
    own, taken = _weight(made), _weight(made_by(board, point, color.opponent))
    if own < taken:
        return Phrase("idea.hinder", color)
    if not own:
        return Phrase("idea.room", color)
    return Phrase("idea.attack" if made[0].shape >= shapes.THREE else "idea.build", color)


def reasons(board: Board, point: Point, findings: Findings) -> list[Phrase]:
    """What a stone of the side to move does on `point`, the weightiest first."""
    color = board.turn
    made, taken = made_by(board, point, color), made_by(board, point, color.opponent)

    def phrase(code: str, source: list[Made], weakest: int) -> Phrase:
        groups = grouped(each.stones for each in source if each.shape >= weakest)
        return Phrase(f"reason.{code}", color, point, groups=groups)

    if _count(made, shapes.FIVE):
        return [phrase("five", made, shapes.FIVE)]
    said = []
    if _count(taken, shapes.FIVE):
        said.append(phrase("block_four", taken, shapes.FIVE))
    if attack := _attack(made):
        said.append(phrase(attack, made, shapes.THREE))
    if trap := _forbidden_block(board, point):
        said.append(Phrase("reason.trap", color, trap))
    if findings.win[:1] == (point,):
        return [*said, Phrase("reason.win", color, point, moves_to_win(findings.win))]
    if not _count(taken, shapes.FIVE):
        if stopped := _threes_stopped(board, point):
            said.insert(0, Phrase("reason.block_three", color, point, groups=grouped(stopped)))
        elif _attack(taken) in _FORKS:
            said.insert(0, phrase("block_fork", taken, shapes.THREE))
        elif findings.threat and not _count(made, shapes.FOUR):
            said.append(Phrase("reason.resist", color, point))
    if said:
        return said
    quiet = (("build", made), ("hinder", taken))
    said = [phrase(code, source, shapes.BUILD) for code, source in quiet if source]
    return said or [Phrase("reason.room", color, point)]


_FORKS = ("double_four", "four_three", "double_three")


def _attack(made: list[Made]) -> str | None:
    fours, threes = _count(made, shapes.FOUR), _count(made, shapes.THREE)
    if _count(made, shapes.OPEN_FOUR):
        return "open_four"
    if fours:
        return "double_four" if fours > 1 else "four_three" if threes else "four"
    return "double_three" if threes > 1 else "three" if threes else None


def _count(made: list[Made], shape: int) -> int:
    return sum(each.shape == shape for each in made)


def _weight(made: list[Made]) -> int:
    return sum(each.shape for each in made)


def _threes_stopped(board: Board, point: Point) -> set[tuple[Point, ...]]:
    before, after = (
        {each.stones for each in threats(position) if each.color is not board.turn}
        for position in (board, board.after(point))
    )
    return before - after


def _forbidden_block(board: Board, point: Point) -> Point | None:
    """In Renju, where Black would have to block White's four, and may not."""
    after = board.after(point)
    fours = (each for each in threats(after) if each.kind == "four" and each.color is Color.WHITE)
    only_blocks = (four.points[0] for four in fours if len(four.points) == 1)
    return next((at for at in only_blocks if board.turn is Color.WHITE and after.foul(at)), None)
