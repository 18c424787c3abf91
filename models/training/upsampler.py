"""Learned doubling of coarse imagery, which the paper tried: a residual on top of plain interpolation."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from torch import Tensor, nn
from torch.nn import functional

from . import roofs
from .batches import batch
from .denoiser import restoring_loss
from .export import as_bytes, write
from .fitting import fit, load, run, tensor_of
from .network import Block
from .sources import Sources

STEPS = 4000


class Net(nn.Module):
    """RGB in; the same at twice the size out."""

    def __init__(self) -> None:
        super().__init__()
        self.detail = nn.Sequential(Block(3, 32), Block(32, 32), Block(32, 32), nn.Conv2d(32, 3 * 2 * 2, 3, padding=1))

    def forward(self, pixels: Tensor) -> Tensor:
        detail = functional.pixel_shuffle(self.detail(pixels * (1 / 64) - 1.75), 2)
        return functional.interpolate(pixels, scale_factor=2.0, mode="bilinear") + 16 * detail


def train(checkpoint: Path, rng: np.random.Generator) -> None:
    """Train, or go on from the checkpoint."""
    net, sources = Net(), Sources(rng, checkpoint.parent, boston=0)
    segmenter = load(roofs.Net(), checkpoint.with_stem("roofs")).requires_grad_(False)

    def losses() -> Iterator[Tensor]:
        while True:
            clean = tensor_of(batch(sources.draw(16), rng, 64)[0])
            yield restoring_loss(run(net, functional.avg_pool2d(clean, 2)), clean, segmenter)

    fit(net, losses(), checkpoint, STEPS)


def export(checkpoint: Path, target: Path) -> None:
    """Write the model file."""
    write(load(Net(), checkpoint), target, as_bytes, outputs=["restored"], hearth_kind="stage")
