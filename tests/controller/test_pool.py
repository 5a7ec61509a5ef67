"""Other workers take a review's tasks, and some of the top level's moves."""

import pytest

from gomoku_core.ai.engine import Engine, Limit
from gomoku_core.controller.jobs import GameLine
from gomoku_core.controller.modes.play import shared_search
from gomoku_core.controller.modes.play.shared_search import SharedSearch
from gomoku_core.controller.tasks import work_on
from gomoku_core.game import Game, Record
from gomoku_core.steps import finish
from tests.ai.test_engine import MIDDLE_GAME
from tests.controller.page import Page
from tests.pictures import played

GAME = "moves=h8h9i8i9j8o1a1k8a3j9a5k9g9l9"


def reviewing(link=GAME):
    page = Page(link).do("study review")
    while not page.job["spare_tasks"]:
        page.step()
    return page


def lend(page):
    return page.call("pool.lend")


@pytest.fixture(scope="module")
def alone():
    page = reviewing()
    page.work()
    return page.saved["state"]


@pytest.mark.parametrize("count", [1, 3])
def test_the_verdicts_are_the_same_with_any_number_of_workers(alone, count):
    page, workers, handed_in = reviewing(), [Page() for _ in range(count)], 0
    while page.job:
        lent = [(worker, task) for worker in workers if (task := lend(page))]
        page.step()
        for worker, task in reversed(lent):
            page.call("pool.hand_in", result=worker.call("pool.work_on", task=task))
            handed_in += 1
    assert (page.saved["state"], handed_in >= 1) == (alone, True)


def test_tasks_that_never_come_back_or_belong_to_another_review_do_no_harm(alone):
    stray = Page().call("pool.work_on", task=lend(reviewing(GAME.replace("l9", "o3"))))
    page = reviewing()
    page.call("pool.hand_in", result=stray)
    while lend(page):
        pass
    page.work()
    assert page.saved["state"] == alone


def search_of(moves, nodes=800):
    record = Record()
    record.root.add_line(played(moves).moves)
    return SharedSearch(GameLine.of(Game(record)), Limit(600, nodes), seed=1)


def test_with_no_helper_the_top_level_plays_as_it_does_alone():
    alone = Engine().choose(played(MIDDLE_GAME), 10, 1, 600, 800)
    assert finish(search_of(MIDDLE_GAME).run(Engine())) == alone


def test_the_best_move_is_played_whoever_weighs_it_and_even_if_a_helper_is_lost():
    engine, helper, from_helpers = Engine(), Engine(), 0
    moves = MIDDLE_GAME.split()
    for count in range(4, len(moves)):
        search, deserted = (search_of(" ".join(moves[:count])) for _ in range(2))
        reports = []
        while search.tasks.spare:
            deserted.tasks.lend()
            search.tasks.hand_in(work_on(helper, search.tasks.lend()))
            reports += filter(None, [helper.progress])
        move = finish(search.run(engine))
        reports.insert(0, engine.progress)
        assert len({report.best for report in reports}) == len(reports)
        assert move == max(reports, key=lambda report: report.score).best
        assert finish(deserted.run(engine)) == move
        from_helpers += move != reports[0].best
    assert from_helpers > 0


def test_a_move_that_is_lent_during_the_search_is_left_to_its_helper():
    early, late, engine = search_of(MIDDLE_GAME), search_of(MIDDLE_GAME), Engine()
    early.tasks.hand_in(work_on(Engine(), early.tasks.lend()))
    expected = finish(early.run(engine)), engine.progress
    steps = late.run(engine)
    next(steps)
    late.tasks.hand_in(work_on(Engine(), late.tasks.lend()))
    assert (finish(steps), engine.progress) == expected


def test_a_forced_move_waits_for_no_helper():
    search, engine = search_of("h8 h7 h9 a1 h10 a3 h11"), Engine()
    search.tasks.lend()
    assert (str(finish(search.run(engine))), engine.progress.nodes) == ("h12", 0)


def test_nothing_is_lent_once_much_of_the_time_has_gone(monkeypatch):
    search = search_of(MIDDLE_GAME)
    steps, later = search.run(Engine()), shared_search.time() + 300
    next(steps)
    assert search.tasks.spare
    monkeypatch.setattr(shared_search, "time", lambda: later)
    next(steps)
    assert not search.tasks.spare


@pytest.mark.parametrize(("level", "tasks"), [(9, 0), (10, 3)])
def test_only_the_top_level_offers_its_moves(level, tasks):
    page = Page(f"moves=h8i9g7&white=ai&level={level}")
    while not page.job["depth"]:
        page.step()
    assert (page.job["spare_tasks"], page.job["pool_ms"] > 0) == (tasks, tasks > 0)
