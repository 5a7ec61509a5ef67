"""Opening rules, as one state machine: who acts next, and what they may do.

The two *seats* are numbered 0 and 1, and seat 0 starts with Black. A swap exchanges the seats'
colours. The stones never change colour, and always alternate.
"""

from __future__ import annotations

from enum import StrEnum
from typing import Final, NamedTuple, NoReturn, TypeAlias

from gomoku_core.errors import FormatError, GomokuError, IllegalMoveError
from gomoku_core.rules.board import EMPTY, Board
from gomoku_core.rules.points import Color, Move, Point
from gomoku_core.rules.symmetry import twins
from gomoku_core.rules.winning import Rule


class Opening(StrEnum):
    """The rule for the first moves."""

    FREE = "free"
    PRO = "pro"
    LONG_PRO = "long_pro"
    SWAP1 = "swap1"
    SWAP = "swap"
    SWAP2 = "swap2"
    TARAGUCHI = "taraguchi10"
    SOOSYRV = "soosyrv8"
    YAMAGUCHI = "yamaguchi"
    RIF = "rif"

    @property
    def needs_renju(self) -> bool:
        return self in (Opening.TARAGUCHI, Opening.SOOSYRV, Opening.YAMAGUCHI, Opening.RIF)

    @property
    def has_swap(self) -> bool:
        return any(step.task is Task.DECIDE for step in _STEPS_OF[self])

    def suits(self, rule: Rule) -> bool:
        return not self.needs_renju or rule is Rule.RENJU

    @classmethod
    def _missing_(cls, value: object) -> NoReturn:
        raise FormatError("read.opening", text=value)


class Decision(StrEnum):
    """A player's decision in an opening: take a colour, add two stones, or offer ten moves."""

    BLACK = "black"
    WHITE = "white"
    ADD_TWO = "two"
    OFFER_TEN = "ten"


class Offer(NamedTuple):
    """A fifth move that Black proposes. It is not yet a stone."""

    point: Point

    def __str__(self) -> str:
        return f"offer:{self.point}"


class OfferCount(NamedTuple):
    """How many fifth moves a player declares that Black will have to offer."""

    number: int

    def __str__(self) -> str:
        return f"count:{self.number}"


Choice: TypeAlias = Decision | Offer | OfferCount
"""A step of an opening that places no stone."""


class Task(StrEnum):
    PLACE = "place"
    DECIDE = "decide"
    DECLARE = "declare"
    OFFER = "offer"
    SELECT = "select"


class Step(NamedTuple):
    task: Task

    by: Color
    """The colour of the player who acts. The stone placed may be of the other colour."""

    inside: int = 0
    """The width of the central square that the stone must be inside, or 0."""

    outside: int = 0
    """The width of the central square that the stone must be outside, or 0."""

    alternative: Decision | None = None
    """A decision that the player may make instead of taking a colour."""

    most: int = 0
    """The highest number that may be declared."""

    @property
    def decisions(self) -> list[Decision]:
        if self.task is not Task.DECIDE:
            return []
        return [Decision.BLACK, Decision.WHITE, *filter(None, [self.alternative])]


_B, _W = Color.BLACK, Color.WHITE
_PLACE, _DECIDE = Task.PLACE, Task.DECIDE
_NAMED_OPENING = tuple(Step(_PLACE, _B, inside=side) for side in (1, 3, 5))
_OFFER, _SELECT = Step(Task.OFFER, _B), Step(Task.SELECT, _W)
_MAX_YAMAGUCHI_OFFERS = 20  # The rule itself sets no limit.

_STEPS_OF: Final[dict[Opening, tuple[Step, ...]]] = {
    Opening.FREE: (),
    Opening.PRO: (Step(_PLACE, _B, inside=1), Step(_PLACE, _W), Step(_PLACE, _B, outside=5)),
    Opening.LONG_PRO: (Step(_PLACE, _B, inside=1), Step(_PLACE, _W), Step(_PLACE, _B, outside=7)),
    Opening.SWAP1: (Step(_PLACE, _B), Step(_DECIDE, _W)),
    Opening.SWAP: (*[Step(_PLACE, _B)] * 3, Step(_DECIDE, _W)),
    Opening.SWAP2: (*[Step(_PLACE, _B)] * 3, Step(_DECIDE, _W, alternative=Decision.ADD_TWO)),
    Opening.TARAGUCHI: (
        *(Step(_PLACE, _B, inside=1), Step(_DECIDE, _W)),
        *(Step(_PLACE, _W, inside=3), Step(_DECIDE, _B)),
        *(Step(_PLACE, _B, inside=5), Step(_DECIDE, _W)),
        *(Step(_PLACE, _W, inside=7), Step(_DECIDE, _B, alternative=Decision.OFFER_TEN)),
        *(Step(_PLACE, _B, inside=9), Step(_DECIDE, _W)),
    ),
    # The single offer step is repeated as often as declared. The sixth move may not be a pass.
    Opening.SOOSYRV: (
        *(*_NAMED_OPENING, Step(_DECIDE, _W)),
        *(Step(_PLACE, _W), Step(Task.DECLARE, _W, most=8), Step(_DECIDE, _B)),
        *(_OFFER, _SELECT, Step(_PLACE, _W)),
    ),
    Opening.YAMAGUCHI: (
        *(*_NAMED_OPENING, Step(Task.DECLARE, _B, most=_MAX_YAMAGUCHI_OFFERS), Step(_DECIDE, _W)),
        *(Step(_PLACE, _W), _OFFER, _SELECT, Step(_PLACE, _W)),
    ),
    Opening.RIF: (
        *(*_NAMED_OPENING, Step(_DECIDE, _W)),
        *(Step(_PLACE, _W), _OFFER, _OFFER, _SELECT, Step(_PLACE, _W)),
    ),
}

