"""Polygons as sums of parts of a grid's zones. Every interval is worked out here, whoever asks for it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..geometry.cell_fractions import ranges
from ..runtime.arithmetic import ratio
from .error_model import MissedMargins, margins_of_sums
from .population_grid import BAND_ROUNDING, ZoneTable
from .surveyed import imputed_margins


class ZoneParts(NamedTuple):
    """One entry for each part of a zone that lies in a polygon."""

    polygon: NDArray[np.int64]
    zone: NDArray[np.int64]
    people: NDArray[np.floating]
    dwellings: NDArray[np.floating]
    evenly: NDArray[np.floating]
    covered_cells: NDArray[np.floating]  # the area that has an estimate

    @classmethod
    def whole(cls, zones: ZoneTable, *, polygon: NDArray[np.int64], zone: NDArray[np.int64]) -> ZoneParts:
        """For polygons that each hold all of a zone."""
        order = np.argsort(zones.zone_of, kind="stable")
        source, position = ranges(*(np.searchsorted(zones.zone_of[order], zone, side) for side in ("left", "right")))
        row = order[position]
        figures = (zones.people, zones.dwellings, zones.evenly, zones.covered_cells)
        return cls(polygon[source], row, *(np.nan_to_num(values[row]) for values in figures))

    @classmethod
    def by_zone(cls, zones: ZoneTable) -> ZoneParts:
        """For the zones themselves as the polygons."""
        each = np.unique(zones.zone_of)
        return cls.whole(zones, polygon=each, zone=each)

    @classmethod
    def joined(cls, several: Sequence[ZoneParts]) -> ZoneParts:
        """Several lists of parts, end to end."""
        none = cls(*np.zeros((2, 0), np.int64), *np.zeros((4, 0)))
        return cls(*map(np.concatenate, zip(none, *several)))

    def where(self, chosen: NDArray[np.bool_] | NDArray[np.int64]) -> ZoneParts:
        """The entries that a mask or a list of positions picks."""
        return ZoneParts._make(values[chosen] for values in self)

    def merged(self) -> ZoneParts:
        """With one entry for each polygon and zone. Entries that belong together mostly come in runs."""
        key = (self.polygon.astype(np.int64) << 32) + self.zone
        run = np.flatnonzero(np.diff(key, prepend=key[:1] - 1))
        _, first, position = np.unique(key[run], return_index=True, return_inverse=True)
        figures = (self.people, self.dwellings, self.evenly, self.covered_cells)
        sums = (np.bincount(position, np.add.reduceat(values, run)).astype(float) for values in figures)
        return ZoneParts(self.polygon[run[first]], self.zone[run[first]], *sums)

    def _estimated_bounds(
        self, zones: ZoneTable, counted: NDArray[np.bool_]
    ) -> tuple[NDArray[np.floating], NDArray[np.floating]]:
        """Under an assumption or a survey's design, a polygon's estimated people err as one: zones leave no trace."""
        design = zones.design_error
        if not (design or zones.errors.is_assumed):
            return zones.errors.bounds(self.people)
        together, evenly = (
            np.bincount(self.polygon, people * ~counted).astype(float)[self.polygon]
            for people in (self.people, self.evenly)
        )
        low, high = design.bounds(together, evenly, zones.errors) if design else zones.errors.bounds(together)
        return low * ratio(self.people, together), high * ratio(self.people, together)

    def margins_of_change(
        self, zones: ZoneTable, changed: MissedMargins, polygons: int
    ) -> tuple[NDArray[np.floating], NDArray[np.floating]]:
        """What comes on top in a grid that was brought to a later date. A part has its share of its zone's doubt."""
        whole = zones.people[self.zone]
        by_area = ratio(self.covered_cells, zones.covered_cells[self.zone])
        share = np.where(whole > 0, ratio(self.people, np.nan_to_num(whole)), by_area).clip(0, 1)
        below, above = (
            margins_of_sums(margins[self.zone] * share, changed.correlation, self.polygon, polygons)
            for margins in (changed.below, changed.above)
        )
        return below, above

    def margins(self, zones: ZoneTable, polygons: int) -> tuple[NDArray[np.floating], NDArray[np.floating]]:
        """How far each polygon's 90% interval reaches below and above its people. The parts must be merged."""
        if zones.total_is_known:
            table, entry = zones.with_known_rest()
            return self._replace(zone=entry[self.zone]).merged().margins(table, polygons)
        if not zones.surveyed:
            return self._margins(zones, zones.people, polygons)
        by_count = self._replace(zone=zones.surveyed.first_row[self.zone]).merged()
        wholes = np.bincount(zones.surveyed.first_row, np.nan_to_num(zones.people)).astype(float)
        below, above = by_count._margins(zones, wholes, polygons)
        imputed = np.bincount(self.polygon, self.people * zones.surveyed.imputed_share[self.zone], polygons)
        fewer, more = imputed_margins(imputed.astype(float))
        return np.hypot(below, fewer), np.hypot(above, more)

    def _margins(
        self, zones: ZoneTable, wholes: NDArray[np.floating], polygons: int
    ) -> tuple[NDArray[np.floating], NDArray[np.floating]]:
        errors = zones.errors
        counted = zones.counted[self.zone]
        whole = wholes[self.zone]
        whole = np.where(self.people < whole * (1 - BAND_ROUNDING), whole, self.people)
        low, high = np.where(
            counted, errors.bounds_of_part(self.people, whole, self.evenly), self._estimated_bounds(zones, counted)
        )

        # Homes that the source missed could be anywhere in a zone, so their margins go by area. In a counted zone they
        # only move people from one part to another.
        area_share = ratio(self.covered_cells, zones.covered_cells[self.zone]).clip(0, 1)
        fewer = np.minimum(zones.missed.below[self.zone] * area_share, self.people)
        more = zones.missed.above[self.zone] * area_share
        high = np.where(counted, np.clip(self.people + more, high, whole), high)
        # And a small part may well have none of those that were spread over it.
        spread_elsewhere = 1 - ratio(self.evenly, zones.evenly[self.zone]).clip(0, 1)
        low *= 1 - (more > 0) * ratio(self.evenly, self.people).clip(0, 1) * spread_elsewhere
        if zones.if_camp is not None:  # shelters stand where the people were placed
            more = more + zones.if_camp[self.zone] * ratio(self.people, whole)

        def of_placing(placing: NDArray[np.floating]) -> NDArray[np.floating]:
            if not zones.design_error:
                return margins_of_sums(placing, errors.correlation, self.polygon, polygons)
            of_counted = margins_of_sums(placing * counted, errors.correlation, self.polygon, polygons)
            return np.hypot(of_counted, np.bincount(self.polygon, placing * ~counted, polygons))

        def summed(placing: NDArray[np.floating], missing: NDArray[np.floating]) -> NDArray[np.floating]:
            return np.hypot(
                of_placing(placing),
                margins_of_sums(missing * ~counted, zones.missed.correlation, self.polygon, polygons),
            )

        # A count is a floor: the low end keeps what the counted zones are sure to hold.
        at_stake = np.bincount(self.polygon, self.people - low * counted, polygons)
        return np.minimum(summed(self.people - low, fewer), at_stake), summed(high - self.people, more)
