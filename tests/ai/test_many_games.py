import pytest

from gomoku_core import Point
from gomoku_core.ai import Progress
from gomoku_core.ai.engine import Engine
from tests.pictures import set_up
from tools.stress.ai_games import FAULTS, faults, play


def test_a_short_run_of_games_under_every_rule_breaks_none_and_makes_sense():
    counts = play(18, seed=1, games_per_board=4)
    assert counts["five"] + counts["full_board"] == 18
    assert [counts[fault] for fault in FAULTS] == [0] * len(FAULTS)


@pytest.mark.parametrize(
    ("black", "white", "move", "depth", "score", "fault"),
    [
        ("h8", "h9", "a1", 0, 0, 0),
        ("h8", "h9", "a1", 4, -29_990, 1),
        ("a1 a2 a3", "h9", "a4", 4, 0, 2),
        ("a1", "h8 h9 h10", "a2", 4, 0, 3),
        ("h8 h9 h10", "a1", "i9", 4, 29_990, 4),
    ],
)
def test_each_senseless_move_would_be_counted(black, white, move, depth, score, fault):
    engine, point = Engine(), Point.parse(move)
    engine.progress = Progress(depth, 0, point, score)
    assert list(faults(engine, set_up(black, white), point, level=6)) == [FAULTS[fault]]
