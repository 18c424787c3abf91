"""Both directions of change for a tile of cells, by whichever method the grids allow."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from osgeo import ogr
from scipy import ndimage

from ...geometry.box import Box
from ...geometry.geodesy import CELLS_PER_DEGREE, WGS84, Frame, cell_area_m2
from ...geometry.polygonise import outlines
from ...grids.building_grid import BUILT, SEEN
from ...grids.roof_map import SIDE, SPOTS
from ...population.homes import m2_per_dwelling
from ...population.settings import Settings
from ...runtime.language import stored
from . import by_cell, by_roof
from .lining_up import BLOCK_CELLS, Step, step_between
from .missing import Missing
from .pair import Basis, Pair

LOST, GAINED = stored("lost"), stored("gained")
MARGIN_CELLS = 3  # around a block: one for lining up, and the rest for roofs that cross its edge
RULES = {Basis.FOOTPRINTS: by_roof.MAPPED, Basis.IMAGERY: by_roof.DETECTED, Basis.UNLIKE: by_roof.UNLIKE}


class Outline(NamedTuple):
    """A patch of changed roof."""

    wkb: bytes  # in degrees
    change: str  # LOST or GAINED
    buildings: float
    area_m2: float


class Tile(NamedTuple):
    """The change in a box of cells."""

    box: Box
    lost: Missing
    gained: Missing
    outlines: list[Outline]


def _outlines(change: str, numbers: np.ndarray, buildings: np.ndarray, box: Box, side: int) -> Iterator[Outline]:
    """Of numbered patches, in arrays over `box` that have `side` pixels along a cell."""
    if not numbers.any():
        return
    pixel = 1 / side / CELLS_PER_DEGREE
    frame = Frame(WGS84, (0, pixel, 0, 0, 0, -pixel))
    # Cutting a patch to the box may part it, and each part is drawn apart.
    parts, _ = ndimage.label(numbers)
    in_part = np.bincount(parts.ravel(), buildings.ravel())
    area_m2 = np.bincount(parts.ravel()) * cell_area_m2(box.top) / side**2
    for part, shape in outlines(parts, box.scaled(side, side), frame):
        yield Outline(
            bytes(shape.ExportToWkb(ogr.wkbNDR)), change, round(float(in_part[part]), 1), round(float(area_m2[part]))
        )


def _by_cell(pair: Pair, box: Box, settings: Settings) -> Tile:
    around = box.grown(by_cell.MARGIN_CELLS)
    before, after = pair.before.read(around), pair.after.read(around)
    rule = by_cell.BUILT_LAND if pair.basis is Basis.BUILT_LAND else by_cell.COUNTED
    dwelling_m2 = m2_per_dwelling(pair.before, settings)
    lost, gained = (
        Missing._make(values[box.within(around)] for values in by_cell.missing_in_cells(own, other, rule, dwelling_m2))
        for own, other in ((before, after), (after, before))
    )
    patches = [
        outline
        for change, missing in ((LOST, lost), (GAINED, gained))
        for outline in _outlines(change, missing.share > 0, missing.buildings, box, side=1)
    ]
    return Tile(box, lost, gained, patches)


def _compare_block(pair: Pair, block: Box, usual: Step, tile: Tile) -> None:
    """Fill in one block of the tile."""
    around = block.grown(MARGIN_CELLS)
    before, after = pair.roof_maps(around)
    own_step = step_between(before, after, usual)
    step = usual if own_step is None else own_step
    rule = RULES[pair.basis]
    spot_m2 = float(cell_area_m2(block.top)) / SPOTS
    spots = block.scaled(SIDE, SIDE).within(around.scaled(SIDE, SIDE))
    for change, whole, (missing, patches) in (
        (LOST, tile.lost, by_roof.missing_roofs(before, after, step, rule, spot_m2)),
        (GAINED, tile.gained, by_roof.missing_roofs(after, before, -step, rule, spot_m2)),
    ):
        for cells, values in zip(whole, missing):
            cells[block.within(tile.box)] = values[block.within(around)]
        tile.outlines.extend(_outlines(change, patches.numbers[spots], patches.buildings[spots], block, SIDE))


def changes_in(pair: Pair, box: Box, usual: Step, settings: Settings) -> Tile:
    """`usual` is the step between the dates where a block cannot tell its own."""
    if not pair.basis.is_by_roof:
        return _by_cell(pair, box, settings)
    before, after = pair.before.read(box), pair.after.read(box)
    lost, gained = map(Missing._make, np.zeros((2, len(Missing._fields), *box.shape), np.float32))
    lost.seen[:] = gained.seen[:] = np.minimum(before[SEEN], after[SEEN])
    tile = Tile(box, lost, gained, [])
    is_built = (before[BUILT] + after[BUILT] > 0) & (lost.seen > 0)
    for block in box.tiles(BLOCK_CELLS):
        block &= box
        if is_built[block.within(box)].any():
            _compare_block(pair, block, usual, tile)
    return tile
