"""The one move of a finished game that is worth a word: the simplest error, or the best move.

It uses only the solver, within a fixed number of nodes, so it is ready moments after the end.
"""

from collections.abc import Iterator
from typing import Final, Literal, NamedTuple, TypeAlias

from gomoku_core.ai import shapes
from gomoku_core.ai.engine import Engine, Proof
from gomoku_core.ai.scores import SHORT_WIN_PLIES
from gomoku_core.coach.fouls import explain_foul
from gomoku_core.coach.phrases import Group, Line, Phrase, grouped, moves_to_win
from gomoku_core.coach.puzzles import Puzzle, PuzzleKind
from gomoku_core.coach.reasons import attack_made, threats_against
from gomoku_core.coach.shapes import made_by
from gomoku_core.coach.tagging import themes_of_defence, themes_of_win
from gomoku_core.coach.themes import Theme
from gomoku_core.rules import Board, Color, Move, Point
from gomoku_core.steps import Steps

NODES: Final = 9000
"""The budget for a whole recap. Once it is spent, each further proof gets `_MIN_NODES`."""

_MIN_NODES, _QUICK_NODES, _PROOF_NODES = 10, 150, 1200
_KEPT_FOR_MISSED_WINS = NODES // 4
_DEFENCES_TO_TRY = 6
_LONGEST_MISSED_WIN = 5
_DELAYS = 2

Shape: TypeAlias = Literal[
    "five", "open_four", "double_four", "four_three", "double_three", "chain"
]
_MOVES_TO_WIN_BY: dict[Shape, int] = {
    "open_four": 2,
    "double_four": 2,
    "four_three": 3,
    "double_three": 3,
}


class Recap(NamedTuple):
    number: int
    """The number of the move, from 1."""

    phrase: Phrase
    """Its colour is that of the player who made the move. Its message also takes `number`."""

    plies: int = 0
    """For an error, how far ahead the player had to look to avoid it."""

    theme: Theme | None = None

    puzzle: Puzzle | None = None
    """The error as a puzzle, if the solver has shown a move that wins or holds."""


class _Turn(NamedTuple):
    number: int
    before: Board
    move: Move

    @property
    def after(self) -> Board:
        return self.before.after(self.move)

    def as_puzzle(self, kind: PuzzleKind, moves: int, answer: Point) -> Puzzle:
        board = Board(self.before.rule, self.before.size, self.before.position())
        played = self.move if isinstance(self.move, Point) else None
        return Puzzle(kind, board, moves, None, played, answer)


class _Defence(NamedTuple):
    point: Point

    refutation: Line
    """Empty if none was found."""

    holds: bool
    """Whether it is proved that no chain of threes and fours beats it."""


