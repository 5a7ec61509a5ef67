import pytest

from tests.controller.page import Page

FOUR_THREE = "ab=e8f8g8h9h10&aw=d8c2c3c4&turn=black"
PUZZLE = f"#puzzle=fours&in=3&{FOUR_THREE}"


def test_a_hint_gives_the_idea_and_only_then_the_move():
    page = Page(FOUR_THREE).do("hint")
    page.work()
    assert (page.said, page.snapshot["advice"]["point"]) == (["idea.win"], None)
    assert page.do("hint").snapshot["advice"]["point"] == "h8"
    assert page.play("h8").said == []


def test_a_hint_in_a_lost_game_says_so_and_then_gives_the_longest_defence():
    page = Page("ab=a1a3o1o3o15&aw=g8h8i8h7h9&turn=black").do("hint").settle()
    assert page.said == ["lost.two_threats"]
    assert page.do("hint").said == ["lost.two_threats", "reason.hold_out"]


def test_a_win_outside_a_puzzles_task_counts_neither_for_nor_against():
    page = Page("puzzle=35").play("o1").settle()
    assert (page.snapshot["attempt"], page.events) == ("slow", {})


def test_threats_are_marked_only_when_asked_for():
    page = Page(FOUR_THREE)
    assert page.snapshot["threats"] == []
    page.prefer(shows_threats=True)
    assert [each["stones"] for each in page.snapshot["threats"]] == [["c2", "c3", "c4"]]


def test_a_false_double_three_is_explained_before_and_after_it_is_played():
    page = Page("rule=renju&ab=g8i8h7h9&aw=e8k8&turn=black")
    assert [(each["point"], each["foul"]) for each in page.snapshot["foul_points"]] == [
        ("h8", None)
    ]
    assert page.play("h8").said == ["false_three.allowed", "false_three.no_room"]


def test_a_renju_opening_is_named():
    assert Page("rule=renju&moves=h8g8g9").snapshot["opening_name"] == "d4"


def test_a_puzzle_is_solved_against_the_ais_defence_and_leaves_the_game_alone():
    page = Page("moves=a1").do("link", fragment=PUZZLE)
    page.play("h8").work()
    assert (page.snapshot["last"]["point"], page.snapshot["puzzle"]["status"]) == ("i8", "right")
    page.play("h7").work()
    page.play("h6" if "h11" in page.points else "h11").work()
    assert page.snapshot["puzzle"]["status"] == "solved"
    assert page.do("back_to_play").points == ["a1"]


def test_a_wrong_try_is_refuted_on_the_board_and_can_be_taken_back():
    page = Page().do("link", fragment=PUZZLE)
    page.play("o15").work()
    assert (page.snapshot["puzzle"]["status"], page.said) == ("wrong", ["try.loses"])
    assert (page.settle().winner, page.snapshot["attempt"]) == ("white", "wrong")
    assert page.refusal("play", point="e8") == "move.occupied"
    assert (page.do("undo").snapshot["puzzle"]["status"], len(page.points)) == ("trying", 9)


def test_a_new_try_replaces_a_failed_one_even_during_its_refutation():
    page = Page().do("link", fragment=PUZZLE)
    page.play("o15").work()
    page.step()
    page.play("h8").settle()
    assert (page.snapshot["puzzle"]["status"], page.points[9:]) == ("right", ["h8", "i8"])


@pytest.mark.parametrize(("point", "code"), [("h7", "reason.block_three"), ("o15", "try.loses")])
def test_a_defence_marks_the_three_whether_it_is_blocked_or_missed(point, code):
    page = Page("puzzle=defence&ab=a1a3&aw=h8h9h10&turn=black").play(point).settle()
    [phrase] = page.snapshot["advice"]["phrases"]
    assert (phrase["code"], phrase["groups"]) == (code, [["h8", "h9", "h10"]])


def test_a_puzzle_has_a_link_and_survives_a_reload():
    page = Page().do("link", fragment="#puzzle=7")
    assert (page.snapshot["link"], page.reloaded().points) == ("#puzzle=7", page.points)


def test_a_move_is_not_shown_before_it_is_checked():
    page = Page("rule=renju&ab=f8g8g9h8i7j7&aw=g10h7j6j8j9&turn=white").do("hint hint")
    shown = set()
    while page.job:
        page.step()
        shown.add((page.snapshot["advice"] or {}).get("point"))
    assert shown == {None, "i8"}
