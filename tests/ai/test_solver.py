"""The solver's claims are checked against searches that try every move."""

import random
from collections import Counter
from itertools import islice

import pytest

from gomoku_core import Point, Rule, Termination
from gomoku_core.ai import bench, solve
from gomoku_core.ai.engine import Engine
from gomoku_core.ai.fours import VcfSearch
from gomoku_core.ai.lines import Grid
from gomoku_core.ai.network import Network
from gomoku_core.ai.proof_search import ProofSearch
from gomoku_core.ai.proofs import refuting_cells
from gomoku_core.ai.state import State
from gomoku_core.ai.threats import cells_in, four_points, is_legal, legal_cells, threats
from gomoku_core.ai.weights import shipped
from gomoku_core.steps import finish
from tests.pictures import crowded_board, played, set_up


def random_boards(rule, seed, stones=(10, 20)):
    rng = random.Random(seed)
    while True:
        yield crowded_board(rng, rule, rule.sizes[0], rng.randint(*stones), rng.uniform(0.35, 0.65))


def assert_line_wins(board, line):
    end = board.copy()
    for point in line:
        end.push(point, strict=False)
    assert end.outcome().winner is board.turn


def wins_by_fours(position):
    """Tries every legal move for both sides, and knows nothing but where a five can be made."""
    side = position.side
    if position.five_points(side):
        return True
    for cell in legal_cells(position):
        attacked = position.after(cell)
        if attacked.five_points(side) and not attacked.five_points(1 - side):
            replies = map(attacked.after, legal_cells(attacked))
            if all(map(wins_by_fours, replies)):
                return True
    return False


def follows_to_a_win(position, winning_moves, extra):
    """Plays a win found in `position`, but with a defender's stone on `extra`."""
    spoiled = position.after_pass().after(extra)

    def wins(known, real):
        side = real.side
        if real.five_points(side):
            return True
        cell = winning_moves.get(known.key)
        if cell is None or not real.is_empty(cell) or not is_legal(real, cell):
            return False
        known, real = known.after(cell), real.after(cell)
        near = cells_in(real.grid.influence_masks[cell])
        replies = [reply for reply in near if real.is_empty(reply) and is_legal(real, reply)]
        return (
            real.five_points(side)
            and not real.five_points(1 - side)
            and all(wins(known.after(reply), real.after(reply)) for reply in replies)
        )

    return wins(position, spoiled)


@pytest.mark.parametrize("rule", Rule)
def test_wins_by_fours_are_exactly_those_that_brute_force_finds(rule):
    grid, seen = Grid(rule, rule.sizes[0]), {"win": 0, "none": 0}
    for board in random_boards(rule, seed=1):
        status, line = solve(board, "vcf", seconds=600)
        if len(line) not in (1, 3):
            assert (status == "win") == wins_by_fours(State.of(grid, board))
            seen[status] += 1
        if line:
            assert_line_wins(board, line)
        if seen["win"] >= 6 and seen["none"] >= 6:
            break


@pytest.mark.parametrize("rule", Rule)
def test_a_stone_that_is_not_a_spoiler_leaves_the_win_as_it_is(rule):
    grid, checked = Grid(rule, rule.sizes[0]), 0
    for board in random_boards(rule, seed=2, stones=(14, 24)):
        position, vcf = State.of(grid, board), VcfSearch(grid)
        if position.five_points(0) or position.five_points(1):
            continue
        if vcf.plies_to_win(position, threats(position, position.side)) > 3:
            mask = refuting_cells(position, vcf.winning_moves)
            for extra in set(position.empty_cells()) - set(cells_in(mask)):
                assert follows_to_a_win(position, vcf.winning_moves, extra)
            if (checked := checked + 1) == 5:
                break


@pytest.mark.parametrize("rule", Rule)
def test_a_win_by_threats_holds_against_every_first_defence(rule):
    grid, checked = Grid(rule, rule.sizes[0]), 0
    network = Network(grid, shipped(rule))

    def proved(search, position, max_steps):
        for _ in zip(range(max_steps), search.run(position), strict=False):
            pass
        return search.winning_line(position)

    for board in random_boards(rule, seed=3, stones=(8, 14)):
        root = State.of(grid, board)
        search = ProofSearch(network, VcfSearch(grid), root.side)
        line = proved(search, root, 60)
        if line and solve(board, "vcf", seconds=600).status == "none":
            assert_line_wins(board, map(grid.point, line))
            attacked = root.after(line[0])
            for defence in legal_cells(attacked):
                assert proved(search, attacked.after(defence), 50_000)
            if (checked := checked + 1) == 4:
                break


