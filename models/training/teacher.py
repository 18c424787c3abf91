"""A U-Net on ConvNeXt-Tiny, too slow to ship, which labels imagery for the shipped networks."""

from __future__ import annotations

from pathlib import Path

import numpy as np
import torch

from .convnext import ConvNextUnet
from .fitting import fit
from .losses import roof_losses
from .sources import Sources

STEPS = 4400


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
    fit(net, roof_losses(net, sources, crops=12, size_px=80), checkpoint, STEPS, rate=1.5e-3, backbone_rate=2e-4)
