"""The population grid's format, which docs/formats.md describes."""

from __future__ import annotations

import math
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..census.census import Census
from ..runtime.language import stored
from .error_model import ErrorModel

KIND = stored("population")
PEOPLE = "people"
DWELLINGS = "dwellings"
EVENLY = "people_spread_evenly"
ESTIMATED = "share_estimated"
ZONE = "zone"
SECOND_ZONE = "second_zone"
SECOND_PEOPLE = "second_zone_people"
BANDS = (PEOPLE, DWELLINGS, EVENLY, ESTIMATED, ZONE, SECOND_ZONE, SECOND_PEOPLE)


class Given(NamedTuple):
    """Areas whose counts were inputs, so that nothing is ever scored against them."""

    counts: NDArray[np.float64]
    grown: NDArray[np.float64]  # to the target year
    area_m2: NDArray[np.float64]
    longitude: NDArray[np.float64]  # of a point inside
    latitude: NDArray[np.float64]

    @classmethod
    def of(cls, census: Census) -> Given:
        """The counted zones of a census or a survey."""
        zones = census.zones
        counted = ~np.isnan(census.counts) & (zones.area_m2 > 0)
        longitude, latitude = zones.inner_points()[counted].T
        return cls(census.counts[counted], census.people[counted], zones.area_m2[counted], longitude, latitude)


@dataclass(frozen=True)
class ZoneTable:
    """What a population grid keeps of its zones. Arrays have one entry a zone."""

    people: NDArray[np.float64]
    counted: NDArray[np.bool_]
    group_shares: dict[str, NDArray[np.float64]]
    errors: ErrorModel
    given: list[Given]  # the zones, then any survey

    def to_json(self) -> dict[str, Any]:
        """The table as plain lists, with null for NaN."""

        def listed(values: NDArray[np.float64]) -> list[float | None]:
            return [None if math.isnan(value) else value for value in values.round(8).tolist()]

        return {
            "people": listed(self.people),
            "counted": self.counted.tolist(),
            "group_shares": {name: listed(shares) for name, shares in self.group_shares.items()},
            "errors": asdict(self.errors),
            "given": [dict(zip(Given._fields, map(listed, given))) for given in self.given],
        }

    @classmethod
    def from_json(cls, table: dict[str, Any]) -> ZoneTable:
        """The reverse of `to_json`."""

        def arrays(lists: dict[str, Any]) -> dict[str, NDArray[np.float64]]:
            return {name: np.array(values, float) for name, values in lists.items()}

        return cls(
            np.array(table["people"], float),
            np.array(table["counted"], bool),
            arrays(table["group_shares"]),
            ErrorModel(**table["errors"]),
            [Given(**arrays(given)) for given in table["given"]],
        )
