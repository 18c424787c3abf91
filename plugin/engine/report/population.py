"""Estimates and totals in words, tables and figures."""

from __future__ import annotations

import math
from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from ..census.groups import UNDER_FIVE
from ..estimate import Estimate
from ..geometry.zones import Zones
from ..grids.building_grid import BUILDINGS_UNDER
from ..grids.error_model import ErrorModel
from ..grids.grid_file import GridFile
from ..grids.population_grid import KIND
from ..grids.tally import Tally, Totals
from ..grids.zone_parts import ZoneParts
from ..population.allocation import Allocation
from ..population.homes import m2_per_dwelling
from ..population.intervals import FEWEST_FOR_RANKS
from ..population.rates import FEWEST_TO_HOLD_OUT
from ..population.zonal_sums import WELL_SEEN
from ..runtime.language import figure_of, stored, tr
from ..survey.allocating import SurveyedAllocation
from .account import ASSUMED_METHODS, WHOLE, Account
from .article import article_on
from .buildings_text import how_found
from .errors import add_errors, error_columns, left_out
from .maps import ZoneMap
from .markup import GROUP_PREFIX
from .summary import Rows, Summary, number
from .survey_results import add_survey, more_plots
from .verdict import headline_of, verdict_on
from .words import group_name, is_age_band, people_with_interval


def of_totals(totals: Totals) -> Summary:
    """The people, dwellings and groups of one area."""
    rows = [
        (tr("Dwellings"), totals.dwellings[0]),
        (tr("People spread evenly, for want of buildings"), totals.evenly[0]),
    ]
    rows += [(group_name(name), people[0]) for name, people in totals.groups.items()]
    known = [(label, number(value)) for label, value in rows if not math.isnan(value)]
    summary = Summary(
        people_with_interval(totals.people[0], totals.low[0], totals.high[0]),
        {tr("In the area"): known} if known else {},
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
    seen_share = allocation.zonal_sums.seen_share
    unmapped = allocation.zonal_sums.unmapped
    estimated = ~allocation.is_known & (seen_share > 0)
    partly_seen = estimated & ~allocation.covers_unseen & (seen_share < WHOLE)
    mostly_unseen = allocation.covers_unseen & (seen_share < WELL_SEEN)
    evenly = allocation.shares.on_seen > 0
    return {
        stored("too few footprints for its people, so taken as unmapped: people spread evenly"): unmapped,
        stored("no building found: people spread evenly"): evenly & (allocation.weight == 0),
        stored("less than half seen: the unseen part's people are spread evenly"): mostly_unseen,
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


def _intervals_basis(errors: ErrorModel) -> str:
    if errors.shared:
        return tr("a factor of {factor:.1f} that all zones share, and more for each", factor=math.exp(errors.shared))
    held_out_zones = errors.zones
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
    counted = int(allocation.is_known.sum())
    seen_share = zonal_sums.seen_m2.sum() / (zonal_sums.seen_m2 + zonal_sums.unseen_m2).sum()
    method = tr("{method}: {reason}", method=tr(rates.method), reason=rates.reason)
    if rates.method in ASSUMED_METHODS and allocation.counted.all():
        method = tr("{method}: no counted zone had enough seen buildings to learn from", method=tr(rates.method))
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
        (tr("Dwellings"), f"{number(np.nansum(allocation.dwellings))} ({_dwellings_basis(result)})"),
        (tr("Method"), method),
        (tr("Buildings"), " ".join(how_found(result.site.grid.record))),
    ]
    if "imagery" in result.site.grid.record:
        rows.append((tr("Device"), device or tr("none: an existing building grid was used")))
    unplaced = np.nansum(allocation.unplaced)
    if unplaced >= 0.5:
        share = unplaced / np.nansum(allocation.people)
        rows.append(
            (tr("People not placed"), tr("{people:,.0f} ({share:.0%}), spread evenly", people=unplaced, share=share))
        )
    if allocation.table.design_error and not allocation.is_known.all():
        rows.append((tr("Intervals"), tr("from the survey's design")))
    elif allocation.table.total_is_known:
        rows.append((tr("Intervals"), tr("for each zone's share of the known total")))
    elif not allocation.is_known.all():
        rows.append((tr("Intervals"), _intervals_basis(allocation.errors)))
    return rows


def of_account(account: Account, land: Zones) -> Summary:
    """The verdict, key figures and article for the people of this land. Its map is to be the first figure."""
    totals = account.totals
    area_km2 = float(land.area_m2.sum()) / 1e6
    figures = {tr("People"): account.people}
    if not account.is_mostly_even:  # or they would be the dwellings of only a few of those people
        figures[tr("Dwellings (buildings, unless counted)")] = totals.dwellings[0]
    figures.update({group_name(name): people[0] for name, people in totals.groups.items() if not is_age_band(name)})
    rows = [(label, number(value)) for label, value in figures.items() if not math.isnan(value)]
    rows.append((tr("Area, km²"), number(area_km2, 0 if area_km2 >= 100 else 2)))
    tables = {tr("In all"): rows}
    bands = [(group_name(name), number(people[0])) for name, people in totals.groups.items() if is_age_band(name)]
    if len(bands) > (UNDER_FIVE in totals.groups):  # a lone band would only repeat those children
        tables[tr("By age")] = bands
    return Summary(headline_of(account), tables, verdict=verdict_on(account), article=article_on(account, land))


def group_columns(groups: Mapping[str, NDArray[np.floating]]) -> dict[str, NDArray[np.floating]]:
    """The people of each sex and age group, as columns of a sheet."""
    return {GROUP_PREFIX + name: people for name, people in groups.items()}


def _account_of(result: Estimate, causes: NDArray[np.str_] | None) -> Account:
    allocation = result.allocation
    parts = ZoneParts.by_zone(allocation.table)
    totals = Tally(allocation.table, parts, allocation.area_cells).together().totals()
    record = GridFile(result.population, KIND).record
    place = record.get("place") or allocation.census.zones.layer
    advice = more_plots(allocation) if isinstance(allocation, SurveyedAllocation) else ""
    return Account(place, totals, allocation.table, record, result.comparison, causes, more_plots=advice)


def of_estimate(result: Estimate, device: str | None, causes: NDArray[np.str_] | None = None) -> Summary:
    """The main job's verdict, errors, assumptions and zone table. `device` is the one that detected, if any did."""
    allocation = result.allocation
    comparison = result.comparison
    zones = allocation.census.zones
    summary = of_account(_account_of(result, causes), zones)
    summary.notes += [*allocation.census.notes, *allocation.missed.notes]
    summary.figures.append(
        lambda: ZoneMap(zones).density(result.population, result.unseen, allocation.people, allocation.is_known)
    )
    if isinstance(allocation, SurveyedAllocation):
        add_survey(summary, allocation)
    if result.reference and result.reference is not comparison:
        summary.notes.append(tr("The reference gives no independent check. ") + "".join(left_out(result.reference)))
    if comparison:
        add_errors(summary, result.compared, comparison, causes)
        summary.sheets[stored("Errors")] = error_columns(result.compared, comparison, causes)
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
        stored("Basis"): np.where(allocation.is_known, stored("counted"), stored("estimated")),
        stored("Note"): zone_notes(allocation),
        stored("Not placed"): allocation.unplaced,
        **group_columns(allocation.groups),
    }
    return summary
