"""Urban clusters by the degree-of-urbanisation rule."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from osgeo import ogr, osr
from scipy import ndimage

from ..geometry.geodesy import WGS84, reference_system
from ..geometry.polygonise import outlines
from ..geometry.zones import Zones
from ..grids.query import PopulationGrid
from ..runtime.errors import GridError
from ..runtime.language import tr
from ..runtime.progress import Progress, silent
from .equal_area import EqualAreaGrid
from .people_points import people_points

CELL_M = 1000  # fixed by the degree of urbanisation
TOLERANCE = 1 - 1e-7  # a sum of float32 cells that should equal a threshold may fall just short of it


@dataclass(frozen=True)
class Clusters:
    """People and urban clusters on cells of 1 km²."""

    cells: EqualAreaGrid  # of 1 km²
    people: NDArray[np.float64]
    number: NDArray[np.intp]  # of each cell's cluster, from 1 for the largest; 0 is rural

    @property
    def urban_percent(self) -> float:
        """The share of all the people who live in a cluster."""
        return float(100 * self.people[self.number > 0].sum() / self.people.sum())

    def polygons(self) -> Iterator[tuple[bytes, int, float, float]]:
        """Each cluster in EPSG:4326, with its number, people and km²."""
        shapes = {number: ogr.Geometry(ogr.wkbMultiPolygon) for number in range(1, int(self.number.max()) + 1)}
        for number, outline in outlines(self.number, self.cells.box, self.cells.frame):
            shapes[number].AddGeometry(outline)
        people = np.bincount(self.number.ravel(), self.people.ravel())
        to_degrees = osr.CoordinateTransformation(reference_system(self.cells.frame.crs), reference_system(WGS84))
        for number, shape in shapes.items():
            km2 = shape.GetArea() / 1e6
            shape.Segmentize(CELL_M)
            shape.Transform(to_degrees)
            yield bytes(shape.ExportToWkb()), number, float(people[number]), km2

    def mostly_urban(self, zones: Zones) -> NDArray[np.float64]:
        """1 for a zone with most of its people in clusters, else 0."""
        box = self.cells.box
        urban_people = np.zeros(len(zones))
        rural_people = np.zeros(len(zones))
        for pieces in zones.fractions(self.cells.frame).tiles(box):
            window = pieces.box.within(box)
            people = pieces.of(self.people[window]) * pieces.share
            urban = pieces.of(self.number[window]) > 0
            urban_people += np.bincount(pieces.owner, people * urban, len(zones))
            rural_people += np.bincount(pieces.owner, people * ~urban, len(zones))
        return (urban_people > rural_people).astype(float)


def label_clusters(people: NDArray[np.float64], least_density: float, least_people: float) -> NDArray[np.intp]:
    """Each 1 km cell's cluster, from 1 for the most populous, or 0. Cells that touch at a corner are joined."""
    labels, _ = ndimage.label(people >= least_density * TOLERANCE, structure=np.ones((3, 3)))
    totals = np.bincount(labels.ravel(), people.ravel())
    totals[0] = -1  # the background is no cluster, however many live in it
    largest_first = np.argsort(-totals, kind="stable")
    rank = np.argsort(largest_first) + 1
    numbers = np.where(totals >= least_people * TOLERANCE, rank, 0)
    return numbers[labels]


def find_clusters(
    grid: PopulationGrid, least_density: float = 300, least_people: float = 5000, progress: Progress = silent
) -> Clusters:
    """Sum a grid into 1 km cells and find its clusters. The defaults are the degree of urbanisation's."""
    cells = EqualAreaGrid.around(grid, CELL_M)
    people = np.zeros(cells.box.shape)
    for x, y, weights in people_points(grid, cells.frame, progress):
        rows = (y - cells.box.top).astype(int)
        columns = (x - cells.box.left).astype(int)
        np.add.at(people, (rows, columns), weights)
    if not people.any():
        raise GridError(tr("'{grid}' holds nobody. Choose a grid of people per pixel.", grid=grid.name))
    return Clusters(cells, people, label_clusters(people, least_density, least_people))
