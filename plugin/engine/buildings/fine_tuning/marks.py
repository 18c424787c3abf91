"""What the user has marked, and the spots of imagery that show it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...geometry.box import Box
from ...geometry.cell_fractions import CellFractions
from ...geometry.geodesy import Frame
from ...geometry.zones import Zones
from ...imagery.reader import MosaicReader
from ...inference.devices import Device
from ...inference.segmenter import BLOCK_PX
from ...runtime.progress import Progress
from ..plan import Plan
from ..roofs.detector import RoofDetector, RoofScanner

SPOT_PX = 64
# These bound the time and memory of teaching.
MOST_MARKED_SPOTS = 200
MOST_MAPPED_SPOTS = 300
OTHER_SPOTS = 500
POINT_RADIUS_M = 2.0


@dataclass(frozen=True)
class Marks:
    """A point is given as a small disc. Inside `mapped`, every building is marked."""

    buildings: Zones | None
    alarms: Zones | None = None
    mapped: Zones | None = None
    outlined: bool = False  # whether the buildings are outlines and not points


class Spot(NamedTuple):
    """A square of imagery in the middle of its context. Marks are numbered from 1."""

    frame: Frame
    box: Box  # with the context
    pixel_m: float
    pixels: NDArray[np.uint8]
    seen: NDArray[np.bool_]
    found: NDArray[np.bool_]  # the roofs of a run with the shipped models
    buildings: NDArray[np.integer]
    alarms: NDArray[np.integer]
    mapped: NDArray[np.bool_]
    own_buildings: NDArray[np.integer]  # those whose middle is in the square
    own_alarms: NDArray[np.integer]


def numbered(fractions: CellFractions | None, box: Box) -> NDArray[np.int32]:
    """Over a box of pixels, the number from 1 of the mark on each, or 0."""
    numbers = np.zeros(box.width * box.height, np.int32)
    if fractions:
        pieces = fractions.pieces(box)
        numbers[pieces.cell[pieces.share > 0.4]] = pieces.owner[pieces.share > 0.4] + 1
    return numbers.reshape(box.shape)


def _some(squares: Sequence[Box], most: int, rng: np.random.Generator) -> list[Box]:
    return [squares[index] for index in rng.permutation(len(squares))[:most]]


def _squares_by_mark(marks: Zones | None, frame: Frame) -> dict[Box, list[int]]:
    squares: dict[Box, list[int]] = {}
    if marks:
        solid = np.flatnonzero(marks.area_m2 > 0)
        for number, x, y in zip(solid.tolist(), *frame.pixels(*marks.inner_points()[solid].T)):
            (square,) = Box(int(x), int(y), int(x) + 1, int(y) + 1).tiles(SPOT_PX)
            squares.setdefault(square, []).append(number + 1)
    return squares


def scattered(boxes: Sequence[Box], count: float, rng: np.random.Generator) -> list[Box]:
    """So many squares at random in the boxes."""
    picked = [boxes[index] for index in rng.integers(len(boxes), size=int(np.ceil(count)))] if boxes else []
    corners = (rng.integers(box[:2], box[2:]).tolist() for box in picked)
    return [square for x, y in corners for square in Box(x, y, x + 1, y + 1).tiles(SPOT_PX)]


def unmarked_spot(scanner: RoofScanner, square: Box) -> Spot | None:
    """A square with its context, and the roofs that the scanner finds there. None if nothing in it is seen."""
    box, pixels, seen = scanner.read(square)
    if not seen[square.within(box)].any():
        return None
    mosaic = scanner.reader.mosaic
    cascade = scanner.cascade
    pixels = cascade.denoised(pixels)
    everywhere = np.ones(box.blocks(BLOCK_PX).shape, bool)
    whole = box.moved(-box.left, -box.top)
    roof = cascade.roof_maps(pixels, everywhere, whole, mosaic.gsd_m, lambda: None).probabilities[0]
    no_marks = np.broadcast_to(np.int32(0), box.shape)
    return Spot(
        frame=mosaic.frame,
        box=box,
        pixel_m=mosaic.gsd_m,
        pixels=pixels,
        seen=seen,
        found=roof > 255 * cascade.stages.threshold,
        buildings=no_marks,
        alarms=no_marks,
        mapped=no_marks > 0,
        own_buildings=np.zeros(0, int),
        own_alarms=np.zeros(0, int),
    )


class _MarkedMosaic:
    """The marks in the pixels of one mosaic."""

    def __init__(self, scanner: RoofScanner, marks: Marks) -> None:
        self.scanner = scanner
        self.mosaic = scanner.reader.mosaic
        frame = self.mosaic.frame
        self.buildings, self.alarms, self.mapped = (
            zones.fractions(frame) if zones else None for zones in (marks.buildings, marks.alarms, marks.mapped)
        )
        self.buildings_in = _squares_by_mark(marks.buildings, frame)
        self.alarms_in = _squares_by_mark(marks.alarms, frame)

    def squares(self, windows: Sequence[Box], share: float, rng: np.random.Generator) -> list[Box]:
        """This mosaic's share of the squares with marks, of mapped land and at random, in reading order."""
        marked = [square for square in sorted({*self.buildings_in, *self.alarms_in}) if self.mosaic.under(square)]
        squares = _some(marked, int(np.ceil(max(MOST_MARKED_SPOTS * share, 50))), rng)
        if self.mapped and not (self.mapped.box & self.mosaic.box).empty:
            squares += scattered([self.mapped.box & self.mosaic.box], MOST_MAPPED_SPOTS * share, rng)
        squares += scattered(windows, OTHER_SPOTS * share, rng)
        return sorted(set(squares), key=lambda square: (square.top, square.left))

    def spot(self, square: Box) -> Spot | None:
        """None if nothing in the square is seen."""
        spot = unmarked_spot(self.scanner, square)
        if spot is None:
            return None
        buildings = numbered(self.buildings, spot.box)
        alarms = numbered(self.alarms, spot.box)
        return spot._replace(
            buildings=buildings,
            alarms=alarms,
            mapped=numbered(self.mapped, spot.box) > 0,
            own_buildings=np.intersect1d(self.buildings_in.get(square, []), buildings[spot.seen]).astype(int),
            own_alarms=np.intersect1d(self.alarms_in.get(square, []), alarms[spot.seen]).astype(int),
        )


def spots_of(plan: Plan, detector: RoofDetector, marks: Marks, progress: Progress) -> Iterator[Spot]:
    """Spots with marks, spots of mapped land, and others at random. Each mosaic gets its share of them."""
    rng = np.random.default_rng(0)
    share = 1 / len(plan.mosaics)
    for done, (mosaic, placements) in enumerate(zip(plan.mosaics, plan.windows)):
        marked = _MarkedMosaic(detector.scanner(MosaicReader(mosaic), Device.CPU), marks)
        squares = marked.squares([placement.window for placement in placements], share, rng)
        for number, square in enumerate(squares):
            progress((done + number / len(squares)) * share)
            if spot := marked.spot(square):
                yield spot
