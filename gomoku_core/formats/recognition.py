"""Recognises a file's format by its content, and lists its games."""

import re
import unicodedata
import zlib
from codecs import getincrementaldecoder
from collections.abc import Iterator
from functools import partial

from gomoku_core.errors import FormatError
from gomoku_core.formats import (
    contest,
    diagrams,
    lfz,
    limits,
    link_lists,
    offsets,
    playok,
    positions,
    psq,
    renlib,
    rif,
    sgf,
)
from gomoku_core.formats.decoding import charset_of, decode
from gomoku_core.formats.draft import Draft, Entry, Layout
from gomoku_core.formats.rows import HEAD
from gomoku_core.formats.text import reader as move_text
from gomoku_core.steps import Steps

_GZIP = b"\x1f\x8b"
_ARCHIVES = (b"PK\x03\x04", b"Rar!\x1a", b"7z\xbc\xaf")
_CHUNK = 4000
_PIECE = 20_000
_PADDING = "\ufeff\0"
_TWO_MOVES = re.compile(r"[a-t][0-9]{1,2}[\W0-9]{0,9}[a-t][0-9]", re.I)
_START_OF_PER_FORMAT = re.compile(
    r"\(\s*;\s*\w+\[|Piskvorky|<\?xml|<database|\{\W?C5|\[\w+ \"|#\w+=|┼┼|(?:\. ){9}"
)
_OTHER_DOCUMENT = re.compile(
    r"""\s*(?:(?:<[?!][^>]*>\s*)*<(?:svg|html)\b|%PDF|\{\\rtf|\{\s*"\w+"\s*:)""", re.I
)


def scan(data: bytes | str, size: int, layout: Layout | None = None) -> Steps[list[Entry]]:
    """List the games, or raise if there are none. `size` applies where the data states no size."""
    limits.require_size(len(data))
    is_guessed, charset = False, ""
    if isinstance(data, bytes):
        if data.startswith(_GZIP) and not positions.recognises_pos(data):
            data = yield from _unpack(data)
        if renlib.recognises(data):
            return renlib.entries(data)
        if positions.recognises_pos(data):
            return positions.pos_entries(data)
        if data.startswith(_ARCHIVES):
            raise FormatError("read.archive")
        charset = charset_of(data)
        is_guessed = not charset.lower().startswith(("ascii", "utf"))
        yield None
    # A .rif is read in pieces, since a large one as one text would take twice its size again.
    _, head = next(_pieces(data, charset))
    if _OTHER_DOCUMENT.match(head[:HEAD]):
        raise FormatError("read.not_a_game")
    # Comments in SGF and XML may quote any format, so these go first, the earlier one winning.
    if rif.recognises(head) and not sgf.recognises(head[: head.index("<")]):
        limits.require_games(
            data.count("<game ") if isinstance(data, str) else data.count(b"<game ")
        )
        entries = yield from rif.scan(_pieces(data, charset))
    else:
        text = data if isinstance(data, str) else decode(data, charset)
        entries = yield from _scan_text(text.strip(_PADDING), size, layout)
    if not entries:
        raise FormatError("read.no_game_in_charset" if is_guessed else "read.no_game")
    if is_guessed:
        return [each._replace(load=partial(_load_with_charset_hint, each)) for each in entries]
    return entries


def _pieces(data: bytes | str, charset: str) -> Iterator[tuple[float, str]]:
    """Yield the text in pieces, each with the share of the whole that lies before it."""
    decoder = getincrementaldecoder(charset or "utf-8")("replace")
    for at in range(0, len(data) or 1, _PIECE):
        piece, is_last = data[at : at + _PIECE], at + _PIECE >= len(data)
        text = piece if isinstance(piece, str) else decoder.decode(piece, is_last)
        yield at / (len(data) or 1), text.rstrip(_PADDING) if at else text.strip(_PADDING)


def _load_with_charset_hint(entry: Entry) -> Steps[Draft]:
    """Load a game. If it fails on a non-ASCII word, name the guessed charset as a likely cause."""
    draft = yield from entry.load()
    if (
        draft.fault
        and draft.fault.code == "read.point"
        and not draft.fault.values["text"].isascii()
    ):
        draft.fault.code = "read.point_in_charset"
    return draft


def _scan_text(text: str, size: int, layout: Layout | None) -> Steps[list[Entry]]:
    if sgf.recognises(text):
        return sgf.scan(text, size)
    if _is_binary(text[:HEAD]):
        raise FormatError("read.not_a_game")
    for reader in (contest, diagrams, offsets, psq, positions, playok, link_lists, lfz):
        if reader.recognises(text):
            entries: Steps[list[Entry]] = reader.scan(text, size)
            return entries
    if not _TWO_MOVES.search(text, 0, HEAD) and _starts_late(text):
        raise FormatError("read.long_title", most=HEAD)
    return move_text.scan(text, size, layout)  # Move text has no mark of its own.


def _starts_late(text: str) -> bool:
    """Whether a format begins after a title that is too long for its reader to see past."""
    start = _START_OF_PER_FORMAT.search(text, HEAD - 200) if len(text) > HEAD else None
    return start is not None and not _TWO_MOVES.search(text, 0, start.start())


def _is_binary(head: str) -> bool:
    """Whether over 2% of the characters are control, private-use or unassigned characters."""
    kinds = (unicodedata.category(char) for char in head if char not in "\t\n\v\f\r\x1a\x1b\x85")
    return sum(kind in ("Cc", "Co", "Cn") for kind in kinds) > len(head) / 50


def _unpack(data: bytes) -> Steps[bytes]:
    """Decompress gzip in small steps, so that a file that grows past the limit stops there."""
    pieces, length, stream = list[bytes](), 0, zlib.decompressobj(wbits=31)
    for at in range(0, len(data), _CHUNK):
        packed = data[at : at + _CHUNK]
        while packed and not (stream.eof and not packed.strip(b"\0")):
            # Several gzip files may have been joined.
            stream = zlib.decompressobj(wbits=31) if stream.eof else stream
            try:
                pieces.append(stream.decompress(packed))
            except zlib.error:
                raise FormatError("read.cut_short") from None
            limits.require_size(length := length + len(pieces[-1]))
            packed = stream.unused_data
        yield at / len(data)
    if not stream.eof:
        raise FormatError("read.cut_short")
    return b"".join(pieces)
