from random import Random

import pytest

from gomoku_core.ai import bench
from tools.matches import spsa


def test_it_climbs_to_the_best_values():
    start = spsa.current()
    best = {name: value + 2 * spsa.STEPS[name] for name, value in start.items()}

    def distance(values):
        return sum(((values[name] - best[name]) / spsa.STEPS[name]) ** 2 for name in best)

    def lead(one, other):
        return (distance(other) - distance(one)) / 40

    *_, tuned = spsa.tune(start, lead, [0.1] * 600, Random(1))
    assert distance(tuned) < distance(start) / 100


@pytest.mark.parametrize("name", spsa.STEPS)
def test_each_constant_reaches_the_search_and_is_put_back(name):
    before = spsa.current()
    with spsa.applied({name: before[name] + 2 * spsa.STEPS[name]}):
        changed = bench.measure(depth=4).nodes
    assert spsa.current() == before
    assert changed != bench.measure(depth=4).nodes


def test_the_command_prints_the_values_after_each_round(tmp_path, capsys):
    openings = tmp_path / "openings.txt"
    openings.write_text("h8 i9 h9\n")
    spsa.main(["--openings", str(openings), "--nodes", "60", "--rounds", "2", "--seed", "1"])
    rows = [row.split() for row in capsys.readouterr().out.splitlines()]
    assert [row[0] for row in rows] == ["1", "2"]
    assert [word.partition("=")[0] for word in rows[-1][1:]] == list(spsa.STEPS)
