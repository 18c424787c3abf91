"""The population grid's format, which docs/formats.md describes."""

from __future__ import annotations

import math
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

import numpy as np

from ..census.census import Census
from ..runtime.language import stored
from .error_model import ErrorModel

KIND = stored("population")
PEOPLE, DWELLINGS, EVENLY, ESTIMATED = "people", "dwellings", "people_spread_evenly", "share_estimated"
ZONE, SECOND_ZONE, SECOND_PEOPLE = "zone", "second_zone", "second_zone_people"
BANDS = (PEOPLE, DWELLINGS, EVENLY, ESTIMATED, ZONE, SECOND_ZONE, SECOND_PEOPLE)


class Given(NamedTuple):
    """Areas whose counts were inputs, so that nothing is ever scored against them."""

    counts: np.ndarray
    grown: np.ndarray  # to the target year
    area_m2: np.ndarray
    longitude: np.ndarray  # of a point inside
    latitude: np.ndarray

    @classmethod
    def of(cls, census: Census) -> Given:
        zones = census.zones
        counted = ~np.isnan(census.counts) & (zones.area_m2 > 0)
        return cls(
            *(values[counted] for values in (census.counts, census.people, zones.area_m2, *zones.inner_points().T))
        )


@dataclass(frozen=True)
class ZoneTable:
    """What a population grid keeps of its zones. Arrays have one entry a zone."""

    people: np.ndarray
    counted: np.ndarray
    group_shares: dict[str, np.ndarray]
    errors: ErrorModel
    given: list[Given]  # the zones, then any survey

    def to_json(self) -> dict[str, Any]:
        def listed(values: np.ndarray) -> list[float | None]:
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
        def arrays(lists: dict[str, Any]) -> dict[str, np.ndarray]:
            return {name: np.array(values, float) for name, values in lists.items()}

        return cls(
            np.array(table["people"], float),
            np.array(table["counted"], bool),
            arrays(table["group_shares"]),
            ErrorModel(**table["errors"]),
            [Given(**arrays(given)) for given in table["given"]],
        )
