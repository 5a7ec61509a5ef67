"""Tells a file's format by its content, and lists its games."""

from gomoku_core.errors import FormatError
from gomoku_core.formats import limits, link, playok, psq, renlib, rif, sgf, text
from gomoku_core.formats.decoding import decode
from gomoku_core.formats.draft import Entry
from gomoku_core.steps import Steps


def scan(data: bytes | str, size: int) -> Steps[list[Entry]]:
    """At least one entry. `size` applies where the data does not state one."""
    limits.require_size(len(data))
    if isinstance(data, bytes) and renlib.recognises(data):
        return renlib.entries(data)
    content = decode(data)
    # SGF and XML go first, and by which starts sooner, since their comments may quote anything.
    if rif.recognises(content) and not sgf.recognises(content[: content.index("<")]):
        reader = rif.scan
    elif sgf.recognises(content):
        reader = sgf.scan
    elif psq.recognises(content):
        reader = psq.scan
    elif playok.recognises(content):
        reader = playok.scan
    elif link.recognises(content):
        reader = link.scan
    else:
        reader = text.scan  # Move text has no mark of its own.
    if not (entries := (yield from reader(content, size))):
        raise FormatError("read.no_game")
    return entries
