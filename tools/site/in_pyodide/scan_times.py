"""Times the recognition of the pictures that `tools.scan` has left in a folder."""

import json
import sys
from contextlib import suppress
from pathlib import Path
from time import perf_counter

from gomoku_core.errors import GomokuError
from gomoku_core.scan import Picture, read_position
from gomoku_core.steps import finish


def seconds_to_read(path: Path) -> float:
    width, corners = json.loads(path.read_text())
    data = path.with_suffix(".planes").read_bytes()
    length, start = len(data) // 3, perf_counter()
    picture = Picture(width, [data[at : at + length] for at in range(0, len(data), length)])
    with suppress(GomokuError):
        finish(read_position(picture, corners))
    return perf_counter() - start


if __name__ == "__main__":
    times = sorted(map(seconds_to_read, Path(sys.argv[1]).glob("*.json")))
    median, slowest = times[len(times) // 2], times[-1]
    print(f"{len(times)} pictures: median {median:.2f} s, slowest {slowest:.2f} s")
