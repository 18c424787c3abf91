"""The change in people as the two dates' population grids have it.

Only those grids know on which side of a boundary the people of a cell lived, and how sure their number is.
"""

from __future__ import annotations

from contextlib import closing
from dataclasses import replace
from pathlib import Path

import numpy as np

from ...geometry.zones import Zones
from ...grids.error_model import MissedMargins
from ...grids.query import PopulationGrid
from ...grids.tally import Tally
from ...grids.zone_parts import ZoneParts
from ...runtime.progress import Progress, stage
from .figures import Amounts, Figures
from .later import LaterGrid
from .sums import Figure


def _tallies(grid: PopulationGrid, zones: Zones | None) -> tuple[Tally, Tally]:
    """Of each zone and of all together. With none, of the grid's own."""
    if zones:
        return grid.tallies_of(zones)
    each = grid.own_zones()
    return each, each.together()


def _with_loss(figures: Figures, before: Tally, kept: Tally) -> Figures:
    """`kept` holds those of the first date whose buildings still stand."""
    taken = ZoneParts(*kept.parts[:2], *(-values for values in kept.parts[2:]))
    gone = ZoneParts.joined([before.parts, taken]).merged()
    gone = ZoneParts(*gone[:2], *(values.clip(0) for values in gone[2:]))
    lost = replace(before, parts=gone).totals()
    amounts = figures.amounts
    amounts = amounts._replace(lost=amounts.lost._replace(people=lost.people + amounts.lost_unmapped))
    return replace(figures, amounts=amounts, before=before.totals(), lost=lost)


def _margins(each: Figure, as_one: Figure) -> MissedMargins:
    """Each zone's, with the correlation at which they add up to the margin of all the zones as one."""
    correlation = 0.0
    for margins, (total,) in ((each.below, as_one.below), (each.above, as_one.above)):
        if_independent = np.square(margins).sum()
        if_alike = margins.sum() ** 2
        correlation = max(correlation, (total**2 - if_independent) / max(if_alike - if_independent, 1e-9))
    return MissedMargins(each.below, each.above, float(min(correlation, 1)))


def _margins_of_change(own: Figures, population: PopulationGrid, kept: PopulationGrid) -> MissedMargins:
    """`own` is by the grid's own zones. One that was not counted has the error of its rate already."""
    summed = replace(own, amounts=Amounts.of(own.amounts.stacked().sum(1, keepdims=True)))
    each, as_one = map(_with_loss, (own, summed), _tallies(population, None), _tallies(kept, None))
    is_counted = population.zones.counted if population.zones else False
    net = Figure(*np.where(is_counted, each.net_people, each.net_found))
    return _margins(net, as_one.net_people if own.has_counts else as_one.net_found)


def bring_forward(
    writer: LaterGrid,
    path: Path,
    scratch: Path,
    *,
    zones: Zones | None,
    figures: tuple[Figures, Figures, Figures],
    progress: Progress,
) -> tuple[Figures, Figures]:
    """Write the second date's grid. `figures` are for the whole, by zone, and by the grid's own zones.

    Returns the first two with the people of both dates.
    """
    whole, by_zone, own = figures
    population = writer.population
    writer.write(scratch / "kept.tif", None, stage(progress, 0, 0.5))
    with closing(PopulationGrid(scratch / "kept.tif")) as kept:
        writer.write(path, _margins_of_change(own, population, kept), stage(progress, 0.5, 1))
        with closing(PopulationGrid(path)) as later:
            each, together = zip(*(_tallies(grid, zones) for grid in (population, kept, later)))

    def completed(figures: Figures, before: Tally, kept: Tally, after: Tally) -> Figures:
        return replace(_with_loss(figures, before, kept), after=after.totals())

    return completed(whole, *together), completed(by_zone, *each) if zones else by_zone
