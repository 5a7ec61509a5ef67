import pytest

from gomoku_core import Game, formats
from gomoku_core.ai.engine import Engine
from gomoku_core.game.seats import ADAPTIVE
from tests.controller.page import Page


def lose(page, *help_taken):
    page.play("h8").let_ai_move()
    for action in help_taken:
        page.do(action).settle()
    return page.do("resign")


def test_an_unhelped_game_moves_the_playing_rating_once():
    page = lose(Page("level=3"))
    rating = page.overview["playing_rating"]["rating"]
    assert (rating["value"] < 850, rating["is_provisional"]) == (True, True)
    assert page.do("undo resign").reloaded().overview["playing_rating"]["rating"] == rating


@pytest.mark.parametrize(
    ("link", "help_taken"),
    [("level=3", ["hint"]), ("level=scorer", []), ("moves=a1a2&white=ai", [])],
)
def test_other_games_do_not(link, help_taken):
    assert lose(Page(link), *help_taken).events == {}


@pytest.mark.parametrize("way_on", ["rematch", "rematch new"])
def test_a_win_offers_the_next_level_though_a_score_is_kept(way_on):
    page, engine = lose(Page("level=1")).do(way_on).settle(), Engine()
    while page.snapshot["awaiting"] == "person":
        page.play(str(engine.choose(Game(page.record).board, 6, seed=1))).settle()
    assert (page.snapshot["prompted"], page.snapshot["suggested"]) == (
        ["next_level", "rematch"],
        "next_level",
    )
    assert page.do("next_level").snapshot["setup"]["levels"][1] == 2


def test_the_adaptive_opponent_gets_weaker_with_each_loss():
    page = Page(f"level={ADAPTIVE}")
    for _ in range(3):
        lose(page).do("new")
    ratings = [int(text.split("rating:")[1].rstrip('"}')) for text in page.events.values()]
    assert ratings == sorted(set(ratings), reverse=True)
    assert (len(ratings), page.player("white")["level"]) == (3, ADAPTIVE)


def test_an_opponent_with_no_such_rating_is_refused_in_words():
    page = Page("level=rating:high").play("h8")
    assert page.work()["refusal"]["code"] == "move.no_opponent"


def test_handicap_stones_stay_with_the_same_player_and_are_saved_with_the_game():
    page = Page().start(handicap=3, names=["Child", "Parent"])
    assert (len(page.points), page.snapshot["turn"], page.saved["summary"]) == (3, "black", None)
    page.play("h8 a1").do("resign")
    assert len(formats.read(formats.write(page.record))[0].setup.black) == 3
    page = page.reloaded().do("rematch")
    assert (page.player("black")["name"], len(page.points)) == ("Child", 3)
    assert [page.player(color)["points"] for color in ("black", "white")] == [0, 1]


def test_a_handicap_game_is_not_rated_and_gives_way_to_an_opening_rule():
    assert lose(Page().start("versus_ai", handicap=2)).events == {}
    assert Page().start(handicap=2, opening="swap2").points == []
