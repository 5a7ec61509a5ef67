import json
import shlex
import sys

import numpy as np
import pytest
from autograd import grad

from gomoku_core import Board, Point, Rule
from gomoku_core import Position as Setup
from gomoku_core.ai import Engine
from gomoku_core.ai.evaluation import Evaluator
from gomoku_core.ai.features import CELL_BYTES
from gomoku_core.ai.lines import Grid
from gomoku_core.ai.scores import SCORE_SCALE
from gomoku_core.ai.state import NO_CELL, State
from gomoku_core.ai.weights import NEUTRAL_CHANNEL, WINDOW_COUNT, Weights
from tests.pictures import played
from tools.training import boards, fit, label, model
from tools.training.export import export
from tools.training.samples import OWN, THEIRS, load

TEACHER = f"{shlex.quote(sys.executable)} -m gomoku_core brain --verbose --seed 1"


@pytest.fixture(scope="module")
def games(tmp_path_factory):
    path = tmp_path_factory.mktemp("training") / "games.jsonl"
    label.main(["own", str(path), "--nodes", "60", "--positions", "500", "--seed", "1"])
    return path


def to_move(samples, side):
    return samples.take(samples.facts["side"] == side)


def test_fitting_lowers_the_loss_and_writes_weights_that_play(games, tmp_path):
    fit.main([str(games), "--output", str(tmp_path / "new.bin"), "--epochs", "16"])
    samples = load([games], Rule.FREESTYLE, 15)
    both_sides = [to_move(samples, side) for side in (0, 1)]
    before, after = (
        np.sum([fit.losses(parameters, batch) for batch in both_sides], axis=0)
        for parameters in (
            model.initial(np.random.default_rng(0), 1),
            dict(np.load(tmp_path / "new.npz")),
        )
    )
    assert after[0] < before[0]
    assert after[1] < before[1]

    engine = Engine(weights=Weights.from_bytes((tmp_path / "new.bin").read_bytes()))
    board = played("h8 i9")
    assert board.is_legal(engine.choose(board, 7, seconds=600))


@pytest.mark.parametrize("side", [0, 1])
def test_the_engine_computes_what_the_trainer_does(games, side):
    """With random parameters that differ by colour and by head, so that any mix-up shows."""
    rng = np.random.default_rng(2)
    parameters = model.initial(rng, sides=2)
    for part in parameters.values():
        part += rng.normal(0, 0.1, part.shape) * (not part.any())
    grid = Grid(Rule.RENJU, 15)
    evaluator = Evaluator(grid, Weights.from_bytes(export(parameters).to_bytes()))
    samples = to_move(load([games], Rule.RENJU, 15), side).take(slice(0, None, 3))
    assert len(set(samples.facts["danger"])) > 2
    values, moves, *_ = model.predict(parameters, samples)
    assert np.ptp(values) > 0.1

    for stones, facts, value, logits in zip(
        samples.stones, samples.facts, values, moves, strict=True
    ):
        own, theirs = (
            [Point(int(x), int(y)) for y, x in np.argwhere(stones == who)] for who in (OWN, THEIRS)
        )
        earlier, last = (grid.point(int(facts[move])) for move in ("earlier", "last"))
        own.remove(earlier)
        theirs.remove(last)
        setup = Setup.of(theirs, own, "white") if side else Setup.of(own, theirs, "black")
        position = State.of(grid, Board("renju", 15, setup))
        position = position.after(grid.cell(earlier)).after(grid.cell(last))
        assert evaluator.evaluate(position).value == pytest.approx(value * SCORE_SCALE, abs=5)
        errors = [
            logits[cell] + surprise
            for cell, surprise in evaluator.surprises(position).items()
            if not position.makes_four(cell)
        ]
        assert np.std(errors or [0]) < 0.2


def test_a_label_ranks_several_moves_in_a_position_of_the_search(games):
    rows = [row for game in games.read_text().splitlines() for row in json.loads(game)["labels"]]
    assert max(len(detour.split()) for _, detour, *_ in rows) > 2
    assert max(len(row[3::2]) for row in rows) > 2
    assert all(row[3::2] == sorted(row[3::2], reverse=True) for row in rows)


def test_another_engine_can_teach(tmp_path):
    path = tmp_path / "games.jsonl"
    label.main([TEACHER, str(path), "--nodes", "60", "--positions", "20", "--seed", "1"])
    samples = load([path], Rule.FREESTYLE, 15)
    assert len(samples.facts) > 5
    assert ((samples.facts["moves"] != NO_CELL).sum(axis=1) == 1).all()


@pytest.mark.parametrize("part", range(3), ids=["windows", "halos", "tables"])
def test_the_compiled_slopes_are_those_of_the_reading(games, part):
    """With straight tables and whole steps, a slope foretells a change exactly."""
    samples, rng = load([games], Rule.FREESTYLE, 15).take(slice(20)), np.random.default_rng(3)
    slopes = np.repeat(rng.normal(size=(model.DANGERS, CELL_BYTES + 4, 1, 3)), 256, axis=2)
    weights = [
        np.zeros((WINDOW_COUNT, CELL_BYTES)),
        np.zeros((2, 3, 81, CELL_BYTES)),
        slopes * (np.arange(256)[:, None] - NEUTRAL_CHANNEL),
    ]
    pull = rng.normal(size=(20, 225 + CELL_BYTES + 5))

    def total(*weights):
        return (boards.read(*weights, slopes, samples, boards.blank_reading(samples)) * pull).sum()

    step = rng.integers(-1, 2, weights[part].shape)
    moved = [each + step if number == part else each for number, each in enumerate(weights)]
    foretold = (grad(total, part)(*weights) * step).sum()
    assert total(*moved) - total(*weights) == pytest.approx(foretold, rel=0.01)


def test_a_teacher_that_prints_no_score_is_refused(tmp_path, capsys):
    with pytest.raises(SystemExit):
        label.main([TEACHER.replace("--verbose", ""), str(tmp_path / "games"), "--nodes", "50"])
    assert "prints no score" in capsys.readouterr().err
