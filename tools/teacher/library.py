"""Builds and loads the teacher's board and search, which are in `native`."""

import ctypes
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, Final, TypeAlias

import numpy as np
from numpy.typing import NDArray

from gomoku_core import Rule
from tools.cache import cached
from tools.processes import run_step

SIZE: Final = 15
AREA: Final = SIZE * SIZE
RULES: Final = (Rule.FREESTYLE, Rule.STANDARD, Rule.RENJU)
TOP_MOVES: Final = 24

Planes: TypeAlias = NDArray[np.int32]
"""The network's input: a word for each cell, with a bit for each plane."""

OPINION: Final = np.dtype(
    [("value", np.float32), ("moves", np.float32, TOP_MOVES), ("weights", np.float32, TOP_MOVES)]
)
"""`Opinion` of `native/tree.h`."""

_SOURCES = Path(__file__).with_name("native")
_FLAGS = ["-O3", "-funroll-loops", "-march=native", "-std=c++20", "-fopenmp", "-shared", "-fPIC"]


@cache
def _library() -> ctypes.CDLL:
    def build(folder: Path) -> None:
        run_step(["g++", *_FLAGS, _SOURCES / "library.cpp", "-o", folder / "teacher.so"])

    library = ctypes.CDLL(str(cached("teacher", [_SOURCES, *_FLAGS], build) / "teacher.so"))
    library.make_tables()
    return library


def call(name: str, *arguments: int | bytes | NDArray[Any]) -> int:
    """Call a function of `native/library.cpp`. An array must be contiguous."""
    passed = (each.ctypes if isinstance(each, np.ndarray) else each for each in arguments)
    return int(getattr(_library(), name)(*passed))


def encode(rule: Rule, cells: Sequence[int]) -> Planes | None:
    """Encode the position after these moves, unless a forced move or a win by fours settles it."""
    planes = np.empty(AREA, np.int32)
    return planes if call("encode", RULES.index(rule), bytes(cells), len(cells), planes) else None
