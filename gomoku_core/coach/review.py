"""Grading a game's moves.

It goes backwards. The move that was played is worth what came of it, which is then known, so the
search at each position need only find the best of the others.
"""

from collections.abc import Iterator

from gomoku_core.ai.analysis import Analyst, Variation
from gomoku_core.ai.appraisal import WIN, WON
from gomoku_core.coach.chance import chance
from gomoku_core.coach.verdicts import Grade, Verdict
from gomoku_core.game import Game
from gomoku_core.rules import Board, Color, Decision, Move, Offer, Point
from gomoku_core.steps import Steps

SEARCH_NODES, PROOF_NODES = 4500, 4000
WORTH_PROVING = 250
"""Below this score a forced win is too rare to be looked for."""

ALTERNATIVES_TO_TRY = 3

# Winning chances, and losses of them.
SLIP, INACCURACY, MISTAKE = 0.05, 0.12, 0.25
HOPELESS, STILL_ALIVE, STILL_WINNING = 0.08, 0.35, 0.9


class Review:
    """Of the line that `game` follows. Work that was broken off is taken up again."""

    def __init__(self, game: Game, known: list[Verdict | None] | None = None) -> None:
        end = Game(game.record.with_line(game.line))
        self._board = end.board
        self._winner = outcome.winner if (outcome := end.outcome()) else None
        self._opening_moves = _moves_before_the_last_choice(game)
        self.verdicts: list[Verdict | None] = known or [None] * len(self._board.moves)

    def run(self, analyst: Analyst) -> Iterator[bool]:
        """Yields True whenever `verdicts` has gained one."""
        for step in self._grade_all(analyst):
            yield step is not None

    def _grade_all(self, analyst: Analyst) -> Steps[None]:
        board = self._board.copy()
        while board.moves and self.verdicts[len(board.moves) - 1]:
            board.pop()
        analyst.forget(board)
        best = yield from _best_play(analyst, board)
        while board.moves:
            move = board.pop()
            played = Variation(-best.score, best.line, best.is_proved)
            verdict, best = yield from _judge(analyst, board, move, played)
            if len(board.moves) < self._opening_moves:
                verdict = Verdict(move, Grade.OPENING, verdict.after, verdict.after)
                best = played._replace(is_proved=False)
            self.verdicts[len(board.moves)] = verdict
            if not board.moves and self._winner:
                self._single_out_the_loss(self._winner.opponent)
            yield 1

    def _single_out_the_loss(self, loser: Color) -> None:
        """A game can slip away with no forced win in sight: mark the worst move of that slide."""
        first = 0 if self._board.setup.turn is loser else 1
        slide: dict[int, Verdict] = {}
        for index in reversed(range(first, len(self.verdicts), 2)):
            if verdict := self.verdicts[index]:
                slide[index] = verdict
                if verdict.grade in (Grade.LOSING, Grade.MISSED_WIN):
                    return
                if verdict.before >= STILL_ALIVE:
                    break
        faulted = [index for index, verdict in slide.items() if verdict.better]
        if faulted:
            worst = max(faulted, key=lambda index: slide[index].before - slide[index].after)
            self.verdicts[worst] = slide[worst]._replace(grade=Grade.LOSING)


def _moves_before_the_last_choice(game: Game) -> int:
    """Up to there, the players aim at balance."""
    moves = in_opening = 0
    for node in game.line:
        moves += bool(node.move)
        if isinstance(node.action, Decision | Offer):
            in_opening = moves + isinstance(node.action, Offer)  # White picks the fifth move.
    return in_opening


def _best_play(analyst: Analyst, board: Board, without: tuple[Point, ...] = ()) -> Steps[Variation]:
    """With a proof, if the side to move wins. Its line is empty if there is no move."""
    if outcome := board.outcome():
        sign = 0 if outcome.winner is None else 1 if outcome.winner is board.turn else -1
        return Variation(sign * WIN, (), is_proved=True)
    variations = yield from analyst.analyse(board, SEARCH_NODES, without=without)
    if not variations:
        return Variation(-WIN if without else 0, ())
    best = variations[0]
    if best.score > WORTH_PROVING:
        line = (yield from analyst.prove(board, PROOF_NODES)).line
        is_shorter = not best.is_proved or len(line) < len(best.line)
        if line and line[0] not in without and is_shorter:
            return Variation(WIN - len(line), line, is_proved=True)
    return best


def _judge(
    analyst: Analyst, board: Board, move: Move, played: Variation
) -> Steps[tuple[Verdict, Variation]]:
    """The verdict, and the best play from `board`. `played.line` is what follows `move`."""
    without: tuple[Point, ...] = (move,) if isinstance(move, Point) else ()
    own = Variation(played.score, (*without, *played.line) if without else ())
    if played.score > WON and without:
        if not played.line:
            own = own._replace(is_proved=True)
        elif rest := (yield from analyst.prove_loss(board.after(move), PROOF_NODES)):
            own = Variation(WIN - 1 - len(rest), (*without, *rest), is_proved=True)
    if own.is_proved:
        return Verdict(move, Grade.GOOD, 1, 1), own

    is_lost = played.is_proved and played.score < -WON
    other = yield from _best_play(analyst, board, without)
    for _ in range(ALTERNATIVES_TO_TRY * is_lost):
        # Advice against a proved loss must not lose in the same way.
        if abs(other.score) > WON or not other.line:
            break
        refutation = yield from _best_play(analyst, board.after(other.line[0]))
        if refutation.score < WON:
            other = Variation(-refutation.score, (other.line[0], *refutation.line))
            break
        without += other.line[:1]
        other = yield from _best_play(analyst, board, without)

    can_win = other.is_proved and other.score > WON
    before, after = chance(other.score, can_win), chance(played.score, is_lost)
    if not other.line or (other.score <= played.score and not can_win):
        return Verdict(move, Grade.GOOD, after, after), own
    verdict = Verdict(move, _grade(before, after), before, after, other.line, played.line)
    if verdict.grade is Grade.GOOD and before - after < SLIP:
        verdict = verdict._replace(better=(), punishment=())
    return verdict, other._replace(is_proved=can_win)


def _grade(before: float, after: float) -> Grade:
    if before == 1 and after < STILL_WINNING:
        return Grade.MISSED_WIN
    if after == 0 and before > HOPELESS:
        return Grade.LOSING
    loss = before - after
    return (
        Grade.MISTAKE if loss >= MISTAKE else Grade.INACCURACY if loss >= INACCURACY else Grade.GOOD
    )
