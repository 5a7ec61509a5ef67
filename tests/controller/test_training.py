import pytest

from gomoku_core.ai.engine import Engine
from gomoku_core.coach.puzzles import Puzzle, listed
from gomoku_core.coach.tries import referee_for
from gomoku_core.learn.events import Event
from gomoku_core.learn.repetition import HOUR
from gomoku_core.steps import finish
from tests.controller.page import Page
from tests.controller.test_lessons import follow_hints
from tests.links import PEOPLE

DAY = 24 * HOUR
ENGINE = Engine()
BLUNDERS = "h8 h9 i8 i9 j8 o1 a1 k8 a3 j9 a5 k9 g9 l9"
EVENTS_V1 = {
    "step:1.1": '{"version":1,"time":1,"what":"step","subject":"1.1","detail":""}',
    "win:ab": '{"version":1,"time":2,"what":"win","subject":"ab","detail":"3"}',
    "wrong:3:#puzzle=1": '{"version":1,"time":3,"what":"wrong","subject":"#puzzle=1",'
    '"detail":"rated"}',
    "solved:4:#puzzle=1": '{"version":1,"time":4,"what":"solved","subject":"#puzzle=1",'
    '"detail":"rated"}',
}


def puzzle(page):
    return page.snapshot["puzzle"]


def solved_count(page):
    return sum(each["solved"] for each in page.overview["sets"])


def begin(page, name="rated", **fields):
    page.now += 1000
    page.call("learn.next_puzzle", set=name, **fields)
    return page


def solve(page):
    """As a player who needs no hint."""
    task = Puzzle.from_link(puzzle(page)["link"])
    referee = referee_for(ENGINE, task)
    while page.snapshot["awaiting"] == "person":
        board = task.board.copy()
        for point in page.points[len(board.stones) :]:
            board.push(point)
        page.play(str(finish(referee.hint(board)).point)).settle()
    assert puzzle(page)["status"] == "solved"
    return page


def fail(page):
    page.play(next(at for at in ("a1", "o15") if at not in page.points)).settle()
    assert puzzle(page)["status"] == "wrong"
    return page


def test_a_long_log_counts_once_its_last_part_has_come():
    first, *rest = EVENTS_V1.items()
    page = Page().do("recall", has_more=True, events=dict(rest))
    assert page.overview == Page().overview
    page.do("recall", has_more=False, events=dict([first]))
    assert page.overview == Page().do("recall", has_more=False, events=EVENTS_V1).overview
    assert page.overview != Page().overview


def test_a_newcomers_first_puzzles_are_short_sparse_and_freestyle():
    for seed in range(10):
        page = Page()
        page.now = seed
        shown = begin(page).snapshot
        assert (shown["setup"]["rule"], puzzle(page)["moves"] <= 2) == ("freestyle", True)
        assert len(shown["stones"]) <= 14


def test_solving_raises_the_rating_and_that_brings_harder_puzzles():
    page, ratings, difficulties = Page(), [], []
    for _ in range(6):
        assert puzzle(begin(page))["difficulty"] is None
        ratings.append(puzzle(solve(page))["rating"]["value"])
        difficulties.append(puzzle(page)["difficulty"])
    assert ratings == sorted(set(ratings))
    assert puzzle(page)["rating_change"] == ratings[-1] - ratings[-2]
    assert difficulties[-1] > difficulties[0] + 300


def test_only_the_first_try_is_rated_even_across_a_reload():
    page = fail(begin(Page(), "defence"))
    lowered = puzzle(page)["rating"]["value"]
    assert puzzle(page)["rating_change"] < 0
    assert puzzle(solve(page.reloaded()))["rating"]["value"] == lowered


def test_a_solve_with_hints_is_marked_so_until_it_is_repeated_without():
    page = begin(Page()).do("hint").settle().reloaded()
    assert (puzzle(solve(page))["is_hinted"], solved_count(page)) == (True, 1)
    page.now += DAY
    assert (puzzle(solve(begin(page, "repeat")))["is_hinted"], solved_count(page)) == (False, 1)


def test_a_failed_puzzle_comes_back_the_next_day():
    page = fail(begin(Page(), "defence"))
    link = puzzle(page)["link"]
    assert page.call("learn.next_puzzle", set="repeat") is False
    page.now += DAY
    assert (page.overview["due"], page.overview["next_set"]) == (1, "repeat")
    assert puzzle(begin(page, "repeat"))["link"] == link
    assert (solve(page).overview["due"], page.overview["scheduled"]) == (0, 1)


