"""Convolutional expectation-maximisation: adapt the Sentinel-2 network to a scene of which only totals are known.

The totals are shared out by what the network finds, the head is fitted to those shares, and so on by turns.
"""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy import special

from ...census.census import Census
from ...imagery.reader import MosaicReader
from ...inference.devices import Device
from ...inference.head import Examples, Head, fit_head
from ...inference.shipped import shipped
from ...inference.teachable import Teachable, features_at
from ...runtime.errors import ImageryError, ZoneError
from ...runtime.language import tr
from ...runtime.progress import Progress, silent, stage
from ...runtime.staging import staged
from ..plan import Plan
from ..rasters import Settlement
from ..sentinel2.detector import STEP_PX, SentinelDetector, network_input, open_ground

ROUNDS, STEPS, FOLDS = 3, 250, 4
MOST_WINDOWS, MOST_PIXELS = 400, 300_000
WINDOW_PX = 512
FEWEST_TOTALS = 8
BLOCK_CELLS = 10  # a settlement layer is trusted as totals over blocks this wide
ROOF_SHARE_OF_SETTLED_LAND = 0.25
BUILT, PEOPLE = 0, 1


class Adapted(NamedTuple):
    totals: int
    error_before: float  # on totals kept back, as a share of their sum
    error_after: float

    @property
    def improved(self) -> bool:
        return self.error_after < 0.98 * self.error_before


class _Sample(NamedTuple):
    features: np.ndarray
    logits: np.ndarray
    stands_for: np.ndarray  # so many pixels
    group: np.ndarray  # the zone or block that it lies in
    level: np.ndarray  # the settlement layer's share there


def _samples(plan: Plan, model: Teachable, guide: Census | Settlement, progress: Progress) -> Iterator[_Sample]:
    rng = np.random.default_rng(0)
    windows = [(mosaic, window) for mosaic, windows in zip(plan.mosaics, plan.windows) for window in windows]
    if isinstance(guide, Settlement):
        windows = [windows[index] for index in sorted(rng.permutation(len(windows))[:MOST_WINDOWS])]
    scanners = {mosaic: plan.detector.scanner(MosaicReader(mosaic), Device.CPU) for mosaic in plan.mosaics}
    for number, (mosaic, placement) in enumerate(windows):
        progress(number / len(windows))
        padded, pixels, seen = scanners[mosaic].read(placement.window)
        logits, levels = model.look(network_input(pixels, seen))
        inner = placement.window.moved(-padded.left, -padded.top).blocks(STEP_PX)
        row, column = np.nonzero((seen[::STEP_PX, ::STEP_PX] & (open_ground(pixels) > 0.5))[inner.slices])
        x, y = placement.locate((column + 0.5) * STEP_PX, (row + 0.5) * STEP_PX)
        cell, cells, row, column = placement.index(x, y), placement.box, row + inner.top, column + inner.left
        if isinstance(guide, Settlement):
            level = guide.shares(cells).ravel()[cell] * (1 if guide.measures_roofs else ROOF_SHARE_OF_SETTLED_LAND)
            group = ((y.astype(np.int64) + cells.top) // BLOCK_CELLS << 32) + (
                x.astype(np.int64) + cells.left
            ) // BLOCK_CELLS
        else:
            pieces = guide.zones.fractions(plan.frame).pieces(cells)
            zone = pieces.by_cell((pieces.owner + 1) * (pieces.rank(pieces.share) == 0) * (pieces.share > 0.5))
            group = zone.ravel()[cell].astype(np.int64) - 1
            level = np.append(guide.counts * 0, np.nan)[group]
        # Built pixels are few, and matter most.
        chance = special.expit(logits[BUILT, row, column]) + np.nan_to_num(level) + 0.02
        chance = np.minimum(chance * MOST_PIXELS / len(windows) / max(chance.sum(), 1), 1)
        kept = (rng.random(len(row)) < chance) & np.isfinite(level)
        row, column = row[kept], column[kept]
        yield _Sample(
            features_at(levels, row, column), logits[:, row, column].T, 1 / chance[kept], group[kept], level[kept]
        )


def adapt(plan: Plan, guide: Census | Settlement, path: Path, progress: Progress = silent) -> Adapted:
    """Write a model file: the adapted network if it better predicts totals kept back, else the shipped one."""
    if not isinstance(plan.detector, SentinelDetector):
        raise ImageryError(
            tr("Only the Sentinel-2 network adapts to totals. For sharper imagery, use 'Teach it my area'.")
        )
    model = Teachable(shipped("sentinel2"))
    sample = _Sample(*map(np.concatenate, zip(*_samples(plan, model, guide, stage(progress, 0, 0.4)))))
    groups, group = np.unique(sample.group, return_inverse=True)

    def summed(values: np.ndarray | float) -> np.ndarray:
        return np.bincount(group, values * sample.stands_for, len(groups))

    if isinstance(guide, Settlement):
        output, totals, usable = BUILT, summed(sample.level), np.ones(len(groups), bool)
    else:  # a zone's count can be set only against the whole of its land
        pixel_m2 = (plan.mosaics[0].gsd_m * STEP_PX) ** 2
        output, totals = PEOPLE, guide.counts[groups]
        usable = summed(pixel_m2) > 0.3 * guide.zones.area_m2[groups]
    if (totals[usable] > 0).sum() < FEWEST_TOTALS:
        raise ZoneError(
            tr(
                "Adapting needs {fewest_totals} counted zones, or settled blocks of 300 m, on the imagery, and there "
                "are {count}. Give finer zones or a settlement layer of this place.",
                fewest_totals=FEWEST_TOTALS,
                count=(totals[usable] > 0).sum(),
            )
        )

    def predicted(head: Head, teaches: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Each pixel's outputs, and each total. Counts fix shares alone, since households differ in size."""
        shifts = np.concatenate([head.shifts(part) for part in np.array_split(sample.features, 16)])
        found = special.expit(sample.logits + shifts)
        sums = summed(found[:, output])
        return found, sums * (totals[teaches].sum() / sums[teaches].sum() if output == PEOPLE else 1)

    def fitted(teaches: np.ndarray) -> Head:
        head = model.idle
        for _ in range(ROUNDS):
            found, sums = predicted(head, teaches)
            slack = 0.02 * totals[teaches].mean()
            ratio = ((totals + slack) / (sums + slack))[group, None]
            targets = (found * ratio ** np.array([1 if output == BUILT else 0.5, 1])).clip(0, 1)
            head = fit_head(
                Examples(sample.features, sample.logits, targets, sample.stands_for**0.5 * teaches[group]), STEPS
            )
        return head

    fold, errors = np.random.default_rng(0).permutation(len(groups)) % FOLDS, np.zeros(2)
    for kept_back in range(FOLDS):
        progress(0.4 + 0.12 * kept_back)
        teaches, scored = usable & (fold != kept_back), usable & (fold == kept_back)
        errors += [np.abs(predicted(head, teaches)[1] - totals)[scored].sum() for head in (model.idle, fitted(teaches))]
    adapted = Adapted(int(usable.sum()), *(errors / totals[usable].sum()).tolist())
    with staged(path) as partial:
        partial.write_bytes(model.file(fitted(usable) if adapted.improved else model.idle, adapted._asdict()))
    return adapted
