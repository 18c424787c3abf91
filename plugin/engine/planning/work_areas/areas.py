"""Work areas, with their people, names and workloads."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...geometry.cell_fractions import Rings
from ...geometry.containment import containing
from ...geometry.geodesy import unwrapped
from ...geometry.lines import Lines
from ...geometry.tracing import multipolygons
from ...geometry.zones import Zones
from ...grids.query import PopulationGrid
from ...grids.tally import Totals
from ...runtime.errors import HearthError, ZoneError
from ...runtime.language import stored, tr
from ...runtime.progress import Progress, silent, stage
from ..cells import nobody_in
from ..ground_scale import GroundScale
from ..grouping import best_of, maxima, sums
from ..places import Places
from .blocks import Blocks, Land, blocks_of
from .homes import Homes, read_homes
from .land import cut_land
from .limits import TOLERANCE, Limits, widths_of
from .names import names_in_areas
from .partition import partition
from .seeds import Seeds, sow
from .workload import Workload

MOST_AREAS = 25_000  # by the target alone; chosen to keep a run within a few gigabytes
UNDER = stored("under the target")
OVER = stored("over the target")
MOSTLY_SPREAD = stored("most people only spread evenly")


@dataclass(frozen=True)
class WorkAreas:
    """`shapes` (WKB in EPSG:4326) and `fields` have an entry for each area, zone by zone and from north to south."""

    shapes: list[bytes]
    fields: dict[str, NDArray[Any]]
    together: Totals
    outside: float  # the people beyond the zones, who are in no area
    zone: NDArray[np.int64]  # by area: its position in the zones' layer
    on_target: NDArray[np.bool_]


def _check_anybody(people: NDArray[np.floating], grid: PopulationGrid, zones: Zones | None) -> None:
    if people.any():
        return
    if not zones:
        raise nobody_in(grid)
    raise ZoneError(
        tr(
            "'{grid}' has nobody in '{layer}' (near {place}). Choose zones of the place that it maps.",
            grid=grid.name,
            layer=zones.layer,
            place=zones.whereabouts(),
        )
    )


def _check_count(homes: Homes, limits: Limits) -> None:
    if homes.people.sum() / limits.target > MOST_AREAS:
        raise HearthError(
            tr(
                "{people:,.0f} people at {target:,.0f} to an area would make over {most:,} work areas. Raise the "
                "target, or choose the zones of one region at a time.",
                people=homes.people.sum(),
                target=limits.target,
                most=MOST_AREAS,
            )
        )


def _numbered(blocks: Blocks, area: NDArray[np.int64], zone: NDArray[np.int64]) -> NDArray[np.int64]:
    """Each block's area in reading order within its zone, so that neighbours get near numbers; -1 if it is empty."""
    people = sums(blocks.people, area)
    inhabited = np.flatnonzero(people)
    x, y = (sums(at * blocks.people, area)[inhabited] / people[inhabited] for at in blocks.position.T)
    zone = maxima(zone, area, len(people))[inhabited].astype(int)
    by_height = np.lexsort((y, zone))
    place = np.empty_like(by_height)
    place[by_height] = np.arange(len(zone)) - np.searchsorted(zone[by_height], zone[by_height])
    in_zone = np.bincount(zone)
    width, height = (1 + (maxima(at, zone, len(in_zone)) + maxima(-at, zone, len(in_zone)))[zone] for at in (x, y))
    row = place // np.ceil(np.sqrt(in_zone[zone] * width / height))
    number = np.full(len(people), -1)
    number[inhabited[np.lexsort((x, row, zone))]] = np.arange(len(inhabited))
    return number[area]


def _ids(zone: NDArray[np.int64], zones: Zones | None) -> list[str]:
    """Such as Z03-12. The letters keep a spreadsheet from reading them as dates or numbers."""
    number = np.arange(len(zone)) - np.searchsorted(zone, zone) + 1
    digits = len(str(number.max()))
    if not zones:
        return [f"A{own:0{digits}}" for own in number]
    return [f"Z{index + 1:0{len(str(len(zones)))}}-{own:0{digits}}" for index, own in zip(zone, number)]


