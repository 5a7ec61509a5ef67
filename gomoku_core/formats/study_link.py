"""Reads and writes a link's `study` key, which holds the whole record as packed SGF."""

from gomoku_core.errors import FormatError
from gomoku_core.formats import limits, sgf
from gomoku_core.formats.draft import Draft
from gomoku_core.formats.packing import pack, unpack
from gomoku_core.formats.sgf.writer import write_game
from gomoku_core.game import Record
from gomoku_core.game.record import has_more_nodes
from gomoku_core.rules import DEFAULT_SIZE
from gomoku_core.steps import finish


def has_notes(record: Record) -> bool:
    """Whether the record has a title or a date, or comments or marks on its main line."""
    nodes = [record.root, *record.root.end().path()]
    is_noted = any(node.comment or node.label or node.properties for node in nodes)
    return bool(record.title or record.date or is_noted)


def has_variations(record: Record) -> bool:
    return any(len(node.children) > 1 for node in [record.root, *record.root.end().path()])


def write(record: Record) -> str | None:
    """Return the key's value: empty if the link does not need it, and None if it is too large."""
    if not (has_notes(record) or has_variations(record)):
        return ""
    if has_more_nodes(record, limits.MAX_NODES_IN_A_LINK):
        return None
    text = finish(write_game(record, is_for_link=True))
    try:
        packed = pack(text)
    except FormatError:
        return None
    return packed if len(packed) <= limits.MAX_STUDY_LENGTH else None


def read(packed: str) -> Draft:
    text = unpack(packed)
    if text.count("];") + text.count("(;") > 2 * limits.MAX_NODES_IN_A_LINK:
        raise FormatError("write.large_study")
    entries = finish(sgf.scan(text, DEFAULT_SIZE))
    if len(entries) != 1:
        raise FormatError("read.cut_link")
    return finish(entries[0].load())
