"""What a source of buildings tells of their number and size."""

from __future__ import annotations

from enum import Enum, auto

from ...grids.building_grid import LIVING, SIZES_UNKNOWN, BuildingGrid


class Source(Enum):
    """The kinds of source that the first estimate tells apart."""

    ROOFS = auto()  # number and size: sharp imagery and footprints
    COUNTS = auto()  # number alone: bare points, buildings a pixel, classes with rates
    BUILT_AREA = auto()  # roof area alone
    SENTINEL2 = auto()  # roof area and living space, without most lone homes
    SETTLED_LAND = auto()  # roofs with their yards and streets


def source_of(grid: BuildingGrid) -> Source:
    """Of a grid that has been read. Of all model files, only Sentinel-2's give living space, adapted ones too."""
    settings = grid.record.get("settings", {})
    if grid.record.get("model") == "sentinel2" or ("sha256" in settings and LIVING in grid.band_numbers):
        return Source.SENTINEL2
    if not grid.counts_buildings:
        return Source.BUILT_AREA if grid.measures_roofs else Source.SETTLED_LAND
    lacks_sizes = grid.record.get(SIZES_UNKNOWN) or settings.get("units") == "COUNT" or not grid.measures_roofs
    return Source.COUNTS if lacks_sizes else Source.ROOFS
