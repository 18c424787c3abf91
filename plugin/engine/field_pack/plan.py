"""From the layers that the user gave to all that a pack holds."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

import numpy as np
from numpy.typing import NDArray
from osgeo import ogr

from ..buildings.footprints import Mapped
from ..geometry.containment import containing
from ..geometry.geodesy import WGS84, cell_frame, reproject
from ..geometry.utm import utm_zone
from ..geometry.zones import Zones
from ..grids.query import PopulationGrid
from ..population.settings import Settings
from ..report.summary import number
from ..runtime.errors import GridError, ZoneError, listing
from ..runtime.language import tr
from ..runtime.progress import Progress, silent, stage
from .buildings import Outlines, outlines_on, people_by_area, people_by_grid, zones_by_grid
from .close_up import close_up
from .layers import Column, GivenLayer, Kind, PackLayer, brought_to, clean_text
from .pages import CLOSE_SCALES, Page, View, area_page, figure_rows
from .paper import Paper

MOST_AREAS = 5000  # ten reams of paper
WIDEST_DEGREES = 20  # of longitude: at its edges, one UTM zone is then up to 3% out of scale
FIRST_AREA_PAGE = 2
BACKGROUND = (Kind.ZONES, Kind.ROADS, Kind.RIVERS)  # only drawn, so only what lies on the pages is kept
SUMMED = ("pop_est", "pop_evenly", "dwellings", "supplies", "team_days", "km2")
DIFFERENT = 0.02  # the share of an area's people, or of a group, by which its field and the grid may differ unremarked


@dataclass(frozen=True)
class Buildings:
    """The outlines on the pages, with their fields and their middles in the pack's CRS."""

    outlines: Outlines
    columns: Mapping[str, Column]
    x: NDArray[np.floating]
    y: NDArray[np.floating]
    area: NDArray[np.int64]  # the position of the one that each lies in, or -1

    def with_close_up(self, page: Page, area: int) -> Page:
        """The page of the area at this position, with a close-up if its buildings need one."""
        own = self.area == area
        return replace(page, close_up=close_up(page.view, self.x[own], self.y[own]))

    def count_in(self, view: View) -> int:
        """How many a map shows."""
        return int(((view.west < self.x) & (self.x < view.east) & (view.south < self.y) & (self.y < view.north)).sum())


@dataclass
class Plan:
    """What is to be printed and packed."""

    title: str
    crs: str
    paper: Paper
    layers: dict[Kind, PackLayer]
    pages: list[Page]
    totals: dict[str, float]  # of the areas, by field
    buildings: Buildings | None = None
    notes: list[str] = field(default_factory=list)


def _zones_of(layer: PackLayer) -> Zones:
    shapes = [bytes(shape.ExportToWkb()) if shape else b"" for shape in layer.shapes]
    return Zones(tr(layer.kind.value), layer.crs, shapes, layer.names)


def _pack_crs(areas: Zones) -> str:
    if len(areas) > MOST_AREAS:
        raise ZoneError(
            tr(
                "'{layer}' has {count:,} areas, and one pack takes {most:,}. Select those of one district at a time.",
                layer=areas.layer,
                count=len(areas),
                most=MOST_AREAS,
            )
        )
    frame = cell_frame(areas.longitude)
    box = areas.fractions(frame).box
    longitude, latitude = frame.degrees(np.array([box.left, box.right]), np.array([box.top, box.bottom]))
    if np.ptp(longitude) > WIDEST_DEGREES:
        raise ZoneError(
            tr(
                "'{layer}' spans over {most}° of longitude, too much for one map. Select one region at a time.",
                layer=areas.layer,
                most=WIDEST_DEGREES,
            )
        )
    return utm_zone(longitude.mean(), latitude.mean())


def _zone_names(
    zones: PackLayer | None,
    grid: PopulationGrid | None,
    longitude: NDArray[np.floating],
    latitude: NDArray[np.floating],
) -> Column:
    """The zone at each place: of the layer if there is one, else of the grid."""
    if zones:
        return _names_at(zones, _index_at(zones, longitude, latitude))
    names = zones_by_grid(grid, longitude, latitude) if grid else [""] * len(longitude)
    cleaned = {name: clean_text(name) for name in set(names)}
    return np.array([cleaned[name] for name in names], object)


def _index_at(layer: PackLayer, longitude: NDArray[np.floating], latitude: NDArray[np.floating]) -> NDArray[np.int64]:
    polygons = _zones_of(layer)
    frame = cell_frame(polygons.longitude)
    return containing(polygons.rings(frame), *frame.pixels(longitude, latitude))


def _names_at(layer: PackLayer, index: NDArray[np.integer]) -> Column:
    return np.array([*layer.names, ""], object)[index]


def _with_grids_figures(
    areas: PackLayer, polygons: Zones, grid: PopulationGrid, notes: list[str], progress: Progress
) -> tuple[PackLayer, dict[str, float]]:
    """The areas with the figures that they lack, and those of all together if the grid and the areas agree."""
    each, whole = grid.people_in_all(polygons, progress)
    if not whole.covered[0]:
        raise GridError(
            tr(
                "'{population}' has no estimate anywhere in '{layer}' (near {place}). Choose an area inside "
                "the mapped zones.",
                population=grid.name,
                layer=polygons.layer,
                place=polygons.whereabouts(),
            )
        )
    compared = {name: values for name, values in each.fields().items() if name == "pop_est" or name.startswith("est_")}
    differs = np.any(
        [np.abs(areas.numbers(name) - by_grid) > DIFFERENT * by_grid + 1 for name, by_grid in compared.items()], axis=0
    )
    if differs.any():
        notes.append(
            tr(
                "The pages give the areas' own figures, but the population grid has others for {names}. If you have "
                "redrawn them, or changed the estimate or its groups, make the areas again.",
                names=polygons.listed(differs),
            )
        )
        return areas, {}
    figures = {name: np.where(each.covered > 0, values, np.nan) for name, values in each.fields().items()}
    together = {name: values[0] for name, values in whole.fields().items() if not np.isnan(values[0])}
    return areas.with_columns({**figures, "coverage": each.covered}), {**together, "coverage": whole.covered[0]}


