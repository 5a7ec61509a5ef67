"""Fit the AI's weights to the teacher's labels, and write the weight file."""

import argparse
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from typing import NamedTuple

import autograd.numpy as anp
import numpy as np
from autograd import grad
from autograd.tracer import getval

from gomoku_core import Rule
from tools.training import model
from tools.training.boards import Array
from tools.training.export import export
from tools.training.model import Parameters
from tools.training.optimiser import Soap
from tools.training.samples import Samples, load

BATCH = 2048
HELD_OUT = 40  # One game in this many is held out to measure the fit.
REPORTS = 5

SUREST = 0.995  # Values are limited to this, which is a logit of 6.
ERRORS_UP_TO = 4  # Between logits beyond this, a difference is no error.
HOPELESS = -0.98  # Moves are not learned below this value, where they only drag the game out.
LEAF_SHARE = 0.4  # The weight of a leaf's moves, since the search seldom asks for them.

FIRST_LEAK, LEAK_ENDS = 0.1, 0.6
HALOS_ROUNDED = 0.45, 0.8
"""Between these shares of the training, more and more halos are fixed at whole numbers."""


class Losses(NamedTuple):
    value: Array
    """Like `moves`, the Kullback-Leibler divergence from the teacher."""

    moves: Array

    error: Array
    """The negative log likelihood of the value's errors, under Laplace's distribution."""

    overflow: Array

    idleness: Array
    """A penalty for hidden units that are seldom on."""


WEIGHTS = Losses(value=12, moves=1, error=0.2, overflow=0.02, idleness=0.2)


def losses(parameters: Parameters, rule: Rule, batch: Samples, leak: float = 0) -> Losses:
    predicted, label = model.predict(parameters, rule, batch, leak), batch["label"]
    values, chance = predicted.values, (np.clip(label["value"], -SUREST, SUREST) + 1) / 2
    entropy = -chance * np.log(chance) - (1 - chance) * np.log(1 - chance)
    value_loss = anp.mean(anp.logaddexp(0, values) - chance * values - entropy)

    both = np.clip([np.log(chance / (1 - chance)), getval(values)], -ERRORS_UP_TO, ERRORS_UP_TO)
    errors = abs(both[0] - both[1])
    error_loss = anp.mean(errors / predicted.errors + anp.log(predicted.errors))

    shares = np.exp(label["weights"]) / np.exp(label["weights"]).sum(axis=1, keepdims=True)
    targets = np.zeros(batch["is_allowed"].shape, np.float32)
    np.put_along_axis(targets, label["moves"].astype(int), shares, axis=1)
    total = anp.sum(anp.exp(predicted.moves) * (batch["is_allowed"] > 0), axis=1) + 1e-20
    divergences = anp.log(total) - anp.sum(targets * predicted.moves, axis=1)
    divergences += np.sum(shares * np.log(shares + 1e-9), axis=1)
    weights = np.where(batch["is_leaf"], LEAF_SHARE, 1) * (label["value"] > HOPELESS)
    move_loss = anp.dot(divergences, weights / (weights.sum() + 1e-9)) + predicted.rounding / 2
    idleness = _idleness(predicted.units, batch["danger"])
    return Losses(value_loss, move_loss, error_loss, anp.mean(predicted.overflow), idleness)


def _idleness(units: Array, dangers: Array) -> Array:
    """How far, on average, the units' means lie more than a standard deviation below zero."""
    is_of_head = dangers == np.arange(model.DANGERS)[:, None]
    shares = (is_of_head / np.maximum(is_of_head.sum(axis=1, keepdims=True), 1))[:, None]
    means = anp.matmul(shares, units)
    deviations = np.sqrt(shares @ (getval(units) - getval(means)) ** 2)
    return anp.mean(model.relu(-means - deviations))


def total_loss(parameters: Parameters, rule: Rule, batch: Samples, leak: float) -> Array:
    parts = losses(parameters, rule, batch, leak)
    return sum(weight * loss for weight, loss in zip(WEIGHTS, parts, strict=True))


def batches(
    samples: Samples, is_used: Array, sides: int, rng: np.random.Generator
) -> Iterator[Samples]:
    """Yield random batches without end. With two `sides`, each batch has one side to move."""
    pools = [np.flatnonzero(is_used & (samples["side"] % sides == side)) for side in range(sides)]
    for pool in cycle(pools):
        yield np.asarray(samples[np.sort(rng.choice(pool, min(BATCH, len(pool)), replace=False))])


