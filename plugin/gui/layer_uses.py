"""Which of the project's layers make sense for an input: no buildings as boundaries, and no results as imagery."""

from __future__ import annotations

import math
import statistics
from contextlib import suppress
from enum import Enum, auto
from functools import cache
from typing import Any

from qgis.core import (  # type: ignore[attr-defined]  # QGIS's stubs lack its exceptions
    Qgis,
    QgsCsException,
    QgsDistanceArea,
    QgsFeatureRequest,
    QgsMapLayer,
    QgsProject,
    QgsRasterLayer,
    QgsUnitTypes,
    QgsVectorLayer,
    QgsWkbTypes,
)

from ..engine.census.words import words_of
from ..engine.grids.building_grid import BuildingGrid
from ..engine.open_data.offers import BUILDING_DATASETS, IMAGERY_DATASETS, ZONE_DATASETS
from ..engine.runtime.errors import HearthError
from ..engine.runtime.faults import guarded
from ..processing.io.styles import ROLE_PROPERTY

# Chosen, not fitted. A layer whose usual polygon lies between the two is offered both as zones and as buildings.
SMALLEST_ZONE_M2 = 500
LARGEST_BUILDING_M2 = 5000
SAMPLED_POLYGONS = 50
COARSEST_BAND_M = 25  # Sentinel-2's bands of 10 and 20 m may come as one file each
LOCAL_PROVIDERS = ("ogr", "memory", "delimitedtext", "spatialite")  # asking any other could mean waiting on a network
PICTURE_TYPES = (Qgis.DataType.Byte, Qgis.DataType.UInt16, Qgis.DataType.Int16)
POSITION_WORDS = frozenset(("geometry", "geom", "wkt", "latitude", "lat", "y"))
GRID_ROLES = ("DETECTED", "BUILDINGS")


class Use(Enum):
    """What a layer is wanted for."""

    ANY = auto()
    AREAS = auto()  # the user's polygons, or Hearth's
    BOUNDARIES = auto()  # the user's alone
    COUNTED = auto()  # the user's, however small
    ERRORS = auto()
    NON_RESIDENTIAL = auto()
    FOOTPRINTS = auto()
    IMAGERY = auto()
    COVARIATE = auto()
    BUILDING_RASTER = auto()
    BUILDING_GRID = auto()
    POPULATION_RASTER = auto()
    DATE = auto()  # a building grid, an image or footprints


USE_BY_PARAMETER = {
    **dict.fromkeys(("ZONES", "AREA", "AREAS", "URBAN", "MAPPED_AREA", "SETTLEMENTS"), Use.AREAS),
    **dict.fromkeys(("REFERENCE", "SURVEY"), Use.COUNTED),
    **dict.fromkeys(("FOOTPRINTS", "BUILDING_DATA"), Use.FOOTPRINTS),
    **dict.fromkeys(("SETTLEMENT", "OTHERS"), Use.BUILDING_RASTER),
    **dict.fromkeys(("POPULATION", "GRIDS"), Use.POPULATION_RASTER),
    **dict.fromkeys(("COVARIATES", "RADAR"), Use.COVARIATE),
    **dict.fromkeys(("BEFORE", "AFTER"), Use.DATE),
    "NON_RESIDENTIAL": Use.NON_RESIDENTIAL,
    "ERRORS": Use.ERRORS,
    "IMAGERY": Use.IMAGERY,
    "BUILDINGS": Use.BUILDING_GRID,
}

USES_BY_FETCHED_ROLE: dict[str, set[Use]] = {
    **{dataset.name: {Use.AREAS, Use.BOUNDARIES, Use.COUNTED} for dataset in ZONE_DATASETS},
    **{dataset.name: {Use.FOOTPRINTS, Use.BUILDING_GRID} for dataset in BUILDING_DATASETS},
    **{dataset.name: {Use.IMAGERY} for dataset in IMAGERY_DATASETS},
}

_usual_areas: dict[tuple[str, ...], float] = {}


def _measure_usual_area(layer: QgsVectorLayer) -> float:
    measure = QgsDistanceArea()
    measure.setSourceCrs(layer.crs(), QgsProject.instance().transformContext())
    measure.setEllipsoid("EPSG:7030")
    request = QgsFeatureRequest().setNoAttributes().setLimit(SAMPLED_POLYGONS)
    with suppress(QgsCsException, statistics.StatisticsError):
        areas = [measure.measureArea(feature.geometry()) for feature in layer.getFeatures(request)]
        return statistics.median(area for area in areas if area > 0)
    return math.nan


def is_quick_to_read(layer: QgsVectorLayer) -> bool:
    """Whether a layer's first features come at once. OpenStreetMap's files must be read through for them."""
    return layer.providerType() in LOCAL_PROVIDERS and layer.isValid() and layer.storageType() != "OSM"


