"""Plays many fast games between AIs, and checks that each move is legal and no plain blunder."""

from collections import Counter
from collections.abc import Iterator
from itertools import cycle
from math import inf
from random import Random

from gomoku_core import Board, Game, Move, Opening, Point, Record, Rule
from gomoku_core.ai import opponents, shapes
from gomoku_core.ai.engine import Engine, Limit
from gomoku_core.ai.levels import SKILLS
from gomoku_core.ai.scores import WON
from gomoku_core.coach.shapes import made_by, threats
from gomoku_core.game import LEVELS, Classic, Level
from gomoku_core.steps import finish

FAULTS = (
    "far from every stone, with no search",
    "far from every stone, when lost",
    "idle four at a low level",
    "open three ignored",
    "win in 3 passed over, when won",
)
_MAX_NODES, _OPENING_NODES = 1500, 150


def play(count: int, seed: int, games_per_board: int = 9) -> Counter[str]:
    """Play `count` games. Return counts of their endings, their moves, and each of `FAULTS`."""
    rng, engine, counts = Random(seed), Engine(), Counter(dict.fromkeys(FAULTS, 0))
    boards = [(rule, size) for size in range(9, 21) for rule in Rule]
    # Changing the rule or the size costs more than a game.
    turns = cycle(board for board in boards for _ in range(games_per_board))
    players: list[Level] = [*LEVELS, Classic.RANDOM, Classic.SCORER]
    for _, (rule, size) in zip(range(count), turns, strict=False):
        opening = rng.choice([each for each in Opening if each.suits(rule)])
        game = Game(Record(rule, size if size in rule.sizes else rule.sizes[0], opening=opening))
        levels = rng.choices(players, k=2)
        while not (outcome := game.outcome()):
            level, board, move_seed = levels[game.acting_seat], game.board, rng.getrandbits(32)
            if game.stage.step:
                limit = Limit(0.2, _OPENING_NODES)
                game.play(finish(opponents.act(engine, game, level, limit, move_seed)))
            elif isinstance(level, Classic):
                game.play(engine.choose(board, level, move_seed))
            else:
                nodes = int(min(SKILLS[level].nodes, _MAX_NODES))
                game.play(move := engine.choose(board, level, move_seed, 60, nodes))
                counts["moves"] += 1
                for fault in faults(engine, board, move, level):
                    counts[fault] += 1
                    print(f"Level {level}, {fault}: {rule} {board.size}", *board.moves, move)
        counts[outcome.termination.value] += 1
    return counts


def faults(engine: Engine, board: Board, move: Move, level: int) -> Iterator[str]:
    """Yield each of `FAULTS` that the move which `engine` has just chosen commits."""
    if not isinstance(move, Point) or not board.stones or not (report := engine.progress):
        return
    skill, after = SKILLS[level], board.after(move)
    if after.outcome():
        return
    if all(max(abs(move[0] - x), abs(move[1] - y)) > 2 for x, y in board.stones):
        if not report.depth:
            yield FAULTS[0]
        elif report.score < -WON and not made_by(board, move, board.turn.opponent):
            yield FAULTS[1]

    made = [each.shape for each in made_by(board, move, board.turn)]
    taken = [each.shape for each in made_by(board, move, board.turn.opponent)]
    before = {each for each in threats(board) if each.color is not board.turn}
    parries = not before <= set(threats(after)) or max(taken, default=0) >= shapes.THREE
    is_bare_four = made == [shapes.FOUR] and not (skill.proves or parries)
    if is_bare_four and not finish(engine.proof(after, board.turn, "vcf").run(inf)).line:
        yield FAULTS[2]
    faces_three = before and all(each.kind == "three" for each in before)
    if faces_three and not (skill.lapse or parries or max(made, default=0) >= shapes.FOUR):
        yield FAULTS[3]

    if report.depth and report.score > WON:
        for plies in (3, 5):
            if finish(engine.proof(board, board.turn, plies=plies).run(inf)).line:
                if not finish(engine.proof(after, board.turn, plies=plies - 2).run(inf)).line:
                    yield FAULTS[4]
                break
