"""A club player's tools: analysis, the opening book, an explorer of games, and merging trees."""

from collections.abc import Iterable

from gomoku_core.game import Record
from gomoku_core.steps import finish
from gomoku_core.study import rewriting
from gomoku_core.study.analysis import Line, analyse, balance, book, defences
from gomoku_core.study.explorer import Explorer

__all__ = ["Explorer", "Line", "analyse", "balance", "book", "defences", "merge"]


def merge(record: Record, others: Iterable[Record]) -> Record:
    """Return a copy of `record` with the lines and notes of `others` added.

    A line is rotated or mirrored if that makes it join one that is already there.
    """
    merged = finish(rewriting.copied(record))
    for other in others:
        finish(rewriting.merge_into(merged, other))
    return merged
