"""Analyses one position on 20x20 for some minutes, as the page does, and watches heap and speed."""

import sys
from importlib import import_module
from time import monotonic

from gomoku_core import Board
from gomoku_core.ai.engine import Engine, Limit

POSITION = "k10 k11 m13 l12 j10 h9"


def main(minutes: int) -> None:
    runtime = import_module("pyodide_js")._module
    board, engine = Board(size=20), Engine()
    for move in POSITION.split():
        board.push(move)
    print("minute  depth  heap in MB  nodes a second")
    minute, depth, counted, began = 0, 0, 0, monotonic()
    for analysis in engine.analyse(board, Limit(), count=3):
        depth = analysis.depth if analysis else depth
        if monotonic() - began >= 60:
            speed = (engine.nodes - counted) / (monotonic() - began)
            minute, counted, began = minute + 1, engine.nodes, monotonic()
            print(
                f"{minute:6}  {depth:5}  {runtime.HEAP8.length / 1e6:10.0f}  {speed:14.0f}",
                flush=True,
            )
            if minute == minutes:
                return
    sys.exit("The position was decided before the time was up.")


if __name__ == "__main__":
    main(int(sys.argv[1]))
