"""The layers and fields that a project plainly offers for the three questions. What is in doubt is left to the user."""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from qgis.core import NULL, QgsFeatureRequest, QgsProject, QgsVectorLayer, QgsWkbTypes

from ...engine.census.count_column import clear_count_column
from ...engine.census.table import SAMPLE_ROWS, Sheet
from ...engine.census.words import CountClaim, count_claim, folded, is_code
from ...engine.runtime.errors import HearthError
from ..layer_uses import (
    LARGEST_BUILDING_M2,
    SMALLEST_ZONE_M2,
    is_building_grid,
    is_online,
    is_picture,
    is_quick_to_read,
    usual_area_m2,
)

# In a layer's name: in English, French and Spanish, and of the settlement rasters GHS-BUILT and WSF.
BUILDING_NAME = re.compile(
    r"building|footprint|structures|dwellings|houses|batiment|logements|edifici|viviendas"
    r"|(?<![a-z])(built|bati|wsf)(?![a-z])"
)
HOUSEHOLD_NAME = re.compile(r"household|menages|hogares")  # points, as polygons so named hold counts
DISTRICT_NAMES = (re.compile(r"district|distrito|adm(in)?2"), re.compile(r"region|provinc|adm(in)?1"))  # of fields


def _topmost_first(layers: Sequence[Any]) -> list[Any]:
    """Those that can be read, in the order of the Layers panel."""
    places = {layer_id: place for place, layer_id in enumerate(QgsProject.instance().layerTreeRoot().findLayerIds())}
    readable = [layer for layer in layers if layer.isValid()]
    return sorted(readable, key=lambda layer: places.get(layer.id(), len(places)))


def may_hold_counts(layer: QgsVectorLayer | None) -> bool:
    """Whether any field of a layer is named like a population."""
    return layer is not None and any(count_claim(name) >= CountClaim.QUALIFIED for name in layer.fields().names())


def population_field(layer: QgsVectorLayer | None) -> str | None:
    """The field that is clearly all the people, by the rules for a table's columns. Of two years it takes neither."""
    if layer is None:
        return None
    names = layer.fields().names()
    if not is_quick_to_read(layer):
        claiming = [name for name in names if count_claim(name) is CountClaim.PEOPLE]
        return claiming[0] if len(claiming) == 1 else None
    request = QgsFeatureRequest().setFlags(QgsFeatureRequest.Flag.NoGeometry).setLimit(SAMPLE_ROWS)
    rows = [[None if value == NULL else value for value in row.attributes()] for row in layer.getFeatures(request)]
    columns = {name: [row[index] for row in rows] for index, name in enumerate(names)}
    with suppress(HearthError):
        return clear_count_column(Sheet(layer.name(), columns)) or None
    return None


def district_field(layer: QgsVectorLayer | None) -> str | None:
    """The field that names each zone's district or, failing that, its region."""
    names = [] if layer is None else [name for name in layer.fields().names() if not is_code(name)]
    return next((name for level in DISTRICT_NAMES for name in names if level.search(folded(name))), None)


def _are_buildings(layer: QgsVectorLayer) -> bool:
    area_m2 = usual_area_m2(layer)
    name = folded(layer.name())
    are_points = layer.geometryType() == QgsWkbTypes.GeometryType.PointGeometry
    is_named_so = BUILDING_NAME.search(name) or (are_points and HOUSEHOLD_NAME.search(name))
    return area_m2 < SMALLEST_ZONE_M2 or (bool(is_named_so) and not area_m2 > LARGEST_BUILDING_M2)


def likely_boundaries(offered: Sequence[Any]) -> str | None:
    """The id of the topmost layer of zones, and one with counts before one without."""
    zones = [layer for layer in _topmost_first(offered) if not _are_buildings(layer)]
    return next((layer.id() for layer in [*filter(may_hold_counts, zones), *zones]), None)


def likely_footprints(offered: Sequence[Any]) -> str | None:
    """The id of the topmost layer whose shapes or name say that it is buildings."""
    return next((layer.id() for layer in _topmost_first(offered) if _are_buildings(layer)), None)


def likely_building_raster(offered: Sequence[Any]) -> str | None:
    """The id of the topmost raster whose format or name says that it is buildings. Another may be heights or people."""
    rasters = _topmost_first(offered)
    return next(
        (layer.id() for layer in rasters if is_building_grid(layer) or BUILDING_NAME.search(folded(layer.name()))), None
    )


def likely_imagery(offered: Sequence[Any]) -> list[str]:
    """The ids of the pictures that are files. An online layer is more often a basemap."""
    return [layer.id() for layer in _topmost_first(offered) if not is_online(layer) and is_picture(layer)]