def test_the_daily_puzzle_depends_on_the_local_date_alone():
    def daily(page, now, utc_offset=0):
        page.now = now
        return puzzle(begin(page, "daily", utc_offset=utc_offset))["link"]

    noon, practised = 20_000 * DAY + 12 * HOUR, solve(begin(Page("rule=renju", seed=7)))
    assert daily(Page(), noon) == daily(practised, noon + 9 * HOUR) == daily(Page(), noon, -600)
    assert daily(Page(), noon + 9 * HOUR, 480) == daily(Page(), noon + DAY) != daily(Page(), noon)
    assert len({daily(practised, noon + days * DAY) for days in range(100)}) == 100
    assert (
        practised.overview["is_daily_solved"],
        solve(practised).overview["is_daily_solved"],
    ) == (False, True)


def test_a_streak_has_no_hints_counts_a_puzzle_once_and_ends_at_a_mistake():
    page = Page()
    for _ in range(3):
        assert "hint" not in begin(page, "streak").snapshot["actions"]
        solve(page)
    page = solve(page.reloaded(after=1000))
    defence = next(each.link for each in listed().values() if each.kind == "defence")
    fail(page.do("link", fragment=f"{defence}&set=streak"))
    assert (puzzle(page)["streak"], puzzle(page)["is_streak_over"]) == (3, True)
    solve(page.do("undo"))
    assert (page.overview["streak"], page.overview["best_streak"]) == (0, 3)


def test_a_streak_leaves_the_rating_alone_and_keeps_its_puzzle_and_its_length():
    page = solve(begin(solve(begin(Page(), "streak")), "streak"))
    hard = puzzle(begin(page, "streak"))["link"]
    page.now += DAY
    page = solve(begin(page.do("link", fragment="rule=renju"), "trap")).reloaded()
    rating = page.overview["puzzle_rating"]
    assert puzzle(begin(page, "streak"))["link"] == hard

    shown = puzzle(fail(page).reloaded(after=DAY))
    assert (shown["streak"], shown["is_streak_over"], shown["next_set"]) == (2, True, "streak")
    assert (puzzle(begin(page, "streak"))["streak"], puzzle(page)["link"] != hard) == (0, True)
    assert page.overview["puzzle_rating"] == rating


def test_three_misses_stop_at_the_floor_and_bring_the_easiest_puzzles():
    page, ratings = Page(), []
    for _ in range(4):
        ratings.append(puzzle(fail(begin(page)))["rating"]["value"])
    assert (ratings[0], ratings[-1]) == (280, 100)
    assert puzzle(begin(page))["moves"] == 1


def test_a_puzzle_tried_in_two_tabs_shows_the_rating_of_the_first_try():
    one = begin(Page(), "defence")
    other = one.reloaded(after=1000)
    stored = puzzle(fail(one))["rating"]
    shown = puzzle(solve(other).do("recall", has_more=False, events=one.events))
    assert (shown["rating"], shown["rating_change"]) == (stored, None)


def test_a_retired_puzzle_opens_by_its_link_and_stays_solved_but_is_not_offered():
    page = solve(Page("puzzle=946").do("hint").settle())
    page.now += DAY
    assert (solved_count(page), page.overview["due"]) == (1, 0)


def test_a_missed_three_leads_to_its_lesson_once_its_puzzle_is_solved():
    page = Page(PEOPLE).play("h8 h9 i8 i9 h7 j9 a5 k9 g9 l9").do("review").settle()
    while page.overview["next_set"] == "repeat":
        solve(begin(page, "repeat"))
    assert page.overview["next_lesson"]["title"] == "course.block_three"


def test_back_from_a_reviews_lesson_returns_to_the_review():
    page = Page(PEOPLE).play(BLUNDERS).do("review")
    assert page.do("link", fragment="#lesson=4").do("study").snapshot["tab"] == "review"


def test_the_weakest_theme_leads_to_its_lesson():
    page = Page()
    for _ in range(3):
        fail(begin(page, "theme.block_four"))
    assert page.overview["weakest"] == {"theme": "block_four", "lesson": 2}
    assert page.overview["next_lesson"]["number"] == 2


def test_a_review_opens_with_three_moments_at_most_and_the_simplest_first():
    page = Page(PEOPLE).play(BLUNDERS).do("review").settle()
    moments = page.snapshot["moments"]
    lengths = [Puzzle.from_link(each["link"]).moves for each in moments]
    assert (len(moments), lengths) == (3, sorted(lengths))
    assert {"theme": "block_three", "lesson": 4} in [each["topic"] for each in moments]
    for moment in moments:
        page.do("link", fragment=moment["link"])
        assert page.play(puzzle(page)["played"]).settle().snapshot["attempt"] in ("wrong", "slow")
        assert puzzle(follow_hints(page.do("undo")))["status"] == "solved"


@pytest.mark.parametrize(("is_own", "kinds"), [(True, {"threats", "defence"}), (False, set())])
def test_ones_own_missed_wins_and_defences_are_due_at_once(is_own, kinds):
    page = Page(PEOPLE).play(BLUNDERS) if is_own else Page("moves=" + BLUNDERS.replace(" ", ""))
    links = page.do("review").settle().mistakes
    assert {Puzzle.from_link(link).kind for link in links} == kinds
    assert page.overview["due"] == page.overview["sets"][-1]["total"] == len(links)


