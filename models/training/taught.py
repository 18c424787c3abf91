"""The real chips as the teacher, which is the second look's network, labels them.

Inside boxes and blocks, its roofs are the only outlines there are.
"""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
from scipy import ndimage

from . import second_look
from .chips import BEYOND, UNSURE, Chip, training_chips
from .fitting import load_mean, run_with_count, tensor_of

SOURCES_LEFT_AS_LABELLED = ("boston", "rf_inria")  # large, and labelled from surveys
MOST_BLOCK_CHIPS = 9  # they are large too


def _answer(chip: Chip, net: torch.nn.Module) -> np.ndarray:
    height, width = chip.buildings.shape
    pixels = np.pad(chip.pixels, ((0, -height % 8), (0, -width % 8), (0, 0)), "reflect")
    with torch.no_grad():
        logits, _ = run_with_count(net, tensor_of(pixels[None]))
    return logits[0, :, :height, :width].sigmoid().numpy()


def _corrected(chip: Chip, net: torch.nn.Module) -> Chip:
    taught = (_answer(chip, net) * 255).round().astype(np.uint8)
    return replace(chip, taught=np.ascontiguousarray(taught.transpose(1, 2, 0)))


def _outlined(chip: Chip, net: torch.nn.Module) -> Chip:
    roof, core = _answer(chip, net)
    inside = chip.buildings > 0
    cores = ndimage.label(inside & (roof > 0.5) & (core > 0.4))[0]
    buildings = ndimage.grey_dilation(cores, 3) * (inside & (roof > 0.5))
    # Those who drew the boxes missed some buildings, too.
    buildings[(buildings == 0) & (roof > np.where(inside, 0.15, 0.6))] = UNSURE
    empty_boxes = ~np.isin(chip.buildings, chip.buildings[buildings > 0]) & inside
    buildings[empty_boxes] = UNSURE
    return Chip(chip.pixels, np.where(chip.buildings == BEYOND, BEYOND, buildings).astype(np.int16), chip.gsd_m)


def taught_chips(folder: Path) -> dict[str, list[Chip]]:
    """By source. They are kept in `folder`, beside the teacher's checkpoint, once made."""
    kept = folder / "taught.pt"
    if not kept.exists():
        net = load_mean(second_look.new_net(), folder / "second_look.pt", second_look.SNAPSHOTS)
        sources = {}
        for name, chips in training_chips(("footprint",)).items():
            if name not in SOURCES_LEFT_AS_LABELLED:
                sources[name] = [_corrected(chip, net) for chip in chips]
        for name, chips in training_chips(("box",)).items():
            sources[name] = [_outlined(chip, net) for chip in chips]
        for name, chips in training_chips(("block",)).items():
            sources[name] = [_outlined(chip, net) for chip in chips[:: len(chips) // MOST_BLOCK_CHIPS]]
        torch.save(sources, kept, pickle_protocol=5)
    return torch.load(kept, weights_only=False)
