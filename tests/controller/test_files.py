import pytest

from tests.controller.page import Page
from tests.formats.libraries import bushy_library


def opened(data, page=None):
    page = page or Page()
    page.do("read", data=data if isinstance(data, bytes) else data.encode()).work()
    return page


def exported(page, to):
    return page.do("export", format=to).work()["exported"]["text"]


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
    page = opened("h8 i9 j10 i9 k11", Page("moves=a1"))
    refusal, moves = page.reply["refusal"], page.reply["salvageable_moves"]
    assert (refusal["code"], refusal["where"], moves, page.points) == (
        "move.occupied",
        {"move": 4},
        3,
        ["a1"],
    )
    assert exported(page.do("salvage"), "text") == "h8 i9 j10\n"


def test_a_file_of_many_games_is_listed_and_searched():
    games = "".join(f"(;PB[player {n}]RE[B+];B[hh];W[{'abc'[n % 3]}a])" for n in range(120))
    page = opened(games, Page("moves=a1"))
    listing = page.reply["listing"]
    assert (listing["total"], len(listing["games"]), page.points) == (120, 50, ["a1"])
    [found] = page.do("search", text="PLAYER 119", most=50).work()["listing"]["games"]
    page.do("pick", index=found["index"]).work()
    assert (page.points, page.holder("black")["name"]) == (["h8", "c15"], "player 119")


def test_reading_shows_progress_and_cancel_lets_the_ai_go_on():
    page = Page("level=1").play("h8").do("read", data=bushy_library(12))
    while not page.job["progress"]:
        page.step()
    assert page.job["progress"] < 1
    assert (page.do("cancel").job["kind"], page.points) == ("move", ["h8"])


@pytest.mark.parametrize("to", ["sgf", "psq", "text"])
def test_what_is_exported_opens_again(to):
    assert opened(exported(Page("moves=h8i9"), to)).points == ["h8", "i9"]