def _totals(areas: PackLayer, together: Mapping[str, float]) -> dict[str, float]:
    """Intervals do not add up, so the total has one only if the grid gave it, among the figures of all `together`."""
    summed = [name for name in areas.columns if name in SUMMED or name.startswith("est_")]
    known = {name: values for name in summed if not np.isnan(values := areas.numbers(name)).all()}
    return {**{name: float(np.nansum(values)) for name, values in known.items()}, **together}


def _overview(areas: PackLayer, totals: Mapping[str, float], title: str, paper: Paper) -> Page:
    shapes = list(filter(None, areas.shapes))
    rows = figure_rows(totals, last=[(tr("Areas"), number(len(shapes)))])
    view = View.around(shapes, paper, CLOSE_SCALES)
    return Page(1, title or tr("Overview"), tr("Overview") if title else "", view, rows)


def _on_pages(layer: PackLayer, pages: Iterable[Page]) -> PackLayer:
    views = np.array([page.view for page in pages])
    ground = ogr.CreateGeometryFromWkb(View(*views[:, :2].min(axis=0), *views[:, 2:].max(axis=0)).wkb())
    return layer.only(index for index, shape in enumerate(layer.shapes) if shape and shape.Intersects(ground))


def _buildings(plan: Plan, batches: Iterable[Mapped], grid: PopulationGrid | None) -> Buildings | None:
    areas = plan.layers[Kind.AREAS]
    views = [page.view.wkb() for page in plan.pages[1:]]
    outlines = outlines_on(Zones(plan.title, plan.crs, views, [""] * len(views)), batches)
    if outlines is None:
        plan.notes.append(tr("None of the buildings lies on the pages."))
        return None
    longitude, latitude = outlines.middles()
    area = _index_at(areas, longitude, latitude)
    roof_m2 = outlines.roof_m2(plan.crs)
    settings = grid.record.get("settings", {}) if grid else {}
    smallest_m2 = settings.get("smallest_dwelling_m2", Settings().smallest_dwelling_m2)
    homes = outlines.floors_of_homes * (roof_m2 / outlines.buildings >= smallest_m2)
    if grid:
        people = people_by_grid(outlines, homes, grid)
    else:
        placed = areas.numbers("pop_est") - np.nan_to_num(areas.numbers("pop_evenly"))
        people = people_by_area(homes * roof_m2, area, placed)
    zone = _zone_names(plan.layers.get(Kind.ZONES), grid, longitude, latitude)
    if "zone" in areas.columns:
        zone_of_area = np.array([*map(clean_text, areas.columns["zone"]), ""], object)[area]
        zone = np.where(zone == "", zone_of_area, zone)
    columns = {
        "pop_est": people,
        "zone": zone,
        "area": _names_at(areas, area),
        "area_m2": roof_m2,
        "buildings": outlines.buildings,
    }
    x, y = reproject(longitude, latitude, WGS84, plan.crs)
    return Buildings(outlines, columns, x, y, area)


def make_plan(
    given: Mapping[Kind, GivenLayer],
    *,
    title: str = "",
    paper: Paper = Paper.A4,
    grid: PopulationGrid | None = None,
    buildings: Iterable[Mapped] | None = None,
    progress: Progress = silent,
) -> Plan:
    """`given` must have the areas, which may be any polygons. The `grid` gives them the figures that they lack."""
    source = given[Kind.AREAS]
    names = [clean_text(name) or tr("Area {number}", number=code) for name, code in zip(source.names, source.codes)]
    polygons = Zones(source.title, source.crs, source.shapes, names)
    crs = _pack_crs(polygons)
    layers = {kind: brought_to(crs, kind, layer, drop_far=kind in BACKGROUND) for kind, layer in given.items()}
    areas = replace(layers[Kind.AREAS], names=names)
    title = clean_text(title)

    notes: list[str] = []
    together: dict[str, float] = {}
    if grid:
        areas, together = _with_grids_figures(areas, polygons, grid, notes, stage(progress, 0, 0.5))
    if shapeless := [name for name, shape in zip(names, areas.shapes) if not shape]:
        notes.append(tr("{names} have no shape, and so no page.", names=listing(shapeless)))
    drawn = [index for index, shape in enumerate(areas.shapes) if shape]
    page_numbers = np.full(len(names), np.nan)
    page_numbers[drawn] = np.arange(len(drawn)) + FIRST_AREA_PAGE
    areas = areas.with_columns({"km2": polygons.area_m2 / 1e6})
    totals = _totals(areas, together)
    pages = [_overview(areas, totals, title, paper)]
    pages += [area_page(areas, index, int(page_numbers[index]), title, paper) for index in drawn]

    layers.update({kind: _on_pages(layers[kind], pages) for kind in BACKGROUND if kind in layers})
    layers[Kind.AREAS] = replace(areas, pages=page_numbers)
    layers = {kind: layer for kind, layer in layers.items() if layer.shapes}
    plan = Plan(title=title, crs=crs, paper=paper, layers=layers, pages=pages, totals=totals, notes=notes)
    if buildings is not None:
        plan.buildings = _buildings(plan, buildings, grid)
    if plan.buildings:
        plan.pages[1:] = map(plan.buildings.with_close_up, pages[1:], drawn)
    return plan
