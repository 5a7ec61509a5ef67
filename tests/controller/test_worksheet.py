import pytest

from gomoku_core.coach.puzzles import listed
from gomoku_core.learn.worksheets import RATINGS
from tests.controller.page import Page

TERMS = {"rule": "freestyle", "difficulty": "easy", "themes": [], "count": 6, "seed": 1}


def write(has_answers=False, language="en", page=None, **terms):
    given = {"terms": TERMS | terms, "language": language, "has_answers": has_answers}
    return (page or Page()).call("worksheet.write", **given)


@pytest.mark.parametrize("difficulty", RATINGS)
@pytest.mark.parametrize("rule", ["freestyle", "standard", "renju"])
def test_the_puzzles_fit_the_choices_and_the_easiest_come_first(rule, difficulty):
    sheet = write(rule=rule, difficulty=difficulty)
    puzzles = [listed()[link] for link in sheet["puzzles"]]
    assert (len(set(puzzles)), rule in sheet["rules"]) == (6, True)
    assert all(each.rule == rule and each.rating in RATINGS[difficulty] for each in puzzles)
    assert [each.rating for each in puzzles] == sorted(each.rating for each in puzzles)


def test_each_chosen_theme_gets_its_share_and_another_seed_gives_other_puzzles():
    sheet = write(themes=["five", "block_three"])
    themes = [listed()[link].themes for link in sheet["puzzles"]]
    assert [sum(name in each for each in themes) for name in ("five", "block_three")] == [3, 3]
    assert sheet["puzzles"] != write(themes=["five", "block_three"], seed=2)["puzzles"]


def test_a_theme_with_few_puzzles_at_that_level_is_filled_up_with_its_nearest():
    puzzles = [listed()[link] for link in write(themes=["four_three"], count=12)["puzzles"]]
    every = [p for p in listed().values() if p.rule == "freestyle" and "four_three" in p.themes]
    assert {each.link for each in puzzles} == {each.link for each in every[:12]}


def test_a_theme_with_no_puzzle_at_that_level_is_not_offered_and_does_not_empty_the_sheet():
    sheet = write(difficulty="hard", themes=["five"])
    assert ("five" in sheet["themes"], len(sheet["puzzles"])) == (False, 6)


def test_the_answers_are_for_the_same_puzzles_and_in_the_language_and_on_the_board_in_use():
    page = Page()
    page.prefer(board="paper")
    bare, whole = (write(answers, "cs", page, themes=["five"], count=2) for answers in (0, 1))
    assert bare["puzzles"] == whole["puzzles"]
    assert (bare["html"].count("<use "), whole["html"].count("<use ")) == (2, 4)
    assert "Řešení" in whole["html"]
    assert "Černý" not in whole["html"]
