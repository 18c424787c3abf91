"""The paper's SegNet-style patch classifier: a map of probabilities, averaged over each 64 px patch."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from torch import Tensor, nn
from torch.nn import functional

from .batches import PATCH_PX, patch_batch
from .export import write
from .fitting import fit, load, run
from .network import Block
from .sources import Sources

STEPS = 7000


class Net(nn.Module):
    """As in SegNet, the decoder puts each value back where pooling found it, and has no other shortcut."""

    def __init__(self) -> None:
        super().__init__()
        self.stem = Block(3, 16, 4, 2)
        self.encoder = nn.ModuleList([Block(16, 32, stride=2), Block(32, 48), Block(48, 64)])
        self.middle = Block(64, 64)
        self.decoder = nn.ModuleList([Block(64, 48), Block(48, 32), Block(32, 16)])
        self.head = nn.Conv2d(16, 1, 1)

    def forward(self, pixels: Tensor) -> Tensor:
        x, switches = self.stem(pixels * (1 / 64) - 1.75), []
        for block in self.encoder:
            full = block(x)
            x = functional.max_pool2d(full, 2)
            switches.append(full >= functional.interpolate(x, scale_factor=2.0))
        x = self.middle(x)
        for block in self.decoder:
            x = block(functional.interpolate(x, scale_factor=2.0) * switches.pop())
        return self.head(x)


def patch_probabilities(logits: Tensor) -> Tensor:
    """The mean probability over each patch."""
    return functional.avg_pool2d(logits.sigmoid(), PATCH_PX // 4)


def train(checkpoint: Path, rng: np.random.Generator) -> None:
    """Train, or go on from the checkpoint."""
    net, sources = Net(), Sources(rng, checkpoint.parent)

    def losses() -> Iterator[Tensor]:
        while True:
            pixels, settled, weight = patch_batch(sources.draw(12), rng, 2)
            yield functional.binary_cross_entropy(patch_probabilities(run(net, pixels)), settled, weight)

    fit(net, losses(), checkpoint, STEPS)


def export(checkpoint: Path, target: Path) -> None:
    """Write the model file."""
    write(load(Net(), checkpoint), target, patch_probabilities, hearth_kind="stage")
