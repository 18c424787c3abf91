"""How far people live from the nearest town, clinic or mast, in a straight line."""

from __future__ import annotations

import math
from pathlib import Path

import numpy as np
from scipy import spatial

from ..geometry.geodesy import ECCENTRICITY_SQUARED, EQUATOR_RADIUS_M, cell_frame
from ..grids.query import PopulationGrid
from ..runtime.errors import GridError
from ..runtime.language import tr
from ..runtime.progress import Progress, silent, stage
from .equal_area import EqualAreaGrid
from .people_points import people_points
from .urban import Clusters

MEAN_RADIUS_M = 6_371_000
STEP_M = 10
LAYER_CELLS = 1e6


class Curve:
    """People by distance, rounded up to STEP_M."""

    def __init__(self) -> None:
        self._people = np.zeros(1)

    def add(self, metres: np.ndarray, people: np.ndarray) -> None:
        added = np.bincount(np.ceil(metres / STEP_M - 1e-4).astype(int), people, len(self._people)).astype(float)
        added[: len(self._people)] += self._people
        self._people = added

    @property
    def total(self) -> float:
        return float(self._people.sum())

    def km_holding(self, percent: float) -> float:
        return int(np.searchsorted(np.cumsum(self._people), self.total * (percent / 100 - 1e-9))) * STEP_M / 1000


def _in_space(longitude: np.ndarray, latitude: np.ndarray) -> np.ndarray:
    east, north = np.radians(longitude), np.radians(latitude)
    radius = EQUATOR_RADIUS_M / np.sqrt(1 - ECCENTRICITY_SQUARED * np.sin(north) ** 2)
    ring = radius * np.cos(north)
    return np.column_stack(
        [ring * np.cos(east), ring * np.sin(east), radius * (1 - ECCENTRICITY_SQUARED) * np.sin(north)]
    )


class Targets:
    def __init__(self, longitude: np.ndarray, latitude: np.ndarray) -> None:
        self._tree = spatial.cKDTree(_in_space(longitude, latitude))

    def metres_from(self, longitude: np.ndarray, latitude: np.ndarray) -> np.ndarray:
        chord = self._tree.query(_in_space(longitude, latitude))[0]
        return 2 * MEAN_RADIUS_M * np.arcsin(np.minimum(chord / (2 * MEAN_RADIUS_M), 1))

    def metres_over(self, cells: EqualAreaGrid, progress: Progress) -> np.ndarray:
        metres = np.empty(cells.box.shape, np.float32)
        for index in np.array_split(np.arange(metres.size), metres.size // 200_000 + 1):
            progress(index[0] / metres.size)
            metres.flat[index] = self.metres_from(*cells.degrees_of(*np.divmod(index, cells.box.width)))
        return metres


def distance_to_clusters(clusters: Clusters, layer: Path, progress: Progress = silent) -> Curve:
    """Between the middles of 1 km cells, as in the HRSL paper."""
    metres = Targets(*clusters.cells.degrees_of(*np.nonzero(clusters.number))).metres_over(clusters.cells, progress)
    clusters.cells.save(layer, {"distance_km": metres / 1000, "people": clusters.people})
    curve = Curve()
    curve.add(metres.ravel(), clusters.people.ravel())
    return curve


def distance_to_points(grid: PopulationGrid, targets: Targets, layer: Path, progress: Progress = silent) -> Curve:
    """The curve is from the grid's own cells; the layer may be coarser."""
    frame, curve = cell_frame(grid.frame.longitude), Curve()
    for x, y, people in people_points(grid, frame, stage(progress, 0, 0.8)):
        curve.add(targets.metres_from(*frame.degrees(x, y)), people)
    if not curve.total:
        raise GridError(tr("'{grid}' holds nobody. Choose a grid of people per pixel.", grid=grid.name))
    width_m, height_m = grid.frame.pixel_size_m(grid.pixels.width / 2, grid.pixels.height / 2)
    area_m2 = grid.pixels.width * width_m * grid.pixels.height * height_m
    cells = EqualAreaGrid.around(grid, max(30, math.ceil(math.sqrt(area_m2 / LAYER_CELLS))))
    cells.save(layer, {"distance_km": targets.metres_over(cells, stage(progress, 0.8, 1)) / 1000})
    return curve
