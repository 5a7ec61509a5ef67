import shutil
from itertools import islice
from random import Random

import numpy as np
import pytest
from autograd import grad

from gomoku_core import Board, Color, Point, Rule
from gomoku_core import Position as Setup
from gomoku_core.ai import Engine
from gomoku_core.ai.evaluation import Evaluator
from gomoku_core.ai.features import CELL_BYTES
from gomoku_core.ai.lines import Grid
from gomoku_core.ai.scores import SCORE_SCALE
from gomoku_core.ai.state import State
from gomoku_core.ai.weights import NEUTRAL_CHANNEL, WINDOW_COUNT, Weights
from tests.pictures import played
from tools.teacher.library import AREA, OPINION, TOP_MOVES, encode
from tools.training import boards, fit, label, model, windows
from tools.training.export import export
from tools.training.samples import OWN, THEIRS, load

pytestmark = pytest.mark.skipif(not shutil.which("g++"), reason="the teacher's board needs g++")

CANDIDATE, OWN_SHAPES, THEIR_SHAPES, FORBIDDEN = 0, 3, 12, 21


def counting_judge(planes):
    """Stands in for the teacher's network, which needs PyTorch: it counts shapes."""
    own, theirs = (np.bitwise_count(planes >> first & 511) for first in (OWN_SHAPES, THEIR_SHAPES))
    logits = np.where(planes >> CANDIDATE & 1, 2.0 * own + theirs, -1e4)
    opinions = np.zeros(len(planes), OPINION)
    opinions["value"] = np.tanh((own.sum(axis=1) / 40) - theirs.sum(axis=1) / 40)
    opinions["moves"] = moves = np.argsort(-logits)[:, :TOP_MOVES]
    opinions["weights"] = np.take_along_axis(logits - logits.max(1, keepdims=True), moves, 1)
    return opinions


@pytest.fixture(scope="module")
def samples():
    return np.concatenate(list(islice(label.label(Rule.RENJU, counting_judge, Random(1)), 30)))


def position_of(sample, grid):
    own, theirs = (
        [Point(int(x), int(y)) for y, x in np.argwhere(sample["stones"] == who)]
        for who in (OWN, THEIRS)
    )
    earlier, last = (grid.point(int(sample[move])) for move in ("earlier", "last"))
    own.remove(earlier)
    theirs.remove(last)
    setup = Setup.of(theirs, own, "white") if sample["side"] else Setup.of(own, theirs, "black")
    position = State.of(grid, Board("renju", 15, setup))
    return position.after(grid.cell(earlier)).after(grid.cell(last))


def test_the_samples_come_from_games_and_from_search_trees(samples):
    assert set(samples["is_leaf"]) == {True, False}
    assert len(set(samples["game"])) >= label.GAMES_AT_ONCE
    best = samples["label"]["moves"][:, :1].astype(int)
    assert np.take_along_axis(samples["is_allowed"], best, 1).all()


def test_the_teachers_board_knows_the_forbidden_points():
    board = played("h8 h9 i8 g7 j9 i10 j10 f8", "renju")
    grid = Grid.of(board)
    planes = encode(Rule.RENJU, [grid.cell(point) for point in board.moves])
    marked = [grid.point(int(cell)) for cell in np.flatnonzero(planes >> FORBIDDEN & 1)]
    assert marked == list(board.forbidden_points()) == [Point.parse("j8")]


def test_a_record_that_is_still_being_written_is_left_out(samples, tmp_path):
    (tmp_path / "samples").write_bytes(samples[:3].tobytes()[:-1])
    assert load(tmp_path / "samples").tobytes() == samples[:2].tobytes()


def test_fitting_lowers_the_loss_and_writes_weights_that_play(samples, tmp_path):
    samples = samples[:300].copy()
    samples["game"] = np.arange(len(samples)) * 10
    (tmp_path / "samples").write_bytes(samples.tobytes())
    fit.main([str(tmp_path / "samples"), "--output", str(tmp_path / "new.bin"), "--steps", "24"])
    fitted = dict(np.load(tmp_path / "new.npz"))
    before, after = (
        fit.losses(parameters, Rule.FREESTYLE, samples)
        for parameters in (model.initial(np.random.default_rng(0), 1), fitted)
    )
    assert after.value < before.value
    assert after.moves < before.moves
    halos = fitted["halos"] * model.HALO_UNIT
    assert np.allclose(halos, np.rint(halos), atol=1e-4)

    engine = Engine(weights=Weights.from_bytes((tmp_path / "new.bin").read_bytes()))
    board = played("h8 i9")
    assert board.is_legal(engine.choose(board, 7, seconds=600))


@pytest.mark.parametrize("side", [0, 1])
def test_the_engine_computes_what_the_trainer_does(samples, side):
    """With random parameters that differ by colour and by head, so that any mix-up shows."""
    rng = np.random.default_rng(2)
    parameters = model.initial(rng, sides=2)
    for part in parameters.values():
        part += rng.normal(0, 0.07, part.shape) * (not part.any())
    fit.HaloRounding(parameters["halos"]).fix(1)
    grid = Grid(Rule.RENJU, 15)
    evaluator = Evaluator(grid, Weights.from_bytes(export(parameters, Rule.RENJU).to_bytes()))
    samples = samples[samples["side"] == side][::3]
    assert len(set(samples["danger"])) > 2
    values, errors, moves, overflow, *_ = model.predict(parameters, Rule.RENJU, samples)
    assert min(np.ptp(values), np.ptp(errors)) > 0.1
    assert not overflow.any()

    for sample, value, error, logits in zip(samples, values, errors, moves, strict=True):
        entry = evaluator.evaluate(position := position_of(sample, grid))
        expected = value * SCORE_SCALE, error * SCORE_SCALE
        assert (entry.value, entry.error) == pytest.approx(expected, abs=5)
        differences = [
            logits[cell] + surprise
            for cell, surprise in evaluator.surprises(position).items()
            if not position.makes_four(cell)
        ]
        assert np.std(differences or [0]) < 0.2


@pytest.mark.parametrize("part", range(3), ids=["windows", "halos", "tables"])
def test_the_compiled_slopes_are_those_of_the_reading(samples, part):
    """With straight tables and whole steps, a slope foretells a change exactly."""
    rng, own = np.random.default_rng(3), windows.halo_kinds(Rule.FREESTYLE, Color.BLACK)
    kinds = np.column_stack([own, own[windows.SWAPPED]])
    slopes = np.repeat(rng.normal(size=(model.DANGERS, CELL_BYTES + 4, 1, 3)), 256, axis=2)
    weights = [
        np.zeros((WINDOW_COUNT, CELL_BYTES)),
        np.zeros((2, windows.HALO_KINDS, (2 * boards.REACH + 1) ** 2, CELL_BYTES)),
        slopes * (np.arange(256)[:, None] - NEUTRAL_CHANNEL),
    ]
    pull = rng.normal(size=(20, AREA + CELL_BYTES + 5))

    def total(*weights):
        return (boards.read(*weights, slopes, boards.inputs_of(samples[:20], kinds)) * pull).sum()

    step = rng.integers(-1, 2, weights[part].shape)
    moved = [each + step if number == part else each for number, each in enumerate(weights)]
    foretold = (grad(total, part)(*weights) * step).sum()
    assert total(*moved) - total(*weights) == pytest.approx(foretold, rel=0.01)
