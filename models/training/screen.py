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
from .sources import Sources, calibration_images
from .taught import taught_chips
from .warm_start import MODELS, start_from

STEPS = 12_000
MISS_WEIGHT = 4.0


def new_net() -> nn.Module:
    """RGB from 0 to 255 in; a logit for each block out."""
    return nn.Sequential(
        Block(3, 16, 4, 4), Block(16, 32, stride=2), Block(32, 32), Block(32, 64, stride=2), Block(64, 64),
        Block(64, 64, 1), nn.Conv2d(64, 1, 1),
    )  # fmt: skip


def train(checkpoint: Path, rng: np.random.Generator) -> None:
    """Go on from the shipped weights, with more open country than the segmenter sees."""
    folder = checkpoint.parent
    sources = Sources(rng, folder, taught_chips(folder), villages=28, wilds=14, neg_ucmerced=10, neg_tyrol=4)
    net = new_net().to(memory_format=torch.channels_last)
    start_from(net, MODELS / "screen.onnx", tensor_of(batch(sources.draw(128), rng)[0]))

    def losses() -> Iterator[Tensor]:
        while True:
            images, targets = batch(sources.draw(16), rng)
            truth = torch.from_numpy(targets)
            share = functional.avg_pool2d((truth[:, :1] > 0.5).float(), 16)
            known = functional.avg_pool2d((truth[:, 2:3] > 0).float(), 16)
            # A block that a roof only grazes may go either way.
            weight = torch.where(share > 0, (share * 20).clamp(max=1) * MISS_WEIGHT, known)
            yield functional.binary_cross_entropy_with_logits(run(net, tensor_of(images)), (share > 0).float(), weight)

    fit(net, losses(), checkpoint, STEPS, rate=8e-4)


def export(checkpoint: Path, target: Path) -> None:
    """Write the model file, in 8 bits."""
    write(load(new_net(), checkpoint), target, hearth_kind="stage")
    quantise(target, target, calibration_images(checkpoint.parent))
