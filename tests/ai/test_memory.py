import gc
import sys

from gomoku_core import Board
from gomoku_core.ai import Engine, bench
from gomoku_core.ai.memory import Memory
from tests.pictures import played


def most_blocks_held(megabytes):
    """The peak while the engine thinks, when the collector is paused and cycles would pile up."""
    engine, board = Engine(), played(bench.POSITIONS[1])
    engine.limit_memory(megabytes)
    engine.prepare(board)
    gc.collect()
    before = sys.getallocatedblocks()
    steps = engine.think(board, 10, seed=0, seconds=600, nodes=20_000)
    return max(sys.getallocatedblocks() for _ in steps) - before


def test_a_limit_bounds_what_a_search_holds():
    unlimited = most_blocks_held(None)  # First, as it fills the tables that all engines share.
    limited = most_blocks_held(1)
    assert limited < 45_000 < unlimited


def test_a_full_table_is_freed_bit_by_bit():
    memory = Memory(None)
    memory.bytes = 2 << 20
    evaluator = memory.evaluator_for(Board())
    full = evaluator.table = dict.fromkeys(range(3000))
    sizes = []
    for _ in range(6):
        memory.trim(evaluator)
        sizes.append(len(full))
    assert not evaluator.table
    assert sizes == [2500, 2000, 1500, 1000, 500, 0]
