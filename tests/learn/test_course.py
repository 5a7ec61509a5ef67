import pytest

from gomoku_core.coach.themes import Theme
from gomoku_core.learn.course import Lesson, course, lesson_on
from gomoku_core.messages import catalogue, word
from tools.coaching.lessons import check

EXERCISE = """(;SZ[9]GN[Fours]AB[ce][de][ee][fe]AW[be][dd][ef]PL[B]
C[task: {task}
Claim：{claim}
en: Make five. zh: 连五。]{tries})"""


@pytest.mark.parametrize("lesson", course(), ids=lambda lesson: lesson.name)
def test_every_claim_and_every_answer_is_proved(lesson):
    assert list(check(lesson)) == []


@pytest.mark.parametrize("lesson", course(), ids=lambda lesson: lesson.name)
def test_a_lesson_has_three_to_six_sparse_exercises_and_short_words_for_each_part(lesson):
    steps = [lesson.step(number) for number in range(1, lesson.length + 1)]
    assert 3 <= sum(bool(step.task) for step in steps) <= 6
    assert max(len(step.board.stones) for step in steps) <= 17
    keys = {lesson.key, *(step.key for step in steps)} | {
        step.reply_key(node.move, is_solved=node in step.answers)
        for step in steps
        for node in step.record.root.children
        if step.task
    }
    words = {key: word(key) for key in catalogue("en") if f"{key}.".startswith(f"{lesson.key}.")}
    assert words.keys() == keys
    assert max(map(len, words.values())) <= 160


def test_lessons_are_numbered_in_order_and_every_theme_has_one():
    assert len(course()) >= 25  # Links and progress name the released ones.
    assert [lesson.number for lesson in course()] == list(range(1, len(course()) + 1))
    assert {lesson_on(theme).chapter for theme in Theme} == {1, 2, 3, 4}


@pytest.mark.parametrize(
    ("task", "claim", "tries", "fault"),
    [
        ("fours 1", "black has four", "(;B[ge])", None),
        ("fours 1", "white has four", "(;B[ge])", "false claim: white has four"),
        ("fours 1", "black has four", "", "the answers are: g5"),
        (
            "fours 1",
            "black has four",
            "(;B[ge]C[claim: makes three])",
            "false claim: g5 makes three",
        ),
        ("fours 1", "black has four", "(;B[ge])(;B[ge]BM[1])", "g5 is marked as bad, and is not"),
        ("fours 1", "black is very happy", "(;B[ge])", "no such claim"),
        ("dance", "black has four", "(;B[ge])", "not a task"),
    ],
)
def test_the_checker_names_what_a_teacher_got_wrong(tmp_path, task, claim, tries, fault):
    (path := tmp_path / "mine.sgf").write_text(
        EXERCISE.format(task=task, claim=claim, tries=tries), "utf-8"
    )
    assert [fault in found for found in check(Lesson(path))] == ([True] if fault else [])
