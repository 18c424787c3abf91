"""A U-Net on ConvNeXt-Tiny, too slow to ship, which labels imagery for the shipped networks."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from .batches import batch
from .convnext import ConvNextUnet
from .fitting import fit, run_with_count, tensor_of
from .losses import roof_loss
from .sources import Sources

STEPS = 3000


def new_net() -> ConvNextUnet:
    """The network with its pretrained backbone, whose first stage stays as it is."""
    net = ConvNextUnet("convnext_tiny.fb_in22k", 96)
    for name, weights in net.backbone.named_parameters():
        weights.requires_grad = not name.startswith(("stem", "stages_0"))
    return net.to(memory_format=torch.channels_last)


def train(checkpoint: Path, rng: np.random.Generator) -> None:
    """Fine-tune on the outlined, empty and synthetic chips."""
    net = new_net()
    sources = Sources(rng, checkpoint.parent, alarms=4)

    def losses() -> Iterator[Tensor]:
        while True:
            chips = sources.draw(12)
            images, targets = batch(chips, rng, 80)
            logits, log_density = run_with_count(net, tensor_of(images))
            sources.note_alarms(chips, logits)
            yield roof_loss(logits, log_density, torch.from_numpy(targets))

    fit(net, losses(), checkpoint, STEPS, rate=1.5e-3, backbone_rate=2e-4)
