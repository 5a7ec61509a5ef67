"""Reading and writing games. `read` recognises the format by its content."""

from collections.abc import Iterable, Iterator

from gomoku_core.errors import FormatError, GomokuError
from gomoku_core.game import Record
from gomoku_core.rules import DEFAULT_SIZE, Rule
from gomoku_core.steps import finish

__all__ = ["WRITTEN", "read", "read_each", "write"]

WRITTEN = ("sgf", "text", "psq", "link")


def read(
    data: bytes | str, *, rule: Rule | str | None = None, size: int = DEFAULT_SIZE
) -> list[Record]:
    """Read every game in `data`, or raise a `GomokuError` that names the place and the cause.

    `rule` and `size` apply where the data does not state them. Each main line is checked.
    """
    return list(read_each(data, rule=rule, size=size))


def read_each(
    data: bytes | str, *, rule: Rule | str | None = None, size: int = DEFAULT_SIZE
) -> Iterator[Record]:
    """Like `read`, but a game at a time, so that a large database need not be held whole."""
    from gomoku_core.formats.recognition import scan  # The page starts without the readers.

    asked_rule = Rule(rule) if rule else None
    entries = finish(scan(data, size))
    for number, entry in enumerate(entries, start=1):
        try:
            yield finish(entry.load()).open(asked_rule).record
        except GomokuError as error:
            raise (error.at(game=number) if len(entries) > 1 else error) from None


def write(records: Record | Iterable[Record], to: str = "sgf") -> str:
    """Write one game or several in one of the formats of `WRITTEN`."""
    from gomoku_core.formats import link, psq, sgf, text

    if to not in WRITTEN:
        raise FormatError("write.format", text=to, formats=", ".join(WRITTEN))
    writers = {"sgf": sgf.write, "text": text.write, "psq": psq.write, "link": link.write}
    return writers[to]([records] if isinstance(records, Record) else list(records))
