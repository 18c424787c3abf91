"""The layer of drawn plots: their outlines and their fields."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray
from osgeo import ogr

from ..census.names import is_only_a_number
from ..geometry.box import Box
from ..geometry.cell_shapes import rings_around
from ..geometry.geodesy import Frame
from ..geometry.repair import polygons_in
from ..geometry.tracing import multipolygons
from ..geometry.zones import Zones
from ..grids.building_grid import SEEN, BuildingGrid
from . import fields
from .drawing import Design, Draw
from .frame import SamplingFrame


def _names(letter: str, count: int) -> list[str]:
    """With zeros in front, so that they sort."""
    digits = max(len(str(count)), 2)
    return [f"{letter}{number:0{digits}}" for number in range(1, count + 1)]


def plot_fields(design: Design, draw: Draw) -> dict[str, NDArray[Any]]:
    """The layer's columns, but for the zone. They hold all that is needed to weigh the plots' counts."""
    frame = design.frame
    plots = draw.plots
    stratum = design.stratum[plots]
    by_chance = design.probability < 1

    def in_stratum(values: NDArray[Any]) -> NDArray[np.floating]:
        return np.bincount(design.stratum, values * by_chance)[stratum]

    return {
        fields.PLOT: np.array(_names("P", (~draw.is_spare).sum()) + _names("S", draw.is_spare.sum()), object),
        fields.PEOPLE: np.full(len(plots), np.nan),
        fields.NOTE: np.full(len(plots), "", object),
        fields.ROLE: np.where(draw.is_spare, fields.SPARE, fields.MAIN).astype(object),
        fields.KIND: np.array(fields.KINDS, object)[frame.kind[plots]],
        fields.STRATUM: np.array([stratum.name for stratum in design.strata], object)[stratum],
        fields.BUILDINGS: frame.buildings[plots].round(1),
        fields.AREA_M2: frame.area_m2[plots].round(),
        fields.PROBABILITY: design.probability[plots],
        fields.WEIGHT: 1 / design.probability[plots],
        fields.SIZE: frame.size[plots],
        fields.SIZE_SUM: in_stratum(frame.size),
        fields.OF_PLOTS: in_stratum(by_chance).astype(int),
        fields.DRAWN: in_stratum(design.probability).round().astype(int),
    }


class _Polygons:
    """A layer's polygons in degrees, on the same side of the date line as the grid."""

    def __init__(self, zones: Zones, frame: Frame) -> None:
        shapes = map(ogr.CreateGeometryFromWkb, multipolygons(zones.rings(frame), len(zones), frame))
        self._shapes = [shape if shape.IsValid() else shape.Buffer(0) for shape in shapes]
        self._envelopes = np.array([shape.GetEnvelope() for shape in self._shapes])

    def parts_of(self, plot: ogr.Geometry) -> dict[int, ogr.Geometry]:
        """The plot's part in each polygon near it, by the polygon's position."""
        west, east, south, north = plot.GetEnvelope()
        wests, easts, souths, norths = self._envelopes.T
        near = np.flatnonzero((wests < east) & (easts > west) & (souths < north) & (norths > south))
        return {index: self._shapes[index].Intersection(plot) for index in near.tolist()}


def _united(*shapes: ogr.Geometry) -> ogr.Geometry:
    """One multipolygon, without any lines and points."""
    parts = ogr.Geometry(ogr.wkbMultiPolygon)
    for shape in shapes:
        for polygon in polygons_in(shape):
            parts.AddGeometry(polygon)
    return parts if parts.IsEmpty() else ogr.ForceToMultiPolygon(parts.UnionCascaded())


def _seen_part(grid: BuildingGrid, box: Box) -> ogr.Geometry:
    row, column = np.nonzero(grid.read(box, [SEEN])[SEEN])
    rings = rings_around(column + box.left, row + box.top, np.zeros(len(row), np.intp))
    return ogr.CreateGeometryFromWkb(multipolygons(rings, 1, grid.frame)[0])


def plot_outlines(
    frame: SamplingFrame, plots: NDArray[np.integer], non_residential: Zones | None = None
) -> tuple[list[bytes], NDArray[Any]]:
    """Each plot's WKB in EPSG:4326, and the name of the zone that holds most of it, if that has one."""
    grid = frame.site.grid
    zones = _Polygons(frame.zones, grid.frame)
    excluded = _Polygons(non_residential, grid.frame) if non_residential else None
    shapes = []
    names = []
    for plot in plots.tolist():
        parts = {zone: _united(part) for zone, part in zones.parts_of(_seen_part(grid, frame.box(plot))).items()}
        shape = _united(*parts.values())
        if excluded:
            shape = _united(shape.Difference(_united(*excluded.parts_of(shape).values())))
        shapes.append(bytes(shape.ExportToWkb(ogr.wkbNDR)))
        name = frame.zones.names[max(parts, key=lambda zone: parts[zone].GetArea())]
        names.append("" if is_only_a_number(name) else name)
    return shapes, np.array(names, object)


def plot_shapes(frame: SamplingFrame, plots: NDArray[np.integer]) -> list[bytes]:
    """Each plot's WKB in EPSG:4326."""
    return plot_outlines(frame, plots)[0]
