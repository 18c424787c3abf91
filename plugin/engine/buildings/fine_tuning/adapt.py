"""Convolutional expectation-maximisation: adapt the Sentinel-2 network to a scene of which only totals are known.

The totals are shared out by what the network finds, the head is fitted to those shares, and so on by turns.
"""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import special

from ...census.census import Census
from ...geometry.placement import Placement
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

ROUNDS = 3  # of sharing out and fitting
STEPS = 250  # of each fit
FOLDS = 4
LEAST_GAIN = 0.02  # the share of the error that adapting must remove to be kept
# Adapting learns from a sample, which bounds time and memory.
WINDOW_PX = 512
MOST_WINDOWS = 400
MOST_PIXELS = 300_000
LEAST_CHANCE = 0.02  # of empty ground to be sampled, against about 1 for built ground
FEWEST_TOTALS = 2 * FOLDS
LEAST_OPEN_SHARE = 0.3  # of a zone's land, for its count to be used
SLACK = 0.02  # of the mean total, added to both sides of a ratio so that tiny totals do not make wild targets
BLOCK_CELLS = 10  # a settlement layer is trusted as totals over blocks this wide
ROOF_SHARE_OF_SETTLED_LAND = 0.25  # assumed
# The network's outputs.
BUILT = 0
PEOPLE = 1


class Adapted(NamedTuple):
    """How adapting went. Errors are on totals kept back, as a share of their sum."""

    totals: int
    error_before: float
    error_after: float

    @property
    def improved(self) -> bool:
        """Whether the adapted network is the one to keep."""
        return self.error_after < (1 - LEAST_GAIN) * self.error_before


class _Sample(NamedTuple):
    """A row for each sampled pixel of the network's output."""

    features: NDArray[np.floating]
    logits: NDArray[np.floating]
    stands_for: NDArray[np.floating]  # so many pixels
    group: NDArray[np.int64]  # the zone or block that it lies in
    level: NDArray[np.floating]  # the settlement layer's share there


def _groups(
    plan: Plan, guide: Census | Settlement, placement: Placement, x: NDArray[np.floating], y: NDArray[np.floating]
) -> tuple[NDArray[np.int64], NDArray[np.floating]]:
    """For located pixels, the total that each belongs to, and its level: NaN where the guide says nothing."""
    cells = placement.box
    cell = placement.index(x, y)
    if isinstance(guide, Settlement):
        roof_share = 1 if guide.measures_roofs else ROOF_SHARE_OF_SETTLED_LAND
        block_row = (y.astype(np.int64) + cells.top) // BLOCK_CELLS
        block_column = (x.astype(np.int64) + cells.left) // BLOCK_CELLS
        return (block_row << 32) + block_column, guide.shares(cells).ravel()[cell] * roof_share
    pieces = guide.zones.fractions(plan.frame).pieces(cells)
    holds_most = (pieces.rank(pieces.share) == 0) & (pieces.share > 0.5)
    zone = pieces.by_cell((pieces.owner + 1) * holds_most).ravel()[cell].astype(np.int64) - 1
    is_counted = (zone >= 0) & np.isfinite(guide.counts[zone])
    return zone, np.where(is_counted, 0.0, np.nan)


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
        is_open = seen[::STEP_PX, ::STEP_PX] & (open_ground(pixels) > 0.5)
        row, column = np.nonzero(is_open[inner.slices])
        x, y = placement.locate((column + 0.5) * STEP_PX, (row + 0.5) * STEP_PX)
        group, level = _groups(plan, guide, placement, x, y)
        row += inner.top
        column += inner.left
        # Built pixels are few, and matter most.
        chance = special.expit(logits[BUILT, row, column]) + np.nan_to_num(level) + LEAST_CHANCE
        chance = np.minimum(chance * MOST_PIXELS / len(windows) / max(chance.sum(), 1), 1)
        kept = (rng.random(len(row)) < chance) & np.isfinite(level)
        row, column = row[kept], column[kept]
        yield _Sample(
            features=features_at(levels, row, column),
            logits=logits[:, row, column].T,
            stands_for=1 / chance[kept],
            group=group[kept],
            level=level[kept],
        )


