"""Reading and writing games. `read` recognises the format by its content."""

from collections.abc import Iterable

from gomoku_core.errors import FormatError, GomokuError
from gomoku_core.formats import link, sgf, text
from gomoku_core.formats.decoding import decode
from gomoku_core.formats.draft import Draft
from gomoku_core.game import Record
from gomoku_core.rules import DEFAULT_SIZE, Rule

__all__ = ["read", "write"]

_WRITERS = {"sgf": sgf.write, "link": link.write, "text": text.write}


def read(
    data: bytes | str, *, rule: Rule | str | None = None, size: int = DEFAULT_SIZE
) -> list[Record]:
    """Read every game in `data`, or raise a `GomokuError` that names the place and the cause.

    `rule` and `size` apply where the data does not state them. Each main line is checked.
    """
    asked_rule = Rule(rule) if rule else None
    drafts = _parse(decode(data), size)
    records = []
    for number, draft in enumerate(drafts, start=1):
        try:
            records.append(draft.open(asked_rule).record)
        except GomokuError as error:
            raise (error.at(game=number) if len(drafts) > 1 else error) from None
    return records


def write(records: Record | Iterable[Record], to: str = "sgf") -> str:
    """Write one game or several as `sgf`, `link` or `text`."""
    if to not in _WRITERS:
        raise FormatError("write.format", text=to, formats=", ".join(_WRITERS))
    return _WRITERS[to]([records] if isinstance(records, Record) else list(records))


def _parse(content: str, size: int) -> list[Draft]:
    if sgf.recognises(content):
        return sgf.parse(content, size)
    if link.recognises(content):
        return link.parse(content, size)
    return text.parse(content, size)  # Move text has no mark of its own.
