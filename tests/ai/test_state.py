"""The search's fast position must agree with the plain rules."""

import random

import pytest

from gomoku_core import Board, Color, Rule
from gomoku_core import Position as Setup
from gomoku_core.ai.features import CELL_BYTES
from gomoku_core.ai.fours import VcfSearch
from gomoku_core.ai.lines import BLACK, WHITE, Grid
from gomoku_core.ai.network import Network
from gomoku_core.ai.state import State
from gomoku_core.ai.threats import blocks, cells_in, defences, is_forbidden, open_fours, threats
from gomoku_core.ai.weights import shipped
from gomoku_core.rules.winning import winning_line
from tests.pictures import crowded_board, picture, set_up
from tests.rules.renju_cases import CASES

TERMS = [(rule, size) for rule in Rule for size in rule.sizes]
COLORS = {BLACK: Color.BLACK, WHITE: Color.WHITE}


def five_points(board, color):
    stones = dict(board.stones)
    near = {s.step((x, y)) for s in stones for x in (-1, 0, 1) for y in (-1, 0, 1)} - stones.keys()
    return {
        point
        for point in near
        if point.is_on_board(board.size)
        and winning_line(stones | {point: color}, point, board.rule)
    }


def after(board, point):
    board = board.copy()
    board.push(point)
    return board


@pytest.mark.parametrize(("rule", "size"), TERMS)
def test_after_any_moves_and_undos_it_equals_the_rules_and_a_fresh_one(rule, size):
    rng = random.Random(size)
    grid = Grid(rule, size, max_lines=150)  # So small that the memo is emptied along the way.
    network = Network(grid, shipped(rule))
    board = crowded_board(rng, rule, size, 18, black_share=rng.choice([0.2, 0.8]))
    line = [State.of(grid, board)]
    for _ in range(25):
        if board.moves and (board.outcome() or rng.random() < 0.3):
            board.pop()
            line.pop()
        else:
            point = rng.choice(sorted(board.stones)).step((rng.randint(-1, 1), rng.randint(-1, 1)))
            if board.is_legal(point):
                board.push(point)
                line.append(line[-1].after(grid.cell(point)))

        position, fresh = line[-1], State.of(grid, Board(rule, size, board.position()))
        assert (position.lanes, position.key) == (fresh.lanes, fresh.key)
        assert network.boards(position, b"", b"") == network.boards(fresh, b"", b"")
        assert (COLORS[position.side], position.stone_count()) == (board.turn, len(board.stones))
        for side, color in COLORS.items() if not board.outcome() else ():
            found = set(map(grid.point, cells_in(position.five_points(side))))
            assert found == five_points(board, color)


def test_in_caro6_it_sees_the_overlines_that_win():
    rng, grid, overlines = random.Random(6), Grid(Rule.CARO6, 9), 0
    for _ in range(300):
        board = crowded_board(rng, Rule.CARO6, 9, 24, 0.7)
        found = set(map(grid.point, cells_in(State.of(grid, board).five_points(BLACK))))
        assert found == five_points(board, Color.BLACK)
        overlines += found != five_points(Board(Rule.CARO, 9, board.setup), Color.BLACK)
    assert overlines > 5


@pytest.mark.parametrize("name", CASES)
def test_it_knows_each_kind_of_forbidden_move(name):
    expected, drawing = CASES[name]
    board, marks = picture(drawing)
    grid = Grid(Rule.RENJU, 15)
    assert is_forbidden(State.of(grid, board), grid.cell(marks["*"]), BLACK) == bool(expected)


@pytest.mark.parametrize(
    ("rule", "side"), [(Rule.RENJU, BLACK), (Rule.OMOK, BLACK), (Rule.OMOK, WHITE)]
)
def test_it_forbids_the_same_points_as_the_rules(rule, side):
    rng, grid, fouls = random.Random(4), Grid(rule, 15), 0
    for _ in range(150):
        board = crowded_board(rng, rule, 15, rng.randint(12, 28), abs(side - 0.85), spread=4)
        position = State.of(grid, board)
        found = [cell for cell in position.empty_cells() if is_forbidden(position, cell, side)]
        assert set(map(grid.point, found)) == set(board.forbidden_points(COLORS[side]))
        fouls += len(found)
    assert fouls > 200


@pytest.mark.parametrize("rule", Rule)
def test_the_blocks_are_all_the_moves_that_stop_a_five(rule):
    size = rule.sizes[0]
    rng, grid, checked = random.Random(5), Grid(rule, size), 0
    while checked < 12:
        board = crowded_board(rng, rule, size, 20, rng.choice([0.25, 0.75]))
        position = State.of(grid, board)
        fives = position.five_points(1 - position.side)
        if fives and not position.five_points(position.side):
            stops = {
                point
                for point in board.legal_points()
                if not after_cell(position, point).five_points(1 - position.side)
            }
            assert set(map(grid.point, blocks(position, fives))) == stops
            checked += 1


def after_cell(position, point):
    return position.after(position.grid.cell(point))


def test_in_caro_a_four_can_be_stopped_beyond_its_five_point():
    grid = Grid(Rule.CARO, 15)
    position = State.of(grid, set_up("e8 f8 g8 h8", "d8", "caro", "white"))
    stops = blocks(position, position.five_points(BLACK))
    assert {str(grid.point(cell)) for cell in stops} == {"i8", "j8"}


@pytest.mark.parametrize("rule", [rule for rule in Rule if rule is not Rule.RENJU])
def test_no_defence_to_an_open_three_is_left_out(rule):
    rng, grid, checked = random.Random(6), Grid(rule, 11), 0
    while checked < 30:
        position = State.of(grid, crowded_board(rng, rule, 11, 14, rng.choice([0.3, 0.7])))
        attacker = 1 - position.side
        targets = open_fours(position, attacker, threats(position, attacker))
        if targets and not position.five_points(BLACK) and not position.five_points(WHITE):
            offered = set(cells_in(defences(position, targets)))
            for cell in set(position.empty_cells()) - offered:
                defended = position.after(cell)
                assert open_fours(defended, attacker, threats(defended, attacker))
            checked += 1


@pytest.mark.parametrize("rule", Rule)
def test_an_open_four_cannot_be_stopped_under_the_plain_rules(rule):
    size = rule.sizes[0]
    rng, grid, checked = random.Random(7), Grid(rule, size), 0
    while checked < 4:
        board = crowded_board(rng, rule, size, 12, rng.choice([0.3, 0.7]))
        position = State.of(grid, board)
        if position.five_points(BLACK) or position.five_points(WHITE):
            continue
        for cell in open_fours(position, position.side, threats(position, position.side))[:1]:
            assert VcfSearch(grid).plies_to_win(position, threats(position, position.side)) == 3
            attacked = after(board, grid.point(cell))
            for reply in attacked.legal_points():
                assert five_points(after(attacked, reply), board.turn)
            checked += 1


def test_a_key_tells_whose_turn_it_is():
    grid = Grid(Rule.FREESTYLE, 15)
    black, white = (State.of(grid, Board(setup=Setup.of(["h8"], [], turn))) for turn in Color)
    assert black.key != white.key == black.after_pass().key


@pytest.mark.parametrize("carry", [1, -1])
def test_a_channel_that_spills_over_the_last_cell_is_cut_off(carry):
    grid = Grid(Rule.FREESTYLE, 15)
    network = Network(grid, shipped(grid.rule))
    position = State.of(grid, Board()).after(112)
    sums = bytes(grid.area)
    expected = network.boards(position, sums, sums)
    position.features += carry << 8 * CELL_BYTES * grid.area
    assert network.boards(position, sums, sums) == expected
