"""The paper's FeedbackNet-style segmenter, which learns outlines from yes/no patch labels alone."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from .batches import patch_batch
from .export import probabilities, write
from .fitting import fit, load, run
from .network import Block
from .sources import Sources

STEPS = 7000


class Net(nn.Module):
    """A pass up finds evidence of buildings. Fed back, it shuts off the neurons that had no part in it."""

    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(Block(3, 16, 4, 2), Block(16, 16))
        self.coarse = nn.Sequential(Block(16, 32, stride=2), Block(32, 48), Block(48, 48), Block(48, 48, 1))
        self.evidence, self.gates = nn.Conv2d(48, 1, 1), nn.Conv2d(48, 16, 1)
        self.again = nn.Sequential(Block(16, 16), nn.Conv2d(16, 1, 1))

    def forward(self, pixels: Tensor) -> Tensor:
        fine = self.fine(pixels * (1 / 64) - 1.75)
        coarse = self.coarse(fine)
        evidence = self.evidence(coarse)
        gates = functional.interpolate(
            self.gates(coarse).sigmoid() * evidence.sigmoid(), scale_factor=2.0, mode="bilinear"
        )
        return torch.cat([self.again(fine * gates), functional.interpolate(evidence, scale_factor=2.0)], 1)


def train(checkpoint: Path, rng: np.random.Generator) -> None:
    """Train, or go on from the checkpoint."""
    net, sources = Net(), Sources(rng, checkpoint.parent)
    ranks = torch.arange(32 * 32)
    # A settled patch is judged by its likeliest pixels, and its least likely half must be ground.
    likeliest, least = torch.softmax(-ranks / 60, 0), torch.softmax(ranks / 200, 0)

    def losses() -> Iterator[Tensor]:
        while True:
            pixels, settled, weight = patch_batch(sources.draw(32), rng, 1)
            ranked = run(net, pixels).flatten(2).sort(descending=True).values
            as_roof, as_ground = functional.softplus(-ranked), functional.softplus(ranked)
            if_settled = -(ranked.sigmoid() @ likeliest + 1e-4).log() + as_ground @ least + 0.2 * as_roof[..., 0]
            loss = torch.where(settled.flatten(1) > 0, if_settled, as_ground @ likeliest + 0.2 * as_ground[..., 0])
            yield (loss * weight.flatten(1)).mean()

    fit(net, losses(), checkpoint, STEPS)


def export(checkpoint: Path, target: Path) -> None:
    """Write the model file."""

    def roofs(logits: Tensor) -> Tensor:
        return probabilities(functional.interpolate(logits[:, :1], scale_factor=2.0, mode="bilinear"))

    write(load(Net(), checkpoint), target, roofs)
