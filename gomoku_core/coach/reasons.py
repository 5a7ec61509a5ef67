"""Why a move is worth playing, and the idea behind it that does not give it away."""

from typing import NamedTuple

from gomoku_core.ai import shapes
from gomoku_core.coach.phrases import Group, Line, Phrase, grouped, moves_to_win
from gomoku_core.coach.shapes import Made, Threat, made_by, threats
from gomoku_core.rules import Board, Color, Move, Point
from gomoku_core.rules.points import DIRECTIONS

_FORKS = ("double_four", "four_three", "double_three")


class Findings(NamedTuple):
    """What the solver has proved about a position."""

    win: Line = ()
    """How the side to move wins."""

    threat: Line = ()
    """How the opponent would win, given another move."""

    loss: Line = ()
    """If every move loses: how the opponent wins against the move that holds out longest."""


def idea(board: Board, point: Point, findings: Findings) -> Phrase:
    """What to look for, if `point` is the move."""
    color, theirs = board.turn, threats_against(board)
    made = made_by(board, point, color)
    if findings.loss:
        return _why_lost(board, findings.loss)
    if _count(made, shapes.FIVE):
        return Phrase("idea.five", color)
    if fours := _stones(theirs, "four"):
        return Phrase("idea.stop_four", color, groups=fours)
    if findings.win:
        return Phrase("idea.win", color, moves=moves_to_win(findings.win))
    if theirs:
        return Phrase("idea.stop_three", color, groups=_stones(theirs, "three"))
    if findings.threat:
        return Phrase("idea.stop_win", color)
    own, taken = _weight(made), _weight(made_by(board, point, color.opponent))
    if own < taken:
        return Phrase("idea.hinder", color)
    if not own:
        return Phrase("idea.room", color)
    return Phrase("idea.attack" if made[0].shape >= shapes.THREE else "idea.build", color)


def first_step(board: Board, point: Point) -> Phrase:
    """What to look for, if `point` starts a win that is too long for the player to see."""
    color, theirs, attack = board.turn, threats_against(board), attack_made(board, point) or ""
    if "four" in attack and theirs and not _stones(theirs, "four"):
        return Phrase("idea.four_first", color, groups=_stones(theirs, "three"))
    if theirs:
        return idea(board, point, Findings())
    return Phrase("idea.attack" if attack else "idea.prepare", color)


def reasons(board: Board, point: Point, findings: Findings) -> list[Phrase]:
    """What a stone of the side to move does on `point`, the most important first."""
    color = board.turn
    made, taken = made_by(board, point, color), made_by(board, point, color.opponent)

    def phrase(code: str, source: list[Made], weakest: int) -> Phrase:
        groups = grouped(each.stones for each in source if each.shape >= weakest)
        return Phrase(f"reason.{code}", color, point, groups=groups)

    if _count(made, shapes.FIVE):
        return [phrase("five", made, shapes.FIVE)]
    if findings.loss:
        return [_why_lost(board, findings.loss), Phrase("reason.hold_out", color, point)]
    stopped = threats_against(board) - threats_against(board.after(point), color)
    said = []
    if fours := _stones(stopped, "four"):
        said.append(Phrase("reason.block_four", color, point, groups=fours))
    if attack := _attack(made):
        said.append(phrase(attack, made, shapes.THREE))
    if trap := _forbidden_block(board.after(point)):
        said.append(Phrase("reason.trap", color, trap))
    if findings.win[:1] == (point,):
        return [*said, Phrase("reason.win", color, point, moves_to_win(findings.win))]
    if not fours:
        if threes := _stones(stopped, "three"):
            said.insert(0, Phrase("reason.block_three", color, point, groups=threes))
        elif _attack(taken) in _FORKS:
            said.insert(0, phrase("block_fork", taken, shapes.THREE))
        elif findings.threat and not _count(made, shapes.FOUR):
            said.append(Phrase("reason.resist", color, point))
    if said:
        return said
    quiet = (("build", made), ("hinder", taken))
    said = [phrase(code, source, shapes.BUILD) for code, source in quiet if source]
    return said or [Phrase("reason.room", color, point)]


def attack_made(board: Board, point: Point) -> str | None:
    """The name of the threat that the side to move would make on `point`, such as `four_three`."""
    return _attack(made_by(board, point, board.turn))


def threats_against(board: Board, color: Color | None = None) -> set[Threat]:
    """The fours and open threes that `color` faces, by default the side to move."""
    found = (each for each in threats(board) if each.color is not (color or board.turn))
    return {each._replace(points=()) for each in found}


def ignores_a_threat(board: Board, move: Move) -> bool:
    """Whether one stone could have blocked every three and four, and `move` left one standing."""
    faced, after = threats_against(board), board.after(move)
    is_four = any(each.kind == "four" for each in threats_against(after))
    is_left = bool(faced & threats_against(after, board.turn))
    return is_left and not is_four and _one_stone_stops(board, sorted(faced))


def _why_lost(board: Board, line: Line) -> Phrase:
    color = board.turn
    theirs = [each for each in threats(board) if each.color is not color]
    fours = [each for each in theirs if each.kind == "four"]
    if block := _forbidden_block(board):
        return Phrase("lost.forbidden_block", color, block, groups=_stones(fours, "four"))
    if len(fours) == 1 and len(line) == 1:
        return Phrase("lost.open_four", color, groups=(fours[0].stones,))
    if len(theirs) > 1 and not _one_stone_stops(board, theirs):
        return Phrase("lost.two_threats", color, groups=grouped(each.stones for each in theirs))
    return Phrase("lost.by_force", color, moves=moves_to_win(line))


def _one_stone_stops(board: Board, theirs: list[Threat]) -> bool:
    near = {
        stone.step(way, distance)
        for stone in theirs[0].stones
        for way in DIRECTIONS
        for distance in (-2, -1, 1, 2)
    }
    stops = (point for point in near if board.is_legal(point))
    return any(not threats_against(board.after(point), board.turn) for point in stops)


def _stones(found: list[Threat] | set[Threat], kind: str) -> tuple[Group, ...]:
    return grouped(each.stones for each in found if each.kind == kind)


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


def _forbidden_block(board: Board) -> Point | None:
    """The only block of a four that the side to move faces, if that point is forbidden to it."""
    fours = (
        each for each in threats(board) if each.kind == "four" and each.color is not board.turn
    )
    only_blocks = (four.points[0] for four in fours if len(four.points) == 1)
    return next((at for at in only_blocks if board.foul(at, board.turn)), None)
