"""The actions that a player can take, and how they are written as text."""

import re
from collections.abc import Iterable, Iterator
from typing import TypeAlias

from gomoku_core.errors import FormatError
from gomoku_core.rules import (
    Choice,
    Decision,
    Move,
    Offer,
    OfferCount,
    Opening,
    Outcome,
    Point,
    parse_move,
)
from gomoku_core.rules.opening import Stage, Task

Play: TypeAlias = Move | Choice

Action: TypeAlias = Play | Outcome
"""Anything that a node can hold. A declared result, such as a resignation, ends its line."""

_DECISIONS = {decision.value: decision for decision in Decision}


def parse_play(play: Play | str) -> Play:
    """Parse a play from its text: `h8`, `pass`, a `Decision`, `offer:h8` or `count:5`."""
    if isinstance(play, Offer | OfferCount):
        return play
    if isinstance(play, str) and re.fullmatch("count:[0-9]{1,3}", play):
        return OfferCount(int(play.removeprefix("count:")))
    if isinstance(play, str) and play.startswith("offer:"):
        return Offer(Point.parse(play.removeprefix("offer:")))
    return (isinstance(play, str) and _DECISIONS.get(play)) or parse_move(play)


def merge_choices(
    opening: Opening, moves: Iterable[Move], choices: Iterable[Choice]
) -> Iterator[Play]:
    """Merge moves and opening choices, which some formats list apart, into the order of play."""
    stage, moves, choices = Stage.first(opening), iter(moves), iter(choices)
    while stage.step:
        is_choice = stage.step.task in (Task.DECIDE, Task.DECLARE, Task.OFFER)
        if (play := next(choices, None) if is_choice else next(moves, None)) is None:
            break
        yield play
        stage = stage.after(play)
    if extra := next(choices, None):
        raise FormatError("read.extra_choice", text=extra)
    yield from moves
