"""Settlements and work areas in words and tables."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..geometry.geodesy import WGS84
from ..geometry.zones import Zones
from ..grids.tally import Totals
from ..planning.settlements import HAMLET, LEAST_TOWN, LEAST_VILLAGE, NO_NAME, TOWN, VILLAGE, Settlements, Unmatched
from ..planning.work_areas.areas import WorkAreas
from ..planning.work_areas.limits import TOLERANCE, Limits
from ..planning.work_areas.workload import Workload
from ..runtime.errors import listing
from ..runtime.language import stored, tr
from .legend import SOMEBODY
from .maps import ZoneMap
from .markup import FIELD_HEADINGS, Columns, Rows, number
from .summary import Summary
from .words import group_name, people_with_interval

HEADINGS = {
    **FIELD_HEADINGS,
    "id": stored("Id"),
    "other_names": stored("Other names"),
    "kind": stored("Kind"),
    "zone": stored("Zone"),
    "places": stored("Places"),
    "flag": stored("Note"),
    "supplies": stored("Supplies"),
    "team_days": stored("Team-days"),
    "walk_m": stored("Longest walk, m"),
    "km2": "km²",
}
LEAST_UNSEEN_KM2 = 0.05  # less prints as 0.0


def _sheet(fields: Mapping[str, NDArray[Any]]) -> Columns:
    """The layer's fields under headings, but for text that is blank throughout."""
    return {
        HEADINGS.get(name, name): values for name, values in fields.items() if values.dtype.kind == "f" or any(values)
    }


def _people(totals: Totals) -> str:
    return people_with_interval(totals.people[0], totals.low[0], totals.high[0])


def _groups(totals: Totals) -> Rows:
    return [(group_name(name), number(people[0])) for name, people in totals.groups.items()]


def _add_map(summary: Summary, shapes: Sequence[bytes], population: Path | None) -> None:
    if population and shapes:
        summary.figures.append(lambda: ZoneMap(Zones("", WGS84, shapes, [""] * len(shapes))).density(population, ()))


def _count_and_people(chosen: NDArray[np.bool_], people: NDArray[np.floating]) -> str:
    return tr("{count:,}, with {people:,.0f} people", count=int(chosen.sum()), people=people[chosen].sum())


def _add_names(summary: Summary, settlements: Settlements, unmatched: Unmatched) -> None:
    fields = settlements.fields
    is_left = unmatched.flag != ""
    summary.tables[tr("Check these on the ground")] = [
        (tr("Settlements with no name"), _count_and_people(fields["flag"] == NO_NAME, fields["pop_est"])),
        (tr("Names with no settlement"), number(is_left.sum())),
    ]
    if is_left.any():
        names = [name for name, left in zip(unmatched.names, is_left) if left]
        summary.notes.append(
            tr(
                "No settlement was found at {names}. Each may have been missed, have moved, or be misplaced in the "
                "layer.",
                names=listing(names),
            )
        )
        summary.sheets[stored("Names with no settlement")] = {
            stored("Name"): names,
            stored("Note"): unmatched.flag[is_left],
            stored("To the nearest settlement, m"): unmatched.distance_m[is_left],
        }
    if unmatched.outside:
        summary.notes.append(
            tr(
                "Places left out, for lying beyond the mapped zones or having no name or position: {count:,}.",
                count=unmatched.outside,
            )
        )


def of_settlements(settlements: Settlements, population: Path | None) -> Summary:
    """How many there are of each kind, and who is in none. `population` is the grid to draw, if it is Hearth's."""
    fields = settlements.fields
    kinds = {
        tr("Towns, from {people:,} people", people=LEAST_TOWN): TOWN,
        tr("Villages, from {people:,} people", people=LEAST_VILLAGE): VILLAGE,
        tr("Hamlets"): HAMLET,
    }
    rows = [(label, _count_and_people(fields["kind"] == kind, fields["pop_est"])) for label, kind in kinds.items()]
    summary = Summary(
        tr(
            "Settlements: {count:,}, with {people}", count=len(settlements.shapes), people=_people(settlements.together)
        ),
        {tr("In settlements"): rows + _groups(settlements.together)},
    )
    if settlements.unmatched:
        _add_names(summary, settlements, settlements.unmatched)
    if settlements.elsewhere.people[0] >= SOMEBODY:
        summary.notes.append(
            tr(
                "In no settlement: {people}. They are spread evenly, over land that was unseen or where no building "
                "was found.",
                people=_people(settlements.elsewhere),
            )
        )
    if settlements.unseen_km2 >= LEAST_UNSEEN_KM2:
        summary.notes.append(
            tr(
                "About {km2:,.1f} km² was neither seen nor counted. Any settlements there are missing from these.",
                km2=settlements.unseen_km2,
            )
        )
    _add_map(summary, settlements.shapes, population)
    summary.sheets[stored("Settlements")] = _sheet(fields)
    return summary


def _by_zone(fields: Mapping[str, NDArray[Any]], zone: NDArray[np.int64]) -> Columns:
    """Those figures that add up."""
    _, first, position = np.unique(zone, return_index=True, return_inverse=True)
    summed = [name for name in fields if name in ("pop_est", "supplies", "team_days") or name.startswith("est_")]
    return {
        stored("Zone"): fields["zone"][first],
        stored("Work areas"): np.bincount(position).astype(float),
        **_sheet({name: np.bincount(position, fields[name]) for name in summed}),
    }


def of_work_areas(areas: WorkAreas, limits: Limits, workload: Workload, population: Path | None) -> Summary:
    """How near the areas are to the target, and what serving them takes. `population` is as for settlements."""
    fields = areas.fields
    people = fields["pop_est"]
    is_under = ~areas.on_target & (people < limits.target)
    is_over = ~areas.on_target & ~is_under
    on_target = tr("Within {share:.0%} of {target:,.0f} people", share=TOLERANCE, target=limits.target)
    sizes = [(on_target, areas.on_target), (tr("Smaller"), is_under), (tr("Larger"), is_over)]
    summary = Summary(
        tr("Work areas: {count:,}, with {people}", count=len(people), people=_people(areas.together)),
        {tr("Sizes"): [(label, _count_and_people(chosen, people)) for label, chosen in sizes if chosen.any()]},
    )
    needs = _groups(areas.together)
    served = group_name(workload.group) if workload.group else tr("everybody")
    if "supplies" in fields:
        needs.append((tr("Doses or kits ({served})", served=served), number(fields["supplies"].sum())))
    if "team_days" in fields:
        needs.append((tr("Team-days ({served})", served=served), number(fields["team_days"].sum(), 1)))
    if needs:
        summary.tables[tr("In all areas")] = needs
    if is_under.any():
        summary.notes.append(
            tr(
                "An area is smaller where more people would live over {metres:,.0f} m apart, or where they do not "
                "divide evenly.",
                metres=limits.walk_m,
            )
        )
    if is_over.any():
        summary.notes.append(
            tr("An area is larger where two would fit the target worse, or where one cell holds more.")
        )
    if areas.outside >= SOMEBODY:
        summary.notes.append(
            tr("{people:,.0f} people of the grid live outside the zones, and are in no area.", people=areas.outside)
        )
    _add_map(summary, areas.shapes, population)
    if any(fields["zone"]):
        summary.sheets[stored("Zones")] = _by_zone(fields, areas.zone)
    summary.sheets[stored("Work areas")] = _sheet(fields)
    return summary
