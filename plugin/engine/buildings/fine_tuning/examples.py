"""A spot's marks as examples for the head."""

from __future__ import annotations

from collections.abc import Sequence
from enum import IntEnum

import numpy as np
from scipy import ndimage

from ...geometry.morphology import grown
from ...inference.head import Examples
from ...inference.teachable import Teachable, features_at
from .marks import SPOT_PX, Spot

STEP_PX = 4  # of the finest features
EDGE_SHARE = 0.15  # of views in which the imagery ends
VIEW_TURNS = (0, 0, 0, 1, 2, 3)  # quarter turns, in each view of a mark; every view is also shifted


class Kind(IntEnum):
    """What a pixel is an example of."""

    NONE = -1
    ROOF = 0  # marked as a building
    ALARM = 1  # marked as none
    MAPPED = 2  # unmarked, where every building is marked
    KNOWN_ROOF = 3  # unmarked, and the network is sure of it
    GROUND = 4  # likewise. It keeps the head from changing what was right.
    YARD = 5  # such ground beside a known roof. It keeps roofs from swelling into their neighbours.


# The share of each batch that each kind gets, and the most examples of it that one view gives.
SHARES = {Kind.ROOF: 0.07, Kind.ALARM: 0.08, Kind.MAPPED: 0.4, Kind.KNOWN_ROOF: 0.05, Kind.GROUND: 0.4, Kind.YARD: 0.15}
MOST_OF_A_KIND = {Kind.ROOF: 40, Kind.ALARM: 40, Kind.MAPPED: 60, Kind.KNOWN_ROOF: 10, Kind.GROUND: 60, Kind.YARD: 30}
YARD_M = 4.0
VIEW_PX = 144
MIDDLE = np.s_[SPOT_PX:-SPOT_PX, SPOT_PX:-SPOT_PX]


def _grown(mask: np.ndarray, pixels: float) -> np.ndarray:
    return grown(mask, round(pixels))


def _kinds(spot: Spot, found: np.ndarray, outlined: bool) -> np.ndarray:
    """The Kind of each pixel, given the probabilities of roof found so far."""
    marked = spot.buildings > 0
    patches = ndimage.label(found > 0.5)[0]
    own = np.isin(spot.buildings, spot.own_buildings)
    alarms = np.isin(spot.alarms, spot.own_alarms)
    # A point says nothing of how far its roof reaches, and outlines are often drawn a metre out.
    unsure = _grown(marked, (1 if outlined else 5) / spot.pixel_m)
    if not outlined:
        unsure |= np.isin(patches, patches[marked]) & (patches > 0)
    kinds = np.full(found.shape, Kind.NONE)
    middle = np.zeros(found.shape, bool)
    middle[MIDDLE] = True
    kinds[middle & ~_grown(found > 0.2, 2) & ~_grown(marked, 12 / spot.pixel_m)] = Kind.GROUND
    kinds[middle & (found < 0.2) & _grown(found > 0.9, YARD_M / spot.pixel_m)] = Kind.YARD
    kinds[middle & (found > 0.95) & (spot.alarms == 0)] = Kind.KNOWN_ROOF
    kinds[middle & (spot.mapped | (outlined & _grown(own, 3 / spot.pixel_m) & (found < 0.5)))] = Kind.MAPPED
    kinds[alarms | (np.isin(patches, patches[alarms]) & (patches > 0))] = Kind.ALARM
    kinds[unsure] = Kind.NONE
    kinds[own] = Kind.ROOF
    return np.where(spot.seen, kinds, Kind.NONE)


def _view(spot: Spot, kinds: np.ndarray, turns: int, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    """The spot's pixels and kinds, shifted and turned."""
    top, left = rng.integers(16, 32, 2)
    part = np.s_[..., top : top + VIEW_PX, left : left + VIEW_PX]
    pixels = spot.pixels[part]
    kinds = kinds[part]
    if rng.random() < EDGE_SHARE:  # the head must learn, as the network did, that where imagery ends is no wall
        beyond = np.rot90(np.indices(kinds.shape)[0] < rng.integers(48, 72), rng.integers(4))
        pixels = pixels * ~beyond
        kinds = np.where(beyond, np.where(grown(~beyond, 8), Kind.GROUND, Kind.NONE), kinds)
    return np.rot90(pixels, turns, (-2, -1)), np.rot90(kinds, turns)


def examples_from(
    spot: Spot, model: Teachable, outlined: bool, rng: np.random.Generator, turns: Sequence[int] = VIEW_TURNS
) -> Examples:
    """Examples from a marked spot at each of the `turns`, or one view of any other. `weights` holds their kinds."""
    spot_kinds = _kinds(spot, model.probabilities(spot.pixels, model.idle)[0], outlined)
    is_marked = len(spot.own_buildings) + len(spot.own_alarms) > 0
    squares = (VIEW_PX // STEP_PX, STEP_PX) * 2
    parts = []
    for turn in turns if is_marked else turns[:1]:
        pixels, kinds = _view(spot, spot_kinds, turn, rng)
        logits, levels = model.look(pixels)
        for kind, most in MOST_OF_A_KIND.items():
            share = (kinds.reshape(squares) == kind).mean((1, 3))
            row, column = np.nonzero(share >= (0.4 if kind in (Kind.ROOF, Kind.ALARM) else 1))
            chosen = rng.permutation(len(row))[:most]
            row = row[chosen]
            column = column[chosen]
            parts.append(
                Examples(
                    features=features_at(levels, row, column),
                    logits=logits[0].reshape(squares)[row, :, column].mean((1, 2))[:, None],
                    targets=np.full((len(row), 1), float(kind in (Kind.ROOF, Kind.KNOWN_ROOF))),
                    weights=np.full(len(row), kind),
                )
            )
    return Examples(*map(np.concatenate, zip(*parts)))


def weighted(examples: Examples) -> Examples:
    """Kinds as weights. A kind with few examples gets less than its share, or they would be learned by heart."""
    kinds = examples.weights.astype(int)
    counts = np.bincount(kinds, minlength=len(SHARES))
    return examples._replace(weights=(np.array(list(SHARES.values())) / (counts + 200))[kinds])
