"""Packs text for a link: UTF-8, then zlib, then Base64 for URLs with no padding.

Both directions refuse text that is over the limits, so whatever can be packed can be unpacked.
"""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

from gomoku_core.errors import FormatError
from gomoku_core.formats import limits


def pack(text: str) -> str:
    data = text.encode(errors="replace")
    limits.require_unpacked(len(data))
    packed = urlsafe_b64encode(zlib.compress(data, 9)).decode().rstrip("=")
    limits.require_link(len(packed))
    return packed


def unpack(packed: str) -> str:
    limits.require_link(len(packed))
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(urlsafe_b64decode(packed + "=="), limits.MAX_UNPACKED_BYTES + 1)
    except (ValueError, zlib.error):
        raise FormatError("read.cut_link") from None
    limits.require_unpacked(len(data))
    if not inflater.eof:
        raise FormatError("read.cut_link")
    return data.decode(errors="replace")
