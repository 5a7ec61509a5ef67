"""SGF, in layers: its syntax, what its values mean, and the trees that they make."""

from gomoku_core.formats.sgf.reader import scan
from gomoku_core.formats.sgf.syntax import recognises
from gomoku_core.formats.sgf.writer import write

__all__ = ["recognises", "scan", "write"]