# The steps that replace the rest of the opening after each alternative decision.
_ALTERNATIVES: Final[dict[Decision, tuple[Step, ...]]] = {
    Decision.ADD_TWO: (Step(_PLACE, _W), Step(_PLACE, _W), Step(_DECIDE, _B)),
    Decision.OFFER_TEN: (*[_OFFER] * 10, _SELECT),
}


class Stage(NamedTuple):
    """The state of an opening. It is immutable: `after` returns the next one."""

    steps: tuple[Step, ...] = ()
    """The remaining steps. When none are left, play is free."""

    black_seat: int = 0
    offers: tuple[Point, ...] = ()

    @classmethod
    def first(cls, opening: Opening) -> Stage:
        return cls(_STEPS_OF[opening])

    @property
    def step(self) -> Step | None:
        return self.steps[0] if self.steps else None

    def seat_with(self, color: Color) -> int:
        return self.black_seat if color is Color.BLACK else 1 - self.black_seat

    def after(self, action: Move | Choice) -> Stage:
        """Return the stage after `action`, which `check` must have accepted."""
        if not (step := self.step):
            return self
        if isinstance(action, Offer):
            return Stage(self.steps[1:], self.black_seat, (*self.offers, action.point))
        if isinstance(action, OfferCount) and step.task is Task.DECLARE:
            at, repeats = self.steps.index(_OFFER), min(action.number, step.most) - 1
            return Stage(
                (*self.steps[1:at], *[_OFFER] * repeats, *self.steps[at:]), self.black_seat
            )
        if isinstance(action, Decision) and action in _ALTERNATIVES:
            return Stage(_ALTERNATIVES[action], self.black_seat)
        swaps = isinstance(action, Decision) and Color(action) is not step.by
        return Stage(self.steps[1:], self.black_seat ^ swaps)

    def check(self, action: Move | Choice, board: Board, *, strict: bool = True) -> None:
        """Raise `IllegalMoveError` unless the opening allows `action`. `Board` checks the stone.

        With `strict=False`, two offers count as the same only if they mirror each other about the
        board's centre. Stored games contain offers that the stricter test would refuse.
        """
        step = self.step
        if step is None:
            if isinstance(action, Choice):
                raise IllegalMoveError("opening.over")
        elif isinstance(action, Offer) and step.task is Task.OFFER:
            self._check_offer(action.point, board, strict)
        elif isinstance(action, OfferCount) and step.task is Task.DECLARE:
            if not 1 <= action.number <= step.most:
                raise IllegalMoveError("opening.count", most=step.most)
        elif isinstance(action, Point) and step.task is Task.PLACE:
            _check_place(step, action, board.size)
        elif isinstance(action, Point) and step.task is Task.SELECT:
            if action not in self.offers:
                raise IllegalMoveError("opening.not_offered", point=action)
        elif action not in step.decisions:
            raise IllegalMoveError(f"opening.must_{step.task}")

    def open_points(self, board: Board) -> list[Point]:
        """Return the points on which the next stone or offer is allowed."""
        is_offering = self.step is not None and self.step.task is Task.OFFER
        points = []
        for point in board.legal_points():
            try:
                self.check(Offer(point) if is_offering else point, board)
            except IllegalMoveError:
                continue
            points.append(point)
        return points

    def _check_offer(self, point: Point, board: Board, strict: bool) -> None:
        board.copy().push(point)
        if point in self.offers:
            raise IllegalMoveError("opening.offered", point=point)

        stones = frozenset(board.stones.items())
        for twin in twins(point, stones, None if strict else board.size):
            if twin in self.offers:
                raise IllegalMoveError("opening.symmetric", point=point, other=twin)


def require_fit(opening: Opening, board: Board) -> None:
    if not opening.suits(board.rule):
        raise GomokuError("opening.needs_renju")
    if opening is not Opening.FREE and board.setup != EMPTY:
        raise GomokuError("opening.needs_empty_board")


def _square(point: Point, size: int) -> int:
    """The width of the smallest central square that contains `point`."""
    return 2 * max(abs(point.column - size // 2), abs(point.row - size // 2)) + 1


def _check_place(step: Step, point: Point, size: int) -> None:
    side = _square(point, size)
    if step.inside == 1 and side > 1:
        raise IllegalMoveError("opening.centre", point=Point(size // 2, size // 2))
    if step.inside and side > step.inside:
        raise IllegalMoveError("opening.inside", point=point, side=step.inside)
    if side <= step.outside:
        raise IllegalMoveError("opening.outside", point=point, side=step.outside)
