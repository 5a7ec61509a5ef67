import pytest

from tests.controller.page import Page
from tests.links import BEFORE_SIX, BOTH_HAVE_FOURS, DOUBLE_THREE, ONLY_FORBIDDEN, PEOPLE, crowded


def test_a_first_visit_is_black_against_an_easy_ai():
    snapshot = Page().snapshot
    assert snapshot["setup"] == {
        "rule": "freestyle",
        "size": 15,
        "opening": "free",
        "clock": None,
        "handicap": 0,
        "kind": "versus_ai",
        "color": "black",
        "names": ["", ""],
        "levels": [3, 3],
    }
    assert (snapshot["awaiting"], snapshot["actions"]) == ("person", ["hint", "edit"])


def test_moves_are_numbered_and_set_up_stones_are_not():
    page = Page("ab=a1&turn=white")
    page.play("h8 i9")
    assert page.snapshot["stones"] == [
        {"point": "a1", "color": "black", "number": None},
        {"point": "h8", "color": "white", "number": 1},
        {"point": "i9", "color": "black", "number": 2},
    ]
    assert page.snapshot["last"] == {"color": "black", "point": "i9"}


@pytest.mark.parametrize(
    ("link", "point", "code"),
    [
        ("moves=h8", "h8", "move.occupied"),
        ("moves=h8", "p1", "move.off_board"),
        ("moves=h8", "pass", "read.point"),
        (DOUBLE_THREE, "j8", "forbidden.double_three"),
        (BOTH_HAVE_FOURS + "h12", "a5", "move.game_over"),
        ("black=ai", "h8", "move.not_your_turn"),
    ],
)
def test_a_refused_move_names_its_cause(link, point, code):
    assert Page(link).refusal("play", point=point) == code


def test_each_move_keeps_the_time_that_it_took():
    page = Page(PEOPLE)
    page.now = 1500
    page.play("h8")
    page.now = 1600
    page.refusal("play", point="h8")
    page.now = 4000
    page.play("i9")
    assert [node.milliseconds for node in page.record.root.end().path()] == [1500, 2500]


def test_six_in_a_row_follows_the_rule_each_time_it_is_changed():
    page = Page(f"rule=freestyle&{BEFORE_SIX}")
    page.play("h6")
    assert page.winner == "black"

    page.send("link", fragment=f"rule=standard&{BEFORE_SIX}")
    page.play("h6")
    assert page.snapshot["ending"] is None
    [remark] = page.snapshot["advice"]["phrases"]
    assert remark["code"] == "remark.overline"
    assert remark["groups"] == [[f"h{n}" for n in range(4, 10)]]

    page.send("link", fragment=f"rule=renju&{BEFORE_SIX}")
    assert page.refusal("play", point="h6") == "forbidden.overline"


def test_a_blocked_five_in_caro_is_explained():
    page = Page("rule=caro&moves=h4h3h5h9h6a1h7c1h8")
    assert page.said == ["remark.blocked"]


def test_forbidden_points_are_shown_on_blacks_turn_only():
    page = Page(DOUBLE_THREE)
    [marked] = page.snapshot["foul_points"]
    assert (marked["point"], marked["foul"]) == ("j8", "double_three")
    assert marked["phrases"][0]["groups"] == [["h8", "i8", "j8"], ["j8", "j9", "j10"]]
    page.play("a1")
    assert page.snapshot["foul_points"] == []


def test_only_stones_on_the_board_count():
    page = Page("moves=h8a1h9c1h10e1h11")
    page.send("undo")
    page.play("h7 g1")
    assert page.snapshot["ending"] is None
    page.play("h6")
    assert page.snapshot["ending"]["stones"] == ["h6", "h7", "h8", "h9", "h10"]


def test_a_loss_can_be_taken_back_and_turned_into_a_win():
    page = Page(BOTH_HAVE_FOURS)
    page.play("o15 a5")
    assert page.winner == "white"
    page.send("undo")
    page.send("undo")
    page.play("h12")
    assert page.winner == "black"


def test_undo_and_redo_go_all_the_way_and_no_further():
    page = Page(BOTH_HAVE_FOURS + "h12")
    won = page.snapshot
    for _ in range(9):
        page.send("undo")
    assert page.points == []
    assert page.refusal("undo") == "move.nothing_to_undo"
    for _ in range(9):
        page.send("redo")
    assert page.snapshot == won
    assert page.refusal("redo") == "move.nothing_to_redo"


def test_nothing_of_the_last_game_survives_a_new_one():
    page = Page("rule=caro&size=19&moves=h8i9")
    setup = page.snapshot["setup"]
    page.send("new", setup=None)
    assert (page.points, page.snapshot["setup"]) == ([], setup)
    assert page.refusal("undo") == "move.nothing_to_undo"


def test_impossible_terms_are_refused():
    page = Page("moves=h8")
    setup = page.snapshot["setup"] | {"rule": "renju", "size": 19}
    assert page.refusal("new", setup=setup) == "board.renju_size"


def test_the_side_to_move_resigns_and_can_take_it_back():
    page = Page("moves=h8")
    page.send("resign")
    assert page.snapshot["ending"] == {
        "winner": "black",
        "termination": "resignation",
        "stones": [],
    }
    page.send("undo")
    assert (page.points, page.snapshot["ending"]) == (["h8"], None)


@pytest.mark.parametrize("link", ["rule=renju&moves=h8i9", "rule=standard&moves=h8i9g7"])
def test_passing_is_for_renju_after_three_moves(link):
    assert Page(link).refusal("pass") == "move.not_now"


def test_two_passes_draw():
    page = Page("rule=renju&moves=h8i9g7")
    page.send("pass")
    assert page.snapshot["last"] == {"color": "white", "point": None}
    page.send("pass")
    assert page.snapshot["ending"] == {"winner": None, "termination": "two_passes", "stones": []}


def test_black_is_told_to_pass_when_only_forbidden_points_are_left():
    page = Page(ONLY_FORBIDDEN)
    assert (page.said, page.snapshot["prompted"]) == (["remark.must_pass"], ["pass"])
    page.send("pass")
    assert page.said == []
    page.play("d1")
    assert page.snapshot["ending"]["termination"] == "full_board"


def test_a_full_board_is_a_draw_with_nothing_to_explain():
    page = Page(crowded(["h8"]))
    page.play("h8")
    assert (page.winner, page.said) == (None, [])
