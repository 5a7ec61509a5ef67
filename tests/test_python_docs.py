import doctest
from pathlib import Path

import gomoku_core

MANUAL = Path(__file__).parents[1] / "docs" / "python.md"


def test_the_examples_in_the_manual_run():
    failed, tried = doctest.testfile(str(MANUAL), module_relative=False, encoding="utf-8")
    assert (failed, tried > 10) == (0, True)


def test_the_example_in_the_package_runs():
    assert tuple(doctest.testmod(gomoku_core)) == (0, 3)
