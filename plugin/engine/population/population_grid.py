"""The population grid's format, which docs/formats.md describes."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from typing import Any

import numpy as np

from .intervals import ErrorModel

KIND = "population"
PEOPLE, DWELLINGS, EVENLY, ESTIMATED = "people", "dwellings", "people_spread_evenly", "share_estimated"
ZONE, SECOND_ZONE, SECOND_PEOPLE = "zone", "second_zone", "second_zone_people"
BANDS = (PEOPLE, DWELLINGS, EVENLY, ESTIMATED, ZONE, SECOND_ZONE, SECOND_PEOPLE)


@dataclass(frozen=True)
class ZoneTable:
    """What a population grid keeps of its zones, one entry each."""

    people: np.ndarray
    given: np.ndarray  # the count as given, before any growth; NaN for an estimated zone
    area_m2: np.ndarray
    inner_points: np.ndarray
    group_shares: dict[str, np.ndarray]
    errors: ErrorModel

    def to_json(self) -> dict[str, Any]:
        def listed(values: np.ndarray, decimals: int) -> list[Any]:
            return np.where(np.isnan(values), np.array(None), values.round(decimals)).tolist()

        return {
            "people": listed(self.people, 6),
            "given": listed(self.given, 6),
            "area_m2": listed(self.area_m2, 2),
            "inner_points": listed(self.inner_points, 8),
            "group_shares": {name: listed(shares, 8) for name, shares in self.group_shares.items()},
            "errors": asdict(self.errors),
        }

    @classmethod
    def from_json(cls, table: dict[str, Any]) -> ZoneTable:
        people, given, area_m2, points = (
            np.array(table[key], float) for key in ("people", "given", "area_m2", "inner_points")
        )
        shares = {name: np.array(values, float) for name, values in table["group_shares"].items()}
        return cls(people, given, area_m2, points, shares, ErrorModel(**table["errors"]))
