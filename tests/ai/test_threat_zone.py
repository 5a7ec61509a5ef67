"""The shortcuts of the searches for short wins agree with the plain searches."""

from random import Random

import pytest

from gomoku_core import Board, Point
from gomoku_core.ai.fours import BoundedVcfSearch
from gomoku_core.ai.lines import Grid
from gomoku_core.ai.short_wins import ShortVcfSearch
from gomoku_core.ai.state import State
from gomoku_core.ai.threat_zone import threat_zone
from gomoku_core.ai.threats import QUIET, THREE, legal_cells, threats

RULES = ["freestyle", "standard", "renju", "omok"]


def quiet_positions(rule, count):
    """Random crowded positions in which neither side has a four."""
    rng, grid = Random(rule), Grid.of(Board(rule))
    while count:
        board = Board(rule)
        for _ in range(rng.randint(14, 36)):
            if board.is_legal(point := Point(rng.randint(4, 11), rng.randint(4, 11))):
                board.push(point)
        root = State.of(grid, board)
        if not (board.outcome() or root.five_points(0) or root.five_points(1)):
            count -= 1
            yield root


def wins(search_type, root, plies):
    search = search_type(root, root.side, 10_000, plies)
    return search.plies_to_win(root, threats(root, root.side)) > 0


@pytest.mark.parametrize("rule", RULES)
def test_no_stone_outside_the_zone_makes_a_three_or_a_win_by_fours(rule):
    left_out = 0
    for root in quiet_positions(rule, 25):
        zone, made = threat_zone(root, 9), threats(root, root.side)
        for cell in legal_cells(root):
            if not zone >> 8 * cell & 255:
                left_out += made[cell] > QUIET
                assert made[cell] < THREE
                assert not wins(BoundedVcfSearch, root.after(cell).after_pass(), 9)
    assert left_out > 100


@pytest.mark.parametrize("rule", RULES)
def test_pruning_the_last_plies_loses_no_win(rule):
    results = [
        (wins(ShortVcfSearch, root, plies), wins(BoundedVcfSearch, root, plies))
        for root in quiet_positions(rule, 150)
        for plies in range(2, 8)
    ]
    assert set(results) == {(True, True), (False, False)}
