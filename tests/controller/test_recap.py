"""What the coach says unasked: the recap, offers of help, and the puzzles that are due."""

import pytest

from gomoku_core.learn.events import Event
from gomoku_core.learn.repetition import HOUR
from tests.coach.test_recap import IGNORED_THREE
from tests.controller.page import Page

DAY = 24 * HOUR
DEEP_WIN = "#puzzle=threats&in=6&rule=freestyle&size=15&ab=h8&aw=a1&turn=black"
EASY_WIN = "#puzzle=threats&in=1&rule=freestyle&size=15&ab=h8i8j8k8&aw=a1&turn=black"


def recap_of(page):
    page.call("coaching.recap")
    return page.snapshot["recap"]


def lose(page):
    """Play on the edge, where no line can grow, until the AI has won."""
    page.now += 1000
    page.do("new")
    for point in ("a1", "o1", "a15", "o15", "a8", "o8", "h1", "h15", "d1", "l1", "d15", "l15"):
        if not page.settle().snapshot["ending"] and point not in page.points:
            page.play(point)
    assert page.settle().snapshot["score"] == "loss"
    return recap_of(page)


def offers_in(page, losses):
    return [(offer := lose(page)["offer"]) and offer["kind"] for _ in range(losses)]


def recall(page, *events):
    return page.do("recall", has_more=False, events={event.key: event.stored() for event in events})


def test_a_loss_is_explained_and_can_be_tried_again():
    page = Page()
    recap, lost = lose(page), page.snapshot
    assert recap["phrase"]["code"] == "recap.allowed.open_four"
    assert (lost["suggested"], recap["offer"]) == ("retry", None)
    assert page.overview["due"] == 1

    again = page.do("retry").snapshot
    assert again["id"] != lost["id"]
    assert (again["moves"], again["awaiting"], again["recap"]) == (
        recap["number"] - 1,
        "person",
        None,
    )
    assert again["setup"] == lost["setup"]
    assert page.refusal("retry") == "move.not_now"


def test_undo_hides_the_recap_and_a_reload_repeats_it_without_logging_more():
    page = Page()
    recap = lose(page)
    assert page.do("undo").snapshot["recap"] is None
    assert recap_of(page) is None
    assert page.do("redo").snapshot["recap"] == recap
    other = page.reloaded()
    assert recap_of(other) == recap
    assert other.events == page.events


def test_the_review_does_not_add_the_same_mistake_again():
    page = Page()
    lose(page)
    page.do("review").settle()
    links = page.mistakes
    positions = [link.partition("&rule=")[2].partition("&played")[0] for link in links]
    assert len(positions) == len(set(positions)) > 0


def test_two_people_see_the_losers_error_and_play_on_together():
    page = Page().start().play(IGNORED_THREE)
    recap = recap_of(page)
    assert (recap["number"], recap["played"], recap["phrase"]["color"]) == (7, "f5", "black")
    assert page.events == {}
    assert page.do("retry").snapshot["setup"]["kind"] == "two_people"
    assert len(page.points) == 6


def test_a_win_shows_the_best_move_and_no_retry():
    page = Page("#moves=h8a1i8a3j8a5k8g8&white=ai").play("l8")
    assert recap_of(page)["phrase"]["code"].startswith("recap.best.")
    assert "retry" not in page.snapshot["actions"]


@pytest.mark.parametrize("waits_for_the_reply", [True, False])
def test_to_resign_a_sound_position_is_not_called_an_error(waits_for_the_reply):
    page = Page().play("h8").settle().play("i9")
    page = page.settle() if waits_for_the_reply else page
    assert recap_of(page.do("resign"))["phrase"]["code"] == "recap.not_lost"
    again = page.do("retry").snapshot
    assert (again["awaiting"], again["turn"]) == ("person", "black")


def test_a_loss_on_time_is_tried_again_without_the_clock():
    page = Page().start("versus_ai", clock={"seconds": 10, "increment": 0, "per_move": False})
    page.play("h8").settle().now += 20_000
    assert recap_of(page.do("tick"))["phrase"]["code"] == "recap.not_lost"
    assert page.do("retry").snapshot["setup"]["clock"] is None