def test_where_nothing_is_proved_a_move_is_judged_by_the_winning_chance():
    page = Page("puzzle=better&ab=h8i9&aw=h9g7&turn=black&played=a1")
    assert page.play("b14").work()["change"]["snapshot"]["attempt"] == "wrong"
    assert puzzle(follow_hints(page.do("undo")))["status"] == "solved"


def test_stored_events_open_and_damaged_or_newer_ones_are_passed_over():
    unreadable = {"a": "{", "b": '{"version":2}', "c": EVENTS_V1["win:ab"].replace("2,", '"x",')}
    overview = Page().do("recall", has_more=False, events=EVENTS_V1 | unreadable).overview
    assert (overview["lessons"][0]["done"], overview["scheduled"]) == (1, 0)  # It is retired.
    assert (overview["ladder"][2]["wins"], overview["next_level"]) == (1, 4)


def test_a_damaged_event_is_counted_until_a_backup_repairs_it():
    page = Page().do("recall", has_more=False, events=EVENTS_V1 | {"step:1.1": "{"})
    assert (page.overview["unreadable"], page.overview["lessons"][0]["done"]) == (1, 0)
    page.do("recall", has_more=False, events=EVENTS_V1)
    assert (page.overview["unreadable"], page.overview["lessons"][0]["done"]) == (0, 1)


def test_two_logs_give_the_same_progress_in_whichever_order_they_meet():
    one, other = solve(begin(Page())), fail(begin(Page(), "defence"))
    assert (
        one.do("recall", has_more=False, events=other.events).overview
        == other.do("recall", has_more=False, events=one.events).overview
    )


def test_progress_from_before_the_log_is_kept_but_not_rated():
    own = "#puzzle=threats&in=2&rule=freestyle&size=15&ab=h8i8j8&aw=a1&turn=black"
    rows = [
        {"link": next(iter(listed())), "isSolved": True, "isOwn": False},
        {"link": own, "isSolved": False, "isOwn": True},
    ]
    events = Page().call("storage.upgrade", rows=[], batches=[], puzzles=rows)["events"]
    page = Page().do(
        "recall", has_more=False, events={event["key"]: event["text"] for event in events}
    )
    assert [each["name"] for each in page.overview["sets"] if each["solved"]] == ["fours"]
    assert (page.overview["puzzle_rating"], puzzle(begin(page, "own"))["link"]) == (None, own)


def test_an_unproved_fault_does_not_hide_the_proved_one_after_it():
    page = Page().start(rule="renju").play("h8 h9 i8 j10 g8 g12 f8 e8 j8").do("review").settle()
    assert any("played=g12" in link for link in page.mistakes)


def test_a_rating_has_its_line_from_the_first_try_to_the_last():
    page = Page()
    assert (page.overview["puzzle_rating"], page.overview["playing_rating"]) == (None, None)
    ratings = [puzzle(tried(begin(page)))["rating"]["value"] for tried in (solve, fail, solve)]
    line = page.overview["puzzle_rating"]
    assert (line["values"], line["rating"]["value"]) == (ratings, ratings[-1])
    assert line["since"] < line["until"] <= page.now


def test_a_long_line_is_thinned_and_ends_at_the_present_rating():
    games = [Event(n, "win" if n > 100 else "loss", f"game{n}", "5") for n in range(250)]
    page = Page().do("recall", has_more=False, events={e.key: e.stored() for e in games})
    line = page.overview["playing_rating"]
    assert 30 < len(line["values"]) <= 60
    assert line["values"][0] < line["values"][-1] == line["rating"]["value"]


def test_a_streak_has_its_moment_at_three_and_at_five():
    page = Page()
    cues = [solve(begin(page, "streak")).snapshot["cue"] for _ in range(6)]
    assert cues == ["solved", "solved", "streak", "solved", "streak", "solved"]
    assert fail(begin(page, "streak")).snapshot["cue"] is None


def test_mistakes_that_are_all_solved_can_be_practised_again():
    page = Page(PEOPLE).play("h8 h9 i8 i9 h7 j9 a5 k9 g9 l9").do("review").settle()
    for _ in page.mistakes:
        last = puzzle(solve(begin(page, "own")))["link"]
    assert not page.call("learn.next_puzzle", set="own", after=last)
    assert page.call("learn.next_puzzle", set="own")


def test_every_lesson_kind_and_theme_has_its_own_small_board():
    overview, boards = Page().overview, Page().call("learn.thumbnails")
    sets = [each["name"] for each in overview["sets"][:-1] + overview["themes"]]
    for name in sets + [lesson["title"] for lesson in overview["lessons"]]:
        assert boards[name]["black"] + boards[name]["white"], name
    assert len({str(boards[name]) for name in sets}) == len(sets)
