"""Teach the roof model an area from marks, check it on marks kept back, and say where to look next."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from ...geometry.morphology import grown
from ...imagery.image import Image, ImageSource
from ...inference.head import Examples, Head, fit_head
from ...inference.shipped import shipped
from ...inference.teachable import Teachable
from ...runtime.errors import ImageryError, ZoneError
from ...runtime.language import tr
from ...runtime.progress import Progress, silent, stage
from ...runtime.staging import staged
from ..choices import Choices, Quality
from ..plan import Plan
from ..roofs.detector import RoofDetector
from .examples import MIDDLE, VIEW_TURNS, examples_from, weighted
from .marks import Marks, Spot, spots_of
from .scoring import Score, score

FOLDS = 3
STEPS = 500
FEWEST_BUILDINGS = 3
FEWEST_MARKS = 6
PROPOSALS = 20


class Taught(NamedTuple):
    """What teaching came to."""

    before: Score
    after: Score
    improved: bool
    alarms_checked: bool  # without marks of what is no building, precision is unknown
    proposals: list[tuple[float, float, float]]  # longitude, latitude and probability, the least certain first


def _proposals(
    spots: Sequence[Spot], model: Teachable, head: Head, progress: Progress
) -> list[tuple[float, float, float]]:
    """In each spot, the unmarked patch whose strongest part is nearest to one half."""
    doubts = []
    for number, spot in enumerate(spots):
        progress(number / len(spots))
        roof = ndimage.uniform_filter(model.probabilities(spot.pixels, head)[0], 3)
        settled = grown((spot.buildings > 0) | (spot.alarms > 0), 10) | spot.mapped | ~spot.seen
        peaks = np.where((roof == ndimage.maximum_filter(roof, 17)) & ~settled, roof, 0)[MIDDLE]
        row, column = divmod(int(np.abs(peaks - 0.5).argmin()), peaks.shape[1])
        if 0.1 < peaks[row, column] < 0.9:
            x = spot.box.left + MIDDLE[1].start + column + 0.5
            y = spot.box.top + MIDDLE[0].start + row + 0.5
            (longitude,), (latitude,) = spot.frame.degrees(np.array([x]), np.array([y]))
            doubts.append((float(longitude), float(latitude), float(peaks[row, column])))
    return sorted(doubts, key=lambda doubt: abs(doubt[2] - 0.5))[:PROPOSALS]


def cross_validated(
    spots: Sequence[Spot], model: Teachable, outlined: bool, progress: Progress, turns: Sequence[int] = VIEW_TURNS
) -> tuple[Examples, Iterator[dict[int, NDArray[np.bool_]]]]:
    """The spots' examples, and then a fold at a time, the roofs by spot from a head that has not learned from them."""
    rng = np.random.default_rng(0)
    parts: list[Examples] = []
    for spot in spots:
        progress(0.5 * len(parts) / len(spots))
        parts.append(examples_from(spot, model, outlined, rng, turns))
    # Dealt out from the most marked spots to the least, so that every fold gets its share.
    order = np.lexsort(([len(spot.own_alarms) for spot in spots], [len(spot.own_buildings) for spot in spots]))
    fold = np.argsort(order) % FOLDS
    fold_of_example = fold.repeat([len(part.weights) for part in parts])
    examples = Examples(*map(np.concatenate, zip(*parts)))
    del parts

    def roofs_in(kept_back: int) -> dict[int, NDArray[np.bool_]]:
        progress(0.5 + 0.5 * kept_back / FOLDS)
        kept = weighted(examples)
        head = fit_head(kept._replace(weights=kept.weights * (fold_of_example != kept_back)), STEPS)
        roofs = {}
        for number in np.flatnonzero(fold == kept_back).tolist():
            progress(0.5 + 0.5 * (kept_back + 0.5) / FOLDS)
            roofs[number] = model.probabilities(spots[number].pixels, head)[0] > 0.5
        return roofs

    return examples, map(roofs_in, range(FOLDS))


def by_spot(folds: Iterable[Mapping[int, NDArray[np.bool_]]]) -> list[NDArray[np.bool_]]:
    """The roofs of all the folds, in the order of the spots."""
    roofs = {number: roof for fold in folds for number, roof in fold.items()}
    return [roofs[number] for number in sorted(roofs)]


def teach(sources: Sequence[ImageSource | Image], marks: Marks, path: Path, progress: Progress = silent) -> Taught:
    """Write a model file: the taught model if it is better on marks that it had not seen, else the shipped one."""
    plan = Plan(sources, choices=Choices(quality=Quality.FAST))  # the head is judged against the network that it shifts
    if not isinstance(plan.detector, RoofDetector):
        raise ImageryError(
            tr("Marks teach the model for imagery that shows roofs. For Sentinel-2, use 'Adapt to a Sentinel-2 scene'.")
        )
    spots = list(spots_of(plan, plan.detector, marks, stage(progress, 0, 0.25)))
    buildings = sum(len(spot.own_buildings) for spot in spots)
    alarms = sum(len(spot.own_alarms) for spot in spots)
    if buildings < FEWEST_BUILDINGS or buildings + alarms < FEWEST_MARKS:
        raise ZoneError(
            tr(
                "Teaching needs {fewest_marks} marks on the imagery, at least {fewest_buildings} of them buildings, "
                "and there are {buildings} on buildings and {alarms} on false alarms. Mark more: 30 buildings is a "
                "good start.",
                fewest_marks=FEWEST_MARKS,
                fewest_buildings=FEWEST_BUILDINGS,
                buildings=buildings,
                alarms=alarms,
            )
        )
    model = Teachable(shipped("roofs_teachable"))
    examples, folds = cross_validated(spots, model, marks.outlined, stage(progress, 0.25, 0.85))
    roofs = by_spot(folds)
    before = score(spots, [spot.found for spot in spots])
    after = score(spots, roofs)
    improved = after.beats(before)
    head = fit_head(weighted(examples), STEPS) if improved else model.idle
    proposals = _proposals(spots, model, head, stage(progress, 0.9, 1))
    record = {"buildings": buildings, "false_alarms": alarms, "recall": after.recall}
    with staged(path) as partial:
        partial.write_bytes(model.file(head, record) if improved else shipped("roofs"))
    return Taught(before, after, improved, bool(alarms or any(spot.mapped.any() for spot in spots)), proposals)
