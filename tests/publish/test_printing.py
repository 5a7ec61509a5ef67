import re

from gomoku_core import Game, Record, Seat, formats
from gomoku_core.ai import Engine
from gomoku_core.coach.puzzles import Puzzle, listed
from gomoku_core.publish import page, posing
from gomoku_core.publish.notation import printed_lines
from gomoku_core.publish.pictures import pictures_of_line
from gomoku_core.steps import finish

STUDY = (
    "(;B[hh]TR[hh]LB[aa:<][ig:好]AR[aa:cc]"
    "(;W[hg]C[Direct](;B[ig])(;B[jj]SQ[jj];W[aa]))(;W[ig](;B[jh])(;B[bb])))"
)


def printed_answer(link):
    posed = finish(posing.pose(Engine(), Puzzle.from_link(link)))
    return posed, page.item_of_puzzle(posed, "en").answer


def marks_in(html):
    return re.findall(r'data-mark="(\w+)"', html)


def test_the_key_gives_every_right_first_move():
    posed, answer = printed_answer("#puzzle=fours&in=2&ab=g8h8i8&aw=a1a3a5&turn=black")
    [other] = {"f8", "j8"} - {str(posed.solution[0])}
    assert f"Also right: {other}<" in answer


def test_a_traps_answer_shows_the_forbidden_point():
    trap = next(each for each in listed().values() if each.kind == "trap")
    posed, answer = printed_answer(trap.link)
    board = posed.puzzle.board
    for point in posed.solution:
        board = board.after(point)
    [block] = (at for at in board.forbidden_points() if board.after("pass").after(at).outcome())
    assert f'data-forbidden="{block}"' in answer


def test_printed_variations_show_where_they_branch():
    lines = printed_lines(formats.read(STUDY)[0], "en")
    assert [" ".join(line.split()) for line in lines] == [
        "1. h8 (△ h8, < a15, a15→c13, 好 i9) 2. h9 [A] (Direct) 3. i9 [B]",
        "[A] Instead of 2. h9: 2. i9 3. j8 [C]",
        "[B] Instead of 3. i9: 3. j6 (□ j6) 4. a15",
        "[C] Instead of 3. j8: 3. b14",
    ]


def test_marks_and_labels_are_drawn_in_print_and_in_pictures():
    [record] = formats.read(STUDY)
    drawn = ["triangle", "label", "arrow", "label"]
    answer = page.item_of_record(record, "en").answer
    assert (marks_in(answer), "&lt;</text>" in answer) == ([*drawn, "square"], True)
    assert list(map(marks_in, pictures_of_line(Game(record)))) == [[], drawn, [], []]


def test_names_in_a_heading_cannot_reorder_each_other():
    record = Record(seats=(Seat(name="Ann\u202e"), Seat(name="שרה")))
    html = page.write_page([page.item_of_record(record, "en")], "", "", "en", "")
    for text in (html, record._repr_svg_()):
        assert "\u2068Ann\u2069 – \u2068שרה\u2069" in text
