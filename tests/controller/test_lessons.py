import pytest

from gomoku_core.learn.course import course, steps_left
from gomoku_core.learn.events import Event
from gomoku_core.messages import catalogue
from tests.controller.page import Page


def status(page):
    return page.snapshot["lesson"]["status"]


def follow_hints(page):
    """In a puzzle or a lesson, up to its end."""
    while page.snapshot["awaiting"] == "person":
        page.do("hint hint").settle()
        assert set(page.said) <= catalogue("en").keys()
        page.play(page.snapshot["advice"]["point"]).settle()
    return page


def test_the_whole_course_can_be_done_by_its_hints():
    page = Page("lesson=1")
    for _ in range(sum(lesson.length for lesson in course())):
        task = page.settle().snapshot["lesson"]["task"]
        if task == "choose" and status(page.play("black").settle()) == "wrong":
            page.do("undo").play("white").settle()
        assert status(follow_hints(page)) == ("solved" if task else "trying"), page.snapshot["link"]
        assert set(page.said) <= catalogue("en").keys()
        page.do("next")
    assert page.snapshot["lesson"]["is_last"]
    assert all(row["done"] == row["steps"] for row in page.overview["lessons"])
    assert (page.overview["next_set"], page.overview["puzzle_rating"]) == ("rated", None)


def test_a_wrong_try_gets_the_teachers_words_and_its_refutation_is_played():
    page = Page("lesson=6&step=2")
    before = page.points
    page.play("g5").work()
    assert (page.snapshot["attempt"], len(page.points)) == ("wrong", len(before) + 1)
    assert page.snapshot["lesson"]["reply"] == "course.which_end.2.g5"
    assert page.settle().winner == "white"
    assert (page.do("undo").points, page.snapshot["lesson"]["reply"]) == (before, None)


@pytest.mark.parametrize("step", range(2, 7))
def test_the_first_lesson_says_only_that_a_wrong_try_is_not_five(step):
    page = Page(f"lesson=1&step={step}")
    for point in ("h2", "a1", "i9"):
        page.play(point).work()
        assert page.said[0].startswith("try.not.five."), point


def test_a_hint_in_the_lesson_on_fours_does_not_speak_of_the_three_that_it_also_makes():
    assert Page("lesson=2&step=4").do("hint hint").settle().said == ["reason.block_four"]


def test_the_right_point_just_after_a_wrong_one_is_the_next_try():
    page = Page("lesson=1&step=2").play("a1").settle()
    assert "g5" in page.points  # White has blocked there.
    assert (status(page.play("g5").settle()), "a1" in page.points) == ("solved", False)
    assert page.snapshot["lesson"]["reply"] == "course.five.2.g5"


def test_back_takes_a_try_back_before_it_leaves_the_step():
    page = Page("lesson=1&step=2").play("a1").settle()
    assert [page.do("previous").snapshot["lesson"]["step"] for _ in range(2)] == [2, 1]


def test_taking_a_try_back_stops_its_refutation():
    page = Page("lesson=6&step=2")
    page.play("g5").work()
    page.step()
    assert len(page.do("undo").settle().points) == 10


def test_a_skipped_exercise_is_not_done_and_the_lesson_opens_there():
    page = Page("lesson=1").do("next next")
    page.play("e7").settle()
    assert page.snapshot["lesson"]["done"] == [True, False, True, False, False, False]
    again = page.reloaded()
    assert again.snapshot["lesson"]["step"] == 3
    assert again.do("link", fragment="#lesson=1").snapshot["lesson"]["step"] == 2


def test_a_forbidden_point_is_hidden_until_it_is_found():
    page = Page("lesson=22&step=2")
    assert page.snapshot["foul_points"] == []
    assert page.play("f11").settle().said == ["false_three.no_room"]
    page.play("l5").settle()
    assert (status(page), "l5" in page.points) == ("solved", False)
    assert {each["point"]: each["foul"] for each in page.snapshot["foul_points"]}["l5"]


def test_white_sees_the_crosses_in_a_lesson_on_traps():
    assert [each["point"] for each in Page("lesson=23&step=2").snapshot["foul_points"]] == ["h8"]


def test_a_demonstration_plays_itself_takes_no_stone_and_can_be_seen_again():
    page = Page("lesson=1")
    assert page.refusal("play", point="a1") == "move.not_now"
    assert page.settle().winner == "black"
    assert len(page.do("replay").points) == 8


@pytest.mark.parametrize("link", ["lesson=0", "lesson=x", "lesson=1&step=0", "lesson=1&step=99"])
def test_a_link_to_no_lesson_says_so(link):
    assert Page().refusal("link", fragment=link) == "read.lesson"


def test_the_step_that_completes_a_chapter_has_its_moment_once_and_the_path_moves_on():
    *earlier, last = steps_left(1, [])
    done = [Event(0, "step", name) for name in earlier]
    page = Page().do("recall", has_more=False, events={e.key: e.stored() for e in done})
    assert page.overview["current_lesson"] == 6
    link = "#lesson={}&step={}".format(*last.split("."))
    assert page.do("link", fragment=link).snapshot["cue"] is None
    assert follow_hints(page).snapshot["cue"] == "chapter"
    assert page.overview["current_lesson"] == 7
    assert follow_hints(page.do("link", fragment=link)).snapshot["cue"] == "solved"
