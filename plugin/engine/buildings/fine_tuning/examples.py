"""A spot's marks as examples for the head."""

from __future__ import annotations

import numpy as np
from scipy import ndimage

from ...geometry.morphology import grown
from ...inference.head import Examples
from ...inference.teachable import Teachable, features_at
from .marks import SPOT_PX, Spot

STEP_PX = 4  # of the finest features
EDGE_SHARE = 0.15
VIEWS = 6  # of each mark, shifted and turned
ROOF, ALARM, MAPPED, KNOWN_ROOF, GROUND = KINDS = range(5)
# The share of each batch that each kind gets. Unmarked ground keeps the head from changing what was right.
SHARES = (0.07, 0.08, 0.4, 0.05, 0.4)
MOST_OF_A_KIND = (40, 40, 60, 10, 60)
MIDDLE = np.s_[SPOT_PX:-SPOT_PX, SPOT_PX:-SPOT_PX]


def _grown(mask: np.ndarray, pixels: float) -> np.ndarray:
    return grown(mask, round(pixels))


def _kinds(spot: Spot, found: np.ndarray, outlined: bool) -> np.ndarray:
    """What each pixel teaches, given the roofs found so far; -1 for nothing."""
    marked, patches = spot.buildings > 0, ndimage.label(found > 0.5)[0]
    own, alarms = np.isin(spot.buildings, spot.own_buildings), np.isin(spot.alarms, spot.own_alarms)
    # A point says nothing of how far its roof reaches, and outlines are often drawn a metre out.
    unsure = _grown(marked, (1 if outlined else 5) / spot.pixel_m)
    if not outlined:
        unsure |= np.isin(patches, patches[marked]) & (patches > 0)
    kinds, middle = np.full(found.shape, -1), np.zeros(found.shape, bool)
    middle[MIDDLE] = True
    kinds[middle & ~_grown(found > 0.2, 2) & ~_grown(marked, 12 / spot.pixel_m)] = GROUND
    kinds[middle & (found > 0.95) & (spot.alarms == 0)] = KNOWN_ROOF
    kinds[middle & (spot.mapped | (outlined & _grown(own, 3 / spot.pixel_m) & (found < 0.5)))] = MAPPED
    kinds[alarms | (np.isin(patches, patches[alarms]) & (patches > 0))] = ALARM
    kinds[unsure] = -1
    kinds[own] = ROOF
    return np.where(spot.seen, kinds, -1)


def examples_from(spot: Spot, model: Teachable, outlined: bool, rng: np.random.Generator) -> Examples:
    """`weights` holds each example's kind."""
    kinds, parts = _kinds(spot, model.probabilities(spot.pixels, model.idle)[0], outlined), []
    for view in range(VIEWS if len(spot.own_buildings) + len(spot.own_alarms) else 1):
        top, left = rng.integers(16, 32, 2)
        pixels, labels = (values[..., top : top + 144, left : left + 144] for values in (spot.pixels, kinds))
        if rng.random() < EDGE_SHARE:  # the head must learn, as the network did, that where imagery ends is no wall
            edge = np.rot90(np.indices(labels.shape)[0] < rng.integers(48, 72), rng.integers(4))
            pixels, labels = pixels * ~edge, np.where(edge, np.where(grown(~edge, 8), GROUND, -1), labels)
        if view >= VIEWS / 2:
            pixels, labels = (np.rot90(values, view - 2, (-2, -1)) for values in (pixels, labels))
        logits, levels = model.look(pixels)
        side = len(labels) // STEP_PX
        labels, logits = (values.reshape(side, STEP_PX, side, STEP_PX) for values in (labels, logits[0]))
        for kind in KINDS:
            share = (labels == kind).mean((1, 3))
            row, column = np.nonzero(share >= (0.4 if kind in (ROOF, ALARM) else 1))
            chosen = rng.permutation(len(row))[: MOST_OF_A_KIND[kind]]
            row, column = row[chosen], column[chosen]
            target = np.full((len(row), 1), float(kind in (ROOF, KNOWN_ROOF)))
            own_logits = logits[row, :, column].mean((1, 2))[:, None]
            parts.append((features_at(levels, row, column), own_logits, target, np.full(len(row), kind)))
    return Examples(*map(np.concatenate, zip(*parts)))


def weighted(examples: Examples) -> Examples:
    """Kinds as weights. A kind with few examples gets less than its share, or they would be learned by heart."""
    counts = np.bincount(examples.weights, minlength=len(SHARES))
    return examples._replace(weights=(np.array(SHARES) / (counts + 200))[examples.weights])