class HaloRounding:
    """Fixes the halos at whole numbers, a few at a time, so that the others make up for each."""

    def __init__(self, halos: Array) -> None:
        self._halos, self._targets = halos, np.zeros_like(halos)
        self.is_fixed = np.zeros(halos.shape, bool)

    def fix(self, share: float) -> None:
        gains = self._halos * model.HALO_UNIT
        distances = np.where(self.is_fixed, -1, abs(gains - np.rint(gains)))
        nearest = np.argsort(distances, axis=None)[self.is_fixed.sum() : round(share * gains.size)]
        self._targets.flat[nearest] = np.rint(gains.flat[nearest]) / model.HALO_UNIT
        self.is_fixed.flat[nearest] = True
        np.copyto(self._halos, self._targets, where=self.is_fixed)


def fit(
    parameters: Parameters,
    rule: Rule,
    training: Iterator[Samples],
    steps: int,
    top_rate: float,
    keeps_halos: bool = False,
) -> Iterator[int]:
    """Train `parameters` in place, yielding the number of each step."""
    optimisers = {name: Soap(values) for name, values in parameters.items()}
    rounding, gradient_of = HaloRounding(parameters["halos"]), grad(total_loss)
    rounding.fix(1 if keeps_halos else 0)
    for step, batch in enumerate(islice(training, steps), start=1):
        progress = step / steps
        leak = float(np.interp(progress, (0, LEAK_ENDS), (FIRST_LEAK, 0)))
        gradients = gradient_of(parameters, rule, batch, leak)
        gradients["halos"] *= ~rounding.is_fixed
        length = np.sqrt(sum(np.square(each).sum() for each in gradients.values()))
        rate = top_rate * min(progress / 0.03, 1.005 - progress)
        for name, optimiser in optimisers.items():
            optimiser.step(gradients[name] / max(1, length / 2), rate)
        rounding.fix(float(np.interp(progress, HALOS_ROUNDED, (0, 1))))
        yield step


def report(parameters: Parameters, rule: Rule, held_out: list[Samples]) -> str:
    value, moves, error, *_ = np.mean([losses(parameters, rule, b) for b in held_out], axis=0)
    is_on = model.predict(parameters, rule, held_out[0]).units > 0
    dangers = held_out[0]["danger"]
    dead = sum((~units[dangers == danger].any(axis=0)).sum() for danger, units in enumerate(is_on))
    return (
        f"value {value:.4f}, moves {moves:.3f}, error {error:.3f}, "
        f"{dead} of {is_on[:, 0].size} units dead"
    )


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("samples", type=Path, help="a file from tools.training.label")
    parser.add_argument("--output", type=Path, required=True, help="also writes a .npz beside it")
    parser.add_argument("--rule", type=Rule, default=Rule.FREESTYLE)
    parser.add_argument("--start", type=Path, help="the .npz of an earlier fit to continue from")
    parser.add_argument(
        "--keep-halos", action="store_true", help="since rounding them anew costs a short fit much"
    )
    parser.add_argument("--steps", type=int, default=10_000, help=f"of {BATCH} positions each")
    parser.add_argument("--rate", type=float, default=0.02)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args(argv)

    samples, rng = load(args.samples), np.random.default_rng(args.seed)
    print(f"{len(samples)} positions", flush=True)
    parameters = dict(np.load(args.start)) if args.start else model.initial(rng, sides=1)
    if args.rule is Rule.RENJU:
        parameters = model.for_both_sides(parameters)
    is_held_out, sides = samples["game"] % HELD_OUT == 0, len(parameters["map3"])
    held_out = list(islice(batches(samples, is_held_out, sides, np.random.default_rng(0)), 16))
    training = batches(samples, ~is_held_out, sides, rng)
    for step in fit(parameters, args.rule, training, args.steps, args.rate, args.keep_halos):
        if step * REPORTS % args.steps < REPORTS:
            print(f"step {step}: {report(parameters, args.rule, held_out)}", flush=True)
    args.output.write_bytes(export(parameters, args.rule).to_bytes())
    np.savez(args.output.with_suffix(".npz"), **parameters)


if __name__ == "__main__":
    main()
