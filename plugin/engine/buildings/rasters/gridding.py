"""Write a building raster as a building grid."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ...geometry.coastal_buffer import buffered
from ...geometry.geodesy import cell_frame
from ...geometry.zones import Zones
from ...grids.building_grid import BUILDINGS, BUILT, FIRST_BANDS, SEEN, USUAL_ROOF_M2, Measure
from ...runtime.errors import GridError
from ...runtime.language import stored, tr
from ...runtime.progress import Progress, silent, stage
from ..accumulator import accumulator_beside
from ..cells import tile_sums, wanted_cells
from ..mapped_land import MappedLand
from ..packing import Packer
from .settlement import Settlement
from .units import Units

READING_SHARE = 0.8  # of the progress bar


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
            wanted = wanted_cells(fractions, tile, buffer_m)
            if not wanted.any():
                continue
            built_m2, seen = settlement.built_and_seen(tile)
            bands = {BUILT: built_m2}
            if counts_buildings:
                bands[BUILDINGS] = built_m2 / USUAL_ROOF_M2
            if settlement.omits_zeros:
                built = tile_sums(tile, seen > 0, bands)
                land.add(built.x, built.y, built.bands[BUILT] / USUAL_ROOF_M2)
            else:
                bands[SEEN] = seen
            accumulator.add_sums(tile_sums(tile, wanted & (seen > 0), bands))
        if settlement.omits_zeros and accumulator.has(BUILT):
            for pieces in land.fractions(with_margin=False).tiles(box):
                seen = pieces.by_cell(pieces.share)
                wanted = wanted_cells(fractions, pieces.box, buffer_m)
                accumulator.add_sums(tile_sums(pieces.box, wanted & (seen > 0), {SEEN: seen}))
        if not accumulator.has(SEEN):
            raise GridError(tr("'{image}' holds only no-data there. Choose a raster of this place.", image=name))
        own = {
            "measure": Measure.ROOF_AREA if settlement.measures_roofs else Measure.SETTLED_LAND,
            "model": stored("settlement raster"),
            "settings": {"layer": name, "units": settlement.units.name},
        }
        accumulator.save(path, {**own, **(record or {})}, stage(progress, READING_SHARE, 1), counts_buildings)
