"""The manager's side of the Gomocup protocol: one engine, running as a child process."""

import re
import shlex
import subprocess
import threading
import time
from collections.abc import Iterable
from dataclasses import dataclass
from queue import Empty, SimpleQueue
from typing import NamedTuple, Self

from gomoku_core.cli.protocol_stones import read_move, write_move
from gomoku_core.cli.protocol_terms import RULE_NUMBERS, ProtocolError
from gomoku_core.rules import Board, Move, Rule

MATE = 30_000
"""A win in n plies scores `MATE - n`."""

PAUSE = 0.01
"""Seconds to wait before each command. Rapfi drops one that comes right after its move."""

NO_SCORE = "the engine prints no score; it needs a line `MESSAGE ... Eval n`"

_START_SECONDS = 120
_UNLIMITED_MILLISECONDS = 100_000_000  # Used because some engines do not take 0 to mean no limit.
_EVAL = re.compile(r"\bEval ([+-]?)(M?)(\d+)")


@dataclass(frozen=True)
class EngineSpec:
    command: str
    seconds: float = 1.0
    nodes: int | None = None
    pause: float = PAUSE


class EngineError(Exception):
    """The engine stopped, hung or broke the protocol."""

    def __init__(self, spec: EngineSpec, fault: str) -> None:
        super().__init__(f"`{spec.command}`: {fault}")
        self.command, self.fault = spec.command, fault


class Reply(NamedTuple):
    move: Move
    seconds: float

    score: int | None
    """The score for the mover, if the engine printed a `MESSAGE ... Eval n` line."""


class EngineProcess:
    def __init__(self, spec: EngineSpec) -> None:
        self.spec = spec
        try:
            self._process = subprocess.Popen(
                shlex.split(spec.command),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                text=True,
                errors="replace",
            )
        except OSError as error:
            raise EngineError(spec, f"cannot start: {error.strerror}") from error
        except ValueError as error:
            raise EngineError(spec, f"cannot start: {error}") from error
        self._known_moves: tuple[Move, ...] | None = None
        self._lines: SimpleQueue[str | None] = SimpleQueue()
        threading.Thread(target=self._collect_output, daemon=True).start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def new_game(self, rule: Rule, size: int) -> None:
        code = RULE_NUMBERS.get(rule, rule)
        self._send([f"INFO rule {code}", f"START {size}"])
        self._expect_ok()
        self._known_moves = None
        settings = {
            "rule": code,
            "timeout_match": _UNLIMITED_MILLISECONDS,
            "timeout_turn": round(self.spec.seconds * 1000),
        } | ({"max_node": self.spec.nodes} if self.spec.nodes else {})
        self._send(f"INFO {key} {value}" for key, value in settings.items())

    def ask(self, board: Board) -> Reply:
        """Ask for a move, with `TURN` where possible, so that the engine can keep its tables."""
        if board.moves and board.moves[:-1] == self._known_moves:
            request = [f"TURN {write_move(board.moves[-1], board.size)}"]
        else:
            own_parity = len(board.moves) % 2
            stones = (
                f"{write_move(move, board.size)},{1 if ply % 2 == own_parity else 2}"
                for ply, move in enumerate(board.moves)
            )
            request = ["BOARD", *stones, "DONE"]
        self._send([f"INFO time_left {_UNLIMITED_MILLISECONDS}", *request])
        started = time.monotonic()
        answer, score = self._answer(timeout=20 + 3 * self.spec.seconds)
        try:
            move = read_move(answer, board.size)
        except ProtocolError as error:
            raise EngineError(self.spec, str(error)) from None
        self._known_moves = (*board.moves, move)
        return Reply(move, time.monotonic() - started, score)

    def close(self) -> None:
        try:
            self._send(["END"])
            self._process.wait(timeout=2)
        except (EngineError, subprocess.TimeoutExpired):
            self._process.kill()
            self._process.wait()

    def _send(self, lines: Iterable[str]) -> None:
        time.sleep(self.spec.pause)
        assert self._process.stdin
        try:
            self._process.stdin.write("".join(f"{line}\n" for line in lines))
            self._process.stdin.flush()
        except OSError as error:
            raise EngineError(self.spec, "the engine has stopped") from error

    def _collect_output(self) -> None:
        assert self._process.stdout
        with self._process.stdout as output:
            for line in output:
                self._lines.put(line.strip())
        self._lines.put(None)

    def _expect_ok(self) -> None:
        answer, _ = self._answer(_START_SECONDS)
        if answer != "OK":
            raise EngineError(self.spec, f"expected OK, got {answer!r}")

    def _answer(self, timeout: float) -> tuple[str, int | None]:
        """Return the next line that is not a MESSAGE or DEBUG, and the last score before it."""
        deadline, score = time.monotonic() + timeout, None
        while True:
            try:
                line = self._lines.get(timeout=max(0, deadline - time.monotonic()))
            except Empty:
                raise EngineError(self.spec, f"no answer in {timeout:.0f} s") from None
            if line is None:
                raise EngineError(self.spec, "the engine has stopped")
            if line and not line.startswith(("MESSAGE", "DEBUG")):
                return line, score
            if found := _EVAL.search(line):
                sign, is_mate, number = found.groups()
                score = (MATE - int(number) if is_mate else int(number)) * (
                    -1 if sign == "-" else 1
                )
