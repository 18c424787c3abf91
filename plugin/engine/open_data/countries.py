"""The world's countries, from the Natural Earth map that comes with QGIS, so that no service need be asked."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from osgeo import ogr

from ..geometry.repair import repaired
from .area import Area

# Natural Earth gives Kosovo no three-letter code. This is the one that HDX and geoBoundaries use.
CODES_BY_NAME = {"Kosovo": "XKX"}
OFFSHORE_M = 20_000  # the map leaves out small islands, and draws coasts to a kilometre or so


class Country(NamedTuple):
    """A country's name, and its ISO 3166 code of three capitals."""

    name: str
    code: str


def _country(row: ogr.Feature) -> Country | None:
    name = row["NAME"]
    return Country(name, CODES_BY_NAME.get(name, row["ISO_A3"])) if name else None


class World:
    """The layer `countries` of QGIS's world_map.gpkg."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def countries(self) -> list[Country]:
        """All of them, by name."""
        store = ogr.Open(str(self._path))
        layer = store.GetLayerByName("countries")
        layer.SetIgnoredFields(["OGR_GEOMETRY"])
        return sorted(filter(None, map(_country, layer)))

    def land_in(self, area: Area) -> dict[Country, Area]:
        """Each country's part of an area, for those that have one."""
        store = ogr.Open(str(self._path))
        layer = store.GetLayerByName("countries")
        layer.SetSpatialFilter(area.shape)
        parts = {}
        for row in layer:
            outline = repaired(bytes(row.GetGeometryRef().ExportToWkb()))
            if (country := _country(row)) and (part := Area([outline.Intersection(area.shape)])):
                parts[country] = part
        return parts

    def country_of(self, area: Area) -> Country | None:
        """The country that has most of an area, or failing that one whose coast is near."""
        parts = self.land_in(area) or self.land_in(area.grown(OFFSHORE_M))
        return max(parts, key=lambda country: parts[country].shape.GetArea(), default=None)
