"""A report for each district, all from one finished population grid."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from osgeo import ogr

from ..census.table import find_column
from ..census.target_groups import assumption_note
from ..geometry.geodesy import WGS84, reproject
from ..geometry.zones import Zones
from ..grids.population_grid import ZoneTable
from ..grids.query import PopulationGrid
from ..grids.tally import Totals
from ..layers import Layer, LayerSource, open_layer
from ..population.target_groups import RECORD_KEY as TYPED_GROUPS
from ..runtime.errors import GridError, ZoneError, listing
from ..runtime.faults import guarded
from ..runtime.language import stored, tr
from ..runtime.progress import Progress, silent, stage
from ..runtime.staging import Staging, unused
from ..validation.comparison import FROM_THE_OTHERS, Comparison, against_grid, compare
from .account import Account
from .assumption import what_is_assumed
from .errors import add_errors, error_columns
from .maps import ZoneMap
from .population import group_columns, of_account
from .summary import Summary, columns_of
from .words import people_with_interval

MOST_DISTRICTS = 1000  # more than most countries have; a field with more values names something smaller
LONGEST_FILE_NAME = 50
LISTED_IN_BRIEF = 30  # districts, in the log and the dock


@dataclass(frozen=True)
class _Checked:
    """The scored zones of an error layer."""

    zones: Zones
    comparison: Comparison
    causes: NDArray[np.str_]
    x: NDArray[np.floating]  # of a point in each, in the districts' CRS
    y: NDArray[np.floating]

    def within(self, land: Zones) -> NDArray[np.int64]:
        """The places of those that are scored and whose points lie in this land."""
        inside = np.zeros(len(self.zones), bool)
        point = ogr.Geometry(ogr.wkbPoint)
        for polygon in land.geometries:
            west, east, south, north = polygon.GetEnvelope()
            near = (self.x >= west) & (self.x <= east) & (self.y >= south) & (self.y <= north)
            for zone in np.flatnonzero(near & self.comparison.scored & ~inside):
                point.SetPoint_2D(0, self.x[zone], self.y[zone])
                inside[zone] = polygon.Contains(point)
        return np.flatnonzero(inside)


def _checked(grid: PopulationGrid, table: ZoneTable, errors: Layer, crs: str, progress: Progress) -> _Checked:
    """A reference is scored afresh against this grid. Zones that were predicted from the others cannot be."""
    true, estimate = (
        np.array(errors.columns[find_column(errors.columns, field, errors.name)], float)
        for field in ("pop_true", "pop_est")
    )
    counts = np.bincount(table.zone_of, np.where(table.counted, table.people, np.nan))
    if len(true) == len(counts) and np.allclose(true, counts, equal_nan=True):
        comparison = compare(FROM_THE_OTHERS, true, estimate)
    else:
        comparison = against_grid(grid, errors.zones, true, progress)
    causes = np.array([str(cause or "") for cause in errors.columns.get("cause", [""] * len(true))])
    longitude, latitude = errors.zones.inner_points().T
    is_placed = ~np.isnan(longitude)
    x, y = np.full((2, len(true)), np.nan)
    x[is_placed], y[is_placed] = reproject(longitude[is_placed], latitude[is_placed], WGS84, crs)
    return _Checked(errors.zones, comparison, np.where(comparison.is_large, causes, ""), x, y)


def _some(zones: Zones, chosen: Sequence[int]) -> Zones:
    shapes = [bytes(zones.geometries[zone].ExportToWkb()) for zone in chosen]
    return Zones(zones.layer, zones.crs, shapes, [zones.names[zone] for zone in chosen])


def _districts(areas: Layer, name_field: str) -> list[tuple[str, list[int]]]:
    """Each district's name and polygons. Those with no land are left out."""
    solid = np.flatnonzero(areas.zones.area_m2 > 0).tolist()
    if not name_field:
        return [(areas.names[area], [area]) for area in solid]
    values = areas.columns[find_column(areas.columns, name_field, areas.name)]
    members: dict[str, list[int]] = {}
    for area in solid:
        value = values[area]
        text = "" if value is None else f"{value:.15g}" if isinstance(value, float) else str(value).strip()
        members.setdefault(text or tr("(blank)"), []).append(area)
    return sorted(members.items())


