"""Computes the opening book with the project's own engine, and writes it into the package.

Searches are limited by nodes, so every machine gives the same book. Run it again to resume after an
interruption. Remove the journal if the engine has changed.
"""

import argparse
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from random import Random

from gomoku_core import Board, Point, Rule
from gomoku_core.coach.chance import chance
from gomoku_core.coach.opening_names import named_openings
from gomoku_core.rules.symmetry import SYMMETRIES, images
from tools.book.graph import Entry, Graph
from tools.book.searches import Searches
from tools.paths import ROOT

RULES = Rule.RENJU, Rule.FREESTYLE, Rule.STANDARD
NODES = 6000
SEARCHES_PER_ROUND = 20

WIDE_SEARCHES, WIDE, DEEP = 160, 20, 3
"""An opening's first searches use the WIDE ply cost for breadth, and the rest DEEP for depth."""

SHARES_OF_DEEP = {Rule.RENJU: 1, Rule.FREESTYLE: 0.25, Rule.STANDARD: 0}

SWAP2_STARTS, SWAP2_EXPANSIONS = 20, 6
SWAP2_SCREENS = ((500, 80), (NODES, 40))
"""Each test of a Swap2 start: the nodes to search, and the largest score that passes."""

SWAP2_MAX_SCORE = 30
_MARGIN, _REACH = 2, 4


def parse_arguments(argv: list[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m tools.book", description=__doc__)
    parser.add_argument("--searches", type=int, default=440, help="for each Renju opening")
    parser.add_argument("--starts", type=int, default=SWAP2_STARTS, help="for Swap2, in each rule")
    parser.add_argument("--rules", type=Rule, nargs="+", choices=RULES, default=RULES)
    parser.add_argument("--journal", type=Path, default=ROOT / ".cache" / "book.jsonl")
    parser.add_argument("--out", type=Path, default=ROOT / "gomoku_core" / "ai" / "book")
    return parser.parse_args(argv)


def board_after(rule: Rule, moves: Iterable[Point]) -> Board:
    board = Board(rule)
    for move in moves:
        board.push(move)
    return board


def swap2_starts(rule: Rule, searches: Searches, graph: Graph) -> Iterator[Entry]:
    """Yield random starts of three nearby stones that the engine finds balanced."""
    rng, inner = Random(rule.value), range(_MARGIN, 15 - _MARGIN)
    points = [Point(column, row) for column in inner for row in inner]
    starts = set[Entry]()
    while True:
        first = rng.choice(points)
        near = [
            at for at in points if 0 < max(abs(at[0] - first[0]), abs(at[1] - first[1])) <= _REACH
        ]
        board = board_after(rule, [first, *rng.sample(near, 2)])
        found = ((searches.best(board, nodes), most) for nodes, most in SWAP2_SCREENS)
        if all(best and abs(best[1]) <= most for best, most in found):
            entry = graph.enter(board)
            for _ in range(SWAP2_EXPANSIONS):
                graph.expand(entry, WIDE)
            if abs(graph.value(entry)) <= SWAP2_MAX_SCORE and entry not in starts:
                starts.add(entry)
                yield entry


def write(graph: Graph, roots: list[tuple[str, Entry]]) -> str:
    """Write the book as `gomoku_core.ai.book` reads it.

    A position's moves are written only once.
    """
    written = set[Entry]()

    def tree(entry: Entry | None, board: Board) -> str:
        if not entry or entry in written:
            return ""
        written.add(entry)
        symmetry, parts = symmetry_between(entry.board, board), []
        for edge in sorted(entry.edges, key=graph.worth, reverse=True):
            point = images(edge.point, board.size)[symmetry]
            parts.append(
                f"{point}{graph.worth(edge):+}{tree(graph.below(edge), board.after(point))}"
            )
        return f"({''.join(parts)})"

    return "".join(
        f"{name} {' '.join(map(str, entry.board.moves))} {tree(entry, entry.board)}\n"
        for name, entry in roots
    )


def symmetry_between(board: Board, other: Board) -> int:
    """Find the symmetry from `board` to `other`. An entry keeps the orientation it first had."""
    return next(
        symmetry
        for symmetry in SYMMETRIES
        if {images(at, board.size)[symmetry]: color for at, color in board.stones.items()}
        == other.stones
    )


def main(argv: list[str] | None = None) -> None:
    args = parse_arguments(argv)
    args.out.mkdir(parents=True, exist_ok=True)
    searches, spent = Searches(args.journal), Counter[Entry]()
    graphs = {rule: Graph(searches, NODES) for rule in args.rules}
    named: dict[Rule, list[tuple[str, Entry]]] = {rule: [] for rule in graphs}
    starts: dict[Rule, list[tuple[str, Entry]]] = {rule: [] for rule in graphs}
    for rule in graphs.keys() - {Rule.RENJU}:
        found = islice(swap2_starts(rule, searches, graphs[rule]), args.starts)
        starts[rule] = [("swap2", entry) for entry in found]
    for rule in graphs.keys() - {Rule.STANDARD}:
        for name, moves in named_openings().items():
            before, entry = searches.count, graphs[rule].enter(board_after(rule, moves))
            graphs[rule].widen(entry)
            named[rule].append((name, entry))
            spent[entry] = searches.count - before

    for budget in range(SEARCHES_PER_ROUND, args.searches + 1, SEARCHES_PER_ROUND):
        for rule, graph in graphs.items():
            deep = max(0, budget - WIDE_SEARCHES)
            most = budget - deep + deep * SHARES_OF_DEEP[rule]
            for _, entry in named[rule]:
                before = searches.count - spent[entry]
                while searches.count - before < most and graph.expand(
                    entry, DEEP if deep else WIDE
                ):
                    pass
                spent[entry] = searches.count - before
            text = write(graph, named[rule] + starts[rule])
            (args.out / f"{rule}.txt").write_text(text, newline="\n")
            blacks = (f"{name} {chance(-graph.value(entry)):.0%}" for name, entry in named[rule])
            print(f"{budget} searches, {rule}, {len(text)} bytes:", *blacks, flush=True)


if __name__ == "__main__":
    main()
