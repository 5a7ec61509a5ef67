"""The teacher's residual network, for freestyle, standard and Renju on 15x15."""

from pathlib import Path
from typing import Final

import torch
from torch import Tensor, nn
from torch.nn.functional import relu

from tools.teacher.library import SIZE, TOP_MOVES

PLANES, WIDTH, BLOCKS = 32, 64, 8
DEVICE: Final = "cuda" if torch.cuda.is_available() else "cpu"
TRAINED: Final = Path(__file__).with_name("teacher.pt")

_BITS_OF_BYTE = torch.arange(256, device=DEVICE)[:, None] >> torch.arange(8, device=DEVICE) & 1


class Teacher(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.convs = nn.ModuleList(
            nn.Conv2d(WIDTH if layer else PLANES, WIDTH, 3, padding=1, bias=False)
            for layer in range(1 + 2 * BLOCKS)
        )
        self.norms = nn.ModuleList(nn.BatchNorm2d(WIDTH) for _ in self.convs)
        # Only the first output of `moves` and `obvious` is used. Eight suit a GPU better than one.
        self.moves = nn.Linear(WIDTH, 8)
        self.obvious = nn.Linear(PLANES, 8, bias=False)
        self.hidden = nn.Linear(2 * WIDTH, 128)
        self.value = nn.Linear(128, 1)

        for norm in self.norms[2::2]:
            nn.init.constant_(norm.weight, 0.25)
        for layer in (self.moves, self.value, self.obvious):
            nn.init.zeros_(layer.weight)
        self.obvious.weight.data[0, 3:21] = 0.8  # A new network then plays near the stones.
        self.to(DEVICE, memory_format=torch.channels_last)

    @classmethod
    def load(cls, path: Path = TRAINED) -> "Teacher":
        teacher = cls()
        teacher.load_state_dict(torch.load(path, map_location=DEVICE))
        return teacher

    def forward(self, planes: Tensor) -> tuple[Tensor, Tensor]:
        inputs = unpacked(planes).permute(0, 3, 1, 2)
        layers = [nn.Sequential(*pair) for pair in zip(self.convs, self.norms, strict=True)]
        trunk = relu(layers[0](inputs))
        for first, second in zip(layers[1::2], layers[2::2], strict=True):
            trunk = relu(trunk + second(relu(first(trunk))))
        return self.heads(planes, trunk.permute(0, 2, 3, 1))

    def heads(self, planes: Tensor, trunk: Tensor) -> tuple[Tensor, Tensor]:
        """Return the logit of the mover's winning chance, and each move's log probability."""
        cells, inputs = trunk.flatten(1, 2), unpacked(planes).flatten(1, 2)
        logits = (self.moves(cells)[..., 0] + self.obvious(inputs)[..., 0]).float()
        pooled = torch.cat([cells.mean(1), cells.amax(1) / 4], 1)
        value = self.value(relu(self.hidden(pooled)))[:, 0].float()
        return value, logits.masked_fill(planes & 1 == 0, -1e4).log_softmax(1)


def unpacked(planes: Tensor) -> Tensor:
    """Turn each cell's bits into numbers, by position, row, column and plane."""
    return _BITS_OF_BYTE.float()[planes.view(torch.uint8).int()].view(-1, SIZE, SIZE, PLANES)


def as_opinions(value: Tensor, logits: Tensor, noise: float = 0) -> Tensor:
    """Lay the network's outputs out as `library.OPINION`. `noise` varies which moves are kept."""
    gumbel = -torch.empty_like(logits).exponential_().add_(1e-9).log()
    moves = (logits + noise * gumbel).topk(TOP_MOVES).indices
    return torch.cat([torch.tanh(value / 2)[:, None], moves.float(), logits.gather(1, moves)], 1)