def test_a_friends_game_has_a_recap_only_after_its_end():
    host, guest = Page().start("link"), Page(seed=2)
    for number, point in enumerate(IGNORED_THREE.split()):
        mover, other = (guest, host) if number % 2 else (host, guest)
        assert recap_of(mover) is None
        link = mover.play(point).snapshot["link"]
        other.do("link", fragment=link, stored=other.stored if number else None)
    assert recap_of(host)["number"] == 7
    assert recap_of(guest)["phrase"]["code"].startswith("recap.best.")
    again = host.do("retry").snapshot
    assert (again["setup"]["kind"], again["awaiting"], again["moves"]) == ("versus_ai", "person", 6)


def test_help_is_offered_after_three_losses_and_then_ever_more_rarely():
    page = Page()
    assert offers_in(page, 3) == [None, None, "lesson"]
    offer = page.snapshot["recap"]["offer"]
    assert offer["topic"]["theme"] == "block_three"
    assert recap_of(page.reloaded())["offer"] == offer
    assert offers_in(page, 6) == [None] * 5 + ["threats"]


def test_a_win_ends_the_run_of_losses():
    page = Page()
    offers_in(page, 2)
    page.now += 1000
    recap_of(page.do("link", fragment="#moves=h8a1i8a3j8a5k8g8&white=ai").play("l8"))
    assert offers_in(page, 2) == [None, None]


def test_an_outclassed_player_is_offered_an_easier_level_and_level_one_a_handicap():
    page = Page().start("versus_ai", levels=[3, 5])
    assert offers_in(page, 3)[-1] == "easier"
    assert (
        page.do("new", setup=page.snapshot["recap"]["offer"]["setup"]).player("white")["level"] == 1
    )

    page = Page().start("versus_ai", levels=[3, 1])
    for _ in range(3):
        offer = recap_of(page.do("new").play("h8").settle().do("resign"))["offer"]
    assert offer["kind"] == "handicap"
    assert len(page.do("new", setup=offer["setup"]).points) == 2


def test_due_puzzles_are_counted_always_and_offered_once_a_day_beside_an_empty_board():
    page = recall(Page(), Event(0, "mistake", EASY_WIN, "five"))
    assert page.call("coaching.repeats", may_offer=False) == {"due": 1, "is_offered": False}
    assert page.call("coaching.repeats", may_offer=True)["is_offered"]
    assert not page.call("coaching.repeats", may_offer=True)["is_offered"]
    page.now += DAY
    assert not page.play("h8").settle().call("coaching.repeats", may_offer=True)["is_offered"]
    assert page.do("new").call("coaching.repeats", may_offer=True)["is_offered"]


def test_a_deep_mistake_waits_until_the_player_is_stronger():
    page = recall(
        Page(), Event(0, "mistake", DEEP_WIN, "threats"), Event(0, "mistake", EASY_WIN, "five")
    )
    assert page.overview["due"] == 1
    page.call("learn.next_puzzle", set="own")
    assert page.snapshot["puzzle"]["moves"] == 1
    assert not page.call("learn.next_puzzle", set="own", after=EASY_WIN)
    recall(page, *(Event(0, "win", f"game {number}", "8") for number in range(6)))
    assert page.overview["due"] == 2


def test_the_review_leads_a_beginner_only_to_what_they_can_see():
    game, shown = "h8 i9 o1 j9 o15 j10 a15 k9 a1 l9 h9 m9", []
    for wins in (0, 6):
        page = recall(Page(), *(Event(0, "win", f"game {n}", "8") for n in range(wins)))
        shown.append(page.start().play(game).do("review").settle().snapshot["moments"])
    [beginners], experts = shown
    assert (beginners["number"], beginners["topic"]["theme"]) == (9, "block_three")
    assert experts
    assert all(each["number"] < 9 and each["link"] for each in experts)


def test_a_hint_speaks_of_a_long_win_only_to_a_player_who_can_see_it():
    link, words = "#ab=f8g7g9h8i8i9k9&aw=f6g6h6h7i7j8j10&turn=black&white=ai", []
    for wins in (0, 6):
        page = recall(Page(link), *(Event(0, "win", f"game {n}", "8") for n in range(wins)))
        idea = page.do("hint").settle().said
        words.append((idea, "reason.win" in page.do("hint").said, page.snapshot["advice"]["point"]))
    point = words[0][2]
    assert words == [(["idea.four_first"], False, point), (["idea.win"], True, point)]
