"""SGF. The syntax is sgfmill's; the meaning is ours, since its upper layer is for Go."""

import re

from gomoku_core.formats.sgf.reader import parse
from gomoku_core.formats.sgf.writer import write

__all__ = ["parse", "recognises", "write"]

_START = re.compile(r"\(\s*;\s*(?:[0-9A-Za-z]+\s*\[|[;()])")


def recognises(text: str) -> bool:
    return _START.search(text) is not None
