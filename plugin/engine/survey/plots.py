"""The layer of drawn plots: their outlines and their fields."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray
from osgeo import ogr

from ..census.names import is_only_a_number
from ..geometry.box import Box
from ..geometry.cell_shapes import rings_around
from ..geometry.polygons import Polygons, united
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
        fields.PLOT: np.array(_names("P", design.count) + _names("S", len(plots) - design.count), object),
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


def _seen_part(grid: BuildingGrid, box: Box) -> ogr.Geometry:
    row, column = np.nonzero(grid.read(box, [SEEN])[SEEN])
    rings = rings_around(column + box.left, row + box.top, np.zeros(len(row), np.intp))
    return ogr.CreateGeometryFromWkb(multipolygons(rings, 1, grid.frame)[0])


def plot_outlines(
    frame: SamplingFrame, plots: NDArray[np.integer], non_residential: Zones | None = None
) -> tuple[list[bytes], NDArray[Any]]:
    """Each plot's WKB in EPSG:4326, and the name of the zone that holds most of it, if that has one."""
    grid = frame.site.grid
    zones = Polygons(frame.zones, grid.frame)
    excluded = Polygons(non_residential, grid.frame) if non_residential else None
    shapes = []
    names = []
    for plot in plots.tolist():
        parts = {zone: united(part) for zone, part in zones.parts_of(_seen_part(grid, frame.box(plot))).items()}
        shape = united(*parts.values())
        if excluded:
            shape = united(shape.Difference(united(*excluded.parts_of(shape).values())))
        shapes.append(bytes(shape.ExportToWkb(ogr.wkbNDR)))
        name = frame.zones.names[max(parts, key=lambda zone: parts[zone].GetArea())]
        names.append("" if is_only_a_number(name) else name)
    return shapes, np.array(names, object)


def plot_shapes(frame: SamplingFrame, plots: NDArray[np.integer]) -> list[bytes]:
    """Each plot's WKB in EPSG:4326."""
    return plot_outlines(frame, plots)[0]
