"""The parameters that say what is within reach, which catchments and sites share."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable

from qgis.core import QgsProcessing, QgsProcessingParameterFeatureSource, QgsWkbTypes

from ...engine.runtime.errors import HearthError
from ...engine.runtime.language import tr
from ..algorithm import HearthAlgorithm
from ..io.features import Features
from ..io.inputs import Inputs
from .kinds import POLYGONS, number
from .places import rounded

if TYPE_CHECKING:
    from ...engine.geometry.lines import Lines
    from ...engine.geometry.zones import Zones
    from ...engine.planning.reach import Reach

LINES = QgsProcessing.SourceType.TypeVectorLine
# Tobler's hiking function on level ground, and the three fifths of it that he gives for walking off a path.
ROAD_KMH = 5
OFF_ROAD_KMH = 3
PEOPLE_OUTPUTS = {"REACHED": tr("People within reach"), "BEYOND": tr("People beyond reach")}


def add_reach(algorithm: HearthAlgorithm) -> None:
    """Add DISTANCE, MINUTES, ROADS, BARRIERS and the two speeds."""
    algorithm.add(
        rounded("DISTANCE", tr("Reach, m"), 2000, 50, 50_000),
        tr("How far people will go. It is a straight line unless there are roads or barriers."),
    )
    algorithm.add(
        rounded("MINUTES", tr("Or minutes on foot"), None, 1, 480),
        tr("If set, this is the reach, in place of the metres."),
    )
    algorithm.add(
        QgsProcessingParameterFeatureSource("ROADS", tr("Roads and paths"), [LINES], optional=True),
        tr("Walking is faster on them, and one that crosses a barrier is a bridge."),
    )
    algorithm.add(
        QgsProcessingParameterFeatureSource("BARRIERS", tr("Barriers"), [LINES, POLYGONS], optional=True),
        tr("Rivers, lakes or fences, which are crossed only by a road."),
    )
    algorithm.add(
        number("SPEED", tr("Walking speed, km/h"), ROAD_KMH, 1, 30),
        tr("On roads, or everywhere if there are none."),
        advanced=True,
    )
    algorithm.add(
        number("OFF_ROAD_SPEED", tr("Off the roads, km/h"), OFF_ROAD_KMH, 0.2, 30),
        tr("Used only if there are roads."),
        advanced=True,
    )


def _barriers(features: Features) -> Lines | Zones:
    are_polygons = QgsWkbTypes.geometryType(features.wkb_type) == QgsWkbTypes.GeometryType.PolygonGeometry
    return features.zones.dissolved() if are_polygons else features.lines()


def gather_reach(inputs: Inputs, bands: str | None = None) -> Callable[[], Reach]:
    """Read the parameters now. What this returns reads the layers, on any thread."""
    roads = inputs.features("ROADS")
    barriers = inputs.features("BARRIERS")
    minutes = inputs.optional_number("MINUTES")
    limit = minutes or inputs.number("DISTANCE")
    kmh = inputs.number("SPEED")
    off_road = kmh / inputs.number("OFF_ROAD_SPEED") if roads else 1
    if off_road < 1:
        raise HearthError(tr("Walking cannot be faster off the roads than on them. Correct one of the two speeds."))

    def reach() -> Reach:
        # These need scipy, which the plugin must load without.
        from ...engine.planning.paths import Terrain
        from ...engine.planning.reach import Reach

        terrain = None
        if roads or barriers:
            terrain = Terrain(roads.lines() if roads else None, _barriers(barriers) if barriers else None, off_road)
        return Reach.of(limit, bands, terrain, kmh * 1000 / 60 if minutes else None)

    return reach