def usual_area_m2(layer: QgsVectorLayer) -> float:
    """The median area of a layer's first polygons, or NaN where that cannot be had at once."""
    is_polygons = layer.geometryType() == QgsWkbTypes.GeometryType.PolygonGeometry
    if not (is_polygons and is_quick_to_read(layer) and layer.crs().isValid()):
        return math.nan
    if layer.providerType() == "memory" or layer.isEditable():
        return _measure_usual_area(layer)
    key = (layer.id(), layer.source(), layer.crs().authid())
    if key not in _usual_areas:
        _usual_areas[key] = _measure_usual_area(layer)
    return _usual_areas[key]


def pixel_m(layer: QgsRasterLayer) -> float:
    """Roughly how wide a raster's pixels are."""
    metres_a_unit = QgsUnitTypes.fromUnitToUnitFactor(layer.crs().mapUnits(), QgsUnitTypes.DistanceUnit.DistanceMeters)
    return float(layer.rasterUnitsPerPixelX() * metres_a_unit)


def is_fetched(layer: QgsMapLayer) -> bool:
    """Whether a layer is zones, buildings or imagery that 'Get data' brought."""
    return layer.customProperty(ROLE_PROPERTY) in USES_BY_FETCHED_ROLE


def is_online(layer: QgsMapLayer) -> bool:
    """Whether a layer is a raster from a server, as a basemap is."""
    return isinstance(layer, QgsRasterLayer) and layer.providerType() != "gdal" and "type=mbtiles" not in layer.source()


def is_picture(layer: QgsRasterLayer) -> bool:
    """Whether a raster holds colours, and so is not a measure of something."""
    if layer.providerType() != "gdal":
        return True
    return layer.bandCount() >= 3 and layer.dataProvider().dataType(1) in PICTURE_TYPES


@cache
def _is_building_grid(layer_id: str, path: str) -> bool:
    """The id is part of the question, since another layer may find another file at the path."""
    with suppress(HearthError), guarded():
        BuildingGrid(path).close()
        return True
    return False


def is_building_grid(layer: QgsMapLayer) -> bool:
    """Whether a layer is in the format of Hearth's building grids, whoever made it."""
    if not isinstance(layer, QgsRasterLayer) or not layer.isValid() or is_picture(layer):
        return False
    return _is_building_grid(layer.id(), layer.source())


def _raster_suits(layer: QgsRasterLayer, use: Use, role: str) -> bool:
    if use is Use.IMAGERY:
        is_sharp_enough = layer.bandCount() >= 3 or is_online(layer) or pixel_m(layer) <= COARSEST_BAND_M
        return not role and is_sharp_enough and not is_building_grid(layer)
    if use is Use.COVARIATE:
        return not role and not is_online(layer)
    if use is Use.BUILDING_GRID:
        return role in GRID_ROLES or is_building_grid(layer)
    if use is Use.BUILDING_RASTER:
        return role in GRID_ROLES or not (role or is_picture(layer))
    return role == "POPULATION" or not (role or is_picture(layer) or is_building_grid(layer))


def _may_be_buildings(layer: QgsVectorLayer) -> bool:
    if not layer.isSpatial():  # Google's files open as tables
        return any(words_of(name) & POSITION_WORDS for name in layer.fields().names())
    is_lines = layer.geometryType() == QgsWkbTypes.GeometryType.LineGeometry
    return not (is_lines or usual_area_m2(layer) > LARGEST_BUILDING_M2)


def _vector_suits(layer: QgsVectorLayer, use: Use, role: str) -> bool:
    if use is Use.COUNTED:
        return role in ("", "PLOTS")
    if use in (Use.NON_RESIDENTIAL, Use.ERRORS):
        return role in ("", use.name)
    if use in (Use.FOOTPRINTS, Use.BUILDING_GRID):
        return role in ("", "FOOTPRINTS") and _may_be_buildings(layer)
    if role:
        return use is Use.AREAS and role not in ("FOOTPRINTS", "UNSEEN")
    return not usual_area_m2(layer) < SMALLEST_ZONE_M2


def suits(layer: Any, use: Use) -> bool:
    """Whether to offer a layer for this use, given that it is of the right type. What is in doubt is offered."""
    if use is Use.ANY or not layer.isValid():
        return True
    if use is Use.DATE:
        is_image = isinstance(layer, QgsRasterLayer) and is_picture(layer) and not is_online(layer)
        return suits(layer, Use.IMAGERY if is_image else Use.BUILDING_GRID)
    role = layer.customProperty(ROLE_PROPERTY, "")
    if role in USES_BY_FETCHED_ROLE:
        return use in USES_BY_FETCHED_ROLE[role]
    if isinstance(layer, QgsRasterLayer):
        return _raster_suits(layer, use, role)
    return isinstance(layer, QgsVectorLayer) and _vector_suits(layer, use, role)
