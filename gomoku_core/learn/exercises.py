"""The tasks that a lesson can set, and the referee of each."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from gomoku_core.ai import book, shapes
from gomoku_core.ai.engine import Engine, Limit
from gomoku_core.coach.chance import chance
from gomoku_core.coach.fouls import explain_foul, explain_lookalike
from gomoku_core.coach.hints import Hint
from gomoku_core.coach.judge import GLANCE
from gomoku_core.coach.opening_names import opening_name
from gomoku_core.coach.phrases import Group, Line, Phrase, grouped, moves_to_win
from gomoku_core.coach.puzzles import Puzzle, PuzzleKind
from gomoku_core.coach.reasons import attack_made
from gomoku_core.coach.shapes import made_by
from gomoku_core.coach.tries import Attack, Defence, KnownLines, Referee, Ruling, loses
from gomoku_core.errors import FormatError
from gomoku_core.learn.course import Step
from gomoku_core.rules import Board, Color, Point
from gomoku_core.steps import Steps, silently

FAIR = range(35, 66)
"""Black's winning chances, in per cent, at which neither colour is a clear choice."""

_LINE_SHOWN = 4
_MAX_REFUTATION_MOVES = 2  # In a task to make a shape, which comes before any longer win is taught.


def referee_of(step: Step, engine: Engine, known: KnownLines | None = None) -> Referee:
    answer = next((node.move for node in step.answers if isinstance(node.move, Point)), None)
    match step.task:
        case ["defence"]:
            return Defence(engine)
        case ["fours" | "threats" | "trap" as kind, moves] if moves.isdecimal():
            puzzle = Puzzle(PuzzleKind(kind), step.board, int(moves))
            return Attack(engine, puzzle, known, longest_refutation=puzzle.moves)
        case ["make", shape]:
            return _OneStone(partial(_makes, engine, shape), answer)
        case ["forbidden", kind]:
            return _OneStone(partial(_is_forbidden, kind), answer)
        case ["opening", name]:
            return _OneStone(partial(_opens, name), answer)
        case ["balance"]:
            return _OneStone(partial(_balances, engine), answer)
    raise FormatError("read.task", text=" ".join(step.task))


def shape_made(board: Board, point: Point) -> str:
    """`five`, a threat's name, `twos` for two open twos at once, `two`, or `nothing`."""
    made = made_by(board, point, board.turn)
    if made and made[0].shape == shapes.FIVE:
        return "five"
    twos = sum(len(each.stones) == 2 for each in made)
    return attack_made(board, point) or ("nothing", "two", "twos")[min(twos, 2)]


def opening_played(board: Board) -> str | None:
    """The name of the Renju opening that the board's three stones make, in any order."""
    black, white, _ = board.position()
    if (len(black), len(white)) != (2, 1):
        return None
    centre, replayed = Point.parse("h8"), Board(board.rule, board.size)
    first, third = sorted(black, key=centre.__ne__)
    for point in (first, *white, third):
        replayed.push(point)
    return opening_name(replayed)


def blacks_chance(
    engine: Engine, board: Board, nodes: int = GLANCE.search
) -> Steps[tuple[int, Line]]:
    """Black's winning chance in per cent, and the start of the line that the engine expects."""
    engine.forget(board)
    _, [best] = yield from silently(engine.analyse(board, Limit(nodes=nodes)))
    known = book.moves(board)  # The book has looked far deeper than a search can while one waits.
    movers = round(100 * (chance(known[0].score) if known else chance(best.score, best.is_proved)))
    return movers if board.turn is Color.BLACK else 100 - movers, best.line[:_LINE_SHOWN]


def judge_choice(engine: Engine, board: Board, chosen: Color) -> Steps[Ruling]:
    """Judge the task `choose`, in which the try is a colour and not a stone."""
    percent, line = yield from blacks_chance(engine, board)
    if chosen is (well := _lead("exercise.well_chosen", percent)).color:
        return Ruling("solved", well)
    return Ruling("wrong", _lead("exercise.unfair", percent), line)


def _lead(code: str, blacks_percent: int) -> Phrase:
    """A phrase that names the colour that is ahead, and that colour's chance."""
    better = Color.BLACK if blacks_percent >= 50 else Color.WHITE
    return Phrase(code, better, moves=max(blacks_percent, 100 - blacks_percent))


class _OneStone(NamedTuple):
    """The referee of a task that takes one stone. Its hint is the lesson's own answer."""

    rule: Callable[[Board, Point], Steps[Ruling]]
    answer: Point | None

    def judge(self, before: Board, point: Point) -> Steps[Ruling]:
        return self.rule(before, point)

    def hint(self, board: Board) -> Steps[Hint | None]:
        yield None
        if not self.answer:
            return None
        idea = Phrase("idea.exercise", board.turn, groups=_lines_through(board, self.answer))
        return Hint(
            idea, self.answer, [Phrase("exercise.try", board.turn, self.answer)], False, True
        )


def _lines_through(board: Board, point: Point) -> tuple[Group, ...]:
    """The stones that a stone on `point` would join, line by line."""
    foul = board.foul(point)
    made = (each.stones for each in made_by(board, point, board.turn))
    lines = explain_foul(board, point, foul).groups if foul else made
    return grouped([at for at in line if at != point] for line in lines)


def _makes(engine: Engine, shape: str, before: Board, point: Point) -> Steps[Ruling]:
    color, made, board = before.turn, shape_made(before, point), before.after(point)
    if not board.outcome():
        proof = engine.proof(board, board.turn)
        if (yield from proof.run(GLANCE.win)).line:
            refutation = yield from proof.shortest(GLANCE.win)
            if made == shape or moves_to_win(refutation) <= _MAX_REFUTATION_MOVES:
                return loses(before, point, refutation)
    groups = grouped(each.stones for each in made_by(before, point, color))
    phrase = Phrase(f"exercise.makes.{made}", color, point, groups=groups)
    if made == shape:
        return Ruling("solved", phrase)
    return Ruling("wrong", phrase, () if board.outcome() else tuple(engine.ranked_moves(board)[:1]))


def _is_forbidden(kind: str, before: Board, point: Point) -> Steps[Ruling]:
    yield None
    if foul := before.foul(point):
        return Ruling("solved" if foul.kind == kind else "wrong", explain_foul(before, point, foul))
    why = explain_lookalike(before, point)[1:] or [Phrase("exercise.allowed", Color.BLACK, point)]
    return Ruling("wrong", why[0])


def _opens(name: str, before: Board, point: Point) -> Steps[Ruling]:
    yield None
    played = opening_played(before.after(point))
    code = f"opening_name.{played}" if played else "exercise.no_opening"
    return Ruling("solved" if played == name else "wrong", Phrase(code, before.turn))


def _balances(engine: Engine, before: Board, point: Point) -> Steps[Ruling]:
    percent, line = yield from blacks_chance(engine, before.after(point))
    if percent in FAIR:
        return Ruling("solved", Phrase("exercise.fair", Color.BLACK, moves=percent))
    return Ruling("wrong", _lead("exercise.unfair", percent), line)
