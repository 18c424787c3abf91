"""What an export holds, in words."""

from __future__ import annotations

from ..geometry.geodesy import reference_system
from ..grids.population_grid import DWELLINGS
from ..planning.export.export import Exported
from ..planning.export.target import Target
from ..runtime.language import stored, tr
from .summary import Summary, number
from .words import group_name


def of_export(exported: Exported, target: Target) -> Summary:
    """Its totals and its pixels, and whether they reach beyond the raster that they were taken from."""
    totals = exported.totals
    rows = [(tr("Dwellings"), number(totals[DWELLINGS]))] if DWELLINGS in totals else []
    rows += [(group_name(band.removeprefix("est_")), number(totals[band])) for band in totals if band[:4] == "est_"]
    rows += [
        (tr("Coordinate reference system"), reference_system(target.frame.crs).GetName()),
        (tr("Pixels"), tr("{width:,} by {height:,}", width=exported.pixels.width, height=exported.pixels.height)),
    ]
    summary = Summary(tr("{total:,.0f} people", total=exported.people), {tr("In the export"): rows})
    if target.extent and exported.pixels != target.extent:
        summary.notes.append(
            tr(
                "{people:,.1f} people live outside the raster whose grid was taken. So that nobody is lost, the "
                "export has the same pixels but another extent.",
                people=exported.beyond,
            )
        )
    if exported.is_torn:
        summary.notes.append(
            tr(
                "This system cuts the place in two on the date line, so the export is as wide as the world. Leave the "
                "system empty to keep it in one piece."
            )
        )
    summary.sheets[stored("Bands")] = {stored("Band"): list(totals), stored("Total"): list(totals.values())}
    return summary
