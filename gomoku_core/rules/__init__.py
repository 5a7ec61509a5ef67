"""The rules, written for clarity rather than speed. The AI is tested against them."""

from gomoku_core.rules.board import Board, BoardStyle, Position
from gomoku_core.rules.fouls import Foul, FoulKind
from gomoku_core.rules.opening import Choice, Decision, Offer, OfferCount, Opening
from gomoku_core.rules.outcome import Outcome, Termination
from gomoku_core.rules.points import PASS, Color, Move, Pass, Point, parse_move
from gomoku_core.rules.winning import DEFAULT_SIZE, SIZES, IdleLine, Rule

__all__ = [
    "DEFAULT_SIZE",
    "PASS",
    "SIZES",
    "Board",
    "BoardStyle",
    "Choice",
    "Color",
    "Decision",
    "Foul",
    "FoulKind",
    "IdleLine",
    "Move",
    "Offer",
    "OfferCount",
    "Opening",
    "Outcome",
    "Pass",
    "Point",
    "Position",
    "Rule",
    "Termination",
    "parse_move",
]
