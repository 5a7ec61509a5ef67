"""Time `gomoku insights` in Pyodide under Node, for the budget of 100 games of 40 moves."""

import argparse
import json
import os
import subprocess
from pathlib import Path

from gomoku_core import formats
from gomoku_core.game import Seat
from tools.coaching.review_quality import read_games
from tools.paths import CACHE, ROOT
from tools.site.pyodide import script_in_pyodide


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="lines of JSON: rule, size and moves")
    parser.add_argument("--games", type=int, default=30, help="how many of 30 to 50 moves to take")
    args = parser.parse_args(argv)
    fitting = (game for _, game in read_games(args.file) if 30 <= game.ply <= 50)
    games = [game for _, game in zip(range(args.games), fitting, strict=False)]
    for game in games:
        game.record.seats = Seat(name="Black"), Seat(name="White")
    path = CACHE / "review-speed.sgf"
    path.write_text(formats.write([game.record for game in games], "sgf"), "utf-8")
    words = ["insights", path.relative_to(ROOT).as_posix(), "--player", "Black", "--json"]
    command = script_in_pyodide("gomoku.py", words)

    start = os.times()
    output = subprocess.run(command, check=True, stdout=subprocess.PIPE, cwd=ROOT).stdout
    end, moves = os.times(), sum(game.ply for game in games)
    used = end.children_user + end.children_system - start.children_user - start.children_system
    print(f"{json.loads(output)['games']} games, {moves} moves, with Python's start")
    for name, seconds in ("on the clock", end.elapsed - start.elapsed), ("of CPU", used):
        print(f"{seconds:.0f} s {name}: {4000 * seconds / moves:.0f} s for 100 games of 40 moves")


if __name__ == "__main__":
    main()
