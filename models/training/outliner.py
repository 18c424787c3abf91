"""The careful cascade's outliner, which redraws and counts the roofs that the small network finds."""

from __future__ import annotations

from pathlib import Path

import numpy as np
import torch

from .export import quantise, write_roof_net
from .fitting import fit, load
from .losses import roof_losses
from .resnet import ResNetUnet
from .shared_weights import share_weights
from .sources import Sources, calibration_images
from .taught import taught_chips

STEPS = 16_000


def train(checkpoint: Path, rng: np.random.Generator) -> None:
    """Learn from the synthetic chips, and from the real ones as the teachers label them."""
    net = ResNetUnet().to(memory_format=torch.channels_last)
    sources = Sources(rng, checkpoint.parent, taught_chips(checkpoint.parent))
    fit(net, roof_losses(net, sources, crops=14, size_px=80), checkpoint, STEPS, rate=2e-3, backbone_rate=6e-4)


def export(checkpoint: Path, target: Path) -> None:
    """Write a graph for GPUs, one in 8 bits for CPUs, and the weights that they share."""
    for_cpu = target.with_stem("outliner_int8")
    net = ResNetUnet()
    load(net, checkpoint)
    net.packed = True
    write_roof_net(net, target, packed_px=2, hearth_kind="stage")
    quantise(target, for_cpu, calibration_images(checkpoint.parent))
    share_weights(target, for_cpu)
