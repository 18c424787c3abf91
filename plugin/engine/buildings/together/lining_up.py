"""Moving footprints onto the imagery: by one step for each image, and by another wherever a block clearly differs."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...geometry.box import Box
from ...geometry.placement import place
from ...imagery.image import Image
from ...runtime.progress import Progress
from ..plan import Plan
from .shapes import Shapes, ShapeStore, metres_a_cell
from .votes import FURTHEST_M, Roofs, Votes, agree, pairs_of

BLOCK_CELLS = 8  # about 250 m; footprints that were traced from several images lie differently from place to place
MARGIN_CELLS = 4  # around a tile, for the roofs that its footprints may be paired with
FEWEST_BLOCK_VOTES = 5
CLEARLY_BETTER = 2  # how many times the votes of its image's step a block's own needs
NO_IMAGE = -1


def roofs_of(shapes: Shapes, tile: Box) -> Roofs:
    """In metres from the tile's corner."""
    features = shapes.features
    middles_m = (shapes.middles - tile[:2]) * metres_a_cell(tile.top)
    return Roofs(middles_m, np.where(features["is_point"], np.nan, features["m2"]))


class _Pairs(NamedTuple):
    """The pairs of one tile's footprints."""

    image: NDArray[np.intp]
    block: NDArray[np.int64]  # rows of x and y
    steps_m: NDArray[np.float64]


class LineUp:
    """Measures, from the stores of footprints and of detected outlines, how to move each footprint."""

    def __init__(self, plan: Plan, footprints: ShapeStore, detected: ShapeStore, progress: Progress) -> None:
        self._frame = plan.frame
        self._footprints = footprints
        self._detected = detected
        self.images: list[Image] = [image for mosaic in plan.mosaics for image, _ in mosaic.placed]
        self.cells = [
            place([image.pixels], image.frame, plan.frame)[0].box.grown(MARGIN_CELLS) for image in self.images
        ]

        votes: defaultdict[int, Votes] = defaultdict(Votes)
        for pairs in self._pairs(lambda done: progress(done / 2)):
            for image in np.unique(pairs.image).tolist():
                votes[image].add(pairs.steps_m[pairs.image == image])
        self.by_image = {image: step for image in sorted(votes) if (step := votes[image].winner()) is not None}
        self.by_block: dict[tuple[int, ...], NDArray[np.float64]] = {}  # by image, column and row
        for pairs in self._pairs(lambda done: progress(0.5 + done / 2)):
            self._add_blocks(pairs)

    def image_under(self, shapes: Shapes) -> NDArray[np.intp]:
        """By feature: the first of `images` that holds it, else the nearest that it may be moved onto, or NO_IMAGE."""
        found = np.full(shapes.size, NO_IMAGE)
        beyond_m = np.full(shapes.size, float(FURTHEST_M))
        cells = Box.around(*shapes.middles.T) if shapes.size else Box(0, 0, 0, 0)
        for number, image in enumerate(self.images):
            if not (self.cells[number] & cells).empty:
                near = np.flatnonzero((beyond_m > 0) & shapes.are_in(self.cells[number]))
                at = np.column_stack(image.frame.pixels(*self._frame.degrees(*shapes.middles[near].T)))
                distance_m = np.hypot(*((at - at.clip(0, image.pixels[2:])) * image.pixel_m).T)
                is_nearer = distance_m < beyond_m[near]
                found[near[is_nearer]] = number
                beyond_m[near[is_nearer]] = distance_m[is_nearer]
        return found

    def _pairs(self, progress: Progress) -> Iterator[_Pairs]:
        tiles = sorted(self._footprints.counts)
        for done, tile in enumerate(tiles):
            progress(done / len(tiles))
            detected = self._detected.within(tile.grown(MARGIN_CELLS))
            if detected.size:
                footprints = self._footprints.within(tile)
                footprint, steps_m = pairs_of(roofs_of(footprints, tile), roofs_of(detected, tile))
                image = self.image_under(footprints)[footprint]
                block = (footprints.middles[footprint] // BLOCK_CELLS).astype(np.int64)
                yield _Pairs(*(values[image != NO_IMAGE] for values in (image, block, steps_m)))

    def _add_blocks(self, pairs: _Pairs) -> None:
        keys = np.column_stack([pairs.image, pairs.block])
        order = np.lexsort(keys.T)
        for group in np.split(order, np.flatnonzero(np.diff(keys[order], axis=0).any(axis=1)) + 1):
            if len(group) < FEWEST_BLOCK_VOTES or pairs.image[group[0]] not in self.by_image:
                continue
            key = tuple(keys[group[0]].tolist())
            steps_m = pairs.steps_m[group]
            for_usual = int(agree(steps_m, self.by_image[key[0]]).sum())
            own = Votes().add(steps_m).winner()
            if own is not None and agree(steps_m, own).sum() >= max(CLEARLY_BETTER * for_usual, FEWEST_BLOCK_VOTES):
                self.by_block[key] = own

    def moved(self, footprints: Shapes) -> Shapes:
        """The footprints where the imagery shows them. Those beyond it stay where they are."""
        image = self.image_under(footprints)
        keys = np.column_stack([image, (footprints.middles // BLOCK_CELLS).astype(np.int64)])
        blocks, block = np.unique(keys, axis=0, return_inverse=True)
        steps_m = [self.by_block.get(tuple(key), self.by_image.get(key[0], (0, 0))) for key in blocks.tolist()]
        by_feature_m = np.array(steps_m, float).reshape(-1, 2)[block.ravel()]
        return footprints.moved(by_feature_m / metres_a_cell(footprints.middles[:, 1]))

    def shifts(self) -> list[dict[str, Any]]:
        """For a grid's record: how far the footprints of each image were moved."""
        return [
            {"imagery": self.images[image].name, "east_m": round(east_m, 1), "north_m": round(-south_m, 1)}
            for image, step in self.by_image.items()
            for east_m, south_m in [step.tolist()]
        ]
