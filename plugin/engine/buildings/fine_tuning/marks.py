"""What the user has marked, and the spots of imagery that show it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ...geometry.box import Box
from ...geometry.cell_fractions import CellFractions
from ...geometry.geodesy import Frame
from ...geometry.zones import Zones
from ...imagery.reader import MosaicReader
from ...inference.devices import Device
from ...inference.segmenter import BLOCK_PX
from ...runtime.progress import Progress
from ..plan import Plan
from ..roofs.detector import RoofDetector

SPOT_PX = 64
MOST_MARKED_SPOTS, MOST_MAPPED_SPOTS, OTHER_SPOTS = 200, 300, 500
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
    pixels: np.ndarray
    seen: np.ndarray
    found: np.ndarray  # the roofs of a run with the shipped models
    buildings: np.ndarray
    alarms: np.ndarray
    mapped: np.ndarray
    own_buildings: np.ndarray  # those whose middle is in the square
    own_alarms: np.ndarray


def _numbered(fractions: CellFractions | None, box: Box) -> np.ndarray:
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


def spots_of(plan: Plan, detector: RoofDetector, marks: Marks, progress: Progress) -> Iterator[Spot]:
    """Spots with marks, spots of mapped land, and others at random. Each mosaic gets its share of them."""
    rng, share = np.random.default_rng(0), 1 / len(plan.mosaics)
    for done, (mosaic, windows) in enumerate(zip(plan.mosaics, plan.windows)):
        scanner, frame = detector.scanner(MosaicReader(mosaic), Device.CPU), mosaic.frame
        buildings, alarms, mapped = (
            zones.fractions(frame) if zones else None for zones in (marks.buildings, marks.alarms, marks.mapped)
        )
        owners = [_squares_by_mark(zones, frame) for zones in (marks.buildings, marks.alarms)]
        marked = [square for square in sorted({*owners[0], *owners[1]}) if mosaic.under(square)]
        squares = _some(marked, int(np.ceil(max(MOST_MARKED_SPOTS * share, 50))), rng)

        def scattered(boxes: Sequence[Box], count: float) -> list[Box]:
            picked = [boxes[index] for index in rng.integers(len(boxes), size=int(np.ceil(count)))] if boxes else []
            corners = (rng.integers(box[:2], box[2:]).tolist() for box in picked)
            return [square for x, y in corners for square in Box(x, y, x + 1, y + 1).tiles(SPOT_PX)]

        if mapped and not (mapped.box & mosaic.box).empty:
            squares += scattered([mapped.box & mosaic.box], MOST_MAPPED_SPOTS * share)
        squares += scattered([placement.window for placement in windows], OTHER_SPOTS * share)
        squares = sorted(set(squares), key=lambda square: (square.top, square.left))
        for number, square in enumerate(squares):
            progress((done + number / len(squares)) * share)
            box, pixels, seen = scanner.read(square)
            if seen[square.within(box)].any():
                layers = _numbered(buildings, box), _numbered(alarms, box), _numbered(mapped, box) > 0
                own = (
                    np.intersect1d(owner.get(square, []), layer[seen]).astype(int)
                    for owner, layer in zip(owners, layers)
                )
                pixels, flags = scanner.cascade.denoised(pixels), np.ones(box.blocks(BLOCK_PX).shape, bool)
                roof = scanner.cascade.probabilities(
                    pixels, flags, box.moved(-box.left, -box.top), mosaic.gsd_m, lambda: None
                )[0]
                yield Spot(
                    frame, box, mosaic.gsd_m, pixels, seen, roof > 255 * detector.stages.threshold, *layers, *own
                )
