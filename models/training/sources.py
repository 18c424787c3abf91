"""Chips drawn by source, not by area, leaning to the places most like those where Hearth is used."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from itertools import product

import numpy as np

from .chips import Chip, training_chips
from .huts import small_roofs, synthetic_chip

SHARES = {
    "boston": 9, "rf_africa": 14, "rf_inria": 8, "rf_ukraine": 9, "opencities_accra": 6, "indonesia_ortho": 6,
    "spacenet_rio": 4.5, "spacenet_vegas": 1.2, "oam_banepa": 3.5, "fair_nairobi": 1.6, "fair_kampala": 1,
    "fair_banepa_east": 0.8, "fair_catanduanes": 0.7, "neg_ucmerced": 5, "neg_tyrol": 2, "box_africa": 4, "dubai": 4,
    "villages": 14, "wilds": 7, "alarms": 9,
}  # fmt: skip
GROUND_SHARES = {"neg_ucmerced": 0.35, "neg_tyrol": 0.1, "rf_africa": 0.3, "rf_ukraine": 0.25}
ROOF_SOURCES = ("rf_africa", "opencities_accra", "indonesia_ortho", "spacenet_rio", "oam_banepa")
GROUND_PX = 144
FIRST_SYNTHETIC, MOST_SYNTHETIC, ALARMS_KEPT = 500, 12_000, 1000


def _empty_parts(chips: list[Chip]) -> list[Chip]:
    parts = []
    for chip in chips:
        for top, left in product(*(range(0, side - GROUND_PX + 1, 75) for side in chip.buildings.shape)):
            part = np.s_[top : top + GROUND_PX, left : left + GROUND_PX]
            if not chip.buildings[part].any():
                parts.append(Chip(chip.pixels[part], chip.buildings[part], chip.gsd_m))
    return parts


class Sources:
    def __init__(self, rng: np.random.Generator, more: Mapping[str, list[Chip]] = {}, **shares: float) -> None:
        self.rng = rng
        self.chips = {**training_chips(), **more, "villages": [], "wilds": []}
        self.chips["alarms"] = self.chips["neg_ucmerced"][:ALARMS_KEPT]
        self.shares = {name: share for name, share in {**SHARES, **shares}.items() if name in self.chips}
        self._grounds = {name: _empty_parts(self.chips[name]) for name in GROUND_SHARES}
        self._roofs = small_roofs([chip for name in ROOF_SOURCES for chip in self.chips[name]])
        for _ in range(2 * FIRST_SYNTHETIC):
            self._synthesise()

    def _pick(self, chips: Mapping[str, list[Chip]], shares: Mapping[str, float], count: int) -> list[Chip]:
        weights = np.array(list(shares.values()))
        names = self.rng.choice(list(shares), count, p=weights / weights.sum())
        return [chips[name][self.rng.integers(len(chips[name]))] for name in names]

    def _synthesise(self) -> None:
        inhabited = self.rng.random() < 0.5
        pool = self.chips["villages" if inhabited else "wilds"]
        pool.append(synthetic_chip(self._pick(self._grounds, GROUND_SHARES, 1)[0], self._roofs, self.rng, inhabited))
        del pool[:-MOST_SYNTHETIC]

    def draw(self, count: int) -> list[Chip]:
        if self.rng.random() < count / 50:
            self._synthesise()
        return self._pick(self.chips, self.shares, count)

    def note_alarms(self, chips: Iterable[Chip]) -> None:
        """Hard negatives: empty chips in which the network has just seen a roof come round again."""
        kept = self.chips["alarms"]
        for chip in chips:
            if chip.buildings.max() <= 0 and not any(chip is other for other in kept):
                kept[self.rng.integers(len(kept))] = chip
