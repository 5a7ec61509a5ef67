"""Finds the themes of a win or of a defence."""

from gomoku_core.coach.phrases import Line, moves_to_win
from gomoku_core.coach.reasons import attack_made, threats_against
from gomoku_core.coach.themes import Theme
from gomoku_core.rules import Board, Point

_FORKS = (Theme.DOUBLE_THREE, Theme.DOUBLE_FOUR, Theme.FOUR_THREE)
_FOURS = ("open_four", "double_four", "four_three", "four")


def themes_of_win(board: Board, line: Line) -> list[Theme]:
    """The themes of `line`, a win for the side to move. The main theme comes first."""
    moves, is_trap = moves_to_win(line), len(line) % 2 == 0
    if len(line) == 1:
        return [Theme.FIVE]
    made, board = [], board.copy()
    for ply, point in enumerate(line[:-1]):
        if ply % 2 == 0:
            made.append(attack_made(board, point))
        board.push(point, strict=False)
    forks = [fork for fork in _FORKS if fork in made]
    if is_trap:
        return [Theme.TRAP, *forks]
    if made[0] == Theme.OPEN_FOUR:
        return [Theme.OPEN_FOUR]
    if moves <= 3 and made[0] in _FORKS:
        return [Theme(made[0])]
    if all(each in _FOURS for each in made):
        return [Theme.FOURS, *forks]
    return [Theme.THREATS, *forks, *([Theme.BUILDING] if made[0] is None else [])]


def themes_of_defence(board: Board, answers: list[Point]) -> list[Theme]:
    """The themes of a defence by any of `answers`. The main theme comes first."""
    faced = {threat.kind for threat in threats_against(board)}
    if "four" in faced:
        return [Theme.BLOCK_FOUR]
    themes = [Theme.BLOCK_THREE if faced else Theme.STOP_FORK]
    made = [attack_made(board, point) for point in answers]
    if made and all(made):
        themes.insert(0, Theme.COUNTER_THREAT if "three" in made else Theme.COUNTER_FOUR)
    return themes