def test_a_counter_four_breaks_a_four_three():
    black, white = "e8 f8 g8 h9 h10", "d8"
    assert solve(set_up(black, white), "vcf").line[0] == (7, 7)
    assert solve(set_up(black, f"{white} i9 i10 i11 i12"), "vcf").status == "none"
    assert solve(set_up(f"{black} i12", f"{white} i9 i10 i11"), "vcf").status == "none"


def test_black_cannot_win_by_a_forbidden_double_four():
    stones = "e8 f8 g8 h5 h6 h7", "d8 h4"
    assert solve(set_up(*stones, "standard"), "vcf").status == "win"
    assert solve(set_up(*stones, "renju"), "vcf").status == "none"


def test_white_wins_where_the_block_is_forbidden():
    board = set_up("h8 f6 f7 h7 g2 g8", "g6 g5 g4", "renju", "white")
    status, line = solve(board, "vcf")
    assert (status, " ".join(map(str, line))) == ("win", "g3 g7")
    for point in line:
        board.push(point, strict=False)
    assert board.outcome().termination is Termination.FORBIDDEN_MOVE


@pytest.mark.parametrize("turn", ["black", "white"])
def test_under_omok_either_side_wins_where_the_block_is_a_double_three(turn):
    own, theirs = "g6 g5 g4", "h8 f6 f7 h7 g2 g8"
    stones = (own, theirs) if turn == "black" else (theirs, own)
    assert solve(set_up(*stones, "standard", turn), "vcf").status == "none"
    board = set_up(*stones, "omok", turn)
    line = solve(board, "vcf").line
    assert " ".join(map(str, line)) == "g3 g7"
    assert_line_wins(board, line)


def test_under_omok_a_double_four_wins_and_a_double_three_does_not():
    assert solve(set_up("e8 f8 g8 h5 h6 h7", "d8 h4", "omok", "black"), "vcf").status == "win"
    for rule, status in ("standard", "win"), ("omok", "none"):
        board = set_up("g8 h8 i9 i10", "a1 a2", rule, "black")
        assert finish(Engine().proof(board, board.turn, plies=5).run(10**6)).status == status


def test_a_double_three_wins_by_threats_but_not_by_fours():
    board = set_up("g8 h8 i9 i10", "a1 a2")
    assert solve(board, "vcf").status == "none"
    assert_line_wins(board, solve(board, "vct", seconds=600).line)


def test_none_is_said_only_when_the_search_is_complete():
    assert solve(played("h8 h9"), "vct", seconds=600).status == "none"
    assert solve(played(bench.POSITIONS[-1]), "vct", seconds=0).status == "unknown"
    assert solve(played("h8 a1 h9 a2 h10 a3 h11 a4 h12")).status == "none"


def wins_within(position, moves):
    """Tries every move near a stone for the attacker, and every reply."""
    side = position.side
    if position.five_points(side) or moves == 1:
        return bool(position.five_points(side))
    for cell in cells_in(four_points(position, side)) if moves == 2 else shaped(position, side):
        attacked = position.after(cell)
        if is_legal(position, cell) and not attacked.five_points(1 - side):
            replies = sorted(legal_cells(attacked), key=threats(attacked, side).__getitem__)
            if all(wins_within(attacked.after(reply), moves - 1) for reply in reversed(replies)):
                return True
    return False


def shaped(position, side):
    return [cell for cell, made in enumerate(position.shape_sums(side)) if made]


@pytest.mark.parametrize("rule", [rule for rule in Rule if rule is not Rule.RENJU])
def test_wins_in_three_are_exactly_those_that_brute_force_finds(rule):
    engine, seen = Engine(), Counter()
    for board in islice(random_boards(rule, seed=4, stones=(8, 16)), 150):
        line = finish(engine.proof(board, board.turn, plies=5).run(10**6)).line
        root = State.of(Grid.of(board), board)
        if not root.five_points(1 - root.side):
            assert bool(line) == wins_within(root, 3)
            seen[len(line)] += 1
    assert set(seen) == {0, 1, 3, 5}


def test_a_proof_is_replayed_only_where_the_extra_stone_does_not_spoil_it():
    board = set_up("a1 a15", "g8 h8 i9 i10")
    threat = Engine().threat(board)
    assert finish(threat.run(10_000)).status == "win"
    assert finish(threat.survives(Point.parse("o1")))
    assert not finish(threat.survives(Point.parse("i8")))
