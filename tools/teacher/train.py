"""Improve the teacher by self-play. It needs a GPU and many cores to get anywhere."""

import argparse
import copy
import time
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, normalize

from tools.teacher.judging import Judge
from tools.teacher.library import AREA, OPINION, TOP_MOVES, call
from tools.teacher.network import DEVICE, Teacher

REUSE = 4  # How many times a sample is trained on, on average.
MOVE_NOISE = 0.7
WARM_UP_STEPS, STEPS_PER_PLAYER = 200, 50


class Learner:
    """Trains a teacher, and keeps the running average of its weights, which plays the games."""

    def __init__(self, teacher: Teacher) -> None:
        self._teacher, self.average = teacher.train(), copy.deepcopy(teacher)
        self._kernels = [conv.weight for conv in teacher.convs[1:]]
        self._momentum = torch.zeros_like(torch.stack(self._kernels).flatten(2))
        others = set(teacher.parameters()) - set(self._kernels)
        self._adam = torch.optim.AdamW(list(others), betas=(0.9, 0.98))

    def step(self, planes: Tensor, labels: Tensor, rate: float) -> tuple[float, float]:
        """Learn from a batch, and return its losses for the moves and for the value."""
        with torch.autocast(DEVICE, torch.bfloat16, enabled=DEVICE != "cpu"):
            value, logits = self._teacher(planes)
        wanted, moves, chances = labels.split([1, TOP_MOVES, TOP_MOVES], 1)
        move_loss = -(chances * logits.gather(1, moves.long()).clamp(min=-60)).sum(1).mean()
        value_loss = binary_cross_entropy_with_logits(value, ((wanted[:, 0] + 1) / 2).clamp(0, 1))
        self._teacher.zero_grad()
        (move_loss + 3 * value_loss).backward()

        with torch.no_grad():
            self._adam.param_groups[0]["lr"] = rate / 4
            self._adam.step()
            self._step_kernels(rate)
            states = self.average.state_dict().values(), self._teacher.state_dict().values()
            for mean, latest in zip(*states, strict=True):
                if mean.is_floating_point():
                    mean.lerp_(latest, 0.02)
        return move_loss.item(), value_loss.item()

    def _step_kernels(self, rate: float) -> None:
        """Muon (Jordan and others, 2024), with each output's kernel kept at unit length."""
        gradients = torch.stack([kernel.grad.flatten(1) for kernel in self._kernels])
        change = gradients.lerp(self._momentum.lerp_(gradients, 0.1), 0.9)
        change /= change.norm(dim=(1, 2), keepdim=True) + 1e-9
        for _ in range(5):  # Newton-Schulz steps, which make it nearly orthogonal.
            square = change @ change.mT
            change = 3.4445 * change + (-4.775 * square + 2.0315 * square @ square) @ change
        moved = normalize(torch.stack(self._kernels).flatten(2) - rate * change, dim=2)
        for kernel, new in zip(self._kernels, moved, strict=True):
            kernel.copy_(new.view(kernel.shape))


def recent_samples(count: int, written: int) -> tuple[Tensor, Tensor]:
    planes, labels = np.empty((count, AREA), np.int32), np.empty((count, 1), OPINION)
    call("draw_samples", count, max(written // 3, min(written * 2 // 3, 600_000)), planes, labels)
    return torch.from_numpy(planes).to(DEVICE), torch.from_numpy(labels.view(np.float32)).to(DEVICE)


def parse_arguments(argv: list[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path)
    parser.add_argument("--start", type=Path, help="an earlier teacher to continue from")
    parser.add_argument("--samples", type=int, default=2_500_000, help="how many to play for")
    parser.add_argument("--rates", type=float, nargs=2, default=[0.005, 0.0004], help="first, last")
    parser.add_argument("--effort", type=int, default=1, help="about 48 evaluations a move each")
    parser.add_argument("--games", type=int, default=4096, help="how many are played at once")
    parser.add_argument("--batch", type=int, default=1024)
    return parser.parse_args(argv)


def main(argv: list[str] | None = None) -> None:
    args = parse_arguments(argv)
    learner = Learner(Teacher.load(args.start) if args.start else Teacher())
    judge, planes = Judge(copy.deepcopy(learner.average)), np.empty((args.games, AREA), np.int32)
    call("start_games", args.games, args.effort, int(time.time()) % 1_000_000, planes)
    # A trained teacher would forget much if it began on a handful of samples.
    first_samples, steps = max(args.batch, args.samples // (10 if args.start else 100)), 0

    while (written := call("samples_written")) < args.samples:
        opinions = np.ascontiguousarray(judge.opinions(planes, MOVE_NOISE))
        call("step_games", args.games, opinions, planes)
        while steps * args.batch < (written - first_samples) * REUSE:
            steps += 1
            rate = np.interp(written, (0, args.samples), args.rates) * min(1, steps / 40)
            losses = learner.step(*recent_samples(args.batch, written), float(rate))
            if steps % STEPS_PER_PLAYER == 0:
                print(
                    f"{written} samples, moves {losses[0]:.3f}, value {losses[1]:.3f}", flush=True
                )
                judge = Judge(copy.deepcopy(learner.average)) if steps >= WARM_UP_STEPS else judge
    torch.save(learner.average.half().state_dict(), args.output)


if __name__ == "__main__":
    main()
