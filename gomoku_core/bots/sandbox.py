"""The Python that runs in the page's sandbox. The browser is what confines it.

The list of modules and the ban on writing only give a plain error in place of an obscure one.
"""

import io
import json
import os
import sys
from typing import Any, Final

from gomoku_core.bots.running import Bot, BotError, require_legal
from gomoku_core.formats.link import read_link

MODULES: Final = (
    *("bisect", "collections", "copy", "dataclasses", "enum", "functools", "heapq", "itertools"),
    *("math", "operator", "random", "re", "time", "typing"),
    *("gomoku_core", "gomoku_core.ai", "gomoku_core.bots"),
)
FILENAME: Final = "bot.py"


class Sandbox:
    def __init__(self, source: str) -> None:
        self._source = source
        self._bot: Bot | None = None

    def answer(self, link: str, is_new_game: bool) -> str:
        """The bot's answer as JSON: its `move` and `scores`, or a `fault` and its `values`."""
        board = read_link(link).board
        try:
            if is_new_game or not self._bot:
                self._bot = None
                self._bot = Bot(self._source, FILENAME, _import_listed)
            move, scores = self._bot.ask(board)
            require_legal(board, move)
        except BotError as error:
            return json.dumps({"fault": error.code, "values": error.values})
        finally:
            sys.stdout.flush()
        shown = {str(at): score for at, score in scores.items() if at.is_on_board(board.size)}
        return json.dumps({"move": str(move), "scores": shown})


def start(source: str) -> Sandbox:
    """Prepare this interpreter for a bot. The ban on writing files cannot be undone."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(line_buffering=True)  # Shows a bot's output even if it hangs.
    sys.addaudithook(_refuse_writing)
    return Sandbox(source)


def _import_listed(name: str, *arguments: Any) -> object:
    if name not in (*MODULES, "__future__", "collections.abc"):
        raise ImportError(f"a bot cannot import {name}; it can import {', '.join(MODULES)}")
    return __import__(name, *arguments)


def _refuse_writing(event: str, arguments: tuple[Any, ...]) -> None:
    """Files are kept in JavaScript's memory, where they would escape the memory limit."""
    if event == "os.truncate" or (event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)):
        raise PermissionError("a bot cannot write files")
