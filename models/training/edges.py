"""The paper's straight-edge filter: fixed kernels, and one level set so that 99% of settled patches pass."""

from __future__ import annotations

from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from .batches import PATCH_PX, patch_batch
from .export import write
from .fitting import load
from .sources import Sources

HEADINGS = 8


class Net(nn.Module):
    """For each patch, its strongest edge that runs one way for 9 px. The level maps to one half."""

    def __init__(self) -> None:
        super().__init__()
        y, x = torch.meshgrid(torch.arange(-4.0, 5), torch.arange(-4.0, 5), indexing="ij")
        turns = torch.arange(HEADINGS)[:, None, None, None] * torch.pi / HEADINGS
        along, across = x * turns.cos() + y * turns.sin(), y * turns.cos() - x * turns.sin()
        kernels = across * torch.exp(-(across**2) / 1.3 - along**2 / 18)
        self.register_buffer("kernels", kernels / kernels.abs().sum((2, 3), keepdim=True))
        self.register_buffer("level", torch.tensor(1.0))

    def forward(self, pixels: Tensor) -> Tensor:
        grey = functional.pad(pixels.mean(1, keepdim=True), (4,) * 4, "replicate")
        edges = functional.conv2d(grey, self.kernels, stride=2).abs()
        straight = edges.amax(1, keepdim=True) - edges.mean(1, keepdim=True)
        return functional.max_pool2d(straight, PATCH_PX // 2) / self.level


def train(checkpoint: Path, rng: np.random.Generator) -> None:
    """Set the level, which is all that there is to learn."""
    net, sources, strengths = Net(), Sources(rng, checkpoint.parent), []
    for _ in range(200):
        pixels, settled, weight = patch_batch(sources.draw(32), rng, 1)
        whole = (pixels.amax(1) > 0).all(2).all(1)  # the rim of a chip is a straight edge too
        strengths.append(net(pixels).flatten()[whole & (settled * weight > 0).flatten()])
    net.level = torch.cat(strengths).quantile(0.01)
    torch.save({"net": net.state_dict()}, checkpoint)


def export(checkpoint: Path, target: Path) -> None:
    """Write the model file."""
    write(load(Net(), checkpoint), target, lambda strength: strength / (1 + strength), hearth_kind="stage")