class _Totals:
    """The totals that a sample is fitted to. A mask called `training` says which of them may be learned from."""

    def __init__(self, sample: _Sample, guide: Census | Settlement, pixel_m2: float) -> None:
        self._sample = sample
        groups, self._group = np.unique(sample.group, return_inverse=True)
        if isinstance(guide, Settlement):
            self._output = BUILT
            self.values = self._summed(sample.level)
            self.usable = np.ones(len(groups), bool)
        else:  # a zone's count can be set only against the whole of its land
            self._output = PEOPLE
            self.values = guide.counts[groups]
            self.usable = self._summed(pixel_m2) > LEAST_OPEN_SHARE * guide.zones.area_m2[groups]

    def _summed(self, values: NDArray[np.floating] | float) -> NDArray[Any]:
        return np.bincount(self._group, values * self._sample.stands_for)

    def _predicted(self, head: Head, training: NDArray[np.bool_]) -> tuple[NDArray[np.floating], NDArray[np.floating]]:
        """Each pixel's outputs, and each total. Counts fix shares alone, since households differ in size."""
        shifts = np.concatenate([head.shifts(part) for part in np.array_split(self._sample.features, 16)])
        outputs = special.expit(self._sample.logits + shifts)
        sums = self._summed(outputs[:, self._output])
        if self._output == PEOPLE:
            sums *= self.values[training].sum() / sums[training].sum()
        return outputs, sums

    def fitted(self, head: Head, training: NDArray[np.bool_]) -> Head:
        """The head that results from sharing out and fitting by turns, starting from `head`."""
        slack = SLACK * self.values[training].mean()
        # More people than expected are put down half to more roofs, and half to fuller ones.
        exponents = np.array([1 if self._output == BUILT else 0.5, 1])
        weights = self._sample.stands_for**0.5 * training[self._group]
        for _ in range(ROUNDS):
            outputs, sums = self._predicted(head, training)
            ratio = (self.values + slack) / (sums + slack)
            targets = (outputs * ratio[self._group, None] ** exponents).clip(0, 1)
            head = fit_head(Examples(self._sample.features, self._sample.logits, targets, weights), STEPS)
        return head

    def error(self, head: Head, training: NDArray[np.bool_]) -> float:
        """The summed absolute error of the usable totals that are not for training."""
        _, sums = self._predicted(head, training)
        return float(np.abs(sums - self.values)[self.usable & ~training].sum())


def adapt(plan: Plan, guide: Census | Settlement, path: Path, progress: Progress = silent) -> Adapted:
    """Write a model file: the adapted network if it better predicts totals kept back, else the shipped one."""
    if not isinstance(plan.detector, SentinelDetector):
        raise ImageryError(
            tr("Only the Sentinel-2 network adapts to totals. For sharper imagery, use 'Teach it my area'.")
        )
    model = Teachable(shipped("sentinel2"))
    samples = _samples(plan, model, guide, stage(progress, 0, 0.4))
    sample = _Sample(*map(np.concatenate, zip(*samples)))
    totals = _Totals(sample, guide, pixel_m2=(plan.mosaics[0].gsd_m * STEP_PX) ** 2)
    usable_values = totals.values[totals.usable]
    if (usable_values > 0).sum() < FEWEST_TOTALS:
        raise ZoneError(
            tr(
                "Adapting needs {fewest_totals} counted zones, or settled blocks of 300 m, on the imagery, and there "
                "are {count}. Give finer zones or a settlement layer of this place.",
                fewest_totals=FEWEST_TOTALS,
                count=(usable_values > 0).sum(),
            )
        )

    fold = np.random.default_rng(0).permutation(len(totals.values)) % FOLDS
    error_before = error_after = 0.0
    for kept_back in range(FOLDS):
        progress(0.4 + 0.12 * kept_back)
        training = totals.usable & (fold != kept_back)
        error_before += totals.error(model.idle, training)
        error_after += totals.error(totals.fitted(model.idle, training), training)
    whole = float(usable_values.sum())
    adapted = Adapted(len(usable_values), error_before / whole, error_after / whole)
    head = totals.fitted(model.idle, totals.usable) if adapted.improved else model.idle
    with staged(path) as partial:
        partial.write_bytes(model.file(head, adapted._asdict()))
    return adapted
