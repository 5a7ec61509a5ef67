import re

from tests.controller.page import Page
from tests.links import FOUR_THREE, STUDY_SGF


def test_a_study_goes_by_link_to_the_same_place_in_study():
    page = Page().read(STUDY_SGF).do("seek", index=1)
    other = Page(page.send("study_link")["study_link"]["link"])
    assert (other.snapshot["mode"], other.points) == ("study", page.points)
    assert other.snapshot["study"] == page.snapshot["study"]


def test_a_move_taken_back_is_a_variation_but_no_note():
    page = Page("moves=h8")
    assert page.send("study_link")["study_link"] is None
    page.play("i9").do("undo").play("g7")
    assert page.send("study_link")["study_link"]["has_notes"] is False


def test_asking_the_solver_for_a_puzzle_counts_as_help_and_is_barred_against_a_friend():
    page = Page(FOUR_THREE).do("pose")
    assert page.saved["summary"]["is_assisted"]
    assert Page(page.work()["posed"]["link"]).snapshot["puzzle"]["moves"] == 3
    assert Page("id=afar&moves=h8").refusal("pose") == "remote.no_study"


def test_an_animation_has_each_move_of_the_line_wherever_the_cursor_is():
    reply = Page("ab=a1&moves=h8i9g7&at=1").send("pictures", caption="", of_each_move=True)
    assert [picture.count("<circle") for picture in reply["pictures"]] == [1, 2, 3, 4]


def test_a_page_holds_the_answers_that_a_puzzles_link_has_already():
    page = Page(FOUR_THREE).do("pose")
    link = page.work()["posed"]["link"]
    bare = re.sub("&answers=[^&]*", "", link)
    with_answers, without = (page.do("page", puzzles=[each]).work() for each in (link, bare))
    assert with_answers["exported"] == without["exported"]
