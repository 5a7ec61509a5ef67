"""Turns bytes into text, with one call to chardet."""

import re

from gomoku_core.errors import FormatError

_CHARSETS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"),
    *("gb18030", "big5hkscs", "cp932", "cp949", "cp1250", "cp1251", "cp1252", "koi8-r"),
)
"""EUC-JP is left out, since chardet then takes short Chinese texts for it."""

_SAMPLE_BYTES = 20_000
_LONG_WORD = 16
_ASCII = bytes(range(128))
_LONG_ASCII_RUN = re.compile(rb"([\x01-\x7f]{8})[\x01-\x7f]+([\x01-\x7f]{8})")
_WORD = re.compile(rb"[@-~]*+(?:[\x81-\xfe][0-9][\x81-\xfe][0-9]|[\x80-\xff][@-~]*+)++")


def decode(data: bytes, charset: str | None = None) -> str:
    return data.decode(charset or charset_of(data), "replace").removeprefix("\ufeff")


def charset_of(data: bytes) -> str:
    if data.isascii() and b"\0" not in data.rstrip(b"\0"):
        return "ascii"
    import chardet  # It is large, so it loads only when a file needs it.

    found = chardet.detect(_sample(data), max_bytes=_SAMPLE_BYTES, include_encodings=_CHARSETS)
    if not found["encoding"]:
        raise FormatError("read.not_a_game")
    return found["encoding"]


def _sample(data: bytes) -> bytes:
    """Pick out the non-ASCII words, which the moves of a game would drown out."""
    if b"\0" in data.rstrip(b"\0"):  # UTF-16 cannot be taken apart as bytes.
        return data
    shortened = _LONG_ASCII_RUN.sub(rb"\1 \2", data, count=_SAMPLE_BYTES)
    words = _WORD.findall(shortened, 0, 10 * _SAMPLE_BYTES)
    # A short word that recurs, such as a comma between moves, counts once.
    distinct = {
        index if len(word) >= _LONG_WORD else word.translate(None, _ASCII): word
        for index, word in enumerate(words)
    }
    return b"\n".join(distinct.values())
