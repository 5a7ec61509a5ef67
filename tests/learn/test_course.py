import pytest

from gomoku_core.coach.themes import Theme
from gomoku_core.learn.course import Lesson, Note, course, lesson_on
from gomoku_core.messages import LANGUAGES
from tools.coaching.lessons import check

EXERCISE = """(;SZ[9]GN[Fours]AB[ce][de][ee][fe]AW[be][dd][ef]PL[B]
C[task: {task}
claim: {claim}
Make five.]{tries})"""


@pytest.mark.parametrize("lesson", course(), ids=lambda lesson: lesson.name)
def test_every_claim_and_every_answer_is_proved(lesson):
    assert list(check(lesson)) == []


@pytest.mark.parametrize("lesson", course(), ids=lambda lesson: lesson.name)
def test_a_lesson_has_three_to_six_sparse_exercises_and_both_languages(lesson):
    steps = [lesson.step(number) for number in range(1, lesson.length + 1)]
    assert 3 <= sum(bool(step.note.task) for step in steps) <= 6
    assert max(len(step.board.stones) for step in steps) <= 17
    notes = (
        Note.of(node.comment) for step in steps for node in step.record.root.walk() if node.comment
    )
    for words in (lesson.title, *(note.words for note in notes)):
        assert words["en"] != words["zh"] or words["en"] == "Swap2"
        assert 0 < len(words["en"]) <= 160


def test_lessons_are_numbered_in_order_and_every_theme_has_one():
    assert len(course()) >= 25  # Links and progress name the released ones.
    assert [lesson.number for lesson in course()] == list(range(1, len(course()) + 1))
    assert {lesson_on(theme).chapter for theme in Theme} == {1, 2, 3, 4}


def test_a_comment_in_one_language_serves_all():
    assert Note.of("Look\n again.\ntask: fours 2").words == dict.fromkeys(LANGUAGES, "Look again.")
    assert Note.of("zh：连五\r\nTask: fours 1\r\n") == (
        dict.fromkeys(LANGUAGES, "连五"),
        ["fours", "1"],
        [],
    )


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
    (path := tmp_path / "mine.sgf").write_text(EXERCISE.format(task=task, claim=claim, tries=tries))
    assert [fault in found for found in check(Lesson(path))] == ([True] if fault else [])
