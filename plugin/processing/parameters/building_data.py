"""The parameters of buildings that are already mapped: footprints, points and building rasters."""

from __future__ import annotations

from ...engine.buildings.rasters import Units
from ...engine.request import LIMITS
from ...engine.runtime.language import tr
from ..algorithm import HearthAlgorithm
from .kinds import building_data, choice, number, polygons

UNITS_HELP = tr("What the raster's values are. Where they leave that open, Hearth asks.")


def add_mapped_area(algorithm: HearthAlgorithm, name: str, advanced: bool = False) -> None:
    """Add the polygons inside which footprints are complete."""
    algorithm.add(
        polygons(name, tr("Mapped area")),
        tr("Where the footprints are complete. The rest is unseen. Left empty: the land among the buildings."),
        advanced,
    )


def add_least_confidence(algorithm: HearthAlgorithm, advanced: bool = False) -> None:
    """Add MIN_CONFIDENCE."""
    algorithm.add(
        number("MIN_CONFIDENCE", tr("Least confidence"), None, *LIMITS["least_confidence"]),
        tr("Buildings in more doubt are left out. Left empty: 0.65, but all of Hearth's own outlines are kept."),
        advanced,
    )


def add_building_data(algorithm: HearthAlgorithm) -> None:
    """Add BUILDING_DATA, and the advanced parameters that say how to read it."""
    algorithm.add(
        building_data("BUILDING_DATA", tr("Footprints, points or a building raster")),
        tr("Buildings that are already mapped, as a layer or a file as downloaded. Alone, or beside imagery."),
    )
    add_mapped_area(algorithm, "MAPPED_AREA", advanced=True)
    add_least_confidence(algorithm, advanced=True)
    algorithm.add(choice("UNITS", tr("Units"), Units), UNITS_HELP, advanced=True)
