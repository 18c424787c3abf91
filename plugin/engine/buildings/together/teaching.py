"""Teaching the detector from footprints, so that it also finds the buildings that are like them and were never mapped.

Footprints say where buildings are, and never where there are none. So no roof that the network suspects is given as
an example of ground, and a head is judged by how it does on footprints that it has not seen, against how many roofs
it adds or drops elsewhere. The constants are judgement, tried on synthetic villages, Kampala and Banepa.
"""

from __future__ import annotations

import copy
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from ...geometry.box import Box
from ...geometry.morphology import grown
from ...geometry.placement import Placement, place
from ...imagery.image import Image
from ...imagery.mosaic import Mosaic
from ...imagery.reader import MosaicReader
from ...inference.devices import Device
from ...inference.head import fit_head
from ...inference.segmenter import BLOCK_PX
from ...inference.shipped import shipped
from ...inference.teachable import Teachable
from ...runtime.progress import Progress, stage
from ..choices import Choices, Preset, Quality, choose_detector, stages_for
from ..fine_tuning.examples import MIDDLE, weighted
from ..fine_tuning.marks import POINT_RADIUS_M, SPOT_PX, Spot, numbered, scattered, unmarked_spot
from ..fine_tuning.scoring import is_better, score
from ..fine_tuning.teach import STEPS, by_spot, cross_validated
from ..plan import Plan
from ..roofs.detector import RoofDetector, RoofScanner
from .shapes import Shapes, ShapeStore
from .votes import AGREEMENT_M, Roofs, Votes, pairs_of

# These bound the time, whatever the size of the imagery.
DRAWN_FOOTPRINTS = 2000  # from which the spots are taken, and the number of footprints on the imagery is judged
MAPPED_SPOTS = 80
OTHER_SPOTS = 160
VIEW_TURNS = (0, 2)

FEWEST_MISSES = 8
LEAST_PROMISE = 0.03  # the share of all buildings that neither source is likely to have, below which nothing is tried
MOST_NEW_ROOFS = 1.5  # unmapped roofs that a head may add, for each that its gain on the footprints predicts
LEAST_KEPT = 0.9  # of the unmapped roofs that the network finds
HOPELESS_KEPT = 0.5  # a first fold that keeps less is far from that,
FEWEST_TO_GIVE_UP = 10  # if it had this many
MOST_SWELLING = 0.15  # the roof that a head may add just around those found before, as a share of them
SWELLING_PX = 4
EVEN_ODDS = 5  # buildings' worth of the assumption that as many are unmapped as mapped
SCREENED_GAINS = 0.8  # the screen, which saves most of the time, stays unless it hides more of a head's gains
MODEL_NAME = "roofs_taught"


class _Sample(NamedTuple):
    """Spots of the imagery, marked with the footprints."""

    spots: list[Spot]
    stands_for: NDArray[np.float64]  # by spot: how many like it the imagery has
    outlined: bool  # whether most footprints are polygons


class _Outcome(NamedTuple):
    """How a model does on a sample."""

    misses: NDArray[np.intp]  # 1 or 0 for each footprint in it
    mapped: float  # footprints found, in all the imagery
    unmapped: float  # other roofs found, likewise

    @classmethod
    def of(cls, sample: _Sample, roofs: Sequence[NDArray[np.bool_]]) -> _Outcome:
        # Scoring counts each roof without a mark on land that is called mapped.
        scores = [score([spot._replace(mapped=spot.seen)], [roof]) for spot, roof in zip(sample.spots, roofs)]
        return cls(
            misses=np.concatenate([one.misses for one in scores]),
            mapped=float(sample.stands_for @ [(1 - one.misses).sum() for one in scores]),
            unmapped=float(sample.stands_for @ [one.alarms.sum() for one in scores]),
        )

    def unmapped_a_footprint(self) -> float:
        """How many buildings the footprints lack for each that they have, as far as the model can tell."""
        prior = EVEN_ODDS * max(self.mapped / max(float((1 - self.misses).sum()), 1), 1)
        return (self.unmapped + prior) / (self.mapped + prior)

    def is_promising(self) -> bool:
        """Whether the model misses enough footprints, and they lack enough buildings, for teaching to matter."""
        odds = self.unmapped_a_footprint()
        return bool(self.misses.sum() >= FEWEST_MISSES and self.misses.mean() * odds / (1 + odds) >= LEAST_PROMISE)

    def beats(self, before: _Outcome, unnoticed: float) -> bool:
        """`unnoticed` is the number of false roofs in all the imagery that the sample could well have missed."""
        predicted = (self.mapped - before.mapped) * before.unmapped_a_footprint()
        adds_few = self.unmapped - before.unmapped + unnoticed <= MOST_NEW_ROOFS * predicted
        return is_better(before.misses - self.misses) and adds_few and self.unmapped >= LEAST_KEPT * before.unmapped


