"""Runs the page's unit tests, which are the `*.test.ts` files beside the code."""

import subprocess

import pytest

from tools.paths import WEB
from tools.processes import find_node_tool

FILES = sorted(path.relative_to(WEB).as_posix() for path in WEB.glob("src/**/*.test.ts"))


@pytest.mark.parametrize("file", FILES)
def test_unit_tests_pass(file):
    command = [find_node_tool("node"), "scripts/test.mjs", file]
    result = subprocess.run(command, cwd=WEB, capture_output=True, encoding="utf-8", timeout=120)
    assert result.returncode == 0, result.stdout + result.stderr
