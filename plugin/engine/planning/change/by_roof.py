"""Change roof by roof, from two roof maps that have been lined up.

A detector's answer wavers with the light, so it is not enough that a roof passes the threshold on one date alone. The
chance of roof must fall far, over enough ground, and the pattern of light and dark there must have changed too.
The constants were chosen on the places that docs/change.md lists.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from scipy import ndimage

from ...geometry.morphology import grown
from ...grids.roof_map import RoofMap, by_cell
from ...runtime.arithmetic import ratio
from .lining_up import Step
from .missing import Missing

ROOF = 0.45  # a spot of which half is roof counts as roof
SLIP_SPOTS = 2  # how far one roof may lie from where its block puts it: tall ones lean, and tracers differ
SLIPPED_ERROR = 0.35  # a roof has only slipped if moving it leaves this share of the squared differences around it
LARGEST_SLIPPED_SPOTS = 80  # a side
# Mean squared differences of shade, over a patch and its rim. Between unrelated pictures that is about 2.
SAME_LOOK = 0.35  # under this, both pictures show the same thing, whatever the detector made of it
OTHER_LOOK = 0.8  # over this, less evidence will do,
OTHER_LOOK_RATIO = 3.0  # if it is also this many times that of the roofs that stand


class Rule(NamedTuple):
    """When a patch of roof that the other date lacks is called changed."""

    slack: float  # the fall in the chance of roof that is put down to noise
    least_m2: float  # of what falls further than that, weighted by how much further
    least_without_middle_m2: float  # the same for part of a building, which is often only a wavering edge


DETECTED = Rule(slack=0.5, least_m2=3.5, least_without_middle_m2=4.0)
LOOKS_CHANGED = Rule(slack=0.3, least_m2=2.0, least_without_middle_m2=2.0)
UNLIKE = Rule(slack=0.5, least_m2=5.0, least_without_middle_m2=60.0)  # unlike sources draw a roof's edge apart
MAPPED = Rule(slack=0.2, least_m2=1.5, least_without_middle_m2=np.inf)  # part of a footprint is an extension


class Patches(NamedTuple):
    """The roofs that were called changed."""

    numbers: NDArray[np.integer]  # by spot, from 1; 0 elsewhere
    buildings: NDArray[np.floating]  # by spot


def _moved(spots: NDArray[np.float32], step: Step) -> NDArray[np.float32]:
    """Brought back by a step."""
    for axis, distance in enumerate(step):
        whole = int(np.floor(distance))
        part = np.float32(distance - whole)
        spots = (1 - part) * np.roll(spots, -whole, axis) + part * np.roll(spots, -whole - 1, axis)
    return spots


def _looks(
    own: RoofMap, other_shade: NDArray[np.float32], numbers: NDArray[np.integer], is_standing: NDArray[np.bool_]
) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
    """By patch: whether both pictures look the same there, and whether they clearly differ. With no shades, neither."""
    squares = np.square(own.shade - other_shade)
    is_known = ~np.isnan(squares)
    with_rims = np.where(numbers > 0, numbers, ndimage.maximum_filter(numbers, 3)) if is_known.any() else numbers
    patches = int(numbers.max()) + 1
    known = np.bincount(with_rims[is_known], minlength=patches)
    difference = ratio(np.bincount(with_rims[is_known], squares[is_known], patches).astype(float), known.astype(float))
    is_telling = known > np.bincount(with_rims.ravel(), minlength=patches) / 2
    standing = squares[is_known & grown(is_standing, 1)]
    least = max(OTHER_LOOK, OTHER_LOOK_RATIO * standing.mean()) if len(standing) else np.inf
    return is_telling & (difference < SAME_LOOK), is_telling & (difference > least)


def _has_slipped(own: NDArray[np.float32], other: NDArray[np.float32], patch: tuple[slice, ...]) -> bool:
    """Whether the other date shows the same roofs around this patch, a little to one side."""
    near, far = (
        tuple(slice(side.start - reach, side.stop + reach) for side in patch) for reach in (SLIP_SPOTS, 2 * SLIP_SPOTS)
    )
    is_inside = all(side.start >= 0 and side.stop <= size for side, size in zip(far, own.shape))
    if not is_inside or max(own[patch].shape) > LARGEST_SLIPPED_SPOTS:
        return False
    errors = np.square(sliding_window_view(other[far], own[near].shape) - own[near]).sum((2, 3))
    return bool(errors.min() < SLIPPED_ERROR * errors[SLIP_SPOTS, SLIP_SPOTS])


def missing_roofs(own: RoofMap, other: RoofMap, step: Step, rule: Rule, spot_m2: float) -> tuple[Missing, Patches]:
    """The roofs of `own` that `other` lacks. `step` leads from `own` to `other`."""
    other_roof = _moved(other.roof, step)
    whole_step = tuple(-np.rint(step).astype(int))
    other_seen = np.roll(other.seen, whole_step, (0, 1))
    seen = own.seen & other_seen
    # Beside unseen ground, the other date's roof may be just out of sight.
    is_compared = own.seen & ~grown(~other_seen, 1)
    is_bare = (other_roof < ROOF) & is_compared
    if rule is MAPPED:  # a small footprint that falls among several spots fills none, but its middle shows it
        is_bare &= ~grown(np.roll(other.buildings > 0, whole_step, (0, 1)), 1)
    is_roof = (own.roof > ROOF) | (own.buildings > 0)
    numbers, count = ndimage.label(is_roof & is_bare)
    at = np.flatnonzero(numbers)
    patch = numbers.flat[at]

    fall = own.roof.flat[at] - other_roof.flat[at]
    middles = np.bincount(patch, own.buildings.flat[at], count + 1)

    def passes(rule: Rule) -> NDArray[np.bool_]:
        evidence_m2 = np.bincount(patch, (fall - rule.slack).clip(0), count + 1) / (1 - rule.slack) * spot_m2
        return evidence_m2 >= np.where(middles > 0, rule.least_m2, rule.least_without_middle_m2)

    looks_same, looks_changed = _looks(own, _moved(other.shade, step), numbers, is_roof & (other_roof >= ROOF))
    is_changed = (passes(rule) & ~looks_same) | (passes(LOOKS_CHANGED) & looks_changed)
    boxes = ndimage.find_objects(numbers)
    for number in np.flatnonzero(is_changed):
        is_changed[number] = not _has_slipped(own.roof, other_roof, boxes[number - 1])

    # A patch with no middle is a building that was found joined to its neighbour. It counts where it is surest.
    buildings = np.zeros(numbers.shape, np.float32)
    buildings.flat[at] = own.buildings.flat[at]
    doubtful = buildings * ~(is_changed | looks_same)[numbers]
    by_patch = at[np.lexsort((fall, patch))]
    surest = by_patch[np.cumsum(np.bincount(patch, minlength=count + 1)[1:]) - 1]
    buildings.flat[surest[middles[1:] == 0]] = 1
    numbers *= is_changed[numbers]
    buildings *= numbers > 0

    with_rims = grown(numbers > 0, 1) & is_bare
    weights = own.roof * grown(is_roof, 1)
    missing = Missing(
        buildings=by_cell(buildings),
        share=ratio(by_cell(weights * with_rims), by_cell(weights)),
        doubtful=by_cell(doubtful),
        compared=by_cell(own.buildings * is_compared),
        seen=by_cell(seen) / by_cell(np.ones_like(seen)),
    )
    return missing, Patches(numbers, buildings)
