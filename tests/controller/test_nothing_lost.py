from tests.controller.page import Page

WON = "moves=h8a1h9a3h10a5h11a7h12"


def test_a_finished_games_result_stands_and_the_new_line_is_a_new_game():
    page = Page(WON).do("undo")
    won = page.saved
    assert page.play("o15").reply["change"]["game"] == "new"
    assert (won["summary"]["result"], page.saved["summary"]["result"]) == ("black", None)
    assert (page.saved["id"] != won["id"], len(page.points)) == (True, 9)


def test_each_line_keeps_its_review():
    page = Page(WON).do("review")
    page.work()
    grades = [row["grade"] for row in page.snapshot["study"]["rows"]]
    page.do("seek", index=3).play("h10").do("review").work()
    page = page.reloaded().do("seek", index=3)
    assert all(row["grade"] for row in page.snapshot["study"]["rows"])
    assert [row["grade"] for row in page.do("enter", index=0).snapshot["study"]["rows"]] == grades


def test_a_restored_variation_joins_the_one_played_since():
    page = Page("moves=h8h9").do("study").do("seek", index=1).play("k4")
    page.do("comment", ply=2, text="old").play("k5").do("delete").play("k4")
    page.do("comment", ply=2, text="new").play("k6").do("restore")
    _, k4 = page.record.root.children[0].children
    assert (k4.comment, [str(node.action) for node in k4.children]) == ("old\nnew", ["k6", "k5"])


def test_a_game_against_an_unknown_opponent_opens_and_waits():
    page = Page("moves=h8&white=ai&level=bot:ann")
    assert page.work()["refusal"]["code"] == "move.no_opponent"
    page = page.reloaded()
    assert (page.points, page.snapshot["awaiting"]) == (["h8"], "resume")
    assert page.player("white")["level"] == "bot:ann"


def test_stop_leaves_the_lines_and_a_finished_game_explains_itself():
    page = Page("moves=h8h9").do("study analyse")
    while not page.snapshot["study"]["analysis"]["candidates"]:
        page.step()
    assert (len(page.do("stop").snapshot["study"]["analysis"]["candidates"]), page.job) == (3, None)
    assert Page(WON).do("study analyse").said == ["analysis.over"]


def test_the_editors_analyse_analyses():
    assert Page("moves=h8").do("edit analyse").job["kind"] == "analysis"


def test_the_better_move_is_tried_in_place_of_the_bad_one():
    page = Page("moves=h8a1i8a15j8o1c3g8c12k8").do("study review")
    page.work()
    [better] = page.do("seek", index=7).snapshot["labels"]
    stone = page.play(better["point"]).snapshot["stones"][-1]
    assert (stone["color"], stone["number"], "c3" in page.points) == ("black", 7, False)


def test_a_comment_on_an_empty_board_is_worth_keeping():
    page = Page().do("study")
    assert page.saved["summary"] is None
    assert page.do("comment", ply=0, text="plan").saved["summary"]["moves"] == 0


def test_going_from_the_editor_to_play_keeps_the_position():
    page = Page().do("edit").do("play", point="c3", color="white")
    assert (page.snapshot["place"], page.do("back_to_play").points) == ("study", ["c3"])


def test_reviews_are_taken_over_only_from_the_same_game_under_the_same_rule():
    reviewed = Page(WON).do("review").settle()
    again, other = Page(WON).do("study"), Page(f"{WON}&rule=standard").do("study")
    again.do("recall_reviews", stored=reviewed.stored)
    assert again.snapshot["study"]["rows"] == reviewed.reloaded().snapshot["study"]["rows"]
    for page in (again, other):
        assert page.send("recall_reviews", stored=reviewed.stored)["change"] is None
