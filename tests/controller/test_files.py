import pytest

from tests.controller.page import Page
from tests.formats.libraries import bushy_library


def opened(data):
    return Page().read(data)


def test_a_file_opens_for_replay_and_twice_is_one_game():
    first, again, other = (opened(text) for text in ("h8 i9", "h8 i9", "h8 i10"))
    assert (first.snapshot["mode"], first.points) == ("study", ["h8", "i9"])
    assert first.saved == again.saved
    assert first.saved["id"] != other.saved["id"]


def test_a_rule_that_was_guessed_can_be_changed_if_the_game_fits_it():
    page = opened("h4 a1 h5 a3 h7 a5 h8 a7 h9 a9 h6 a11")
    assert page.snapshot["setup"]["rule"] == "standard"
    assert page.refusal("rule", rule="freestyle") == "move.game_over"
    assert page.do("rule", rule="caro").reloaded().snapshot["setup"]["rule"] == "caro"
    assert opened("(;RU[renju];B[hh])").snapshot["study"]["other_rules"] == []


def test_a_bad_file_leaves_the_game_and_offers_its_good_moves():
    page = Page("moves=a1")
    fault = page.call("files.read", data="h8 i9 j10 i9 k11")["fault"]
    assert (fault["refusal"]["code"], fault["refusal"]["where"]) == ("move.occupied", {"move": 4})
    assert (fault["good_moves"], page.points) == (3, ["a1"])
    page.call("files.salvage")
    assert page.export("text") == "h8 i9 j10\n"


def test_a_file_of_many_games_is_listed_and_searched():
    games = "".join(f"(;PB[player {n}]RE[B+];B[hh];W[{'abc'[n % 3]}a])" for n in range(120))
    page = Page("moves=a1")
    listing = page.call("files.read", data=games)["listing"]
    assert (listing["total"], len(listing["games"]), page.points) == (120, 50, ["a1"])
    [found] = page.call("files.search", text="PLAYER 119", most=50)["games"]
    page.call("files.pick", index=found["index"])
    assert (page.points, page.player("black")["name"]) == (["h8", "c15"], "player 119")


def test_reading_shows_progress_and_cancel_lets_the_ai_go_on():
    page = Page("level=1").play("h8")
    page.begin_call("files.read", data=bushy_library(12))
    while not page.reply["call"]["progress"]:
        page.send("resume_call", id=1)
    assert (page.reply["call"]["progress"] < 1, page.job) == (True, None)
    assert (page.do("cancel_call", id=1).job["kind"], page.points) == ("move", ["h8"])


@pytest.mark.parametrize("to", ["sgf", "psq", "text"])
def test_what_is_exported_opens_again(to):
    assert opened(Page("moves=h8i9").export(to)).points == ["h8", "i9"]
