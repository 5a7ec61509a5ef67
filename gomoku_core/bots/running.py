"""Running a bot's source. This protects nothing: the caller gives it a process or a sandbox."""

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
"""For one move."""

_MODULE = "bot"
_MAX_FRAMES = 8


class BotError(GomokuError):
    """The bot has lost the game by its own fault."""


class Answer(NamedTuple):
    move: Move
    scores: dict[Point, float]


class Bot:
    """One game's worth of a bot. A traceback goes to standard error, with the bot's lines only."""

    def __init__(
        self, source: str, filename: str, importer: Callable[..., object] = __import__
    ) -> None:
        self._filename = filename
        linecache.cache[filename] = len(source), None, source.splitlines(keepends=True), filename
        module = sys.modules[_MODULE] = ModuleType(_MODULE)
        vars(module).update(
            __file__=filename, __builtins__=vars(builtins) | {"__import__": importer}
        )
        with self._blamed():
            exec(compile(source, filename, "exec", dont_inherit=True), vars(module))
        if not callable(vars(module).get("choose")):
            raise BotError("bot.no_choose")
        self._choose = module.choose

    def ask(self, board: Board) -> Answer:
        """The move may be illegal."""
        with self._blamed():
            returned = self._choose(board.copy())
        return read_answer(returned)

    @contextmanager
    def _blamed(self) -> Iterator[None]:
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
    """A move, or scores by their points, of which the highest is played."""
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
        is_forbidden = isinstance(move, Point) and board.foul(move)
        cause = "taken" if is_taken else "forbidden" if is_forbidden else "illegal"
        raise BotError(f"bot.{cause}", point=move)
