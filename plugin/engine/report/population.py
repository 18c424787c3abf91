"""Estimates and totals in words, tables and figures."""

from __future__ import annotations

import math

import numpy as np
from numpy.typing import NDArray

from ..estimate import Estimate
from ..grids.building_grid import BUILDINGS_UNDER
from ..grids.query import Totals
from ..population.allocation import Allocation
from ..population.homes import m2_per_dwelling
from ..population.intervals import FEWEST_FOR_RANKS
from ..population.rates import FEWEST_TO_HOLD_OUT
from ..population.zonal_sums import WELL_SEEN
from ..runtime.language import figure_of, stored, tr
from .errors import add_errors, error_columns, left_out
from .maps import ZoneMap
from .summary import Rows, Summary, number

WHOLE = 0.995  # the least share that prints as 100%


def _people(total: float, low: float, high: float) -> str:
    interval = tr(" (90% interval {low:,.0f} to {high:,.0f})", low=low, high=high) if high - low >= 1 else ""
    return tr("{total:,.0f} people{interval}", total=total, interval=interval)


def of_totals(totals: Totals) -> Summary:
    """The people, dwellings and groups of one area."""
    rows = [
        (tr("Dwellings"), totals.dwellings[0]),
        (tr("People spread evenly, for want of buildings"), totals.evenly[0]),
    ]
    rows += [(name, people[0]) for name, people in totals.groups.items()]
    known = [(label, number(value)) for label, value in rows if not math.isnan(value)]
    summary = Summary(
        _people(totals.people[0], totals.low[0], totals.high[0]), {tr("In the area"): known} if known else {}
    )
    if totals.covered[0] < WHOLE:
        summary.notes.append(
            tr(
                "The grid has an estimate for only {covered:.0%} of the area; the rest is not counted.",
                covered=totals.covered[0],
            )
        )
    return summary


def zone_flags(allocation: Allocation) -> dict[str, NDArray[np.bool_]]:
    """What a planner should know about some zones' numbers, with the zones that it holds for."""
    counted = allocation.counted
    seen_share = allocation.zonal_sums.seen_share
    unmapped = allocation.zonal_sums.unmapped
    estimated = ~counted & (seen_share > 0)
    partly_seen = estimated & (seen_share < WHOLE)
    evenly = allocation.shares.on_seen > 0
    return {
        stored("too few footprints for its people, so taken as unmapped: people spread evenly"): unmapped,
        stored("no building found: people spread evenly"): evenly & (allocation.weight == 0),
        stored("less than half seen: the unseen part's people are spread evenly"): counted & (seen_share < WELL_SEEN),
        stored("no count and partly unseen: the estimate is for the seen part only"): partly_seen,
        stored("no count and no building found"): estimated & (allocation.weight == 0) & ~evenly,
        stored("most people not placed: the source misses small homes"): evenly
        & (allocation.unplaced > allocation.people / 2),
        stored("no count and not seen: no estimate"): np.isnan(allocation.people),
    }


def zone_notes(allocation: Allocation) -> NDArray[np.str_]:
    """Each zone's first flag, or nothing."""
    flags = zone_flags(allocation)
    return np.select(list(flags.values()), list(flags), "")


def _dwellings_basis(result: Estimate) -> str:
    if result.allocation.dwellings_were_counted:
        return tr("from the dwelling field")
    grid = result.site.grid
    settings = result.site.settings
    basis = tr("{inhabited_share:.0%} of the buildings", inhabited_share=settings.inhabited_share)
    if BUILDINGS_UNDER[5] in grid.band_numbers:
        basis += tr(" of {smallest_dwelling_m2:g} m² or more", smallest_dwelling_m2=settings.smallest_dwelling_m2)
    if not grid.counts_buildings:
        basis += tr(", at an assumed {m2_per_dwelling:g} m² each", m2_per_dwelling=m2_per_dwelling(grid, settings))
    return basis