def _meeting_points(
    seeds: Seeds, land: Land, label: NDArray[np.int64], rings: Rings, count: int
) -> NDArray[np.floating]:
    """A point in each area: among its homes and near their middle, or else in its most populous face."""
    kept = np.flatnonzero(label >= 0)
    points = land.faces.inner_points()[kept[best_of(land.people[kept], label[kept], count)]]
    weighted = seeds.points[land.seed[kept]].T * land.people[kept]
    middle = np.column_stack([sums(at, label[kept]) for at in weighted])
    middle /= sums(land.people[kept], label[kept])[:, None]
    among_homes = seeds.points[sums(land.people, land.seed, len(seeds.points)) >= 1]
    area = containing(rings, *(among_homes / seeds.stretch).T)
    among_homes, area = among_homes[area >= 0], area[area >= 0]
    nearest = best_of(-np.hypot(*(among_homes - middle[area]).T), area, count)
    points[nearest >= 0] = among_homes[nearest[nearest >= 0]] / seeds.stretch
    return points


def divide_into_areas(
    grid: PopulationGrid,
    limits: Limits,
    *,
    zones: Zones | None = None,
    lines: Sequence[Lines] = (),
    places: Places | None = None,
    workload: Workload | None = None,
    progress: Progress = silent,
) -> WorkAreas:
    """No area crosses a boundary of the `zones`, and borders follow the `lines` where the target allows."""
    workload = (workload or Workload()).on(grid)
    scale = GroundScale(grid)
    homes, everybody = read_homes(grid, zones, limits, stage(progress, 0, 0.1))
    _check_anybody(homes.people, grid, zones)
    _check_count(homes, limits)
    seeds = sow(homes, scale, limits)
    cells = homes.settled_cells()
    del homes
    land, tally = cut_land(grid, seeds, zones=zones, lines=lines, limits=limits, progress=stage(progress, 0.25, 0.6))
    blocks, block = blocks_of(land, seeds, scale, limits)
    _check_anybody(blocks.people, grid, zones)
    area = partition(blocks, limits, stage(progress, 0.65, 0.95))
    area = _numbered(blocks, area, maxima(land.zone, block, len(area)).astype(int))
    count = int(area.max()) + 1

    label = area[block]
    rings = land.faces.dissolved(label)
    tally = tally.regrouped(label, count)
    totals = tally.totals()
    kept = label >= 0
    zone = maxima(land.zone[kept], label[kept], count).astype(int)
    ids = _ids(zone, zones)
    names = names_in_areas(grid, places, cells, rings, limits.gap_m) if places else [[] for _ in ids]
    error = totals.people / limits.target - 1
    points = _meeting_points(seeds, land, label, rings, count)
    longitude, latitude = grid.cell_frame.degrees(*points.T)
    fields = {
        "id": np.array(ids),
        "name": np.array([" ".join([code, *own[:1]]) for code, own in zip(ids, names)], object),
        "zone": np.array(zones.names if zones else [""], object)[zone],
        "places": np.array(["; ".join(own) for own in names], object),
        "flag": np.select(
            [totals.evenly > totals.people / 2, error < -TOLERANCE, error > TOLERANCE], [MOSTLY_SPREAD, UNDER, OVER], ""
        ),
        **totals.fields(),
        **workload.fields(totals),
        "walk_m": widths_of(maxima(blocks.extents[area >= 0], area[area >= 0], count)).round(),
        "km2": tally.area_cells * scale.cell_m(points[:, 1]).prod(axis=1) / 1e6,
        "lon": unwrapped(longitude, 0),
        "lat": latitude,
    }
    together = tally.together().totals()
    shapes = multipolygons(rings, count, grid.cell_frame)
    outside = max(float(everybody - together.people[0]), 0)
    return WorkAreas(shapes, fields, together, outside, zone, on_target=np.abs(error) <= TOLERANCE)
