"""Rebuilds a large tree from its stored outline and the file that it came from."""

from gomoku_core.controller.match.source import Source, key_of
from gomoku_core.errors import GomokuError
from gomoku_core.formats.draft import Layout
from gomoku_core.formats.recognition import scan
from gomoku_core.formats.stored import load_outline
from gomoku_core.game import Record
from gomoku_core.rules import DEFAULT_SIZE
from gomoku_core.steps import Steps


def read_source(data: bytes, index: int, layout: Layout | None) -> Steps[Record]:
    entries = yield from scan(data, DEFAULT_SIZE, layout)
    return (yield from entries[index].load()).record


def read_whole(text: str, source: bytes) -> Steps[Record]:
    record, outline = load_outline(text)
    if outline:
        if outline.key != key_of(source):
            raise GomokuError("study.source_missing")
        original = yield from read_source(source, outline.game, outline.layout)
        Source(outline.key, outline.game, outline.layout, stubs=set(outline.stubs)).join(original)
    return record