class Recapper:
    """Looks at the moves of `color` that led to `end`, leaving out the first `opening_moves`."""

    def __init__(self, engine: Engine, end: Board, color: Color, opening_moves: int = 0) -> None:
        self._engine, self._end, self._color = engine, end, color
        self._opening_moves = opening_moves

        self.nodes = 0
        """How many have been searched so far."""

    def simplest_error(self, reach: int) -> Steps[Recap | None]:
        """The simplest error, for a player who can see a win in `reach` moves.

        It is None if no missed win was found, and no forced loss at the end of the game.
        """
        decisive, futile, unclear = yield from self._allowed_wins()
        is_visible = decisive and decisive.plies <= 2 * reach
        longest = min(reach, _LONGEST_MISSED_WIN)
        if decisive and is_visible:
            longest = min(longest, decisive.plies // 2)
        if missed := (yield from self.missed_win(longest)):
            return missed
        if futile and futile.plies <= 2 * reach and not is_visible:
            return futile
        if decisive and not is_visible and decisive.phrase.code == "recap.allowed.chain":
            return decisive._replace(phrase=decisive.phrase._replace(code="recap.allowed.deep"))
        return decisive or futile or unclear

    def missed_win(self, longest: int) -> Steps[Recap | None]:
        """The shortest win in up to `longest` moves that was let slip; the latest, of equals."""
        found = None
        for turn in self._turns():
            if longest < 1:
                break
            proof = self._engine.proof(turn.before, self._color, plies=2 * longest - 1)
            if not (yield from self._run(proof, _QUICK_NODES)):
                continue
            line = yield from proof.shortest(self._allowance(_QUICK_NODES))
            if turn.move == line[0] or (len(line) > 1 and (yield from self._own_win(turn))):
                continue
            shape, groups = _shape_of(turn.before, line)
            phrase = Phrase(f"recap.missed.{shape}", self._color, line[0], groups=groups)
            puzzle = turn.as_puzzle(PuzzleKind.THREATS, moves_to_win(line), line[0])
            theme = themes_of_win(turn.before, line)[0]
            found = Recap(turn.number, phrase, len(line), theme, puzzle)
            longest = min(longest, moves_to_win(line)) - 1
        return found

    def best_move(self) -> Steps[Recap | None]:
        """The move that began the winning attack or, failing that, the last block."""
        best, length = None, 0
        for turn in self._turns():
            if len(line := (yield from self._own_win(turn))) <= length:
                break  # Either it did not win by force, or the next move was no progress.
            shape, groups = _shape_of(turn.before, line)
            phrase = Phrase(f"recap.best.{shape}", self._color, line[0], groups=groups)
            best, length = Recap(turn.number, phrase), len(line)
        return best if length > 1 else self._last_block() or best

    def _last_block(self) -> Recap | None:
        for turn in self._turns():
            faced = threats_against(turn.before)
            is_block = faced and not threats_against(turn.after, self._color)
            if is_block and isinstance(turn.move, Point):
                kind = min(each.kind for each in faced)  # "four" sorts before "three".
                groups = grouped(each.stones for each in faced if each.kind == kind)
                phrase = Phrase(f"recap.best.block_{kind}", self._color, turn.move, 0, groups)
                return Recap(turn.number, phrase)
        return None

    def _allowed_wins(self) -> Steps[tuple[Recap | None, Recap | None, Recap | None]]:
        """Go back through the moves after which the opponent had a forced win.

        Returns the one that lost a game that could be saved; the simplest one that only hastened
        the loss; and, if the first is not found, the move before all of them.
        """
        futile = unclear = None
        for turn in self._turns():
            line = () if turn.after.outcome() else (yield from self._win(turn.after))[0]
            if not (error := _allowed(turn, line) if line else _foul(turn)):
                return None, futile, unclear and unclear._replace(number=turn.number)
            defence = yield from self._best_defence(turn, line)
            if defence and not defence.refutation:
                moves = moves_to_win(line)
                puzzle = turn.as_puzzle(PuzzleKind.DEFENCE, moves, defence.point)
                return (
                    error._replace(puzzle=puzzle if defence.holds and line else None),
                    futile,
                    None,
                )
            # Blocking one half of a double threat gains a move at most, so to omit it is no error.
            if defence and moves_to_win(defence.refutation) >= moves_to_win(line) + 2:
                futile = error if not futile or error.plies < futile.plies else futile
            unclear = Recap(turn.number, Phrase("recap.unclear", self._color))
        return None, futile, unclear

    def _best_defence(self, turn: _Turn, threat: Line) -> Steps[_Defence | None]:
        """Of the likeliest other moves, the first that is not refuted, or else the toughest."""
        board, toughest = turn.before, None
        natural = self._engine.ranked_moves(board)[:_DEFENCES_TO_TRY]
        for point in dict.fromkeys([*natural, *threat[:1]]):
            if point == turn.move or not board.is_legal(point):
                continue
            if (after := board.after(point)).outcome():
                return _Defence(point, (), holds=True)
            line, has_no_chain = yield from self._win(after)
            if not line:
                return _Defence(point, (), has_no_chain)
            if not toughest or len(line) > len(toughest.refutation):
                toughest = _Defence(point, line, holds=False)
        return toughest

    def _own_win(self, turn: _Turn) -> Steps[Line]:
        """The winning line that starts with the move played, if one is found."""
        if not isinstance(turn.move, Point):
            return ()
        if outcome := (after := turn.after).outcome():
            return (turn.move,) if outcome.winner is self._color else ()
        rest, _ = yield from self._win(after, self._color)
        return (turn.move, *rest) if rest else ()

    def _win(self, board: Board, attacker: Color | None = None) -> Steps[tuple[Line, bool]]:
        """A win, by default for the side to move; and whether every chain is ruled out."""
        attacker = attacker or board.turn
        short = self._engine.proof(board, attacker, plies=SHORT_WIN_PLIES)
        if line := (yield from self._run(short, _QUICK_NODES)):
            return line, False
        proof = self._engine.proof(board, attacker)
        line = yield from self._run(proof, _PROOF_NODES, _KEPT_FOR_MISSED_WINS)
        return line, proof.has_no_chain

    def _run(self, proof: Proof, nodes: int, kept: int = 0) -> Steps[Line]:
        for _ in proof.run(self._allowance(nodes, kept)):
            if proof.has_no_chain:
                break
            yield None
        self.nodes += proof.nodes + _MIN_NODES
        yield None
        return proof.solution.line

    def _allowance(self, nodes: int, kept: int = 0) -> int:
        return max(_MIN_NODES, min(nodes, NODES - kept - self.nodes))

    def _turns(self) -> Iterator[_Turn]:
        """The player's turns, the last first."""
        board = self._end.copy()
        while len(board.moves) > self._opening_moves:
            move = board.pop()
            if board.turn is self._color:
                yield _Turn(len(board.moves) + 1, board.copy(), move)


def _allowed(turn: _Turn, line: Line) -> Recap:
    """The error of a move after which the opponent wins by `line`."""
    color, after = turn.before.turn, turn.after
    shape, groups = _shape_of(after, line)
    code, theme = f"recap.allowed.{shape}", themes_of_defence(turn.before, [])[0]
    own_fours = [each.stones for each in threats_against(after) if each.kind == "four"]
    if own_fours and len(line) > 1:
        code, theme, groups = "recap.forced", Theme.KEEP_FOUR, grouped(own_fours)
    phrase = Phrase(code, color, line[0], groups=groups)
    return Recap(turn.number, phrase, 2 * moves_to_win(line), theme)


def _foul(turn: _Turn) -> Recap | None:
    board, point = turn.before, turn.move
    if isinstance(point, Point) and (foul := board.foul(point, board.turn)):
        phrase = explain_foul(board, point, foul)._replace(code=f"recap.foul.{foul.kind}")
        return Recap(turn.number, phrase, plies=1)
    return None


def _shape_of(board: Board, line: Line) -> tuple[Shape, tuple[Group, ...]]:
    """How `line` wins for the side to move, and the stones that its first move joins."""
    made, attack = made_by(board, line[0], board.turn), attack_made(board, line[0])
    shape: Shape = "five" if len(line) == 1 else "chain"
    for name, moves in _MOVES_TO_WIN_BY.items():
        # Fours with which the defender delays the end do not make the idea any harder to name.
        if name == attack and len(line) > 1 and moves_to_win(line) <= moves + _DELAYS:
            shape = name
    weakest = {"five": shapes.FIVE, "open_four": shapes.OPEN_FOUR}.get(shape, shapes.THREE)
    strong = [each for each in made if each.shape >= weakest] or made
    return shape, grouped(set(each.stones) - {line[0]} for each in strong)
