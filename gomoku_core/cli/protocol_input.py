"""A manager's lines, read so that the engine can look at what has come while it thinks."""

import os
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import TypeAlias

_CHUNK = 1 << 16

Read: TypeAlias = Callable[[bool], bytes | None]
"""Gives the next bytes, and empty ones at the end. Told not to wait, it may give None."""


class Input(Iterator[str]):
    """The lines that are not blank."""

    def __init__(self, read: Read) -> None:
        self._read, self._lines, self._rest, self._has_ended = read, deque[str](), b"", False

    @classmethod
    def of(cls, lines: Iterable[str]) -> "Input":
        """Lines that have all come already."""
        chunks = iter(["\n".join(lines).encode()])
        return cls(lambda _: next(chunks, b""))

    @classmethod
    def standard(cls) -> "Input":
        return cls(_poll if sys.platform == "emscripten" else _in_background())

    def __next__(self) -> str:
        while not self._lines:
            if not self._take(wait=True):
                raise StopIteration
        return self._lines.popleft()

    def waiting(self) -> list[str]:
        """The names of the commands that have come and are not yet read."""
        while self._take(wait=False):
            pass
        return [line.split()[0].upper() for line in self._lines]

    def _take(self, wait: bool) -> bool:
        if self._has_ended or (chunk := self._read(wait)) is None:
            return False
        self._has_ended = not chunk
        *lines, self._rest = (self._rest + (chunk or b"\n")).split(b"\n")
        self._lines += filter(None, (line.decode("utf-8-sig", "replace").strip() for line in lines))
        return True


def _in_background() -> Read:
    """Windows, where most managers run, cannot poll a pipe."""
    chunks = SimpleQueue[bytes]()

    def collect() -> None:
        with suppress(OSError):
            while chunk := os.read(0, _CHUNK):
                chunks.put(chunk)
        chunks.put(b"")

    def read(wait: bool) -> bytes | None:
        with suppress(Empty):
            return chunks.get(wait)
        return None

    Thread(target=collect, daemon=True).start()
    return read


def _poll(wait: bool) -> bytes | None:
    """Pyodide has no threads."""
    os.set_blocking(0, wait)
    with suppress(BlockingIOError):
        return os.read(0, _CHUNK)
    return None
