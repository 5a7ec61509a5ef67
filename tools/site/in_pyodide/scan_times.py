"""Times the recognition of the pictures that `tools.scan` has left in a folder."""

import json
import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path

from gomoku_core.errors import GomokuError
from gomoku_core.scan import Picture, read_position
from gomoku_core.steps import finish


def processor_seconds() -> float:
    """Node's, since Pyodide's own `process_time` is the time on the clock."""
    used = import_module("js").process.cpuUsage()
    return float(used.user + used.system) / 1e6


def seconds_to_read(path: Path) -> float:
    width, corners = json.loads(path.read_text())
    data = path.with_suffix(".planes").read_bytes()
    length, start = len(data) // 3, processor_seconds()
    picture = Picture(width, [data[at : at + length] for at in range(0, len(data), length)])
    with suppress(GomokuError):
        finish(read_position(picture, corners))
    return processor_seconds() - start


if __name__ == "__main__":
    times = sorted(map(seconds_to_read, Path(sys.argv[1]).glob("*.json")))
    median, slowest = times[len(times) // 2], times[-1]
    print(f"{len(times)} pictures, processor time: median {median:.2f} s, slowest {slowest:.2f} s")
