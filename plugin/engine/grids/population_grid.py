"""The population grid's format, which docs/formats.md describes."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..census.census import Census
from ..runtime.language import stored
from .error_model import ErrorModel, MissedMargins, learned_correlation
from .surveyed import DesignError, Surveyed
from .zone_outlines import packed, unpacked

KIND = stored("population")
PEOPLE = "people"
DWELLINGS = "dwellings"
EVENLY = "people_spread_evenly"
ESTIMATED = "share_estimated"
ZONE = "zone"
SECOND_ZONE = "second_zone"
SECOND_PEOPLE = "second_zone_people"
SECOND_DWELLINGS = "second_zone_dwellings"
SECOND_EVENLY = "second_zone_spread_evenly"
REQUIRED_BANDS = (PEOPLE, DWELLINGS, EVENLY, ESTIMATED, ZONE, SECOND_ZONE, SECOND_PEOPLE)
BANDS = (*REQUIRED_BANDS, SECOND_DWELLINGS, SECOND_EVENLY)
# The amounts that a cell divides among its zones, each with the band that holds the second zone's part.
AMOUNTS = {PEOPLE: SECOND_PEOPLE, DWELLINGS: SECOND_DWELLINGS, EVENLY: SECOND_EVENLY}
BAND_ROUNDING = 1e-6  # relative: a band keeps seven digits
FLOAT = "<f8"


def _listed(values: NDArray[np.floating]) -> list[float | None]:
    return [None if math.isnan(value) else value for value in values.round(8).tolist()]


def _arrays(lists: dict[str, Any]) -> dict[str, NDArray[np.floating]]:
    return {name: np.array(values, float) for name, values in lists.items()}


class Given(NamedTuple):
    """Areas whose counts were inputs, so that nothing is ever scored against them."""

    counts: NDArray[np.floating]
    grown: NDArray[np.floating]  # to the target year
    area_m2: NDArray[np.floating]
    longitude: NDArray[np.floating]  # of a point inside
    latitude: NDArray[np.floating]

    @classmethod
    def of(cls, census: Census) -> Given:
        """The counted zones of a census or a survey."""
        zones = census.zones
        counted = ~np.isnan(census.counts) & (zones.area_m2 > 0)
        longitude, latitude = zones.inner_points()[counted].T
        return cls(census.counts[counted], census.people[counted], zones.area_m2[counted], longitude, latitude)


@dataclass(frozen=True)
class ZoneTable:
    """What a population grid keeps of its zones' numbers. Arrays have one entry a zone, or part of a zone."""

    people: NDArray[np.floating]
    counted: NDArray[np.bool_]
    group_shares: dict[str, NDArray[np.floating]]
    errors: ErrorModel
    given: list[Given]  # the zones, then any survey
    missed: MissedMargins
    dwellings: NDArray[np.floating]
    evenly: NDArray[np.floating]
    covered_cells: NDArray[np.floating]  # the area that has an estimate
    surveyed: Surveyed | None = None
    total_is_known: bool = False  # whether the zones with no count hold, together, a number that was given
    if_camp: NDArray[np.floating] | None = None  # the people of the ground that looks like a camp, were it one
    changed: MissedMargins | None = None  # the doubt about each zone's change, if it was brought to a later date

    @property
    def zone_of(self) -> NDArray[np.int64]:
        """The zone that each entry is, or is part of."""
        return self.surveyed.zone if self.surveyed else np.arange(len(self.people))

    @property
    def design_error(self) -> DesignError | None:
        """That of the survey, if its plots were drawn by chance."""
        return self.surveyed.design if self.surveyed else None

    def with_known_rest(self) -> tuple[ZoneTable, NDArray[np.int64]]:
        """With the uncounted zones as one more zone, which is counted; and the entry that each zone is now part of."""
        rest = ~self.counted

        def with_rest(values: NDArray[np.floating]) -> NDArray[np.floating]:
            return np.append(values, values[rest].sum())

        table = replace(
            self,
            people=with_rest(self.people),
            counted=np.append(self.counted, True),
            missed=self.missed._replace(below=with_rest(self.missed.below), above=with_rest(self.missed.above)),
            evenly=with_rest(self.evenly),
            covered_cells=with_rest(self.covered_cells),
            total_is_known=False,
        )
        return table, np.where(rest, len(rest), np.arange(len(rest)))

    def to_json(self) -> dict[str, Any]:
        """The table as plain lists, with null for NaN."""
        errors = asdict(self.errors)
        return {
            "people": _listed(self.people),
            "counted": self.counted.tolist(),
            "group_shares": {name: _listed(shares) for name, shares in self.group_shares.items()},
            "correlation": errors.pop("correlation"),  # apart, so that 0.2.0 can still read the rest
            "shared_error": errors.pop("shared"),
            "errors": errors,
            "given": [dict(zip(Given._fields, map(_listed, given))) for given in self.given],
            "changed": self.changed
            and [_listed(self.changed.below), _listed(self.changed.above), self.changed.correlation],
            "missed_below": _listed(self.missed.below),
            "missed_above": _listed(self.missed.above),
            "missed_correlation": self.missed.correlation,
            "dwellings": _listed(self.dwellings),
            "evenly": _listed(self.evenly),
            "covered_cells": _listed(self.covered_cells),
            "total_is_known": self.total_is_known,
            **({} if self.if_camp is None else {"if_camp": _listed(self.if_camp)}),
            **({"surveyed": self.surveyed.to_json()} if self.surveyed else {}),
        }

    @classmethod
    def from_json(cls, table: dict[str, Any]) -> ZoneTable:
        """The reverse of `to_json`. What 0.2.0 did not store is filled in so that its grids answer as they did.

        The one difference is that an assumed error, which it let shrink in sums, stays whole.
        """

        def column(name: str) -> NDArray[np.floating]:
            return np.array(table[name], float) if name in table else np.zeros(len(table["people"]))

        held_out = table["errors"]["zones"]
        correlation = table.get("correlation", learned_correlation(held_out) if held_out else 1)
        changed = table.get("changed")
        return cls(
            changed=MissedMargins(np.array(changed[0]), np.array(changed[1]), changed[2]) if changed else None,
            people=column("people"),
            counted=np.array(table["counted"], bool),
            group_shares=_arrays(table["group_shares"]),
            errors=ErrorModel(**table["errors"], correlation=correlation, shared=table.get("shared_error", 0)),
            given=[Given(**_arrays(given)) for given in table["given"]],
            missed=MissedMargins(column("missed_below"), column("missed_above"), table.get("missed_correlation", 1)),
            dwellings=column("dwellings"),
            evenly=column("evenly"),
            covered_cells=column("covered_cells"),
            surveyed=Surveyed.from_json(table["surveyed"]) if "surveyed" in table else None,
            total_is_known=table.get("total_is_known", False),
            if_camp=column("if_camp") if "if_camp" in table else None,
        )


@dataclass(frozen=True)
class Boundaries:
    """What a population grid keeps of where its zones meet. Positions are in cell coordinates."""

    outlines: list[str]  # by zone, packed
    fingerprints: list[str]  # by zone
    further: NDArray[np.floating]  # a row for each zone of a cell after its second: x, y, zone, and the AMOUNTS
    names: Sequence[str] = ()  # by zone; none in a grid that did not keep them

    def to_json(self) -> dict[str, Any]:
        """As items to add to the zone table's."""
        return {
            "outlines": self.outlines,
            "fingerprints": self.fingerprints,
            "further": packed(self.further, FLOAT),
            "names": list(self.names),
        }

    @classmethod
    def from_json(cls, table: dict[str, Any]) -> Boundaries | None:
        """None for a grid of 0.2.0, which kept no boundaries."""
        if "outlines" not in table:
            return None
        further = unpacked(table["further"], FLOAT).reshape(-1, 3 + len(AMOUNTS))
        return cls(table["outlines"], table["fingerprints"], further, table.get("names", ()))
