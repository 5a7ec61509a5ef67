"""Reads a manager's commands so that the engine can see new ones while it is thinking."""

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
"""Returns the next bytes, or empty bytes at the end. If told not to wait, it may return None."""


class Input(Iterator[str]):
    """An iterator over the input's non-blank lines."""

    def __init__(self, read: Read) -> None:
        self._read, self._lines, self._rest, self._has_ended = read, deque[str](), b"", False

    @classmethod
    def of(cls, lines: Iterable[str]) -> "Input":
        """Wrap lines that are all available already."""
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
        """The names of the commands that have arrived but have not been read yet."""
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
    """Read in a thread, since Windows, where most managers run, cannot poll a pipe."""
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
    """Poll standard input, since Pyodide has no threads."""
    os.set_blocking(0, wait)
    with suppress(BlockingIOError):
        return os.read(0, _CHUNK)
    return None
