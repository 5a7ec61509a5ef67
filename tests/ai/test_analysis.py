from gomoku_core import Point
from gomoku_core.ai.engine import Engine, Limit
from gomoku_core.steps import finish
from tests.pictures import set_up

FOUR_THREE = "e8 f8 g8 h9 h10", "d8"


def test_the_other_lines_are_other_moves_though_one_is_proved_to_win():
    variations = finish(
        Engine().analyse(set_up(*FOUR_THREE), Limit(nodes=5000), count=3)
    ).variations
    assert (str(variations[0].line[0]), variations[0].is_proved) == ("h8", True)
    assert len({variation.line[0] for variation in variations}) == 3


def test_a_move_that_is_left_out_is_not_advised():
    others = Engine().analyse(set_up(*FOUR_THREE), Limit(nodes=5000), without=[Point.parse("h8")])
    [best] = finish(others).variations
    assert str(best.line[0]) != "h8"
