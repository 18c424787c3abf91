"""The people that each cell is expected to hold: by the user's own figure, as a camp, or by the model."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...grids.building_grid import BuildingGrid
from ..settings import HOUSEHOLD, Settings
from . import model
from .camps import FAMILY_TENT_M2, SITE_M2_A_PERSON, people_in_shelters
from .sources import Source, source_of
from .surroundings import CAMP_LIKE, COVER, SHELTER, USUAL_ROOF

Bands = Mapping[str, NDArray[np.floating]]


class Roofs(NamedTuple):
    """By cell, the buildings that are large enough to live in."""

    built_m2: NDArray[np.floating]
    is_counted: NDArray[np.bool_]
    dwellings: NDArray[np.floating]  # as counted, or else as many as the built area stands for
    home_share: NDArray[np.floating]  # what is left without the buildings that are mapped as something else
    floor_m2: NDArray[np.floating]  # that may be homes


def _by_the_model(source: Source, roofs: Roofs, bands: Bands) -> NDArray[np.floating]:
    """The usual roof makes up for whichever of number and size the source lacks."""
    usual_m2 = bands[USUAL_ROOF]
    buildings = np.where(roofs.is_counted, roofs.dwellings, roofs.built_m2 / usual_m2) * roofs.home_share
    floor_m2 = buildings * usual_m2 if source is Source.COUNTS else roofs.floor_m2
    return model.FITTED.people(source, buildings=buildings, floor_m2=floor_m2, cover=bands[COVER])


def _in_a_camp(source: Source, roofs: Roofs, bands: Bands) -> NDArray[np.floating]:
    if source is Source.COUNTS:
        return roofs.dwellings * roofs.home_share * HOUSEHOLD
    if source is Source.SETTLED_LAND:
        return roofs.built_m2 / SITE_M2_A_PERSON
    shelter_m2 = np.where(roofs.is_counted, bands[SHELTER], FAMILY_TENT_M2)
    return people_in_shelters(roofs.built_m2 * roofs.home_share, shelter_m2)


def expected_people(roofs: Roofs, bands: Bands, grid: BuildingGrid, settings: Settings) -> NDArray[np.floating]:
    """`bands` hold what `read_surroundings` gave for the same cells, or none of it if nothing is built there."""
    if settings.roof_m2_per_person and grid.measures_roofs:
        people = roofs.built_m2 / settings.roof_m2_per_person
    elif settings.people_per_dwelling:
        people = roofs.dwellings * settings.people_per_dwelling
    elif settings.camp and SHELTER in bands:
        people = _in_a_camp(source_of(grid), roofs, bands)
    elif COVER in bands:
        people = _by_the_model(source_of(grid), roofs, bands)
    else:
        people = np.zeros_like(roofs.built_m2)
    return people * settings.inhabited_share


def people_if_camp(roofs: Roofs, bands: Bands, settings: Settings) -> NDArray[np.floating]:
    """The people that the cells which look like a camp would hold as one. Others have 0."""
    if CAMP_LIKE not in bands:
        return np.zeros_like(roofs.built_m2)
    return _in_a_camp(Source.ROOFS, roofs, bands) * bands[CAMP_LIKE] * settings.inhabited_share
