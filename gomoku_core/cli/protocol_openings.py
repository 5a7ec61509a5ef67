"""Yixin-Board's commands for the steps of Swap2 and Soosõrv, and the messages that answer them."""

from collections.abc import Iterator
from typing import NamedTuple

from gomoku_core.cli.protocol_stones import write_move
from gomoku_core.cli.protocol_terms import ProtocolError
from gomoku_core.game import Play
from gomoku_core.game.actions import merge_choices
from gomoku_core.rules import Choice, Decision, Move, Offer, OfferCount, Opening, Point


class OpeningStep(NamedTuple):
    opening: Opening
    stones: int
    """The number of stones on the board when the command comes."""

    actions: int
    """The most actions that the answer may hold."""


STEPS = {
    "YXSWAP2STEP1": OpeningStep(Opening.SWAP2, stones=0, actions=3),
    "YXSWAP2STEP2": OpeningStep(Opening.SWAP2, stones=3, actions=3),
    "YXSWAP2STEP3": OpeningStep(Opening.SWAP2, stones=5, actions=1),
    "YXSOOSORVSTEP1": OpeningStep(Opening.SOOSYRV, stones=0, actions=3),
    "YXSOOSORVSTEP2": OpeningStep(Opening.SOOSYRV, stones=3, actions=1),
    "YXSOOSORVSTEP3": OpeningStep(Opening.SOOSYRV, stones=3, actions=2),
    "YXSOOSORVSTEP4": OpeningStep(Opening.SOOSYRV, stones=4, actions=1),
    "YXSOOSORVSTEP5": OpeningStep(Opening.SOOSYRV, stones=4, actions=8),
    "YXSOOSORVSTEP6": OpeningStep(Opening.SOOSYRV, stones=4, actions=1),
}


def plays_before(name: str, argument: str, moves: list[Move]) -> Iterator[Play]:
    """Rebuild the opening so far. Earlier swaps are not sent, and do not affect the answer."""
    opening, stones, _ = STEPS[name]
    offers = [Offer(move) for move in moves[stones:] if isinstance(move, Point)]
    if len(moves) < stones or bool(offers) != name.endswith("6"):
        raise ProtocolError(f"{name} cannot follow {len(moves)} stones")
    count = OfferCount(int(argument[:2]) if argument.isdecimal() else len(offers))
    choices: dict[str, list[Choice]] = {
        "YXSWAP2STEP3": [Decision.ADD_TWO],
        "YXSOOSORVSTEP3": [Decision.WHITE],
        "YXSOOSORVSTEP4": [Decision.WHITE, count],
        "YXSOOSORVSTEP5": [Decision.WHITE, count, Decision.BLACK],
        "YXSOOSORVSTEP6": [Decision.WHITE, count, Decision.BLACK, *offers],
    }
    return merge_choices(opening, moves[:stones], choices.get(name, []))


def messages(name: str, plays: list[Play], size: int) -> list[str]:
    """Describe the engine's `plays` as Yixin-Board expects after the command `name`."""
    opening, stones, _ = STEPS[name]
    points = (play.point if isinstance(play, Offer) else play for play in plays)
    places = [write_move(at, size).replace(",", " ") for at in points if isinstance(at, Point)]
    if not places:
        swap = Decision.WHITE if name == "YXSOOSORVSTEP4" else Decision.BLACK
        parts = [f"SWAP{1 if stones == 3 else 2} {'YES' if plays == [swap] else 'NO'}"]
    elif isinstance(plays[-1], OfferCount):
        parts = [f"MOVE4 {places[0]} {plays[-1].number}"]
    elif name == "YXSOOSORVSTEP5":
        parts = [f"MOVE5 {each}" for each in ("REFRESH", *places, "DONE")]
    elif name == "YXSOOSORVSTEP6":
        parts = [f"MOVE5C {places[0]}"]
    else:
        parts = [f"MOVE{number} {place}" for number, place in enumerate(places, stones + 1)]
    return [
        f"MESSAGE {'SWAP2' if opening is Opening.SWAP2 else 'SOOSORV'} {each}" for each in parts
    ]
