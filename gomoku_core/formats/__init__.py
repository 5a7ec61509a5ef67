"""Reads and writes games. `read` recognises a format by its content."""

from collections.abc import Iterable, Iterator
from typing import Literal

from gomoku_core.errors import FormatError
from gomoku_core.game import Record
from gomoku_core.rules import DEFAULT_SIZE, Rule
from gomoku_core.steps import finish

__all__ = ["WRITTEN", "read", "read_each", "write", "write_lib"]

WRITTEN = ("sgf", "text", "psq", "link")


def read(
    data: bytes | str,
    *,
    rule: Rule | str | None = None,
    size: int = DEFAULT_SIZE,
    layout: Literal["list", "wrapped"] | None = None,
) -> list[Record]:
    """Read every game in `data`, or raise a `GomokuError` that names the place and the cause.

    `rule` and `size` apply where the data does not state them. Each main line is checked.
    `layout` says whether lines of move text are a game each or one game, in place of a guess.
    """
    return list(read_each(data, rule=rule, size=size, layout=layout))


def read_each(
    data: bytes | str,
    *,
    rule: Rule | str | None = None,
    size: int = DEFAULT_SIZE,
    layout: Literal["list", "wrapped"] | None = None,
) -> Iterator[Record]:
    """Like `read`, but yield one game at a time, so that a large file needs little memory."""
    from gomoku_core.formats.reading import records  # Imported late, to keep the page's start fast.
    from gomoku_core.formats.recognition import scan

    yield from records(finish(scan(data, size, layout)), rule)


def write(records: Record | Iterable[Record], to: str = "sgf") -> str:
    """Write one game or several in one of the formats of `WRITTEN`."""
    from gomoku_core.formats import link, psq, sgf
    from gomoku_core.formats.text import writer as text

    if to not in WRITTEN:
        raise FormatError("write.format", text=to, formats=", ".join(WRITTEN))
    writers = {"sgf": sgf.write, "text": text.write, "psq": psq.write, "link": link.write}
    return writers[to]([records] if isinstance(records, Record) else list(records))


def write_lib(records: Record | Iterable[Record]) -> bytes:
    """Write a RenLib library. Several games become one tree."""
    from gomoku_core.formats import renlib_writer

    return finish(renlib_writer.write([records] if isinstance(records, Record) else list(records)))
