import pytest

from gomoku_core import Game, Point
from gomoku_core.rules.symmetry import images
from tests.controller.page import Page
from tests.formats.libraries import bushy_library
from tests.links import PEOPLE

DAY = 86_400_000
LIBRARY = "(;RU[renju];B[hh];W[hg];B[ij]C[see j7]TR[ji]LB[gh:A](;W[gh];B[gi])(;W[ih]C[weak];B[ii]))"


def branches(page):
    return [(each["text"], each["label"]) for each in page.snapshot["study"]["branches"]]


def marks(page):
    return [
        (each["kind"], *each["points"], each["text"]) for each in page.snapshot["study"]["marks"]
    ]


def tree(page):
    rows = page.snapshot["tree"]
    return ["-" * row["depth"] + " ".join(move["text"] for move in row["moves"]) for row in rows]


def sgf(page):
    return page.export("sgf")


@pytest.fixture
def page():
    return Page().read(LIBRARY).chapter().do("seek", index=0)


@pytest.mark.parametrize(
    ("moves", "expected", "triangle"),
    [
        ("h8 h9 i6", [("g8", "A"), ("i8", "")], "j7"),
        ("h8 h9 g6", [("i8", "A"), ("g8", "")], "f7"),
        ("g6 h9 h8", [("i8", "A"), ("g8", "")], "f7"),
    ],
)
def test_a_position_has_the_same_branches_and_notes_however_it_is_reached(
    page, moves, expected, triangle
):
    study = page.play(moves).snapshot["study"]
    assert (branches(page), marks(page)) == (expected, [("triangle", triangle, "")])
    assert [study["comment"], *(each["text"] for each in study["other_comments"])][-1] == "see j7"
    assert {label["point"] for label in page.snapshot["labels"]} == {"g8", "i8"}


def test_following_a_mirrored_line_leaves_no_copy_behind_unless_something_is_added(page):
    before = sgf(page)
    page.play("h8 h9 g6").do("redo redo")
    assert (page.points[3:], "redo" in page.snapshot["actions"]) == (["i8", "i7"], False)
    assert (sgf(page.do("jump", address="3")), page.snapshot["tree_nodes"]) == (before, 8)
    page.do("undo").play("g6 a1").do("jump", address="3")
    assert branches(page) == [("g8", "A"), ("i8", ""), ("o1", "")]


def test_the_tree_indents_alternatives_and_any_move_of_it_can_be_reached(page):
    assert tree(page) == ["h8 h9 i6 g8", "-i8 i7", "g7"]
    page.do("jump", address=page.snapshot["tree"][1]["moves"][1]["address"])
    assert page.points == ["h8", "h9", "i6", "i8", "i7"]
    assert page.refusal("jump", address="4 3:7") == "move.not_now"


def test_a_large_tree_is_folded_away_from_the_cursor():
    page = Page().read(bushy_library(8)).do("seek", index=3)
    moves = [move for row in page.snapshot["tree"] for move in row["moves"]]
    assert (len(moves) < 100, [move["ply"] for move in moves if move["ply"]]) == (
        True,
        [*range(1, 9)],
    )
    assert {move["is_folded"] for move in moves} == {True, False}


def test_many_alternatives_in_a_large_tree_share_a_row():
    lines = (f"(;W[{column}a];B[{column}b]{'(;W[oo])' * 30})" for column in "abcdefghij")
    page = Page().read(f"(;B[hh]{''.join(lines)})").do("jump", address="2 1:3")
    assert tree(page) == ["h8 d15", "-a15 b15 c15 e15 f15 g15 h15 i15 j15", "d14 o1"]


def test_marks_are_drawn_saved_and_cleared_from_either_side(page):
    page.play("h8 h9 i6").do("mark", kind="arrow", points=["h8", "k5"])
    page.do("mark", kind="label", points=["a1"]).do(
        "mark", kind="label", points=["i8"], text=" ]劣 "
    )
    page = page.reloaded().do("undo").play("g6")
    assert marks(page)[1:] == [("arrow", "h8", "e5", ""), ("label", "o1", "B")]
    assert branches(page) == [("i8", "A"), ("g8", "]劣")]
    page.do("mark", kind="triangle", points=["f7"]).do("mark", kind="arrow", points=["h8", "e5"])
    assert marks(page.do("jump", address="3")) == [("label", "a1", "B")]


