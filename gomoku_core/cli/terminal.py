"""Keeps control characters, which a terminal would obey, out of what the commands print."""

from typing import Any, TextIO

from gomoku_core.formats.rows import printable


class PrintableStream:
    """Stands in for standard output or standard error."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def write(self, text: str) -> int:
        return self._stream.write(printable(text))

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)
