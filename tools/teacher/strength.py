"""Play the teacher against level 10, to see how much the engine has left to learn."""

import argparse
from pathlib import Path

from gomoku_core import Board, Rule
from gomoku_core.ai import Engine
from gomoku_core.cli.match.client import Reply
from gomoku_core.cli.match.referee import play_game
from tools.matches.openings import read_openings
from tools.teacher.judging import Judge
from tools.teacher.library import RULES, SIZE
from tools.teacher.network import Teacher
from tools.teacher.search import search

_NODES_FOR_FORCED_MOVES, _MOST_MOVES = 300, 120


class Player:
    """Level 10 with so many nodes or, given a `judge`, the teacher wherever no move is forced."""

    def __init__(self, nodes: int, judge: Judge | None = None, effort: int = 0) -> None:
        self._engine, self._nodes, self._judge, self._effort = Engine(), nodes, judge, effort

    def new_game(self, rule: Rule, size: int) -> None:
        pass

    def ask(self, board: Board) -> Reply:
        if self._judge and (found := search(self._judge, [board], self._effort)[0]):
            return Reply(found.moves[0], 0, None)
        return Reply(self._engine.choose(board, 10, 0, 1e6, self._nodes), 0, None)


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--openings", type=Path, required=True)
    parser.add_argument("--rule", type=Rule, choices=RULES, default=Rule.FREESTYLE)
    parser.add_argument("--effort", type=int, default=0, help="about 48 evaluations a move each")
    parser.add_argument("--nodes", type=int, default=2000, help="level 10's, per move")
    parser.add_argument("--games", type=int, default=100)
    args = parser.parse_args(argv)
    openings = read_openings(args.openings, args.rule, SIZE)
    teacher = Player(_NODES_FOR_FORCED_MOVES, Judge(Teacher.load()), args.effort)
    players, scores = (teacher, Player(args.nodes)), []
    for number in range(args.games):
        opening = openings[number // 2 % len(openings)]
        scores.append(play_game(number, opening, players, _MOST_MOVES)["score"])
    print("The teacher won {}, drew {} and lost {}".format(*map(scores.count, (1, 0.5, 0))))


if __name__ == "__main__":
    main()
