"""Times each feature whose work grows with its input, on a usual input and on ten times that.

It goes through the Python API, the command, and the controller as the page drives it. The times
are the processor's, in CPython. For the page it also gives the longest wait for one reply.
"""

import argparse
import io
import json
import tempfile
from collections.abc import Callable, Iterator
from contextlib import redirect_stderr, redirect_stdout
from functools import partial
from pathlib import Path
from time import process_time
from typing import Any

from gomoku_core import Board, Point, cli, formats, study
from gomoku_core.controller import Controller
from tools.browsers.synthetic import synthetic_log, synthetic_rif, synthetic_tree

Cases = Iterator[tuple[str, Callable[[], object]]]

GAMES, TREE_NODES, MOVES, EVENTS = 100, 2000, 36, 2000


class Page:
    def __init__(self) -> None:
        self._controller, self.longest_wait = Controller(1), 0.0
        self.send("new", setup=None)

    def send(self, kind: str, data: bytes = b"", **fields: object) -> Any:
        start = process_time()
        reply = json.loads(
            self._controller.handle_json(json.dumps({"type": kind, **fields}), 0, data)
        )
        self.longest_wait = max(self.longest_wait, process_time() - start)
        if reply["refusal"]:
            raise ValueError(reply["refusal"])
        return reply

    def do(self, kind: str, data: bytes = b"", **fields: object) -> None:
        """Send a command, and finish its job."""
        reply = self.send(kind, data, **fields)
        while reply["job"]:
            reply = self.send("step", job=reply["job"]["id"])

    def call(self, question: str, data: bytes = b"", **arguments: object) -> None:
        reply = self.send("call", data, id=1, name=question, arguments=arguments)
        while not reply["call"]["is_done"]:
            reply = self.send("resume_call", id=1)


def long_game(moves: int) -> str:
    """A game on 20x20 in which no colour gets more than two stones in a row."""
    points = [Point(column, row) for row in range(20) for column in range(20)]
    black, white = ([p for p in points if (p.column // 2 + p.row) % 2 == n] for n in (0, 1))
    return "".join(f"{b}{w}" for b, w in zip(black[: moves // 2], white, strict=False))


def command(*arguments: object) -> None:
    with redirect_stdout(io.TextIOWrapper(io.BytesIO())), redirect_stderr(io.StringIO()) as errors:
        if cli.main(list(map(str, arguments))):
            raise ValueError(errors.getvalue())


def games_cases(times: int, page: Page, folder: Path) -> Cases:
    records = formats.read(rif := synthetic_rif(times * GAMES, bad_every=10**9))
    yield "API: write sgf", partial(formats.write, records, "sgf")
    texts = {
        "sgf": formats.write(records, "sgf"),
        "text": "\n".join("".join(map(str, each.main_line())) for each in records),
        "link": "\n".join(formats.write(each, "link").strip() for each in records),
    }
    for name, text in (texts | {"rif": rif}).items():
        (file := folder / f"games.{name}").write_bytes(data := text.encode())
        yield f"API: read {name}", partial(formats.read, data, rule="renju")
        yield f"command: explore {name}", partial(command, "explore", file, "--rule=renju")
        yield f"page: list {name}", partial(page.call, "files.read", data, layout=None)
    yield "page: search", partial(page.call, "files.search", text="Player 1", most=50)
    yield "API: explorer", lambda: study.Explorer(records).at(Board())
    yield "API: merge", partial(study.merge, records[0], records[1:])
    yield "command: info", partial(command, "info", folder / "games.sgf")
    yield "command: convert", partial(command, "convert", folder / "games.rif", "--to=sgf")


def tree_cases(times: int, page: Page, folder: Path) -> Cases:
    (file := folder / "tree.sgf").write_bytes(data := synthetic_tree(times * TREE_NODES).encode())
    yield "API: read sgf", partial(formats.read, data)
    records = formats.read(data)
    yield "API: write sgf", partial(formats.write, records, "sgf")
    yield "API: write lib", partial(formats.write_lib, records)
    yield "API: read lib", partial(formats.read, formats.write_lib(records))
    yield "API: merge", partial(study.merge, records[0], records)
    yield "command: info", partial(command, "info", file)
    yield "command: convert", partial(command, "convert", file, "--to=lib")
    yield "page: open", partial(page.call, "files.read", data, layout=None)
    yield "page: step", partial(page.do, "seek", index=3)
    yield "page: move", partial(page.do, "play", point="a1", color=None)
    yield "page: merge", partial(page.do, "merge", data, record=None)
    yield from sharing_cases(page)
    yield (
        "page: new chapter",
        partial(page.call, "notebook.new_chapter", holds="tree", rule="renju"),
    )


def game_cases(times: int, page: Page, folder: Path) -> Cases:
    link = f"#size=20&moves={long_game(times * MOVES)}"
    (file := folder / "game.txt").write_text(link)
    yield "API: read link", partial(formats.read, link)
    for name in ("info", "hint", "review"):
        yield f"command: {name}", partial(command, name, file)
    yield "page: open", partial(page.do, "link", fragment=link, stored=None)
    yield "page: move", partial(page.do, "play", point="t20", color=None)
    yield "page: undo", partial(page.do, "undo")
    yield from sharing_cases(page)
    yield "page: animation", partial(page.call, "sharing.pictures", caption="", of_each_move=True)
    yield "page: study", partial(page.do, "go", place="study")


def sharing_cases(page: Page) -> Cases:
    yield "page: links", partial(page.call, "sharing.links")
    yield "page: export", partial(page.call, "files.export", format="sgf")
    yield "page: picture", partial(page.call, "sharing.pictures", caption="", of_each_move=False)


def log_cases(times: int, page: Page, folder: Path) -> Cases:
    page.send("recall", events=synthetic_log(times * EVENTS), has_more=True)
    page.send("recall", events={}, has_more=False)
    yield "page: due puzzles", partial(page.call, "coaching.repeats", may_offer=True)
    yield "page: Learn", partial(page.call, "learn.progress", utc_offset=0)
    asked: dict[str, Any] = {"set": "rated", "after": None, "utc_offset": 0}
    yield "page: next puzzle", partial(page.call, "learn.next_puzzle", **asked)
    yield "page: hint", partial(page.do, "hint")


SUITES = {"games": games_cases, "tree": tree_cases, "game": game_cases, "log": log_cases}


def timed(suite: str, times: int) -> Iterator[tuple[str, float, float]]:
    with tempfile.TemporaryDirectory() as folder:
        for name, work in SUITES[suite](times, page := Page(), Path(folder)):
            page.longest_wait, start = 0, process_time()
            work()
            yield name, 1000 * (process_time() - start), 1000 * page.longest_wait


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=SUITES, nargs="+", default=list(SUITES))
    for suite in parser.parse_args().only:
        list(timed(suite, 1))  # This imports the modules.
        print(f"{suite + ', in ms':28}{'usual':>8}{'ten times':>12}{'longest wait':>14}")
        for (name, usual, _), (_, large, wait) in zip(
            [*timed(suite, 1)], timed(suite, 10), strict=True
        ):
            print(
                f"{name:28}{usual:8.0f}{large:12.0f}{f'{wait:.0f}' if wait else '':>14}", flush=True
            )


if __name__ == "__main__":
    main()
