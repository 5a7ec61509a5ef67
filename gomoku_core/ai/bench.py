"""A fixed benchmark. Its node count is a signature that changes whenever the search does."""

from time import perf_counter
from typing import Final, NamedTuple

from gomoku_core.ai.evaluation import Evaluator
from gomoku_core.ai.lines import Grid
from gomoku_core.ai.root_search import Option, RootSearch
from gomoku_core.ai.state import State
from gomoku_core.ai.weights import shipped
from gomoku_core.rules import Board, Rule

DEPTH: Final = 10

# Balanced middle games on 15x15, from Rapfi playing itself after random openings.
POSITIONS: Final = (
    "g5 h5 j6 j4 i6 h6 l4 h4 h7 i4 g4 k5",
    "l6 j8 j7 l8 k11 j6 k9 k8 i8 h9 m9 i9 m7 g9 f9",
    "g9 h7 g8 g7 h9 i9 h8 i8 i7 f10 j9 f7 f8 e7 d7 e8",
    "h8 k10 j12 l11 l10 k11 j11 j9 m12 k12 k13 i11 k8 j8 j7 i9 i8 h9 g9",
    "j11 l11 k10 l9 j9 j10 i10 h9 k8 h11 h8 k7 g9 l7 l8 i7 j7 j8 h6 j13",
    "g10 i9 e10 f11 g7 h10 d10 f10 g11 f8 g9 g8 f12 g12 e11 c9 e8 e9 f7 d9 f9 d7 e13",
    "h9 i7 i8 h8 j7 g10 j6 j8 k6 l5 k7 k9 h6 i6 j5 j4 l8 i5 i4 l7 j9 h7 i10 f9",
    "l9 k9 k8 j7 l8 l7 j6 j8 i7 k5 m10 k7 n11 o12 m7 i9 l6 j10 j11 k11 h8 h10 g11 k10 g9 f10 i10",
)


class Measurement(NamedTuple):
    nodes: int
    seconds: float

    slowest_depth_4: float
    """The longest that any of the positions took to reach depth 4, in seconds."""


def measure(rule: Rule = Rule.FREESTYLE, depth: int = DEPTH) -> Measurement:
    """Search each position to `depth`, starting with an empty cache of lines."""
    evaluator = Evaluator(Grid(rule, 15), shipped(rule))
    nodes, seconds, slowest_depth_4 = 0, 0.0, 0.0
    for moves in POSITIONS:
        board = Board(rule)
        for move in moves.split():
            board.push(move)
        evaluator.forget()

        started = perf_counter()
        root = State.of(evaluator.grid, board)
        options = [Option(*move) for move in evaluator.surprises(root).items()]
        search = RootSearch(evaluator, root, options)
        for _ in search.run(min(4, depth)):
            pass
        slowest_depth_4 = max(slowest_depth_4, perf_counter() - started)
        for _ in search.run(depth):
            pass
        seconds += perf_counter() - started
        nodes += search.nodes
    return Measurement(nodes, seconds, slowest_depth_4)
