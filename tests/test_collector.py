import gc
import weakref

import pytest

from gomoku_core import Rule
from gomoku_core.ai import Engine, bench
from gomoku_core.ai.engine import Limit
from gomoku_core.collector import PAUSES_A_COLLECTION, collector_paused
from gomoku_core.steps import finish
from tests.controller.page import Page
from tests.pictures import played


@pytest.mark.parametrize("rule", [Rule.FREESTYLE, Rule.RENJU])
def test_a_search_leaves_nothing_for_the_collector(rule):
    engine, board = Engine(), played(bench.POSITIONS[0], rule)
    engine.limit_memory(2)
    engine.prepare(board)
    with collector_paused():
        gc.collect()
        engine.choose(board, 10, 0, 600, 15_000)
        finish(engine.analyse(board, Limit(nodes=5000), 3))
        assert gc.collect() == 0


def test_it_is_paused_while_the_ai_thinks_and_runs_again_once_that_is_dropped():
    gc.collect()  # Ends the jobs that other tests have left.
    page = Page("moves=h8i9g7&white=ai&level=10")
    while not page.job["depth"]:
        page.step()
    assert not gc.isenabled()
    page.start()
    assert gc.isenabled()


def test_a_cycle_dropped_between_searches_is_freed_in_the_end():
    class Cycle:
        def __init__(self):
            self.itself = self

    with collector_paused():
        dropped = weakref.ref(Cycle())
    for _ in range(PAUSES_A_COLLECTION):
        with collector_paused():
            pass
    assert dropped() is None
