"""The kinds of player that can take part in a match, and their names on the command line."""

import io
import multiprocessing
import sys
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from importlib.util import decode_source
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path
from random import Random
from typing import Self, TextIO, cast

from gomoku_core.ai import Engine
from gomoku_core.bots.running import SECONDS, Bot, BotError, require_legal
from gomoku_core.cli.files import read_bytes
from gomoku_core.cli.match.client import EngineError, EngineProcess, EngineSpec, Reply
from gomoku_core.cli.match.referee import Contestant
from gomoku_core.cli.terminal import PrintableStream
from gomoku_core.errors import GomokuError
from gomoku_core.game.seats import Classic, Level, read_level
from gomoku_core.rules import Board, Rule

_MAX_SECONDS = 86_400  # A pipe does not accept an infinite timeout.


@contextmanager
def open_player(name: str, seconds: float, rng: Random) -> Iterator[Contestant]:
    """Start the named player. If an engine fails, raise a one-line error that ends the command."""
    try:
        with _named(name, seconds, rng) as player:
            yield player
    except EngineError as error:
        raise GomokuError("cli.match.engine", name=error.command, fault=error.fault) from None


def _named(name: str, seconds: float, rng: Random) -> AbstractContextManager[Contestant]:
    (kind, _, rest), seconds = name.partition(":"), min(seconds, _MAX_SECONDS)
    if kind == "engine" and rest.strip():
        return EngineProcess(EngineSpec(rest, seconds))
    if name.lower().endswith(".py"):
        return BotProcess(name, max(seconds, SECONDS))
    if kind == "level" or name in list(Classic):
        return nullcontext(BuiltIn(read_level(rest or name), seconds, rng))
    raise GomokuError("cli.match.player", name=name)


class BuiltIn:
    def __init__(self, level: Level, seconds: float, rng: Random) -> None:
        self._engine, self._level, self._seconds, self._rng = Engine(), level, seconds, rng

    def new_game(self, rule: Rule, size: int) -> None:
        self._engine.prepare(Board(rule, size))

    def ask(self, board: Board) -> Reply:
        started, seed = time.monotonic(), self._rng.getrandbits(32)
        move = self._engine.choose(board, self._level, seed, self._seconds)
        return Reply(move, time.monotonic() - started, None)


class BotProcess:
    """Runs a bot in a new process for each game, so that it can be stopped. This is no sandbox."""

    def __init__(self, path: str, seconds: float) -> None:
        try:
            self._source = decode_source(read_bytes(path))
        except (SyntaxError, UnicodeDecodeError):
            raise GomokuError("cli.match.encoding", path=Path(path).name) from None
        self._path, self._seconds = path, seconds
        self._process: BaseProcess | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._stop()

    def new_game(self, rule: Rule, size: int) -> None:
        self._stop()
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(theirs, self._source, self._path))
        self._process.start()
        theirs.close()
        self._pipe.recv()  # Wait for Python to start, which does not count as the bot's time.

    def ask(self, board: Board) -> Reply:
        started = time.monotonic()
        try:
            self._pipe.send(board)
            if not self._pipe.poll(self._seconds):
                self._stop()
                raise BotError("bot.slow", seconds=f"{self._seconds:g}")
            move, fault, values = self._pipe.recv()
        except (EOFError, OSError):
            raise BotError("bot.crashed") from None
        if fault:
            raise BotError(fault, **values)
        require_legal(board, move)
        return Reply(move, time.monotonic() - started, None)

    def _stop(self) -> None:
        if self._process:
            self._process.kill()
            self._process.join()
            self._pipe.close()
            self._process = None


def _serve(pipe: Connection, source: str, path: str) -> None:
    """Answer requests for moves. The bot's prints go to standard error, apart from the results."""
    if isinstance(sys.stderr, io.TextIOWrapper):
        sys.stderr.reconfigure(write_through=True)
    sys.stdout = sys.stderr = cast(TextIO, PrintableStream(sys.stderr))
    sys.path.insert(0, str(Path(path).resolve().parent))
    bot = None
    pipe.send(None)
    with suppress(EOFError, KeyboardInterrupt):
        while board := pipe.recv():
            try:
                bot = bot or Bot(source, path)
                pipe.send((bot.ask(board).move, None, None))
            except BotError as error:
                pipe.send((None, error.code, error.values))
