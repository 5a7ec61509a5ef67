import pytest

from tests.controller.page import Page
from tests.links import BLUNDERS, PEOPLE


def line(page):
    return " ".join(row["text"] for row in page.snapshot["study"]["rows"])


def main_line(page):
    return " ".join(map(str, page.record.main_line()))


@pytest.fixture
def page():
    """A game played here, with the cursor in a variation."""
    page = Page(PEOPLE).play("h8 i9 j10").do("study")
    return page.do("seek", index=1).play("g7 g8")


def test_another_move_makes_a_variation_and_loses_nothing(page):
    assert (line(page), main_line(page)) == ("h8 g7 g8", "h8 i9 j10")
    page.do("seek", index=1)
    assert [branch["text"] for branch in page.snapshot["study"]["branches"]] == ["i9", "g7"]
    assert line(page.do("enter", index=0)) == "h8 i9 j10"


def test_a_comment_names_a_variation_though_the_cursor_has_moved_on(page):
    page.do("seek", index=1).do("comment", ply=2, text="<b>稳健</b>\r\nand more")
    assert page.reloaded().snapshot["study"]["branches"][1]["comment"] == "<b>稳健</b>"


def test_a_variation_is_promoted_deleted_and_restored(page):
    assert main_line(page.do("promote")) == "h8 g7 g8"
    assert (line(page.do("delete")), page.snapshot["study"]["ply"]) == ("h8 i9 j10", 1)
    assert line(page.do("restore")) == "h8 g7 g8"


def test_the_game_as_played_cannot_be_deleted_and_goes_on_afterwards(page):
    page.do("seek", index=1).do("enter", index=0).do("redo")
    assert page.refusal("delete") == "move.not_now"
    page.play("a1 a2").do("back_to_play")
    assert (page.points, page.saved["summary"]["moves"]) == (["h8", "i9", "j10"], 3)


def test_the_ai_keeps_still_in_a_replay():
    page = Page("level=1").play("h8").do("study")
    assert (page.job, page.snapshot["awaiting"]) == (None, "person")


def test_play_from_here_is_a_new_game_against_the_ai(page):
    page.prefer(level=7)
    change = page.do("play_on").reply["change"]
    assert (change["game"], page.snapshot["mode"], main_line(page)) == ("new", "play", "h8 g7 g8")
    assert (page.player("white")["player"], page.player("black")["level"]) == ("human", 7)
    assert page.saved["summary"]["is_assisted"]


def test_the_editor_sets_up_any_stones_and_survives_a_reload():
    page = Page("moves=h8").do("edit")
    for point, color in [
        ("a1", "white"),
        ("a2", "white"),
        ("a3", "black"),
        ("a3", "black"),
        ("h8", None),
    ]:
        page.do("play", point=point, color=color)
    page = page.do("turn", color="white").reloaded()
    assert (page.snapshot["mode"], page.points, page.snapshot["turn"]) == (
        "edit",
        ["a1", "a2"],
        "white",
    )
    assert page.reloaded().do("leave").points == ["a1", "a2"]
    assert Page("moves=h8").do("edit leave").snapshot["last"]["point"] == "h8"
    page.do("play_on").play("a3")
    assert (page.snapshot["awaiting"], page.snapshot["stones"][-1]["color"]) == ("ai", "white")


def test_a_review_fills_in_while_the_cursor_moves_and_is_saved():
    page = Page(BLUNDERS).do("review")
    while not page.step()["change"]:
        pass
    page.do("seek", index=11)
    assert (page.job["kind"], page.snapshot["study"]["rows"][0]["grade"]) == ("review", None)
    page.work()
    page = page.reloaded()
    judgement = page.snapshot["study"]["judgement"]
    assert (judgement["grade"], "review" in page.snapshot["actions"]) == ("losing", False)
    assert judgement["punishment"]["phrases"][-1]["code"] == "reason.win"
    page.do("retry")
    assert (len(page.points), page.player("black")["player"]) == (10, "human")


def test_a_review_can_be_cancelled_and_taken_up():
    page = Page(BLUNDERS).do("review")
    while not page.step()["change"]:
        pass
    assert page.do("stop").job is None
    page.do("review").work()
    assert all(row["grade"] for row in page.snapshot["study"]["rows"])


def test_analysis_gives_three_lines_and_follows_the_cursor():
    page = Page("moves=h8i9i7g9").do("study analyse")
    while page.snapshot["study"]["analysis"]["depth"] < 3:
        page.step()
    candidates = page.snapshot["study"]["analysis"]["candidates"]
    chances = [candidate["chance"] for candidate in candidates]
    assert len({candidate["line"][0]["point"] for candidate in candidates}) == 3
    assert chances == sorted(chances, reverse=True)
    assert (page.do("undo").snapshot["study"]["analysis"]["depth"], page.job["kind"]) == (
        0,
        "analysis",
    )
    assert page.do("stop").job is None


@pytest.mark.parametrize("defences", ["", "h6 h7 h10 h11 f8 g8 j8 k8 a2 a3 a4"])
def test_a_forced_win_is_played_out_against_any_defence(defences):
    page = Page("ab=g8i8h7h9&aw=a1&turn=black").do("study prove")
    page.work()
    tries = iter(defences.split())
    while not page.snapshot["ending"]:
        assert page.said[-1] == "proof.win"
        point = next((each for each in tries if each not in page.points), None)
        (page.play(point) if point else page.do("next")).work()
    assert page.winner == "black"
    assert (len(page.do("leave").points), page.record.root.children) == (5, [])


def test_no_forced_win_is_said_plainly():
    page = Page("moves=a1o15").do("study prove")
    page.work()
    assert page.said == ["proof.none"]


def test_a_pass_is_offered_only_where_it_is_allowed():
    offered = [
        "pass" in Page(f"rule=renju&moves={moves}").do("study").snapshot["actions"]
        for moves in ("h8", "h8h9h10")
    ]
    assert offered == [False, True]
