"""What makes a position a good puzzle."""

from collections.abc import Iterator
from itertools import islice

from gomoku_core import Board, Color, GomokuError, Point
from gomoku_core.ai.engine import Engine, Kind
from gomoku_core.coach.judge import GLANCE, Judge
from gomoku_core.coach.phrases import Line, moves_to_win
from gomoku_core.coach.puzzles import Puzzle, PuzzleKind
from gomoku_core.coach.reasons import attack_made, threats_against
from gomoku_core.coach.shapes import made_by
from gomoku_core.coach.tagging import themes_of_defence, themes_of_win
from gomoku_core.coach.themes import Theme
from gomoku_core.coach.tries import QUIET_THREAT_NODES, Attack, Defence
from gomoku_core.publish.posing import FIRST_TURN_STEPS, pose
from gomoku_core.rules.symmetry import Pattern, pattern
from gomoku_core.steps import finish
from tools.coaching.check import does_task

MAX_STONES = 44
REACH = 2
RIVALS, MAX_OTHER_WINS = 5, 1
DEFENCES_TO_WEIGH, MAX_DEFENCES = 8, 3
_MAX_FOURS = 12

# Well below what the page may spend, so that it soon finds each proof again.
PROOF_NODES = 2000
PASS_NODES = 16_000


def identity(board: Board) -> Pattern:
    """A key that is the same under every rotation, reflection, shift and exchange of colours."""
    left, bottom = map(min, zip(*board.stones, strict=True))
    own = {
        at.step((-left, -bottom)): Color.BLACK if color is board.turn else Color.WHITE
        for at, color in board.stones.items()
    }
    # A mirror image of a shape that is not square lies elsewhere in the square round it.
    width, height = (max(axis) + 1 for axis in zip(*own, strict=True))
    side = max(width, height)
    shifts = (0, 0), (side - width, side - height)
    return min(pattern({at.step(by): c for at, c in own.items()}, side) for by in shifts)


def looks_played(board: Board) -> bool:
    """Whether the numbers of stones fit the side to move, and the stones make one group."""
    black, white, turn = board.position()
    if len(black) - len(white) != (turn is Color.WHITE) or len(board.stones) > MAX_STONES:
        return False
    first, *apart = board.stones
    group = [first]
    for stone in group:
        near = [at for at in apart if max(abs(at[0] - stone[0]), abs(at[1] - stone[1])) <= REACH]
        group += near
        apart = [at for at in apart if at not in near]
    return not apart


def shortest_win(
    engine: Engine, board: Board, kind: Kind = "vct", nodes: int = PROOF_NODES
) -> Line:
    """A win that is quick to find, if every shorter chain of threats is ruled out. Else empty."""
    line = finish(engine.proof(board, board.turn, kind).run(nodes)).line
    while (moves := moves_to_win(line)) > 1:
        shorter = engine.proof(board, board.turn, kind, 2 * moves - 3)
        status, found = finish(shorter.run(2 * nodes))
        if status != "win":
            return line if status == "none" else ()
        line = found
    return line


def themes_if_good(engine: Engine, puzzle: Puzzle) -> list[Theme]:
    """The puzzle's themes, or an empty list if it is a poor puzzle."""
    if not looks_played(puzzle.board):
        return []
    is_defence = puzzle.kind is PuzzleKind.DEFENCE
    themes = _defence_themes(engine, puzzle) if is_defence else _attack_themes(engine, puzzle)
    is_good = themes and is_quick_to_answer(engine, puzzle)
    return with_side_themes(engine, puzzle, themes) if is_good else []


def is_quick_to_answer(engine: Engine, puzzle: Puzzle) -> bool:
    """Whether all first moves are soon judged, so that no try or worksheet is kept waiting."""
    beyond_limit = islice(pose(engine, puzzle, most_turns=1), FIRST_TURN_STEPS, None)
    try:
        return not any(True for _ in beyond_limit)
    except GomokuError:
        return False


def with_side_themes(engine: Engine, puzzle: Puzzle, themes: list[Theme]) -> list[Theme]:
    """`themes`, and then those that come from the moves that the solver must not play.

    The initiative: the win must be found though an open three invites a block.
    Saving a four: the answer is no four, and some four throws away the win or the defence.
    """
    board, is_defence = puzzle.board, puzzle.kind is PuzzleKind.DEFENCE
    faced = {threat.kind for threat in threats_against(board)}
    found = [Theme.INITIATIVE] if faced == {"three"} and not is_defence and puzzle.moves > 2 else []
    may_keep_four = is_defence or puzzle.kind is PuzzleKind.THREATS
    if may_keep_four and "four" not in faced and Theme.COUNTER_FOUR not in themes:
        spoils = (_spoils(engine, after, is_defence) for _, after in blocked_fours(engine, board))
        if any(spoils) and (is_defence or not _wins_by_a_four_first(engine, board)):
            found.append(Theme.KEEP_FOUR)
    return list(dict.fromkeys([*themes, *found]))


def blocked_fours(engine: Engine, board: Board) -> Iterator[tuple[Point, Board]]:
    """Each plain four that the side to move can make, with the position after its block."""
    for point in engine.ranked_moves(board)[-_MAX_FOURS:]:
        if attack_made(board, point) in ("four", "four_three"):
            blocks = [] if (after := board.after(point)).outcome() else engine.ranked_moves(after)
            if blocks and not (blocked := after.after(blocks[0])).outcome():
                yield point, blocked


