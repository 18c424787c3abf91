"""Estimates and totals in words, tables and figures."""

from __future__ import annotations

import math

import numpy as np

from ..building_grid import BUILDINGS_UNDER
from ..estimate import Estimate
from ..population.allocation import Allocation
from ..population.homes import m2_per_dwelling
from ..population.intervals import FEWEST_FOR_RANKS
from ..population.query import Totals
from ..population.rates import FEWEST_TO_HOLD_OUT
from ..population.tally import WELL_SEEN
from .errors import add_errors, error_columns, left_out
from .maps import ZoneMap
from .summary import Rows, Summary, number


def _people(total: float, low: float, high: float) -> str:
    interval = f" (90% interval {low:,.0f} to {high:,.0f})" if high - low >= 1 else ""
    return f"{total:,.0f} people{interval}"


def of_totals(totals: Totals) -> Summary:
    """For one area."""
    rows = [("Dwellings", totals.dwellings[0]), ("People spread evenly, for want of buildings", totals.evenly[0])]
    rows += [(name, people[0]) for name, people in totals.groups.items()]
    known = [(label, number(value)) for label, value in rows if not math.isnan(value)]
    summary = Summary(_people(totals.people[0], totals.low[0], totals.high[0]), {"In the area": known} if known else {})
    if totals.covered[0] < 0.995:
        summary.notes.append(
            f"The grid has an estimate for only {totals.covered[0]:.0%} of the area; the rest is not counted."
        )
    return summary


def zone_flags(allocation: Allocation) -> dict[str, np.ndarray]:
    """What a planner should know about some zones' numbers, with the zones that it holds for."""
    counted, coverage = allocation.counted, allocation.tally.coverage
    return {
        "no building found: people spread evenly": allocation.shares.on_seen > 0,
        "less than half seen: the unseen part's people are spread evenly": counted & (coverage < WELL_SEEN),
        "no count and partly unseen: the estimate is for the seen part only": ~counted
        & (coverage > 0)
        & (coverage < 0.995),
        "no count and no building found": ~counted & (coverage > 0) & (allocation.weight == 0),
        "no count and not seen: no estimate": np.isnan(allocation.people),
    }


def zone_notes(allocation: Allocation) -> np.ndarray:
    """Each zone's first flag, or nothing."""
    flags = zone_flags(allocation)
    return np.select(list(flags.values()), list(flags), "")


def _run_rows(result: Estimate, device: str | None) -> Rows:
    allocation, grid, settings = result.allocation, result.site.grid, result.site.settings
    tally, rates, errors, counted = allocation.tally, allocation.rates, allocation.errors, int(allocation.counted.sum())
    if allocation.dwellings_per_person is not None:
        dwellings = "from the dwelling field"
    else:
        dwellings = f"{settings.inhabited_share:.0%} of the buildings"
        if BUILDINGS_UNDER[5] in grid.band_numbers:
            dwellings += f" of {settings.smallest_dwelling_m2:g} m² or more"
        if not grid.counts_buildings:
            dwellings += f", at an assumed {m2_per_dwelling(grid, settings):g} m² each"
    rows = [
        ("Zones", f"{counted:,} counted, {len(allocation.counted) - counted:,} without a count"),
        ("Land seen", f"{tally.seen_m2.sum() / (tally.seen_m2 + tally.unseen_m2).sum():.1%}"),
        ("Dwellings", f"{np.nansum(allocation.dwellings):,.0f} ({dwellings})"),
        ("Method", f"{rates.method}: {rates.reason}"),
        ("Model", str(grid.record.get("model", "unknown"))),
        ("Device", device or "none: an existing building grid was used"),
    ]
    if not allocation.counted.all():
        basis = f"calibrated on {errors.zones:,} held-out zones"
        if errors.zones < FEWEST_FOR_RANKS:
            basis = "an assumed factor of 2" + (f", adjusted by {errors.zones} held-out zones" if errors.zones else "")
        rows.append(("Intervals", basis))
    return rows


def of_estimate(result: Estimate, device: str | None) -> Summary:
    """`device` is the one that detected, if any did."""
    allocation, comparison, zones = result.allocation, result.comparison, result.allocation.census.zones
    summary = Summary(_people(*allocation.total()), notes=list(allocation.census.notes))
    summary.figures.append(lambda: ZoneMap(zones).density(result.population, result.unseen))
    if result.reference and result.reference is not comparison:
        summary.notes.append("The reference gives no independent check. " + "".join(left_out(result.reference)))
    if comparison:
        add_errors(summary, result.compared, comparison)
        summary.sheets["Errors"] = error_columns(result.compared, comparison)
    else:
        summary.notes.append(
            "There is no error map, because nothing independent can check the estimates. A reference layer of true "
            f"counts would give one, and so would counts for at least {FEWEST_TO_HOLD_OUT} well-seen zones."
        )
    summary.tables["This run"] = _run_rows(result, device)
    if allocation.rates.errors:
        rows = [(method, number(error, unit=" people")) for method, error in allocation.rates.errors.items()]
        summary.tables["Mean error on counted zones held out"] = rows
    flags = zone_flags(allocation)
    summary.notes += [f"{flag.capitalize()} in {zones.listed(where)}." for flag, where in flags.items() if where.any()]
    summary.sheets["Zones"] = {
        "Zone": zones.names,
        "People": allocation.people,
        "Low": allocation.bounds[0],
        "High": allocation.bounds[1],
        "Dwellings": allocation.dwellings,
        "Seen, %": 100 * allocation.tally.coverage,
        "Basis": np.where(allocation.counted, "counted", "estimated"),
        "Note": zone_notes(allocation),
    }
    return summary
