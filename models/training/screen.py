"""The default cascade's screen: is any roof in this 16 px block? It costs a tenth of the segmenter."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from .batches import batch
from .export import quantise, write
from .fitting import fit, load, run, tensor_of
from .network import Block
from .sources import Sources
from .weak import weak_chips

STEPS = 70_000
MISS_WEIGHT = 4.0


def new_net() -> nn.Module:
    return nn.Sequential(
        Block(3, 16, 4, 4), Block(16, 32, stride=2), Block(32, 32), Block(32, 64, stride=2), Block(64, 64),
        Block(64, 64, 1), nn.Conv2d(64, 1, 1),
    )  # fmt: skip


def train(checkpoint: Path, rng: np.random.Generator) -> None:
    net, sources = (
        new_net(),
        Sources(rng, weak_chips(checkpoint.parent), villages=24, wilds=12, neg_ucmerced=10, neg_tyrol=4),
    )

    def losses() -> Iterator[Tensor]:
        while True:
            images, targets = batch(sources.draw(16), rng)
            truth = torch.from_numpy(targets)
            share, known = (
                functional.avg_pool2d(truth[:, :1], 16),
                functional.avg_pool2d((truth[:, 2:] > 0).float(), 16),
            )
            # A block that a roof only grazes may go either way.
            weight = torch.where(share > 0, (share * 20).clamp(max=1) * MISS_WEIGHT, known)
            yield functional.binary_cross_entropy_with_logits(run(net, tensor_of(images)), (share > 0).float(), weight)

    fit(net, losses(), checkpoint, STEPS)


def export(checkpoint: Path, target: Path) -> None:
    rng = np.random.default_rng(0)
    write(load(new_net(), checkpoint), target, hearth_kind="stage")
    sources = Sources(rng)
    quantise(target, target, (batch(sources.draw(8), rng)[0] for _ in range(8)))
