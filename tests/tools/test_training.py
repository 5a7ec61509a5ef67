import shlex
import sys

import numpy as np
import pytest

from gomoku_core import Board, Point, Rule
from gomoku_core import Position as Setup
from gomoku_core.ai import Engine
from gomoku_core.ai.appraisal import Appraiser
from gomoku_core.ai.lines import Grid
from gomoku_core.ai.network import SCORE_SCALE
from gomoku_core.ai.position import Position
from gomoku_core.ai.weights import Weights
from tests.pictures import played
from tools.training import fit, label, model
from tools.training.batches import make_batch
from tools.training.samples import OWN, THEIRS, load

TEACHER = f"{shlex.quote(sys.executable)} -m gomoku_core brain --verbose --seed 1"


@pytest.fixture(scope="module")
def games(tmp_path_factory):
    path = tmp_path_factory.mktemp("training") / "games.jsonl"
    label.main([TEACHER, str(path), "--nodes", "60", "--positions", "400", "--seed", "1"])
    return path


def test_fitting_lowers_the_loss_and_writes_weights_that_play(games, tmp_path):
    fit.main([str(games), "--output", str(tmp_path / "new.bin"), "--epochs", "8"])
    samples = load([games], Rule.FREESTYLE, 15)
    batch = make_batch(samples.take(samples.facts["side"] == 0))
    before = fit.losses(model.initial(np.random.default_rng(0), 1), batch, 0)
    after = fit.losses(dict(np.load(tmp_path / "new.npz")), batch, 0)
    assert after[0] < before[0]
    assert after[1] < before[1]

    engine = Engine(weights=Weights.from_bytes((tmp_path / "new.bin").read_bytes()))
    board = played("h8 i9")
    assert board.is_legal(engine.choose(board, 7, seconds=600))


@pytest.mark.parametrize("side", [0, 1])
def test_the_engine_computes_what_the_trainer_does(games, side):
    """With random parameters that differ by colour, so that any mix-up shows."""
    parameters = model.initial(np.random.default_rng(2), sides=2)
    grid = Grid(Rule.RENJU, 15)
    appraiser = Appraiser(grid, Weights.from_bytes(model.export(parameters).to_bytes()))
    samples = load([games], Rule.RENJU, 15)
    samples = samples.take(np.flatnonzero(samples.facts["side"] == side)[::10])
    values, _ = model.predict(parameters, make_batch(samples), side)
    assert np.ptp(values) > 0.1

    for stones, expected in zip(samples.stones, values, strict=True):
        own, theirs = (
            [Point(int(x), int(y)) for y, x in np.argwhere(stones == who)] for who in (OWN, THEIRS)
        )
        setup = Setup.of(theirs, own, "white") if side else Setup.of(own, theirs, "black")
        position = Position.of(grid, Board("renju", 15, setup))
        assert appraiser.appraise(position).value == pytest.approx(expected * SCORE_SCALE, abs=3)


def test_a_teacher_that_prints_no_score_is_refused(tmp_path, capsys):
    with pytest.raises(SystemExit):
        label.main([TEACHER.replace("--verbose", ""), str(tmp_path / "games"), "--nodes", "50"])
    assert "prints no score" in capsys.readouterr().err
