import pytest

from gomoku_core.ai.engine import Engine
from gomoku_core.coach.themes import Theme
from gomoku_core.formats.link import read_link
from gomoku_core.insights.digests import BookExit, Digest, Mistake, reviewed
from gomoku_core.insights.players import color_of, names_meant_by
from gomoku_core.insights.report import ReviewedGame, report
from gomoku_core.rules import Color
from gomoku_core.steps import finish

BLACK, WHITE = Color.BLACK, Color.WHITE
NAMES = ["Ann Lee", "Lee, Ann", "Joanna", "Anna", "Taro Yamada (山田太郎)", ""]


def game(number, themes=(), color=BLACK, result="black", opening="h8 h9 h10", book_exit=None):
    """The opponent always misses a five, which must never be counted."""
    mistakes = [Mistake(9, color, Theme(theme), f"#{number}") for theme in themes]
    mistakes.append(Mistake(8, color.opponent, Theme.FIVE, ""))
    digest = Digest("", "", 15, tuple(opening.split()), None, book_exit, mistakes)
    return ReviewedGame(number, color, result, f"2020-01-{number:02}", digest)


def digest_of(link):
    return Digest.of(read_link(link), [])


@pytest.mark.parametrize(
    ("query", "meant"),
    [
        ("lee ann", {"Ann Lee", "Lee, Ann"}),
        ("lee", {"Ann Lee", "Lee, Ann"}),
        ("ANNA", {"Anna"}),
        ("ann", set()),
        ("山田太郎; joanna", {"Taro Yamada (山田太郎)", "Joanna"}),
        (" ; ", set()),
    ],
)
def test_a_name_never_stands_for_two_people(query, meant):
    assert names_meant_by(query, NAMES) == meant


def test_a_game_against_oneself_has_no_colour():
    pairs = ["me", "you"], ["you", "me"], ["me", "me"], ["you", ""]
    assert [color_of({"me"}, *pair) for pair in pairs] == [BLACK, WHITE, None, None]


def test_four_games_support_nothing_and_say_what_is_needed():
    found = report([game(number, ["fours"]) for number in range(1, 5)])
    assert (found["trend"], found["colors"], found["openings"]) == (None, [], [])
    assert [each["is_supported"] for each in found["themes"]] == [False]
    assert found["needed"] == {"themes": 1, "trend": 6, "black": 1, "white": 5, "openings": 1}


def test_a_habit_takes_three_games_however_often_one_game_shows_it():
    themes = [["trap"] * 4, ["fours"], ["fours"], ["fours"], []]
    found = report([game(number, each) for number, each in enumerate(themes, start=1)])
    told = [(each["theme"], each["count"], each["is_supported"]) for each in found["themes"]]
    assert told == [("trap", 4, False), ("fours", 3, True)]
    assert [each["game"] for each in found["themes"][1]["examples"]] == [2, 3, 4]


@pytest.mark.parametrize(
    ("counts", "direction"),
    [
        ("4444400100", "fewer"),
        ("0010044444", "more"),
        ("2222211111", "unclear"),
        ("0" * 10, "unclear"),
    ],
)
def test_a_change_is_named_only_if_chance_does_not_explain_it(counts, direction):
    games = [game(day, ["fours"] * int(count)) for day, count in enumerate(counts, start=1)]
    trend = report(games[::-1])["trend"]
    assert trend["direction"] == direction
    assert trend["periods"][0]["per_game"] == sum(map(int, counts[:5])) / 5


@pytest.mark.parametrize("date", ["", "2020-01-01"])
def test_games_whose_order_is_unknown_have_no_trend(date):
    found = report(
        [game(day, ["fours"] * (day // 6) * 5)._replace(date=date) for day in range(1, 11)]
    )
    assert (found["trend"], found["needed"]["trend"] > 0) == (None, True)


def test_results_are_counted_from_the_players_side_and_only_their_own_book_exits():
    own, theirs = (BookExit(color, ("h8", "h9", "h10", "a1"), "g9") for color in (WHITE, BLACK))
    results, exits = ["white", "white", "black", "draw", ""], [own, own, own, theirs, None]
    games = [
        game(1, [], WHITE, each, book_exit=left) for each, left in zip(results, exits, strict=True)
    ]
    [opening] = report([*games, game(2, opening="h8 i9 j10")])["openings"]
    assert [opening[name] for name in ("games", "won", "drawn", "lost")] == [5, 2, 1, 1]
    assert (opening["leaves_book"]["move"], opening["leaves_book"]["games"]) == (4, 3)


def test_a_doubtful_opening_move_is_excused_and_does_not_hide_the_loss_after_it():
    lost = read_link("rule=renju&moves=h8h9i8j10g8g12f8e8j8")
    mistakes = Digest.of(lost, finish(reviewed(Engine(), lost))).mistakes
    assert [(each.move, each.theme) for each in mistakes] == [(6, "block_three")]


def test_a_turned_game_has_the_same_opening_and_book_exit():
    one, other = digest_of("moves=h8h9h10g9a1o2"), digest_of("moves=h8i8j8i7a1b15")
    assert (one.opening, one.book_exit) == (other.opening, other.book_exit)
    assert (one.opening_name, one.book_exit.color, len(one.book_exit.line)) == ("d1", BLACK, 5)
    assert Digest.restored(one.stored()) == one


@pytest.mark.parametrize(
    "link", ["moves=a1a2a3a4", "size=9&moves=e5e6e7a1", "ab=h8&moves=h9h10g9a1"]
)
def test_a_game_that_the_book_never_had_does_not_leave_it(link):
    assert digest_of(link).book_exit is None
