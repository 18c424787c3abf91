"""Write a building raster as a building grid."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...geometry.box import Box
from ...geometry.cell_fractions import CellFractions
from ...geometry.coastal_buffer import buffer_pieces, buffered
from ...geometry.geodesy import cell_frame
from ...geometry.zones import Zones
from ...grids.building_grid import BUILDINGS, BUILT, FIRST_BANDS, SEEN, USUAL_ROOF_M2, CellSums, Measure
from ...runtime.errors import GridError
from ...runtime.language import stored, tr
from ...runtime.progress import Progress, silent, stage
from ..accumulator import accumulator_beside
from ..mapped_land import MappedLand
from ..packing import Packer
from .settlement import Settlement
from .units import Units

READING_SHARE = 0.8  # of the progress bar


def _wanted(tile: Box, area: CellFractions | None, buffer_m: float) -> NDArray[np.bool_]:
    """The cells of a tile that the area or its coastal buffer touches."""
    if area is None:
        return np.ones(tile.shape, bool)
    pieces = area.pieces(tile)
    wanted = pieces.by_cell(pieces.share) > 0
    if buffer_m:
        wanted.flat[buffer_pieces(area, tile, buffer_m).cell] = True
    return wanted


def _sums(tile: Box, chosen: NDArray[np.bool_], bands: dict[str, NDArray[np.floating]]) -> CellSums:
    row, column = np.nonzero(chosen)
    return CellSums(column + tile.left, row + tile.top, {name: values[chosen] for name, values in bands.items()})


def grid_from_settlement(
    settlement: Settlement,
    area: Zones | None,
    path: Path,
    progress: Progress = silent,
    *,
    buffer_m: float = 0,
    record: Mapping[str, Any] | None = None,
) -> None:
    """Write the cells within `buffer_m` of `area`, or else all that the raster covers. `record` joins its own."""
    name = settlement.image.name
    if area:
        area.check_size()
    fractions = area.fractions(cell_frame(area.longitude)) if area else None
    box = buffered(fractions.box, buffer_m) if fractions else settlement.whole_box()
    counts_buildings = settlement.units is Units.COUNT
    tiles = list(settlement.tiles(box))
    land = MappedLand()
    with accumulator_beside(path, Packer(box, FIRST_BANDS)) as accumulator:
        for number, tile in enumerate(tiles):
            progress(READING_SHARE * number / len(tiles))
            # The buildings just beyond the area help to show that its edge was looked at.
            tile = tile if settlement.omits_zeros else tile & box
            wanted = _wanted(tile, fractions, buffer_m)
            if not wanted.any():
                continue
            built_m2, seen = settlement.built_and_seen(tile)
            bands = {BUILT: built_m2}
            if counts_buildings:
                bands[BUILDINGS] = built_m2 / USUAL_ROOF_M2
            if settlement.omits_zeros:
                built = _sums(tile, seen > 0, bands)
                land.add(built.x, built.y, built.bands[BUILT] / USUAL_ROOF_M2)
            else:
                bands[SEEN] = seen
            accumulator.add_sums(_sums(tile, wanted & (seen > 0), bands))
        if settlement.omits_zeros and accumulator.has(BUILT):
            for pieces in land.fractions(with_margin=False).tiles(box):
                seen = pieces.by_cell(pieces.share)
                wanted = _wanted(pieces.box, fractions, buffer_m)
                accumulator.add_sums(_sums(pieces.box, wanted & (seen > 0), {SEEN: seen}))
        if not accumulator.has(SEEN):
            raise GridError(tr("'{image}' holds only no-data there. Choose a raster of this place.", image=name))
        own = {
            "measure": Measure.ROOF_AREA if settlement.measures_roofs else Measure.SETTLED_LAND,
            "model": stored("settlement raster"),
            "settings": {"layer": name, "units": settlement.units.name},
        }
        accumulator.save(path, {**own, **(record or {})}, stage(progress, READING_SHARE, 1), counts_buildings)
