"""Boxes and blocks say only that buildings lie inside. The teacher finds them there; the rest is open ground."""

from __future__ import annotations

from pathlib import Path

import numpy as np
import torch
from scipy import ndimage

from . import teacher
from .chips import BEYOND, UNSURE, Chip, training_chips
from .fitting import load, run, tensor_of


def _labelled(chip: Chip, net: torch.nn.Module) -> Chip:
    height, width = chip.buildings.shape
    pixels = tensor_of(np.pad(chip.pixels, ((0, -height % 16), (0, -width % 16), (0, 0)), "reflect")[None])
    with torch.no_grad():
        roof, core = (
            ((run(net, pixels) + run(net, pixels.flip(2, 3)).flip(2, 3)) / 2).sigmoid()[0, :, :height, :width].numpy()
        )
    inside = chip.buildings > 0
    cores = ndimage.label(inside & (roof > 0.5) & (core > 0.4))[0]
    buildings = ndimage.grey_dilation(cores, 3) * (inside & (roof > 0.5))
    # Those who drew the boxes missed some buildings, too.
    buildings[(buildings == 0) & (roof > np.where(inside, 0.15, 0.8))] = UNSURE
    empty_boxes = ~np.isin(chip.buildings, chip.buildings[buildings > 0]) & inside
    buildings[empty_boxes] = UNSURE
    return Chip(chip.pixels, np.where(chip.buildings == BEYOND, BEYOND, buildings).astype(np.int16), chip.gsd_m)


def weak_chips(checkpoints: Path) -> dict[str, list[Chip]]:
    kept = checkpoints / "weak.pt"
    if not kept.exists():
        net = load(teacher.Net(), checkpoints / "teacher.pt")
        torch.save(
            {
                name: [_labelled(chip, net) for chip in chips]
                for name, chips in training_chips(("box", "block")).items()
            },
            kept,
        )
    return torch.load(kept, weights_only=False)
