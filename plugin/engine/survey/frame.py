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
from ..runtime.arithmetic import ratio
from ..runtime.errors import ZoneError
from ..runtime.language import tr
from ..runtime.progress import Progress, silent
from . import defaults
from .curve import hilbert_order
from .strata import BLANK, kind_of

WIDEST_CELLS = 16  # about 500 m, which a team can search on foot
AROUND_CELLS = 5  # the side of the square that a building's surroundings are judged on
ROOF_M2_A_VISIT = 200  # a larger roof may hold several households, and so takes longer
SMALLEST_PLOT_M2 = 5  # less is a sliver of a boundary, with no room for a home
LEAST_SIZE = 2  # people added to each plot, so that a corner of a roof cannot get a huge weight
NEAR_HOMES = 10  # a judgement: how many times likelier a missed home is among found ones than far from any
LARGEST_AREA_KM2 = 250_000  # a million plots, however empty the land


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


def _blocks(shape: tuple[int, int]) -> NDArray[np.int64]:
    """The widest plots of a tile, as four rows: left, top, right and bottom."""
    top, left = np.mgrid[: shape[0] : WIDEST_CELLS, : shape[1] : WIDEST_CELLS].reshape(2, -1)
    return np.array([left, top, (left + WIDEST_CELLS).clip(max=shape[1]), (top + WIDEST_CELLS).clip(max=shape[0])])


def _halved(boxes: NDArray[np.int64]) -> NDArray[np.int64]:
    """Each box cut across its longer side."""
    left, top, right, bottom = boxes
    is_wide = right - left >= bottom - top
    column = (left + right) // 2
    row = (top + bottom) // 2
    first = [left, top, np.where(is_wide, column, right), np.where(is_wide, bottom, row)]
    second = [np.where(is_wide, column, left), np.where(is_wide, top, row), right, bottom]
    return np.hstack([first, second])


def _cut(visits: NDArray[np.floating], most: float) -> NDArray[np.int64]:
    """Boxes that fill a tile, each halved until it takes no more than `most` visits or is one cell."""
    summed = np.pad(visits.cumsum(0).cumsum(1), ((1, 0), (1, 0)))
    boxes = _blocks((visits.shape[0], visits.shape[1]))
    finished = []
    while boxes.size:
        left, top, right, bottom = boxes
        load = summed[bottom, right] - summed[top, right] - summed[bottom, left] + summed[top, left]
        is_too_large = (load > most + 1e-3) & ((right - left) * (bottom - top) > 1)
        finished.append(boxes[:, ~is_too_large])
        boxes = _halved(boxes[:, is_too_large])
    return np.hstack(finished)


def _plot_of_cells(boxes: NDArray[np.int64], shape: tuple[int, ...]) -> NDArray[np.int64]:
    """The position of the box that each cell is in, for boxes that fill a tile."""
    left, top, right, bottom = boxes
    steps = np.zeros((shape[0] + 1, shape[1] + 1), np.int64)
    for row, column, sign in ((top, left, 1), (top, right, -1), (bottom, left, -1), (bottom, right, 1)):
        np.add.at(steps, (row, column), sign * np.arange(len(left)))
    return steps.cumsum(0).cumsum(1)[:-1, :-1]


def _plots_of_tile(ground: Ground, most_buildings: float) -> dict[str, np.ndarray]:
    """The frame's arrays for one tile."""
    cells = _cell_sums(ground)
    boxes = _cut(np.maximum(cells.buildings, cells.built_m2 / ROOF_M2_A_VISIT), most_buildings)
    plot = _plot_of_cells(boxes, cells.size.shape).ravel()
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


def cut_into_plots(
    site: Site, zones: Zones, most_buildings: float = defaults.BUILDINGS_A_PLOT, progress: Progress = silent
) -> SamplingFrame:
    """Plots that do not overlap, and together hold all the land of the zones that was seen and could have homes."""
    tiles = []
    unseen_m2 = 0.0
    seen_m2 = 0.0
    for ground in site.lay_over(zones, 0, progress, np.zeros(len(zones), bool)):
        unseen_m2 += ground.habitable_m2[ground.seen == 0].sum()
        if ground.seen.any():
            tiles.append(_plots_of_tile(ground, most_buildings))
            seen_m2 += tiles[-1]["area_m2"].sum()
    if not seen_m2:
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
    return SamplingFrame(site, zones, unseen_m2, **{name: values[order] for name, values in plots.items()})
