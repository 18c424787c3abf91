"""The sampling frame: all the seen land of the zones, cut into plots that a team can count in a few hours."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from ..geometry.box import Box
from ..geometry.geodesy import cell_area_m2
from ..geometry.zones import Zones
from ..population.ground import Ground, Site
from ..population.missed import Resolution, resolution_of
from ..runtime.arithmetic import ratio
from ..runtime.errors import ZoneError
from ..runtime.language import tr
from ..runtime.progress import Progress, silent
from . import defaults
from .curve import hilbert_order
from .cutting import WIDEST_CELLS, box_of_cells, cut
from .strata import BLANK, kind_of

AROUND_CELLS = 5  # the side of the square that a building's surroundings are judged on
ROOF_M2_A_VISIT = 200  # a larger roof may hold several households, and so takes longer
SMALLEST_PLOT_M2 = 5  # less is a sliver of a boundary, with no room for a home
LEAST_SIZE = 2  # people added to each plot, so that a corner of a roof cannot get a huge weight
NEAR_HOMES = 10  # a judgement: how many times likelier a missed home is among found ones than far from any
LARGEST_AREA_KM2 = 250_000  # a million plots, however empty the land


class BlankLand(NamedTuple):
    """What a design allows for land where no building was found."""

    share_of_plots: float
    share_of_people: float  # against those in the buildings that were found; only the forecast of precision uses it


# Judgements, by how well the source shows a lone home.
BLANK_LAND = {
    Resolution.ROOFS: BlankLand(0.05, 0.01),
    Resolution.BUILT_LAND: BlankLand(0.125, 0.05),
    Resolution.SENTINEL2: BlankLand(0.2, 0.15),
}


class _Sums(NamedTuple):
    """Amounts by cell of a tile, or by plot."""

    area_m2: NDArray[np.floating]
    buildings: NDArray[np.floating]
    built_m2: NDArray[np.floating]
    size: NDArray[np.floating]
    buildings_around: NDArray[np.floating]  # times the built m², so that it adds up


@dataclass(frozen=True)
class SamplingFrame:
    """Every plot that could be drawn, in order along a Hilbert curve. A plot is a box of cells, cut to the zones."""

    site: Site
    zones: Zones
    blank_land: BlankLand
    unseen_m2: float  # of the zones, and in no plot
    left: NDArray[np.int64]
    top: NDArray[np.int64]
    right: NDArray[np.int64]
    bottom: NDArray[np.int64]
    area_m2: NDArray[np.floating]
    buildings: NDArray[np.floating]
    built_m2: NDArray[np.floating]
    size: NDArray[np.floating]  # what its chance of being drawn follows
    kind: NDArray[np.int64]  # its position in KINDS

    def __len__(self) -> int:
        return len(self.kind)

    def box(self, plot: int) -> Box:
        """The cells of one plot."""
        return Box(*(int(side[plot]) for side in (self.left, self.top, self.right, self.bottom)))


def visits_to(buildings: NDArray[np.floating], built_m2: NDArray[np.floating]) -> NDArray[np.floating]:
    """The work of counting these buildings, in visits to an ordinary house."""
    return np.maximum(buildings, built_m2 / ROOF_M2_A_VISIT)


def _cell_sums(ground: Ground) -> _Sums:
    pieces = ground.pieces
    buildings = pieces.by_cell(ground.homes.dwellings)
    built_m2 = pieces.by_cell(ground.homes.built_m2)
    return _Sums(
        area_m2=pieces.by_cell(ground.habitable_m2 * (ground.seen > 0)),
        buildings=buildings,
        built_m2=built_m2,
        size=pieces.by_cell(ground.homes.expected),
        buildings_around=built_m2 * ndimage.uniform_filter(buildings, AROUND_CELLS),
    )


def _plots_of_tile(ground: Ground, most_buildings: float) -> dict[str, np.ndarray]:
    """The frame's arrays for one tile."""
    cells = _cell_sums(ground)
    boxes = cut(visits_to(cells.buildings, cells.built_m2), most_buildings)
    plot = box_of_cells(boxes, cells.size.shape).ravel()
    sums = _Sums(*(np.bincount(plot, values.ravel()).astype(float) for values in cells))
    tile = ground.pieces.box
    left, top, right, bottom = boxes + np.array([[tile.left], [tile.top], [tile.left], [tile.top]])

    # A kind goes by the land around the buildings, so that the edge of a camp is dense however much bush it takes in.
    buildings_a_cell = np.maximum(ratio(sums.buildings_around, sums.built_m2), 1e-6)
    settled_m2 = sums.buildings / buildings_a_cell * cell_area_m2(top + 0.5)
    kind = kind_of(sums.buildings, sums.built_m2, settled_m2)

    is_near_homes = ndimage.maximum_filter(cells.built_m2 > 0, 2 * WIDEST_CELLS + 1)[boxes[1], boxes[0]]
    blank_size = sums.area_m2 / 1e4 * np.where(is_near_homes, NEAR_HOMES, 1)
    plots = {
        "left": left,
        "top": top,
        "right": right,
        "bottom": bottom,
        "area_m2": sums.area_m2,
        "buildings": sums.buildings,
        "built_m2": sums.built_m2,
        "size": np.where(kind == BLANK, blank_size, sums.size + LEAST_SIZE),
        "kind": kind,
    }
    return {name: values[sums.area_m2 >= SMALLEST_PLOT_M2] for name, values in plots.items()}


def _check_size(site: Site, zones: Zones) -> None:
    zones.check_size()
    box = site.grid.box
    grid_m2 = box.width * box.height * cell_area_m2((box.top + box.bottom) / 2)
    if min(zones.area_m2.sum(), grid_m2) > LARGEST_AREA_KM2 * 1e6:
        raise ZoneError(
            tr(
                "'{layer}' covers {km2:,.0f} km², and one survey takes {most:,} km² at most. Select one region at a "
                "time.",
                layer=zones.layer,
                km2=zones.area_m2.sum() / 1e6,
                most=LARGEST_AREA_KM2,
            )
        )


def cut_into_plots(
    site: Site, zones: Zones, most_buildings: float = defaults.BUILDINGS_A_PLOT, progress: Progress = silent
) -> SamplingFrame:
    """Plots that do not overlap, and together hold all the land of the zones that was seen and could have homes."""
    _check_size(site, zones)

    def of_tile(ground: Ground) -> tuple[float, dict[str, np.ndarray]]:
        plots = _plots_of_tile(ground, most_buildings) if ground.seen.any() else {}
        return ground.habitable_m2[ground.seen == 0].sum(), plots

    found = list(site.by_tile(zones, 0, progress, np.zeros(len(zones), bool), of_tile, cell_by_cell=True))
    unseen_m2 = float(sum(area_m2 for area_m2, _ in found))
    tiles = [plots for _, plots in found if plots and len(plots["kind"])]
    if not tiles:
        raise ZoneError(
            tr(
                "'{grid}' (near {there}) has seen no habitable land of '{layer}' (near {here}). Choose the buildings "
                "and the boundaries of one place.",
                grid=site.grid.name,
                there=site.grid.whereabouts(),
                layer=zones.layer,
                here=zones.whereabouts(),
            )
        )
    plots = {name: np.concatenate([tile[name] for tile in tiles]) for name in tiles[0]}
    order = hilbert_order(plots["left"], plots["top"])
    blank_land = BLANK_LAND[resolution_of(site.grid)]
    return SamplingFrame(site, zones, blank_land, unseen_m2, **{name: values[order] for name, values in plots.items()})
