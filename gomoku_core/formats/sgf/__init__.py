"""Reads and writes SGF. `syntax` tokenises it, and `values` converts its property values."""

from gomoku_core.formats.sgf.reader import scan
from gomoku_core.formats.sgf.syntax import recognises
from gomoku_core.formats.sgf.writer import write

__all__ = ["recognises", "scan", "write"]
