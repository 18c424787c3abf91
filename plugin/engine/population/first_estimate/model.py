"""The model: in the countryside people follow the number of buildings, and in towns their floor area."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...grids.building_grid import USUAL_ROOF_M2
from .sources import Source

# These were set by judgement, while watching the same places that the rates were fitted to.
TOWN_ROOF_COVER = 0.2  # ground on which roofs cover this share is wholly town
TOWN_LAND_COVER = 0.5  # the same, for settled land
LEAST_FLOOR_M2 = 30.0  # that a building counts for in town, so that crowding never empties a hut
ROOF_LATITUDES = (23.4, 40.0)  # between these, the usual roof grows from the tropical size to the temperate one
TYPICAL_PEOPLE = 1000.0


class TwoRates(NamedTuple):
    """People in the two kinds of settlement."""

    country: float  # for each building
    town: float  # for each m²


class Spread(NamedTuple):
    """How far off the model was in places that it had not seen, as factors either way that hold 90%."""

    place: float  # for a whole place: the error that all its zones share
    zone: float  # for TYPICAL_PEOPLE within it, beyond that
    exponent: float  # how fast the second shrinks as people grow


class Model(NamedTuple):
    """All that is fitted."""

    roofs: TwoRates
    settled_land: TwoRates
    temperate_roof_m2: float
    spreads: Mapping[Source, Spread]

    def usual_roof_m2(self, latitude: NDArray[np.floating]) -> NDArray[np.floating]:
        """The size of a building, for a source that gives only their number or only their area."""
        return np.interp(np.abs(latitude), ROOF_LATITUDES, (USUAL_ROOF_M2, self.temperate_roof_m2))

    def people(
        self,
        source: Source,
        *,
        buildings: NDArray[np.floating],
        floor_m2: NDArray[np.floating],
        cover: NDArray[np.floating],
    ) -> NDArray[np.floating]:
        """In these buildings, where `cover` is the share of the surrounding ground that is built."""
        if source is Source.SETTLED_LAND:
            rates = self.settled_land
            town_share = np.minimum(cover / TOWN_LAND_COVER, 1)
        else:
            rates = self.roofs
            town_share = np.minimum(cover / TOWN_ROOF_COVER, 1)
        in_country = rates.country * buildings
        in_town = rates.town * np.maximum(floor_m2, LEAST_FLOOR_M2 * buildings)
        return in_country * (1 - town_share) + in_town * town_share


# As test/benchmarks/no_counts.py fits them to all the places. It fails if they differ from these.
FITTED = Model(
    roofs=TwoRates(country=1.37, town=1 / 21.9),
    settled_land=TwoRates(country=0.95, town=1 / 69.3),
    temperate_roof_m2=204,
    spreads={
        Source.ROOFS: Spread(place=1.82, zone=2.62, exponent=0.2),
        Source.COUNTS: Spread(place=1.95, zone=3.41, exponent=0.2),
        Source.BUILT_AREA: Spread(place=1.82, zone=2.74, exponent=0.2),
        Source.SENTINEL2: Spread(place=1.82, zone=2.74, exponent=0.2),
        Source.SETTLED_LAND: Spread(place=1.82, zone=3.16, exponent=0.2),
    },
)
