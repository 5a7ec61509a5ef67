from tests.controller.page import Page
from tests.links import PEOPLE


def thumbnail(page):
    stored = {name: page.saved[name] for name in ("record", "state")}
    return Page().call("games.thumbnail", stored=stored)


def test_a_games_small_board_shows_where_play_stands_and_not_where_it_was_studied():
    page = Page(PEOPLE).play("h8 i9 j10").do("go", place="study").do("seek", index=1).play("a1")
    assert thumbnail(page) == {"size": 15, "black": ["h8", "j10"], "white": ["i9"], "played": None}


def test_a_chapters_small_board_shows_its_main_line():
    page = Page().chapter().play("h8 i9").do("seek", index=0)
    assert (thumbnail(page)["black"], thumbnail(page)["white"]) == (["h8"], ["i9"])


def test_a_damaged_game_has_no_small_board():
    assert Page().call("games.thumbnail", stored={"record": "{", "state": ""}) is None


def test_a_game_is_blank_only_if_it_holds_no_move_and_no_note():
    def is_blank(page):
        return page.saved["summary"]["is_blank"]

    assert is_blank(Page().start("link"))
    assert not is_blank(Page(PEOPLE).play("h8"))
    assert not is_blank(Page(PEOPLE).play("h8").do("undo"))
    assert not is_blank(Page("ab=h8&turn=white&black=human&white=human"))
    assert not is_blank(Page().chapter())
    assert not is_blank(Page(PEOPLE).do("go", place="study").play("h8"))


def test_the_end_of_a_game_is_cued_as_the_people_here_feel_it():
    assert Page(PEOPLE).play("h8").snapshot["cue"] is None
    assert Page(PEOPLE).play("a1 b1 a2 b2 a3 b3 a4 b4 a5").snapshot["cue"] == "win"
    assert Page("level=1").play("h8").do("resign").snapshot["cue"] == "loss"