def _drawn(plan: Plan, store: ShapeStore, rng: np.random.Generator) -> tuple[NDArray[np.float64], float]:
    """The middles of some footprints around the imagery, in a random order, and how many each stands for."""
    tiles = [tile for tile in sorted(store.counts) if not (tile & plan.box).empty]
    stands_for = max(sum(store.counts[tile] for tile in tiles) / DRAWN_FOOTPRINTS, 1)
    middles = [np.zeros((0, 2))]
    for tile in tiles:
        all_there = store.within(tile & plan.box).middles
        middles.append(all_there[rng.random(len(all_there)) < 1 / stands_for])
    return rng.permutation(np.concatenate(middles)), stands_for


def _squares_at(middles: NDArray[np.float64], plan: Plan, mosaic: Mosaic, windows: Sequence[Placement]) -> list[Box]:
    """The square of the mosaic under each of these places that it shows."""
    cells = Box.union(window.box for window in windows)
    near = middles[((middles >= cells[:2]) & (middles < cells[2:])).all(axis=1)]
    columns, rows = (
        np.floor(at / SPOT_PX).astype(int).tolist() for at in mosaic.frame.pixels(*plan.frame.degrees(*near.T))
    )
    squares = (Box(x, y, x + 1, y + 1).scaled(SPOT_PX, SPOT_PX) for x, y in zip(columns, rows))
    return [square for square in squares if mosaic.under(square)]


def _footprints_on(spots: Sequence[Spot], plan: Plan, store: ShapeStore) -> Iterator[Shapes]:
    """Those in or near each of one mosaic's spots, in its pixels."""
    frame = spots[0].frame
    near = [store.within(spot.box.grown(1)) for spot in place([spot.box for spot in spots], frame, plan.frame)]
    joined = Shapes.joined(near)
    positions = np.vstack([joined.points, joined.middles])
    in_pixels = np.column_stack(frame.pixels(*plan.frame.degrees(*positions.T)))
    joined.points[:], joined.middles[:] = np.split(in_pixels, [len(joined.points)])
    stops = np.cumsum([shapes.size for shapes in near])
    for shapes, stop in zip(near, stops):
        yield joined.where(np.arange(stop - shapes.size, stop))


def _roofs_in(patches: NDArray[np.integer], pixel_m: float) -> Roofs:
    """Those of an array in which each has a number of its own, and the ground has 0."""
    rows, columns = np.nonzero(patches)
    _, patch, pixels = np.unique(patches[rows, columns], return_inverse=True, return_counts=True)
    middles = np.column_stack([np.bincount(patch, at + 0.5) / pixels for at in (columns, rows)])
    return Roofs(middles * pixel_m, pixels * pixel_m**2)


def _lie_on(spots: Sequence[Spot], roofs: Sequence[NDArray[np.bool_]]) -> bool:
    """Whether the marks lie on these roofs. In a village, even marks that are far out touch more of larger roofs."""
    votes = Votes()
    for spot, roof in zip(spots, roofs):
        if len(spot.own_buildings):
            marks = _roofs_in(spot.buildings * np.isin(spot.buildings, spot.own_buildings), spot.pixel_m)
            of_any_size = marks._replace(m2=np.full(len(marks.m2), np.nan))
            votes.add(pairs_of(of_any_size, _roofs_in(ndimage.label(roof)[0], spot.pixel_m))[1])
    step_m = votes.winner()
    return step_m is not None and bool(np.hypot(*step_m) <= AGREEMENT_M)