def _wins_by_a_four_first(engine: Engine, board: Board) -> bool:
    return any("four" in (attack_made(board, at) or "") for at in shortest_win(engine, board)[:1])


def _spoils(engine: Engine, blocked: Board, is_defence: bool) -> bool:
    """Whether a four and its block have lost a defender the game, or an attacker the win."""
    proof = engine.proof(blocked, blocked.turn.opponent if is_defence else blocked.turn)
    for _ in proof.run(PROOF_NODES):
        if proof.has_no_chain:
            return not is_defence
    return is_defence and bool(proof.solution.line)


def with_turn(board: Board, color: Color) -> Board:
    return Board(board.rule, board.size, board.position()._replace(turn=color))


def _attack_themes(engine: Engine, puzzle: Puzzle) -> list[Theme]:
    board, referee = puzzle.board, Attack(engine, puzzle)
    if moves_to_win(line := shortest_win(engine, board)) != puzzle.moves:
        return []
    if puzzle.kind is PuzzleKind.TRAP and threats_against(board, board.turn.opponent):
        return []  # Nobody looks for a trap who can make an open four.
    if puzzle.kind is not PuzzleKind.THREATS:
        kind: Kind = "vcf" if puzzle.kind is PuzzleKind.FOURS else "trap"
        proof = engine.proof(board, board.turn, kind, 2 * puzzle.moves - (kind == "vcf"))
        if moves_to_win(line := finish(proof.run(PROOF_NODES)).line) != puzzle.moves:
            return []
    if not (first := finish(referee.hint(board))) or not does_task(
        referee, puzzle, board, first.point
    ):
        return []
    if len(line) > 1:
        rivals = (at for at in _natural(engine, board, RIVALS) if at != line[0])
        winners = (at for at in rivals if finish(referee.follow_up(board, at))[1].status != "none")
        if len(list(islice(winners, MAX_OTHER_WINS + 1))) > MAX_OTHER_WINS:
            return []
    is_poor = _may_win_sooner_quietly(engine, puzzle) or wins_after_a_pass(engine, board)
    return [] if is_poor else themes_of_win(board, line)


def wins_after_a_pass(engine: Engine, board: Board) -> bool:
    """Whether the side to move is proved to win even if it passes, so that any try would win."""
    passed = with_turn(board, board.turn.opponent)
    if finish(engine.proof(passed, board.turn).run(PASS_NODES)).line:
        return True
    engine.forget(passed)
    return finish(Judge(engine, passed).assess(GLANCE._replace(search=500))).is_lost


def _may_win_sooner_quietly(engine: Engine, puzzle: Puzzle) -> bool:
    """Whether a quiet first move, which no chain of threats includes, may give a shorter win."""
    board, plies = puzzle.board, 2 * puzzle.moves - 5

    def win_in_time(position: Board) -> Line:
        return finish(engine.proof(position, board.turn, plies=plies).run(PROOF_NODES)).line

    for point in board.legal_points() if puzzle.moves >= 5 else ():
        if made_by(board, point, board.turn) and not attack_made(board, point):
            after = board.after(point)
            if threat := win_in_time(with_turn(after, board.turn)):
                replies = filter(after.is_legal, [*threat, *_natural(engine, after, 4)])
                if all(win_in_time(after.after(reply)) for reply in replies):
                    return True
    return False


def _defence_themes(engine: Engine, puzzle: Puzzle) -> list[Theme]:
    """A defence is good if each natural move is proved to lose or to hold, and few hold."""
    board, referee = puzzle.board, Defence(engine)
    if finish(engine.proof(board, board.turn).run(PROOF_NODES // 4)).line:
        return []
    if moves_to_win(shortest_win(engine, with_turn(board, board.turn.opponent))) != puzzle.moves:
        return []
    holding = []
    for point in _natural(engine, board, DEFENCES_TO_WEIGH):
        if attack_made(board, point) == "four":
            after = board.after(point)
            blocked = after.after(engine.ranked_moves(after)[0])
            if blocked.outcome() or finish(engine.threat(blocked).run(PROOF_NODES)).line:
                continue  # It only gains a move.
        proof = engine.proof(board.after(point), board.turn.opponent)
        if not finish(proof.run(2 * PROOF_NODES)).line:
            holding.append(point)
            if len(holding) > MAX_DEFENCES or not proof.has_no_chain:
                return []
            if finish(proof.run(QUIET_THREAT_NODES)).status != "none":
                return []
    found = finish(referee.hint(board)) if holding else None
    is_solved = found and finish(referee.judge(board, found.point)).status == "solved"
    return themes_of_defence(board, holding) if is_solved else []


def _natural(engine: Engine, board: Board, count: int) -> list[Point]:
    """The most natural quiet moves and threes, and every four."""
    ranked = engine.ranked_moves(board)
    fours = (
        at
        for at in reversed(ranked[count:][-_MAX_FOURS:])
        if "four" in (attack_made(board, at) or "")
    )
    return [*ranked[:count], *fours]
