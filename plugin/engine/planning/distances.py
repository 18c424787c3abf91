"""How far people live from the nearest town, clinic or mast, in a straight line."""

from __future__ import annotations

import math
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy import spatial

from ..geometry.geodesy import ECCENTRICITY_SQUARED, EQUATOR_RADIUS_M, cell_frame
from ..grids.query import PopulationGrid
from ..runtime.errors import GridError
from ..runtime.language import tr
from ..runtime.progress import Progress, silent, stage
from .equal_area import EqualAreaGrid
from .people_points import people_points
from .travel import Pairs, Positions
from .urban import Clusters

MEAN_RADIUS_M = 6_371_000  # of the Earth
STEP_M = 10  # distances are reported in km to two decimals
FINEST_CELL_M = 30  # about one arc-second, the population grid's own cell
# Chosen to bound the memory that a distance layer takes. Neither changes the curve.
LAYER_CELLS = 1e6
CELLS_A_QUERY = 200_000
ORIGINS_A_QUERY = 256


class Curve:
    """People by distance, rounded up to STEP_M."""

    def __init__(self) -> None:
        self._people = np.zeros(1)

    def add(self, metres: NDArray[np.floating], people: NDArray[np.floating]) -> None:
        """Count in more people, each lot at its own distance."""
        steps = np.ceil(metres / STEP_M - 1e-4).astype(int)  # float32 noise must not round a whole step up
        added = np.bincount(steps, people, minlength=len(self._people)).astype(float)
        added[: len(self._people)] += self._people
        self._people = added

    @property
    def total(self) -> float:
        """All the people added so far."""
        return float(self._people.sum())

    def km_holding(self, percent: float) -> float:
        """The least distance within which this share of the people live."""
        wanted = self.total * (percent / 100 - 1e-9)  # the running sum may end a rounding error short
        steps = int(np.searchsorted(np.cumsum(self._people), wanted))
        return steps * STEP_M / 1000


def geocentric(longitude: NDArray[np.floating], latitude: NDArray[np.floating]) -> NDArray[np.floating]:
    """Earth-centred x, y and z in metres, in which the nearest point by chord is also the nearest over the ground."""
    east, north = np.radians(longitude), np.radians(latitude)
    radius = EQUATOR_RADIUS_M / np.sqrt(1 - ECCENTRICITY_SQUARED * np.sin(north) ** 2)
    ring = radius * np.cos(north)
    return np.column_stack(
        [ring * np.cos(east), ring * np.sin(east), radius * (1 - ECCENTRICITY_SQUARED) * np.sin(north)]
    )


def _over_the_ground(chord_m: NDArray[np.floating]) -> NDArray[np.floating]:
    return 2 * MEAN_RADIUS_M * np.arcsin(np.minimum(chord_m / (2 * MEAN_RADIUS_M), 1))


class Targets:
    """The places to measure to in a straight line, indexed for finding those that are near."""

    def __init__(self, longitude: NDArray[np.floating], latitude: NDArray[np.floating]) -> None:
        self._tree = spatial.cKDTree(geocentric(longitude, latitude), balanced_tree=False)

    def nearest(self, places: Positions) -> tuple[NDArray[np.intp], NDArray[np.floating]]:
        """For each place, the number of its nearest target and the metres to it."""
        chord_m, target = self._tree.query(geocentric(*places))
        return target, _over_the_ground(chord_m)

    def within(self, origins: Positions, metres: float) -> Iterator[Pairs]:
        """The targets within this distance of each origin, a batch of origins at a time."""
        chord_m = 2 * MEAN_RADIUS_M * math.sin(metres / (2 * MEAN_RADIUS_M))
        for first in range(0, origins.size, ORIGINS_A_QUERY):
            batch = spatial.cKDTree(geocentric(*origins.where(slice(first, first + ORIGINS_A_QUERY))))
            pairs = batch.sparse_distance_matrix(self._tree, chord_m, output_type="ndarray")
            yield Pairs(pairs["i"] + first, pairs["j"], _over_the_ground(pairs["v"]))

    def metres_over(self, cells: EqualAreaGrid, progress: Progress) -> NDArray[np.float32]:
        """The distance from the middle of each cell to its nearest target."""
        metres = np.empty(cells.box.shape, np.float32)
        for index in np.array_split(np.arange(metres.size), metres.size // CELLS_A_QUERY + 1):
            progress(index[0] / metres.size)
            rows, columns = np.divmod(index, cells.box.width)
            _, metres.flat[index] = self.nearest(Positions(*cells.degrees_of(rows, columns)))
        return metres


class StraightLine:
    """The measure of `Travel` that minds nothing on the ground."""

    def from_facilities(self, facilities: Positions) -> Targets:
        """Prepare to find the nearest of these."""
        return Targets(*facilities)

    def to_places(self, places: Positions) -> Targets:
        """Prepare to find which of these are near."""
        return Targets(*places)

    def coarsened(self, step_m: float) -> StraightLine:
        """Itself, since there is nothing to save."""
        return self


def distance_to_clusters(clusters: Clusters, layer: Path, progress: Progress = silent) -> Curve:
    """Write a layer of distances to the nearest urban cluster, and return people by distance.

    Distances are between the middles of 1 km cells, as in the HRSL paper.
    """
    rows, columns = np.nonzero(clusters.number)
    urban_cells = Targets(*clusters.cells.degrees_of(rows, columns))
    metres = urban_cells.metres_over(clusters.cells, progress)
    clusters.cells.save(layer, {"distance_km": metres / 1000, "people": clusters.people})
    curve = Curve()
    curve.add(metres.ravel(), clusters.people.ravel())
    return curve


def distance_to_points(grid: PopulationGrid, targets: Targets, layer: Path, progress: Progress = silent) -> Curve:
    """Write a layer of distances to the nearest target, and return people by distance.

    The curve is from the grid's own cells; the layer may be coarser.
    """
    frame = cell_frame(grid.frame.longitude)
    curve = Curve()
    for x, y, people in people_points(grid, frame, stage(progress, 0, 0.8)):
        _, metres = targets.nearest(Positions(*frame.degrees(x, y)))
        curve.add(metres, people)
    if not curve.total:
        raise GridError(tr("'{grid}' holds nobody. Choose a grid of people per pixel.", grid=grid.name))
    width_m, height_m = grid.frame.pixel_size_m(grid.pixels.width / 2, grid.pixels.height / 2)
    area_m2 = grid.pixels.width * width_m * grid.pixels.height * height_m
    cell_m = max(FINEST_CELL_M, math.ceil(math.sqrt(area_m2 / LAYER_CELLS)))
    cells = EqualAreaGrid.around(grid, cell_m)
    metres = targets.metres_over(cells, stage(progress, 0.8, 1))
    cells.save(layer, {"distance_km": metres / 1000})
    return curve