def test_playing_on_in_a_chapter_leaves_the_chapter_as_it_was(page):
    chapter = page.play("h8").do("back_to_play").saved
    change = page.play("a1").reply["change"]
    assert (chapter["summary"]["is_chapter"], page.saved["summary"]["is_chapter"]) == (True, False)
    assert (change["game"], page.saved["id"] != chapter["id"], page.points) == (
        "new",
        True,
        ["h8", "a1"],
    )


def test_any_move_of_a_chapter_can_be_deleted_and_an_empty_chapter_is_kept(page):
    page.do("seek", index=1).do("delete")
    assert (page.reloaded().snapshot["tree"], page.saved["summary"]["moves"]) == ([], 0)
    assert page.do("restore").snapshot["tree_nodes"] == 8


def test_a_chapter_can_hold_just_the_moves_shown(page):
    assert tree(page.do("seek", index=3).chapter(holds="line")) == ["h8 h9 i6"]


def test_turning_keeps_the_cursor_and_a_played_game_is_turned_in_a_copy(page):
    page.do("seek", index=3).do("transform", transform="mirror").work()
    assert (page.points, page.reply["change"]["game"]) == (["h8", "h9", "g6"], "same")
    played = Page(PEOPLE).play("h8 a1").do("study").do("transform", transform="right")
    assert (played.work()["change"]["game"], played.points) == ("new", ["i8", "b1"])
    played.do("transform", transform="down")
    assert (played.work()["refusal"]["code"], played.points) == ("study.off_board", ["i8", "b1"])


def test_a_merge_can_be_cancelled_refused_or_undone_and_loses_nothing(page):
    before = sgf(page)
    page.do("merge", data=b"h8 i9")
    assert page.refusal("comment", ply=0, text="meanwhile") == "move.not_now"
    page.do("stop").do("merge", data=b"(;B[hh];W[aa])(;B[hh];W[hh])")
    assert (page.work()["refusal"]["where"], sgf(page)) == ({"game": 2, "move": 2}, before)
    page.do("merge", data=b"h8 h9 g6 a1").work()
    assert branches(page.do("seek", index=3))[-1] == ("o1", "")
    page.do("unmerge").work()
    assert sgf(page) == before


def test_a_large_merged_tree_gets_a_file_of_its_own_and_outlasts_a_reload(page):
    library = bushy_library(7)
    other = Page().read(library).do("comment", ply=2, text="edited").saved["record"]
    assert page.do("merge", record=other).work()["refusal"]["code"] == "study.source_missing"
    source = page.do("merge", record=other, data=library).work()["change"]["source_text"].encode()
    page.do("add_line", points=["h8", "h9", "i6", "i8", "i7", "a1"]).do("jump", address="0")
    again = page.do("jump", address="1 0:2").reloaded()
    again.call("files.join_source", data=source)
    assert sgf(again) == sgf(page)
    assert ("C[edited]" in sgf(page), page.snapshot["tree_nodes"]) == (True, 8 + 3279 + 1)


def test_a_study_goes_out_as_sgf_and_comes_back_as_chapters(page):
    text = page.call(
        "notebook.write_chapter", record=page.saved["record"], name="花月", study="Club]"
    )
    study = page.call("notebook.read_study", data=text + "(;B[aa])")
    chapters = study["chapters"]
    assert (study["name"], [each["name"] for each in chapters]) == ("Club]", ["花月", ""])
    assert "Club" not in chapters[0]["record"]
    opened = Page().do("open", stored=chapters[0], left_at=0)
    assert (tree(opened), opened.snapshot["study"]["is_chapter"]) == (tree(page), True)


def test_a_line_and_a_proof_are_added_with_one_press():
    page = Page("ab=g8i8h7h9&aw=a1&turn=black").do("study").do("add_line", points=["a2", "a3"])
    assert (tree(page), len(page.points)) == (["a2 a3"], 5)
    assert page.refusal("add_line", points=["a1"]) == "move.occupied"
    page.do("prove").work()
    assert (page.do("keep_proof").said, page.snapshot["tab"]) == (["proof.added"], "moves")
    ends = [node for node in page.record.root.walk() if not node.children][1:]
    winners = {Game(page.record.with_line(end.path())).outcome().winner for end in ends}
    assert (page.snapshot["mode"], len(ends) > 1, winners) == ("study", True, {"black"})
    assert page.do("seek", index=len(page.snapshot["study"]["rows"])).winner == "black"


