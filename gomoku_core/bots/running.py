"""Runs a bot's source without confining it. The caller provides a process or a sandbox."""

import builtins
import linecache
import sys
import traceback
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from math import isnan
from types import ModuleType
from typing import Final, NamedTuple

from gomoku_core.errors import GomokuError
from gomoku_core.rules import Board, Move, Point, parse_move

SECONDS: Final = 5
"""The time that a bot has for one move."""

_MODULE = "bot"
_MAX_FRAMES = 8


class BotError(GomokuError):
    """The bot has lost the game by its own fault."""


class Answer(NamedTuple):
    move: Move
    scores: dict[Point, float]


class Bot:
    """A bot, loaded for one game. Its tracebacks go to standard error, with its own lines only."""

    def __init__(
        self, source: str, filename: str, importer: Callable[..., object] = __import__
    ) -> None:
        self._filename = filename
        linecache.cache[filename] = len(source), None, source.splitlines(keepends=True), filename
        module = sys.modules[_MODULE] = ModuleType(_MODULE)
        vars(module).update(
            __file__=filename, __builtins__=vars(builtins) | {"__import__": importer}
        )
        with self._as_bot_error():
            exec(compile(source, filename, "exec", dont_inherit=True), vars(module))
        if not callable(vars(module).get("choose")):
            raise BotError("bot.no_choose")
        self._choose = module.choose

    def ask(self, board: Board) -> Answer:
        """Call the bot's `choose`. The move is not checked: see `require_legal`."""
        with self._as_bot_error():
            returned = self._choose(board.copy())
        return read_answer(returned)

    @contextmanager
    def _as_bot_error(self) -> Iterator[None]:
        try:
            yield
        except MemoryError:
            raise BotError("bot.memory") from None
        except BaseException as error:
            frames = traceback.extract_tb(error.__traceback__)
            own = [frame for frame in frames if frame.filename == self._filename][-_MAX_FRAMES:]
            print(*traceback.format_list(own), sep="", end="", file=sys.stderr)
            print(*traceback.format_exception_only(error), sep="", end="", file=sys.stderr)
            line = own[-1].lineno if own else getattr(error, "lineno", None)
            code = "bot.raised" if line else "bot.raised.anywhere"
            raise BotError(code, error=type(error).__name__, line=line) from None


def read_answer(returned: object) -> Answer:
    """Read what `choose` returned: a move, or a dict of scores whose highest is played."""
    with suppress(TypeError, ValueError, OverflowError):
        if not isinstance(returned, Mapping):
            return Answer(_read_move(returned), {})
        scores = {_read_move(key): float(score) for key, score in returned.items()}
        points = {key: score for key, score in scores.items() if isinstance(key, Point)}
        if not any(map(isnan, scores.values())):
            return Answer(max(scores, key=scores.__getitem__), points)
    raise BotError("bot.no_move", text=repr(returned))


def _read_move(move: object) -> Move:
    if isinstance(move, tuple):
        column, row = move
        if not (isinstance(column, int) and isinstance(row, int)):
            raise TypeError
        return Point(column, row)
    return parse_move(move)  # type: ignore[arg-type]  # It refuses any other type.


def require_legal(board: Board, move: Move) -> None:
    if not board.is_legal(move):
        is_taken = move in board.stones
        is_forbidden = isinstance(move, Point) and board.foul(move, board.turn)
        cause = "taken" if is_taken else "forbidden" if is_forbidden else "illegal"
        raise BotError(f"bot.{cause}", point=move, color=board.turn)
