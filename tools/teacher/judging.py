"""The teacher's opinions of positions, computed as fast as the machine allows."""

from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn.functional import pad

from tools.teacher.library import OPINION, Planes, call
from tools.teacher.network import DEVICE, PLANES, WIDTH, Teacher, as_opinions, unpacked

_BOARDS_AT_ONCE = 4  # `BOARDS` of native/convolution.h.
_INTERPOLATION_POINTS = (0, 1, -1, 2, -0.5, 0.5)


class Judge:
    def __init__(self, teacher: Teacher) -> None:
        """It may keep a copy of the teacher's layers, so make it anew after training."""
        self._teacher = teacher
        teacher.eval()
        layers = map(_winograd_layer, teacher.convs, teacher.norms)
        self._layers = torch.stack(list(layers)) if DEVICE == "cpu" else None

    @torch.no_grad()
    def opinions(self, planes: Planes, noise: float = 0) -> NDArray[Any]:
        """Return an `OPINION` for each position."""
        outputs = self._outputs(torch.from_numpy(planes).to(DEVICE))
        opinions: NDArray[Any] = as_opinions(*outputs, noise).cpu().numpy().view(OPINION)[:, 0]
        return opinions

    def _outputs(self, planes: Tensor) -> tuple[Tensor, Tensor]:
        if self._layers is None:
            with torch.autocast(DEVICE, torch.float16):
                return self._teacher.forward(planes)
        spare_boards = -len(planes) % _BOARDS_AT_ONCE
        trunk = pad(unpacked(planes), (0, WIDTH - PLANES, 0, 0, 0, 0, 0, spare_boards))
        call("run_trunk", self._layers.numpy(), len(self._layers), trunk.numpy(), len(trunk))
        return self._teacher.heads(planes, trunk[: len(planes)])


def _evaluation(terms: int) -> Tensor:
    """The matrix that evaluates a polynomial at the interpolation points, and at infinity."""
    finite = np.vander(_INTERPOLATION_POINTS, terms, increasing=True)
    return torch.from_numpy(np.vstack([finite, np.eye(terms)[-1]]))


@torch.no_grad()
def _winograd_layer(conv: nn.Conv2d, norm: nn.BatchNorm2d) -> Tensor:
    """A `Layer` of native/convolution.h, with the norm folded into it."""
    gain = norm.weight / (norm.running_var + norm.eps).sqrt()
    kernels, spread = conv.weight.double() * gain[:, None, None, None], _evaluation(3)
    kernels = torch.einsum("ay,bx,oiyx->abio", spread, spread, kernels)
    parts = (
        pad(kernels, (0, 0, 0, WIDTH - conv.in_channels)),
        norm.bias - norm.running_mean * gain,
        _evaluation(7).inverse().T,
        _evaluation(5).T,
        torch.zeros(12),
    )
    return torch.cat([part.float().flatten() for part in parts])
