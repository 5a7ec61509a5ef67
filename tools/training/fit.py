"""Fit the AI's weights to labelled games, and write the weight file."""

import argparse
from collections.abc import Iterator
from pathlib import Path

import autograd.numpy as anp
import numpy as np
from autograd import grad

from gomoku_core import Rule
from gomoku_core.ai.scores import SCORE_SCALE, WON
from gomoku_core.ai.state import NO_CELL
from tools.training import model
from tools.training.boards import Array
from tools.training.export import export
from tools.training.model import Parameters
from tools.training.samples import Samples, load

BATCH = 1024
RESULT_SHARE = 0.15  # The weight of the game's result in a label, against the teacher's score.
VALUE_WEIGHT, OVERFLOW_WEIGHT = 10, 0.02
MOVE_SPREAD = 25  # A move that scores this much less has a target probability e times lower.
# Halos are rounded coarsely, so they are frozen after this share of the training.
FREEZE_HALOS_AT = 0.6
HELD_OUT = 25  # One game in this many is held out to measure the fit.


def losses(parameters: Parameters, batch: Samples) -> tuple[Array, Array, Array]:
    """Return the value loss and the move loss, in nats, and the overflow penalty."""
    values, moves, overflow, rounding = model.predict(parameters, batch)
    facts, scores = batch.facts, batch.facts["scores"].astype(np.float32)
    chance = (np.tanh(scores[:, 0] / (2 * SCORE_SCALE)) + 1) / 2
    result = np.where(np.isnan(facts["result"]), chance, facts["result"])
    target = np.clip(chance + RESULT_SHARE * (result - chance), 1e-6, 1 - 1e-6)
    least = -target * np.log(target) - (1 - target) * np.log(1 - target)
    value_loss = anp.mean(anp.logaddexp(0, values) - target * values - least)

    listed = np.arange(len(facts))[:, None], facts["moves"]
    # Do not learn moves from lost positions, where the teacher only drags the game out.
    is_taught = batch.is_allowed[listed] & (facts["moves"] != NO_CELL) & (scores > -WON)
    shares = np.exp((scores - scores[:, :1]) / MOVE_SPREAD) * is_taught
    shares /= shares.sum(axis=1, keepdims=True) + 1e-20
    spread = anp.log(anp.sum(anp.exp(moves) * batch.is_allowed, axis=1, keepdims=True) + 1e-20)
    move_loss = anp.sum(shares * (spread - moves[listed])) / max(1, shares.sum())
    return value_loss, move_loss + rounding / 2, anp.mean(overflow)


def total_loss(parameters: Parameters, batch: Samples) -> Array:
    value_loss, move_loss, overflow = losses(parameters, batch)
    return VALUE_WEIGHT * value_loss + move_loss + OVERFLOW_WEIGHT * overflow


def batches(samples: Samples, is_used: Array, rng: np.random.Generator) -> Iterator[Samples]:
    """Yield one shuffled epoch. All samples in a batch have the same side to move."""
    parts = []
    for side in np.unique(samples.facts["side"][is_used]):
        chosen = rng.permutation(np.flatnonzero(is_used & (samples.facts["side"] == side)))
        parts += np.array_split(chosen, len(chosen) // BATCH + 1)
    for index in rng.permutation(len(parts)):
        yield samples.take(parts[index])


class Adam:
    def __init__(self, parameters: Parameters) -> None:
        self.parameters, self.steps = parameters, 0
        self.fixed: set[str] = set()
        self._mean = {name: np.zeros_like(value) for name, value in parameters.items()}
        self._square = {name: np.zeros_like(value) for name, value in parameters.items()}

    def step(self, slopes: Parameters, rate: float) -> None:
        self.steps += 1
        length = np.sqrt(sum(np.square(slope).sum() for slope in slopes.values()))
        for name, value in self.parameters.items():
            slope = slopes[name] / max(1, length / 2)
            self._mean[name] += 0.1 * (slope - self._mean[name])
            self._square[name] += 0.02 * (np.square(slope) - self._square[name])
            spread = np.sqrt(self._square[name] / (1 - 0.98**self.steps)) + 1e-8
            if name not in self.fixed:
                value -= rate * (self._mean[name] / spread + 0.01 * value)


def fit(parameters: Parameters, samples: Samples, epochs: int, top_rate: float, seed: int) -> None:
    """Train `parameters` in place, printing the held-out losses after each epoch."""
    rng = np.random.default_rng(seed)
    is_held_out = samples.facts["game"] % HELD_OUT == 0
    steps = epochs * (np.sum(~is_held_out) // BATCH + 2)
    optimiser, slopes = Adam(parameters), grad(total_loss)
    for epoch in range(1, epochs + 1):
        for batch in batches(samples, ~is_held_out, rng):
            progress = (optimiser.steps + 1) / steps
            rate = top_rate * min(progress / 0.03, 1 - progress)
            if progress > FREEZE_HALOS_AT:
                optimiser.fixed = {"halos"}
            optimiser.step(slopes(parameters, batch), rate)
        held_out = batches(samples, is_held_out, rng)
        rows = np.array([(len(batch.facts), *losses(parameters, batch)) for batch in held_out])
        value, moves, _ = np.average(rows[:, 1:], axis=0, weights=rows[:, 0])
        print(f"pass {epoch}: value loss {value:.4f}, move loss {moves:.3f}", flush=True)


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=Path, nargs="+", help="files from tools.training.label")
    parser.add_argument("--output", type=Path, required=True, help="also writes a .npz beside it")
    parser.add_argument("--rule", type=Rule, default=Rule.FREESTYLE)
    parser.add_argument("--size", type=int, default=15)
    parser.add_argument("--start", type=Path, help="the .npz of an earlier fit to continue from")
    parser.add_argument("--epochs", type=int, default=8)
    parser.add_argument("--rate", type=float, default=0.02)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args(argv)

    samples = load(args.games, args.rule, args.size)
    if not len(samples.facts):
        parser.error(f"the files hold no usable position of size {args.size}")
    print(f"{len(samples.facts)} positions", flush=True)
    rng = np.random.default_rng(args.seed)
    parameters = dict(np.load(args.start)) if args.start else model.initial(rng, sides=1)
    if args.rule is Rule.RENJU:
        parameters = model.for_both_sides(parameters)
    fit(parameters, samples, args.epochs, args.rate, args.seed)
    args.output.write_bytes(export(parameters).to_bytes())
    np.savez(args.output.with_suffix(".npz"), **parameters)


if __name__ == "__main__":
    main()
