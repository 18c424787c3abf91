"""Chips drawn by source, not by area, leaning to the places most like those where Hearth is used."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import product
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from .batches import batch
from .chips import Chip, training_chips
from .huts import small_roofs
from .synthetic import synthetic_camp, synthetic_chip

SHARES = {
    "boston": 7, "rf_africa": 14, "rf_inria": 7, "rf_ukraine": 8, "opencities_accra": 6, "indonesia_ortho": 7,
    "spacenet_rio": 5, "spacenet_vegas": 1.2, "oam_banepa": 3.5, "fair_nairobi": 1.6, "fair_kampala": 1,
    "fair_banepa_east": 0.8, "fair_catanduanes": 0.7, "nacala": 0.3, "neg_ucmerced": 4, "neg_tyrol": 1,
    "box_africa": 4, "dubai": 3, "villages": 19, "camps": 8, "wilds": 11, "alarms": 9,
}  # fmt: skip
GROUND_SHARES = {
    "neg_ucmerced": 25,
    "neg_tyrol": 8,
    "rf_africa": 27,
    "rf_ukraine": 20,
    "indonesia_ortho": 15,
    "spacenet_rio": 5,
}
ROOF_SOURCES = ("rf_africa", "opencities_accra", "indonesia_ortho", "spacenet_rio", "oam_banepa", "fair_kampala")
GROUND_PX = 144
SYNTHETIC_CHIPS = 4500  # of villages; there are as many wilds, and a sixth as many camps
ALARMS_KEPT = 600


def _empty_parts(chips: list[Chip]) -> list[Chip]:
    parts = []
    for chip in chips:
        for top, left in product(*(range(0, side - GROUND_PX + 1, 50) for side in chip.buildings.shape)):
            part = np.s_[top : top + GROUND_PX, left : left + GROUND_PX]
            if not chip.buildings[part].any():
                parts.append(Chip(chip.pixels[part], chip.buildings[part], chip.gsd_m))
    return parts


def _is_forest(chip: Chip) -> bool:
    """Green and rough."""
    red, green, blue = chip.pixels.mean((0, 1))
    roughness = np.abs(np.diff(chip.pixels[::3, ::3, 1].astype(int))).mean()
    return green > max(red, blue) and green < 120 and roughness > 0.11 * green


def _pick(
    chips: Mapping[str, list[Chip]], shares: Mapping[str, float], count: int, rng: np.random.Generator
) -> list[Chip]:
    weights = np.array(list(shares.values()))
    names = rng.choice(list(shares), count, p=weights / weights.sum())
    return [chips[name][rng.integers(len(chips[name]))] for name in names]


def synthetic_chips(real: Mapping[str, list[Chip]], count: int, rng: np.random.Generator) -> dict[str, list[Chip]]:
    """Villages, wilds and camps, drawn on the empty ground of the real chips, with some of their roofs."""
    grounds = {name: _empty_parts(real[name]) for name in GROUND_SHARES}
    forests = [part for parts in grounds.values() for part in parts if _is_forest(part)]
    roofs = small_roofs([chip for name in ROOF_SOURCES for chip in real[name]])

    def one(inhabited: bool) -> Chip:
        forest = forests[rng.integers(len(forests))]
        return synthetic_chip(_pick(grounds, GROUND_SHARES, 2, rng), forest, roofs, rng, inhabited)

    return {
        "villages": [one(inhabited=True) for _ in range(count)],
        "wilds": [one(inhabited=False) for _ in range(count)],
        "camps": [synthetic_camp(ground, rng) for ground in _pick(grounds, GROUND_SHARES, count // 6, rng)],
    }


class Sources:
    """The real and synthetic chips, which are kept in `folder` once made. `shares` override SHARES."""

    def __init__(
        self, rng: np.random.Generator, folder: Path, more: Mapping[str, list[Chip]] = {}, **shares: float
    ) -> None:
        self.rng = rng
        kept = folder / "chips.pt"
        if not kept.exists():
            real = training_chips()
            torch.save({**real, **synthetic_chips(real, SYNTHETIC_CHIPS, rng)}, kept, pickle_protocol=5)
        self.chips = {**torch.load(kept, weights_only=False), **more}
        self.chips["alarms"] = self.chips["wilds"][:ALARMS_KEPT]
        self.shares = {name: share for name, share in {**SHARES, **shares}.items() if name in self.chips}

    def draw(self, count: int) -> list[Chip]:
        """So many chips at random."""
        return _pick(self.chips, self.shares, count, self.rng)

    def note_alarms(self, chips: Sequence[Chip], logits: Tensor) -> None:
        """Hard negatives: empty chips in which the network has just seen a roof come round again."""
        kept = self.chips["alarms"]
        for chip, peak in zip(chips, logits[:, 0].amax((1, 2))):
            if peak > -0.5 and len(chip.share_a_pixel) == 1 and not any(chip is other for other in kept):
                kept[self.rng.integers(len(kept))] = chip


def calibration_images(folder: Path) -> list[np.ndarray]:
    """Batches that show a quantiser the range of each layer."""
    sources = Sources(np.random.default_rng(0), folder)
    return [batch(sources.draw(8), sources.rng)[0] for _ in range(8)]
