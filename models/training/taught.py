"""The real chips as two teachers label them. Inside boxes and blocks, their roofs are the only outlines there are."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
from scipy import ndimage

from . import second_look
from .chips import BEYOND, UNSURE, Chip, training_chips
from .dinov2 import DinoUnet, logits_in_tiles
from .fitting import load, load_mean, run_with_count, tensor_of

SOURCES_LEFT_AS_LABELLED = ("boston", "rf_inria")  # large, and labelled from surveys
MOST_BLOCK_CHIPS = 9  # they are large too


class Teachers:
    """The second look's ConvNeXt and a DINOv2, which together err less than either."""

    def __init__(self, folder: Path) -> None:
        self._convnext = load_mean(second_look.new_net(), folder / "second_look.pt", second_look.SNAPSHOTS)
        self._dino = DinoUnet()
        load(self._dino, folder / "dinov2.pt")

    def answer(self, chip: Chip) -> np.ndarray:
        """The probabilities of roof and core, from the mean of their logits."""
        height, width = chip.buildings.shape
        pixels = tensor_of(np.pad(chip.pixels, ((0, -height % 8), (0, -width % 8), (0, 0)), "reflect")[None])
        with torch.no_grad():
            logits = (run_with_count(self._convnext, pixels)[0] + logits_in_tiles(self._dino, pixels)) / 2
        return logits[0, :, :height, :width].sigmoid().numpy()


def _corrected(chip: Chip, teachers: Teachers) -> Chip:
    taught = (teachers.answer(chip) * 255).round().astype(np.uint8)
    return replace(chip, taught=np.ascontiguousarray(taught.transpose(1, 2, 0)))


def _outlined(chip: Chip, teachers: Teachers) -> Chip:
    roof, core = teachers.answer(chip)
    inside = chip.buildings > 0
    cores = ndimage.label(inside & (roof > 0.5) & (core > 0.4))[0]
    buildings = ndimage.grey_dilation(cores, 3) * (inside & (roof > 0.5))
    # Those who drew the boxes missed some buildings, too.
    buildings[(buildings == 0) & (roof > np.where(inside, 0.15, 0.6))] = UNSURE
    empty_boxes = ~np.isin(chip.buildings, chip.buildings[buildings > 0]) & inside
    buildings[empty_boxes] = UNSURE
    return Chip(chip.pixels, np.where(chip.buildings == BEYOND, BEYOND, buildings).astype(np.int16), chip.gsd_m)


def taught_chips(folder: Path) -> dict[str, list[Chip]]:
    """By source. They are kept in `folder`, beside the teachers' checkpoints, once made."""
    kept = folder / "taught.pt"
    if not kept.exists():
        teachers = Teachers(folder)
        sources = {}
        for name, chips in training_chips(("footprint",)).items():
            if name not in SOURCES_LEFT_AS_LABELLED:
                sources[name] = [_corrected(chip, teachers) for chip in chips]
        for name, chips in training_chips(("box",)).items():
            sources[name] = [_outlined(chip, teachers) for chip in chips]
        for name, chips in training_chips(("block",)).items():
            sources[name] = [_outlined(chip, teachers) for chip in chips[:: len(chips) // MOST_BLOCK_CHIPS]]
        torch.save(sources, kept, pickle_protocol=5)
    return torch.load(kept, weights_only=False)