def _steps_m(spot: Spot, footprints: Shapes) -> NDArray[np.float64]:
    """The votes of a spot's footprints for the step to its roofs."""
    features = footprints.features[footprints.are_in(spot.box.grown(-SPOT_PX))]
    mapped = Roofs(
        (features["middle"] - spot.box[:2]) * spot.pixel_m, np.where(features["is_point"], np.nan, features["m2"])
    )
    return pairs_of(mapped, _roofs_in(ndimage.label(spot.found)[0], spot.pixel_m))[1]


def _marked(spot: Spot, footprints: Shapes) -> Spot:
    """A point says nothing of how far its roof reaches, so only the pixels next to it are marked."""
    if not footprints.size:
        return spot
    features = footprints.features
    factors = np.where(features["is_point"], 2 * POINT_RADIUS_M / np.sqrt(features["m2"]), 1)
    buildings = numbered(footprints.resized(factors).as_rings().fractions(), spot.box)
    own = np.flatnonzero(footprints.are_in(spot.box.grown(-SPOT_PX))) + 1
    return spot._replace(buildings=buildings, own_buildings=np.intersect1d(own, buildings[spot.seen]))


def _spots_at(squares: Sequence[Box], scanner: RoofScanner, progress: Progress) -> list[Spot]:
    spots = []
    for done, square in enumerate(sorted(set(squares), key=lambda square: (square.top, square.left))):
        progress(done / len(squares))
        if spot := unmarked_spot(scanner, square):
            spots.append(spot)
    return spots


def _lined_up(spots: Sequence[Spot], footprints: Sequence[Shapes], mosaic: Mosaic) -> list[Spot]:
    """The spots, marked with their footprints once those of each image have been moved onto its roofs."""
    images = [mosaic.under(spot.box.grown(-SPOT_PX))[0][0] for spot in spots]
    votes: defaultdict[Image, Votes] = defaultdict(Votes)
    for image, spot, shapes in zip(images, spots, footprints):
        votes[image].add(_steps_m(spot, shapes))
    steps_px = {image: step / mosaic.gsd_m for image in votes if (step := votes[image].winner()) is not None}
    return [
        _marked(spot, shapes.moved(np.tile(steps_px.get(image, np.zeros(2)), (shapes.size, 1))))
        for image, spot, shapes in zip(images, spots, footprints)
    ]


def _sample(plan: Plan, detector: RoofDetector, store: ShapeStore, progress: Progress) -> _Sample:
    """Spots at footprints, which stand for all the footprints, and spots without, which stand for the other ground."""
    rng = np.random.default_rng(0)
    middles, footprints_a_draw = _drawn(plan, store, rng)
    passes = [(mosaic, windows) for mosaic, windows in zip(plan.mosaics, plan.windows) if windows]
    all_px = sum(window.window.width * window.window.height for _, windows in passes for window in windows)
    spots: list[Spot] = []
    stands_for: list[float] = []
    points_less_polygons = 0
    at_footprints = [_squares_at(middles, plan, mosaic, windows) for mosaic, windows in passes]
    drawn = sum(map(len, at_footprints))
    for done, ((mosaic, windows), squares) in enumerate(zip(passes, at_footprints) if drawn >= FEWEST_MISSES else ()):
        own_px = sum(window.window.width * window.window.height for window in windows)
        mapped = list(dict.fromkeys(squares))[: round(MAPPED_SPOTS * len(squares) / drawn)]
        anywhere = scattered([window.window for window in windows], OTHER_SPOTS * own_px / all_px, rng)
        scanner = detector.scanner(MosaicReader(mosaic), Device.CPU)
        found = _spots_at([*mapped, *anywhere], scanner, stage(progress, done / len(passes), (done + 1) / len(passes)))
        if not found:
            continue
        footprints = list(_footprints_on(found, plan, store))
        points_less_polygons += sum(2 * int(shapes.features["is_point"].sum()) - shapes.size for shapes in footprints)
        found = _lined_up(found, footprints, mosaic)
        a_mapped_spot = len(squares) * footprints_a_draw / max(sum(len(spot.own_buildings) for spot in found), 1)
        a_draw = own_px / SPOT_PX**2 / len(anywhere)
        spots += found
        stands_for += [
            a_mapped_spot if len(spot.own_buildings) else a_draw * anywhere.count(spot.box.grown(-SPOT_PX))
            for spot in found
        ]
    return _Sample(spots, np.array(stands_for), outlined=points_less_polygons < 0)