def _intervals_basis(held_out_zones: int) -> str:
    if held_out_zones >= FEWEST_FOR_RANKS:
        return tr("calibrated on {zones:,} held-out zones", zones=held_out_zones)
    basis = tr("an assumed factor of 2")
    if held_out_zones:
        basis += tr(", adjusted by {zones} held-out zones", zones=held_out_zones)
    return basis


def _run_rows(result: Estimate, device: str | None) -> Rows:
    allocation = result.allocation
    zonal_sums = allocation.zonal_sums
    rates = allocation.rates
    counted = int(allocation.counted.sum())
    seen_share = zonal_sums.seen_m2.sum() / (zonal_sums.seen_m2 + zonal_sums.unseen_m2).sum()
    rows = [
        (
            tr("Zones"),
            tr(
                "{counted:,} counted, {count:,} without a count",
                counted=counted,
                count=len(allocation.counted) - counted,
            ),
        ),
        (tr("Land seen"), figure_of(seen_share, ".1%")),
        (tr("Dwellings"), f"{np.nansum(allocation.dwellings):,.0f} ({_dwellings_basis(result)})"),
        (tr("Method"), tr("{method}: {reason}", method=tr(rates.method), reason=rates.reason)),
        (tr("Model"), tr(str(result.site.grid.record.get("model", stored("unknown"))))),
        (tr("Device"), device or tr("none: an existing building grid was used")),
    ]
    unplaced = np.nansum(allocation.unplaced)
    if unplaced >= 0.5:
        share = unplaced / np.nansum(allocation.people)
        rows.append(
            (tr("People not placed"), tr("{people:,.0f} ({share:.0%}), spread evenly", people=unplaced, share=share))
        )
    if not allocation.counted.all():
        rows.append((tr("Intervals"), _intervals_basis(allocation.errors.zones)))
    return rows


def of_estimate(result: Estimate, device: str | None, causes: NDArray[np.str_] | None = None) -> Summary:
    """The main job's total, errors, assumptions and zone table. `device` is the one that detected, if any did."""
    allocation = result.allocation
    comparison = result.comparison
    zones = allocation.census.zones
    summary = Summary(_people(*allocation.total()), notes=[*allocation.census.notes, *allocation.missed.notes])
    summary.figures.append(lambda: ZoneMap(zones).density(result.population, result.unseen))
    if result.reference and result.reference is not comparison:
        summary.notes.append(tr("The reference gives no independent check. ") + "".join(left_out(result.reference)))
    if comparison:
        add_errors(summary, result.compared, comparison)
        summary.sheets[stored("Errors")] = error_columns(result.compared, comparison)
    else:
        summary.notes.append(
            tr(
                "There is no error map, because nothing independent can check the estimates. A reference layer of "
                "true counts would give one, and so would counts for at least {fewest_to_hold_out} well-seen zones.",
                fewest_to_hold_out=FEWEST_TO_HOLD_OUT,
            )
        )
    summary.tables[tr("This run")] = _run_rows(result, device)
    if allocation.rates.errors:
        rows = [(tr(method), number(error, unit=tr(" people"))) for method, error in allocation.rates.errors.items()]
        summary.tables[tr("Mean error on counted zones held out")] = rows
    flags = zone_flags(allocation)
    summary.notes += [
        tr("{flag} in {names}.", flag=tr(flag).capitalize(), names=zones.listed(where))
        for flag, where in flags.items()
        if where.any()
    ]
    summary.sheets[stored("Zones")] = {
        stored("Zone"): zones.names,
        stored("People"): allocation.people,
        stored("Low"): allocation.bounds[0],
        stored("High"): allocation.bounds[1],
        stored("Dwellings"): allocation.dwellings,
        stored("Seen, %"): 100 * allocation.zonal_sums.seen_share,
        stored("Basis"): np.where(allocation.counted, stored("counted"), stored("estimated")),
        stored("Note"): zone_notes(allocation),
        stored("Not placed"): allocation.unplaced,
    }
    return summary
