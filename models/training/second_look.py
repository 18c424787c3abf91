"""A U-Net on ConvNeXt-Tiny: the careful cascade's last stage, and a teacher of the others."""

from __future__ import annotations

from pathlib import Path

import numpy as np
import torch
from onnxruntime import quantization

from .convnext import ConvNextUnet
from .export import probabilities, write
from .fitting import fit, load_mean
from .losses import roof_losses
from .shared_weights import share_weights
from .sources import Sources

STEPS = 5500
SNAPSHOTS = (1600, 4400, STEPS)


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
    fit(
        net,
        roof_losses(net, sources, crops=12, size_px=80),
        checkpoint,
        STEPS,
        rate=1.5e-3,
        backbone_rate=2e-4,
        snapshots=SNAPSHOTS,
    )


def export(checkpoint: Path, target: Path) -> None:
    """Write a graph for GPUs, one in 8 bits for CPUs, and the weights that they share."""
    for_cpu = target.with_stem("second_look_int8")
    net = load_mean(new_net(), checkpoint, SNAPSHOTS)
    write(net, target, lambda answer: probabilities(answer[0]), opset=17, hearth_kind="stage")
    # Weights keep to 7 bits, which cannot saturate on processors without VNNI.
    quantization.quantize_dynamic(target, for_cpu, ["MatMul"], per_channel=True, reduce_range=True)
    share_weights(target, for_cpu)
