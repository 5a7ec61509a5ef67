"""Removes control characters from the commands' output, so that a file cannot drive a terminal."""

from typing import Any, TextIO

from gomoku_core.formats.rows import printable


class PrintableStream:
    """Wraps standard output or standard error."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def write(self, text: str) -> int:
        return self._stream.write(printable(text))

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)