def _screened(spot: Spot, roof: NDArray[np.bool_], scanner: RoofScanner) -> NDArray[np.bool_]:
    whole = spot.box.moved(-spot.box.left, -spot.box.top)
    passed = scanner.cascade.likely(spot.pixels, np.ones(whole.blocks(BLOCK_PX).shape, bool), whole)
    return roof & passed.repeat(BLOCK_PX, 0).repeat(BLOCK_PX, 1)


def _swelling(spots: Sequence[Spot], roofs: Sequence[NDArray[np.bool_]]) -> float:
    """The unmarked roof that these add just around the roofs found before, as a share of those."""
    added_px = sum(
        (roof & grown(spot.found, SWELLING_PX) & ~spot.found & (spot.buildings == 0))[MIDDLE].sum()
        for spot, roof in zip(spots, roofs)
    )
    return float(added_px) / max(sum(int(spot.found[MIDDLE].sum()) for spot in spots), 1)


def _is_hopeless(sample: _Sample, roofs: Mapping[int, NDArray[np.bool_]]) -> bool:
    """Whether the head of one fold, with these roofs by spot, loses so many that the others need not be fitted."""
    part = _Sample([sample.spots[number] for number in roofs], np.ones(len(roofs)), sample.outlined)
    if not part.spots:
        return False
    before = _Outcome.of(part, [spot.found for spot in part.spots]).unmapped
    return before >= FEWEST_TO_GIVE_UP and _Outcome.of(part, list(roofs.values())).unmapped < HOPELESS_KEPT * before


def taught_plan(plan: Plan, choices: Choices, store: ShapeStore, folder: Path, progress: Progress) -> Plan | None:
    """The plan with a detector that these footprints have taught, if that is better. Its file goes in `folder`."""
    if choices.model or choices.upsample or choices.preset is Preset.PAPER or choices.model_settings.threshold:
        return None  # the user has said how to detect
    detector = RoofDetector(stages_for(replace(choices, quality=Quality.FAST)), "")  # the network that a head shifts
    sample = _sample(plan, detector, store, stage(progress, 0, 0.4))
    spots = sample.spots
    before = _Outcome.of(sample, [spot.found for spot in spots]) if spots else None
    if not (before and before.is_promising()):
        return None

    model = Teachable(shipped("roofs_teachable"))
    examples, folds = cross_validated(spots, model, sample.outlined, stage(progress, 0.4, 0.9), VIEW_TURNS)
    first = next(folds)
    if _is_hopeless(sample, first):
        return None
    roofs = by_spot([first, *folds])
    if not _lie_on(spots, roofs) or _swelling(spots, roofs) > MOST_SWELLING:
        return None
    after = _Outcome.of(sample, roofs)
    scanner = detector.scanner(MosaicReader(plan.mosaics[0]), Device.CPU)
    screened = _Outcome.of(sample, [_screened(spot, roof, scanner) for spot, roof in zip(spots, roofs)])
    keeps_screen = screened.mapped - before.mapped >= SCREENED_GAINS * (after.mapped - before.mapped)
    empty = [weight for spot, weight in zip(spots, sample.stands_for) if weight and not len(spot.own_buildings)]
    if not (screened if keeps_screen else after).beats(before, unnoticed=min(empty, default=0)):
        return None

    path = folder / f"{MODEL_NAME}.onnx"
    path.write_bytes(model.file(fit_head(weighted(examples), STEPS), {"buildings": len(before.misses)}))
    preset = Preset.SCREENED if keeps_screen and choices.preset is Preset.DEFAULT else choices.preset
    taught = copy.copy(plan)
    _, taught.detector = choose_detector(plan.images, replace(choices, model=path, preset=preset))
    return taught
