"""Catchments and new sites, in words and tables."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..grids.tally import Totals
from ..planning.access import Trial
from ..planning.catchments import Catchments, Unreached
from ..planning.reach import Reach
from ..planning.sites import Sites
from ..runtime.errors import listing
from ..runtime.language import stored, tr
from .plots import figure
from .posts_curve import posts_curve
from .summary import Rows, Summary, number
from .words import group_name, people_with_interval

MOST_LISTED = 8  # facilities in the short summary; the report has them all


def _span(metres: float, reach: Reach) -> float:
    return metres / (reach.metres_a_minute or 1000)


def limit_in_words(reach: Reach) -> str:
    """Such as "2 km on foot"."""
    limit = _span(reach.limit_m, reach)
    if reach.metres_a_minute:
        return tr("{limit:g} minutes on foot", limit=limit)
    return tr("{limit:g} km on foot", limit=limit) if reach.terrain else tr("{limit:g} km", limit=limit)


def band_names(reach: Reach) -> list[str]:
    """From the facility outwards."""
    edges = [_span(edge, reach) for edge in reach.edges_m]
    unit = tr("min") if reach.metres_a_minute else "km"
    names = [tr("{low:g} to {high:g} {unit}", low=low, high=high, unit=unit) for low, high in zip([0, *edges], edges)]
    return [*names, tr("Over {low:g} {unit}", low=edges[-1], unit=unit)]


def percent_of(part: float, whole: float) -> float:
    """To one decimal, and never 100 while anyone is left out."""
    percent = round(100 * part / whole, 1)
    return min(percent, 99.9) if whole - part >= 0.5 else percent


def _how_measured(reach: Reach) -> str:
    terrain = reach.terrain
    if not terrain:
        return tr("Distances are straight lines. Give roads or barriers to measure on foot.")
    lines = []
    if terrain.roads:
        lines.append(tr("A kilometre off the roads counts as {km:.3g} km on them.", km=terrain.off_road))
    if terrain.barriers and terrain.roads:
        lines.append(tr("Barriers are crossed only where a road crosses them."))
    elif terrain.barriers:
        lines.append(tr("With no roads there are no bridges, so barriers are never crossed."))
    return " ".join(lines)


def _reach_tables(totals: Totals) -> dict[str, Rows]:
    """Of those within reach, and then the rest."""

    def rows(entry: int) -> Rows:
        people = people_with_interval(totals.people[entry], totals.low[entry], totals.high[entry])
        groups = [(group_name(name), number(values[entry])) for name, values in totals.groups.items()]
        evenly = [(tr("Spread evenly"), number(totals.evenly[entry]))] if totals.evenly[entry] >= 1 else []
        return [(tr("Everyone"), people), *groups, *evenly]

    return {tr("Within reach"): rows(0), tr("Beyond reach"): rows(1)}


def headline_for(reached: float, people: float, reach: Reach) -> str:
    """The people within reach, and their share of everyone."""
    return tr(
        "{reached:,.0f} people ({percent:g}%) live within {limit}",
        reached=reached,
        percent=percent_of(reached, people),
        limit=limit_in_words(reach),
    )


def catchment_fields(catchments: Catchments) -> dict[str, NDArray[Any]]:
    """Those of the layer CATCHMENTS."""
    reach = catchments.reach
    edges_m = np.array([0, *reach.edges_m, np.nan])
    return {
        "name": np.array([*catchments.facilities.names, tr("No way on foot")])[catchments.facility],
        "facility": catchments.facility + 1,
        "band": np.array(band_names(reach))[catchments.band],
        "from_m": edges_m[catchments.band],
        "to_m": edges_m[catchments.band + 1],
        "reached": catchments.is_reached.astype(int),
        **catchments.tally.totals().fields(),
    }


def unreached_fields(catchments: Catchments, unreached: Unreached) -> dict[str, NDArray[Any]]:
    """Those of the layer UNREACHED."""
    return {
        "name": np.array(unreached.names, str),
        "pop_beyond": unreached.people_beyond,
        "beyond_pct": 100 * unreached.share_beyond,
        "nearest": np.array([*catchments.facilities.names, ""])[unreached.facility],
        "distance_m": np.where(np.isfinite(unreached.metres), unreached.metres.round(), np.nan),
        **unreached.totals.fields(),
    }


def _facility_sheet(catchments: Catchments) -> dict[str, Any]:
    reached = catchments.by_facility(catchments.is_reached)
    bands = enumerate(band_names(catchments.reach))
    return {
        stored("Facility"): catchments.facilities.names,
        stored("Within reach"): reached.people,
        stored("Low"): reached.low,
        stored("High"): reached.high,
        **{f"est_{name}": people for name, people in reached.groups.items()},
        **{name: catchments.by_facility(catchments.band == band).people for band, name in bands},
    }


def of_catchments(catchments: Catchments, unreached: Unreached) -> Summary:
    """The people within reach and in each band, and the settlements that are left out."""
    reach = catchments.reach
    totals = catchments.reached_and_beyond()
    people = totals.people.sum()
    bands = catchments.by_band()
    summary = Summary(headline_for(totals.people[0], people, reach))
    summary.tables[tr("Distance to the nearest facility")] = [
        (name, tr("{people:,.0f} ({percent:g}%)", people=count, percent=percent_of(count, people)))
        for name, count in zip(band_names(reach), bands.people)
    ]
    summary.tables.update(_reach_tables(totals))
    summary.tables[tr("Settlements")] = [
        (
            label,
            tr(
                "{count:,}, with {people:,.0f} people beyond reach",
                count=int(chosen.sum()),
                people=unreached.people_beyond[chosen].sum(),
            ),
        )
        for label, chosen in ((tr("Not reached"), unreached.wholly), (tr("Partly reached"), ~unreached.wholly))
        if unreached.out_of
    ]
    facilities = _facility_sheet(catchments)
    within = facilities[stored("Within reach")]
    summary.tables[tr("The facilities that reach most")] = [
        (catchments.facilities.names[facility], number(within[facility]))
        for facility in np.argsort(-within, kind="stable")[:MOST_LISTED]
        if within[facility]
    ]
    summary.tables = {title: rows for title, rows in summary.tables.items() if rows}
    if not unreached.out_of:
        summary.notes.append(tr("This grid shows no settlements. Give a layer of them to see which are left out."))
    cut_off = catchments.tally.people[catchments.facility < 0].sum()
    if cut_off >= 0.5:
        summary.notes.append(
            tr("{people:,.0f} people have no way to any facility on foot, and count in the last band.", people=cut_off)
        )
    idle = np.setdiff1d(catchments.facilities.owner, catchments.facility)
    if len(idle):
        summary.notes.append(
            tr(
                "These have no catchment, since another facility is at least as near to all the land: {names}.",
                names=listing([catchments.facilities.names[facility] for facility in idle]),
            )
        )
    summary.notes.append(_how_measured(reach))
    summary.sheets = {
        stored("Bands"): {stored("Band"): band_names(reach), **bands.fields()},
        stored("Unreached settlements"): unreached_fields(catchments, unreached),
        stored("Facilities"): facilities,
    }
    return summary


def site_fields(sites: Sites, names: list[str], settlements: list[str]) -> dict[str, NDArray[Any]]:
    """Those of the layer SITES."""
    return {
        "name": np.array(names, str),
        "rank": np.arange(1, len(names) + 1),
        "settlement": np.array(settlements, str),
        **sites.each().fields(),
        "pop_added": np.diff(sites.curve),
        "reached": sites.curve[1:],
        "reach_pct": 100 * sites.curve[1:] / sites.people,
        "reach_m": np.full(len(names), sites.reach.limit_m),
        "lon": (sites.positions.longitude + 180) % 360 - 180,
        "lat": sites.positions.latitude,
    }


def _why_left_out(sites: Sites) -> str:
    if sites.candidate is not None:
        return tr("The rest live beyond the reach of every candidate. Add candidates, or give a longer reach.")
    return tr(
        "Sites go only where buildings were found, and the rest are spread evenly over land beyond their reach, or are "
        "cut off. To put sites among them, give candidates."
    )


def of_sites(sites: Sites, fields: dict[str, NDArray[Any]], count: int | None, percent: float | None) -> Summary:
    """What the sites add. `count` or `percent` is what was asked for, and `fields` are the `site_fields`."""
    before, reached = sites.curve[[0, -1]]
    found = sites.positions.size
    summary = Summary(headline_for(reached, sites.people, sites.reach))
    falls_short = percent and reached < sites.people * (percent / 100 - 1e-6)
    if falls_short:
        summary.headline = tr("No choice of sites reaches {percent:g}%.", percent=percent) + " " + summary.headline
    summary.tables[tr("New sites")] = [
        (tr("Sites"), number(found)),
        (tr("People added"), number(reached - before)),
        (
            tr("Reached before"),
            tr("{people:,.0f} ({percent:g}%)", people=before, percent=percent_of(before, sites.people)),
        ),
    ]
    summary.tables.update(_reach_tables(sites.reached_and_beyond()))
    if count and found < count:
        summary.notes.append(
            tr("You asked for {count:,} sites, but no other place that a site may go would add anyone.", count=count)
        )
    idle = fields["name"][fields["pop_added"] == 0].tolist()
    if idle:
        summary.notes.append(tr("These sites add nobody where they stand: {names}.", names=listing(idle)))
    if falls_short or (count and found < count and sites.people - reached >= 0.5):
        summary.notes.append(_why_left_out(sites))
    summary.notes.append(_how_measured(sites.reach))
    summary.figures.append(
        lambda: figure(tr("People reached against new sites"), posts_curve(sites.curve, sites.people))
    )
    summary.sheets[stored("Sites")] = fields
    return summary


def effect_of_move(trial: Trial) -> tuple[str, str]:
    """The people reached with the sites as they now stand, and how that differs from before."""
    change = trial.curve[-1] - trial.first_curve[-1]
    headline = headline_for(trial.curve[-1], trial.access.people, trial.access.reach)
    if abs(change) < 0.5:
        return headline, tr("That is as many as before.")
    if change > 0:
        return headline, tr("That is {people:,.0f} more than before.", people=change)
    return headline, tr("That is {people:,.0f} fewer than before.", people=-change)
