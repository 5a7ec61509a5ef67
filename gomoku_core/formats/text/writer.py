"""Writes a record as move text."""

from gomoku_core.errors import FormatError
from gomoku_core.game import Record
from gomoku_core.rules import DEFAULT_SIZE, Color, Position, Rule, Termination

_RESULTS = {Color.BLACK: "1-0", Color.WHITE: "0-1", None: "1/2-1/2"}
_REASONS = {
    Termination.RESIGNATION: " by resignation",
    Termination.TIME: " on time",
    Termination.AGREEMENT: " by agreement",
}


def write(records: list[Record]) -> str:
    if len(records) != 1:
        raise FormatError("write.one_game")
    [record] = records
    if record.setup != Position():
        raise FormatError("write.setup")
    words = [str(move) for move in record.main_line()]
    above = heading(record.rule, record.size, is_needed=not words)
    if result := record.declared:
        words.append(_RESULTS[result.winner] + _REASONS.get(result.termination, ""))
    return "".join(f"{line}\n" for line in (above, " ".join(words)) if line)


def heading(rule: Rule, size: int, is_needed: bool = False) -> str:
    """Return a line with the rule and the size, or nothing if they are the defaults."""
    is_assumed = (rule, size) == (Rule.FREESTYLE, DEFAULT_SIZE)
    return "" if is_assumed and not is_needed else f"{rule.title()} {size}x{size}"