def test_studies_are_told_apart_by_id_and_their_chapters_kept_in_order():
    places = [
        ("c", "x", "Same", 2),
        ("b", "y", "Same", 0),
        ("a", "x", "Same", 1),
        ("d", "z", "a", 0),
        ("e", "", "a", 1),  # An earlier release's tab gives its chapters no study id.
        ("f", "", "Third", 0),
        ("g", "", "Fourth", 0),
        ("h", "", "Third", 1),
    ]
    chapters = [dict(zip(("key", "id", "study", "order"), each, strict=True)) for each in places]
    studies = Page().call("notebook.list_studies", chapters=chapters)
    assert ["".join(each["chapters"]) for each in studies] == ["de", "g", "b", "ac", "fh"]
    assert Page().call("notebook.move_up", chapters=[*"abc"], key="c") == [*"acb"]


@pytest.mark.parametrize("way_out", ["leave", "analyse"])
def test_an_empty_chapter_starts_from_the_position_that_is_set_up(way_out):
    page = Page().chapter(holds="nothing")
    chapter = page.saved["id"]
    page.do("edit").do("play", point="c3", color="white").do(way_out)
    assert (page.reply["change"]["game"], page.saved["id"]) == ("same", chapter)
    again = page.reloaded()
    assert (again.points, again.snapshot["study"]["is_chapter"]) == (["c3"], True)


def drill_line(page, answer=None):
    """Plays a line to its end, by the marks that a wrong move brings up if there is no `answer`."""
    while page.settle().snapshot["drill"]["status"] != "done":
        point = answer(page) if answer else page.play("a1").snapshot["labels"][0]["point"]
        page.play(point)


def test_a_drill_plays_the_other_side_in_many_orientations_and_tries_every_line(page):
    page.do("drill", color="black")
    ends = []
    for _ in range(12):
        drill_line(page, lambda page: page.do("hint").snapshot["labels"][0]["point"])
        ends.append(tuple(page.points))
        page.do("next")
    assert ({len(end) for end in ends}, len(set(ends)) > 4) == ({5}, True)
    assert page.do("leave").snapshot["tree_nodes"] == 8


def test_a_missed_position_comes_back_after_a_day_and_then_after_longer():
    page = Page().read("h8 h9 i6 k7").chapter().do("seek", index=2).do("drill", color="white")
    page.settle().play("a1")
    assert (page.snapshot["attempt"], len(page.points)) == ("wrong", 3)
    assert page.reloaded().snapshot["drills"]["due"] == {"black": 0, "white": 0}

    page = page.reloaded(after=DAY).do("transform", transform="turn").settle().do("seek", index=0)
    chapter = {"key": f"{page.saved['id']}+fork", "id": "s", "study": "", "order": 0}
    [study] = page.call("notebook.list_studies", chapters=[chapter])
    assert study["due"] == {chapter["key"]: 1}
    page.do("drill", color="white")
    line = [Point.parse(name) for name in ("h8", "h9", "i6", "k7")]
    turned = (
        [str(at) for at in each] for each in zip(*(images(at, 15) for at in line), strict=True)
    )
    page.play(next(each[3] for each in turned if each[:3] == page.points))
    assert (len(page.points), page.snapshot["drill"]["clean"]) == (4, 1)
    due = [page.reloaded(after=days * DAY).snapshot["drills"]["due"]["white"] for days in (1, 3)]
    assert due == [0, 1]


def test_a_miss_in_a_line_that_has_been_deleted_is_forgotten(page):
    drill_line(page.do("drill", color="white"))
    page = page.reloaded(after=DAY).do("seek", index=3).do("delete").do("seek", index=0)
    assert page.snapshot["drills"]["due"]["white"] == 2
    assert page.do("drill", color="white").do("leave").snapshot["drills"]["due"]["white"] == 1


def test_there_is_no_drill_for_a_colour_with_no_move():
    assert Page().read("h8").refusal("drill", color="white") == "drill.nothing"
