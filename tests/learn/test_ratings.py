from random import Random
from statistics import mean

import pytest

from gomoku_core.coach.puzzles import listed
from gomoku_core.game.seats import RATINGS
from gomoku_core.learn.events import Event
from gomoku_core.learn.glicko import Rating, expected_score
from gomoku_core.learn.progress import Progress
from gomoku_core.learn.repetition import HOUR, Schedule
from gomoku_core.learn.strength import matched_opponent, rating_of, strength
from gomoku_core.learn.training import next_puzzle
from tools.matches import unequal

DAY = 24 * HOUR


def test_glicko_gives_the_worked_example_of_its_author():
    results = [(Rating(1400, 30), 1), (Rating(1550, 100), 0), (Rating(1700, 300), 0)]
    value, deviation, volatility = Rating(1500, 200).after(results)
    assert (value, deviation) == pytest.approx((1464.06, 151.52), abs=0.02)
    assert volatility == pytest.approx(0.059996, abs=2e-6)


def test_a_great_surprise_raises_the_volatility():
    assert Rating(400, 60).after([(Rating(2400, 120), 1)] * 5).volatility > 0.0601


@pytest.mark.parametrize("level", [2, 5, 8])
def test_a_dozen_games_find_a_players_rating(level):
    rng, chances = Random(level), []
    for _ in range(40):
        log = []
        for number in range(13):
            opponent = matched_opponent(log)
            chance = expected_score(RATINGS[level], rating_of(opponent))
            log.append(Event(number, "win" if rng.random() < chance else "loss", "", opponent))
        chances.append(chance)
    assert 0.4 < mean(chances) < 0.6


@pytest.mark.parametrize(
    ("results", "least", "most"),
    [
        ("", 400, 450),
        ("win:1", 450, 700),
        ("win:1 " * 10, 700, 1300),
        ("win:3", 700, 1100),
        ("loss:10", 400, 450),
        ("loss:1 " * 10, 100, 200),
        ("win:8 win:8", 2200, 2800),
        ("win:10 " * 20, 2800, 3100),
    ],
)
def test_first_games_give_a_playing_rating_that_starts_from_a_beginner(results, least, most):
    log = [Event(0, each.split(":")[0], "", each.split(":")[1]) for each in results.split()]
    assert least <= strength(log).value <= most


@pytest.mark.parametrize("true_rating", [0, 400, 1200, 2000])
def test_the_puzzle_rating_moves_by_small_steps_to_a_players_strength(true_rating):
    rng, progress, log = Random(0), Progress(), []
    for time in range(120):
        link = next_puzzle(progress, "rated", None, ["freestyle"], time)
        is_solved = rng.random() < expected_score(true_rating, listed()[link].rating)
        log.append(Event(time, "solved" if is_solved else "wrong", link, "rated"))
        progress.update(log)
        assert progress.rating.value >= 100
    assert max(map(abs, progress.rating_changes.values())) <= 120
    assert abs(progress.rating.value - true_rating) < 200


def test_one_lucky_solve_of_the_hardest_puzzle_leaves_a_beginner_a_beginner():
    progress = Progress()
    progress.update([Event(0, "solved", list(listed())[-1], "rated")])
    assert progress.rating.value == 520


def test_the_rating_follows_a_player_who_improves():
    even = [Event(n, ("win", "loss")[n % 2], "", "2") for n in range(100)]
    later = [Event(n, ("win", "loss")[n % 2], "", "5") for n in range(60)]
    assert abs(strength(even).value - RATINGS[2]) < 50
    assert abs(strength(even + later).value - RATINGS[5]) < 150


def test_the_simulation_plays_real_games(capsys):
    unequal.main(["adaptive", "--levels", "2", "--players", "1", "--games", "2"])
    assert capsys.readouterr().out.endswith("% of 2\n")


def test_a_miss_comes_back_after_1_3_7_and_21_days_and_then_no_more():
    schedule, now, waits = Schedule(), 0, []
    schedule.miss("a", now)
    while len(schedule):
        schedule.succeed("a", now + HOUR)  # Too soon to count.
        waits.append(next(days for days in range(30) if schedule.due(now + days * DAY)))
        now += waits[-1] * DAY
        schedule.succeed("a", now)
    assert waits == [1, 3, 7, 21]


def test_another_miss_starts_again():
    schedule = Schedule()
    schedule.miss("a", 0)
    schedule.succeed("a", DAY)
    schedule.miss("a", 4 * DAY)
    assert schedule.due(5 * DAY) == ["a"]