def _report_on(account: Account, land: Zones, each: Totals, population: Path, checked: _Checked | None) -> Summary:
    """`each` has the figures of the land's polygons."""
    scored = checked.within(land) if checked else np.zeros(0, np.int64)
    if checked and len(scored):
        whole = checked.comparison
        comparison = Comparison(whole.title, whole.true[scored], whole.estimate[scored], whole.unscored[scored])
        account = replace(account, comparison=comparison, causes=checked.causes[scored])
    summary = of_account(account, land)
    if typed := account.record.get(TYPED_GROUPS):
        summary.notes.append(assumption_note(typed))
    people = np.where(each.covered > 0, each.people, np.nan)
    counted = (each.high - each.low < 1) & (account.counted_zones > 0) & (each.covered > 0)
    summary.figures.append(lambda: ZoneMap(land).density(population, people=people, counted=counted))
    if checked and account.comparison:
        compared = _some(checked.zones, scored.tolist())
        add_errors(summary, compared, account.comparison, account.causes)
        summary.sheets[stored("Errors")] = error_columns(compared, account.comparison, account.causes)
    if len(land) > 1:
        basis = np.where(counted, stored("counted"), stored("estimated"))
        summary.sheets[stored("Zones")] = {stored("Zone"): land.names, **_figure_columns(each), stored("Basis"): basis}
    return summary


def _figure_columns(totals: Totals) -> dict[str, NDArray[np.floating]]:
    """Land with no estimate has blanks, not zeros."""
    columns = {
        stored("People"): totals.people,
        stored("Low"): totals.low,
        stored("High"): totals.high,
        stored("Dwellings"): totals.dwellings,
        **group_columns(totals.groups),
    }
    return {name: np.where(totals.covered > 0, values, np.nan) for name, values in columns.items()}


def _file_for(folder: Path, number: int, count: int, name: str) -> Path:
    """Numbered, so that names which differ only in case or signs stay apart. Nothing that is there is replaced."""
    words = re.sub(r"\W+", "_", name)[:LONGEST_FILE_NAME].strip("_")
    return unused(folder / f"{number:0{len(str(count))}}_{words}.html")


def _overview(accounts: Sequence[Account], files: Sequence[Path], outside: Sequence[str]) -> Summary:
    brief = [(account.place, people_with_interval(account.people, *account.interval)) for account in accounts]
    summary = Summary(tr("Reports written: {count:,}", count=len(files)), {tr("Districts"): brief[:LISTED_IN_BRIEF]})
    if accounts[0].rate_is_assumed:
        summary.notes.append(what_is_assumed(accounts[0]))
    if outside:
        summary.notes.append(
            tr("The grid has no estimate for {names}, so they have no report.", names=listing(outside))
        )
    rows = [
        {
            stored("District"): account.place,
            **{name: values[0] for name, values in _figure_columns(account.totals).items()},
            stored("File"): file.name,
        }
        for account, file in zip(accounts, files)
    ]
    summary.sheets[stored("Districts")] = columns_of(rows)
    return summary


def district_reports(
    population: str | Path,
    areas: LayerSource,
    folder: str | Path,
    *,
    name_field: str = "",
    errors: LayerSource | None = None,
    progress: Progress = silent,
) -> Summary:
    """Write a report for each district into `folder`, and return their totals.

    Polygons of `areas` that share a value of `name_field` are one district; with no field, each is. `errors` is the
    run's error layer, from which each report takes its own zones. The files appear together, if all are written.
    """
    with guarded(), Staging() as staging:
        grid = PopulationGrid(population)
        table = grid.zones
        if table is None:
            raise GridError(
                tr("'{name}' does not say how it was made. Choose 'People per cell' from a run.", name=grid.name)
            )
        layer = open_layer(areas)
        districts = _districts(layer, name_field)
        if len(districts) > MOST_DISTRICTS:
            raise ZoneError(
                tr(
                    "That would be {count:,} reports, and one run writes {most:,} at most. Choose the field that names "
                    "each polygon's district, or select fewer.",
                    count=len(districts),
                    most=MOST_DISTRICTS,
                )
            )
        checked = (
            _checked(grid, table, open_layer(errors), layer.zones.crs, stage(progress, 0, 0.1)) if errors else None
        )
        whole = grid.record.get("place") or grid.name
        inputs = [(tr("Population grid"), grid.name), (tr("Districts or zones"), layer.name)]
        inputs += [(tr("District field"), name_field)] if name_field else []
        accounts, files, outside = [], [], []
        for index, (name, members) in enumerate(districts):
            progress(0.1 + 0.9 * index / len(districts))
            land = _some(layer.zones, members)
            each, together = grid.people_in_all(land)
            if not together.covered[0]:
                outside.append(name)
                continue
            accounts.append(Account(name, together, table, grid.record, part_of=whole))
            files.append(_file_for(Path(folder), index + 1, len(districts), name))
            page = _report_on(accounts[-1], land, each, Path(population), checked).page(name, inputs)
            staging.file(files[-1]).write_text(page, encoding="utf-8")
        if not accounts:
            raise ZoneError(
                tr(
                    "'{grid}' has no estimate in '{layer}'. Choose districts of the same place.",
                    grid=grid.name,
                    layer=layer.name,
                )
            )
        return _overview(accounts, files, outside)
