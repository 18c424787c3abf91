"""Urban clusters by the degree-of-urbanisation rule."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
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


@dataclass(frozen=True)
class Clusters:
    cells: EqualAreaGrid  # of 1 km²
    people: np.ndarray
    number: np.ndarray  # of each cell's cluster, from 1 for the largest; 0 is rural

    @property
    def urban_percent(self) -> float:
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
            shape.Segmentize(1000)
            shape.Transform(to_degrees)
            yield bytes(shape.ExportToWkb()), number, float(people[number]), km2

    def mostly_urban(self, zones: Zones) -> np.ndarray:
        """1 for a zone with most of its people in clusters, else 0."""
        box, sums = self.cells.box, np.zeros((2, len(zones)))
        for pieces in zones.fractions(self.cells.frame).tiles(box):
            part = pieces.box
            people = pieces.of(self.people[part.within(box)]) * pieces.share
            urban = pieces.of(self.number[part.within(box)]) > 0
            sums += [np.bincount(pieces.owner, people * chosen, len(zones)) for chosen in (urban, ~urban)]
        return (sums[0] > sums[1]).astype(float)


def label_clusters(people: np.ndarray, least_density: float, least_people: float) -> np.ndarray:
    labels, _ = ndimage.label(people >= least_density * (1 - 1e-7), np.ones((3, 3)))
    totals = np.bincount(labels.ravel(), people.ravel())
    totals[0] = -1
    rank = np.argsort(np.argsort(-totals, kind="stable")) + 1
    return np.where(totals >= least_people * (1 - 1e-7), rank, 0)[labels]


def find_clusters(
    grid: PopulationGrid, least_density: float = 300, least_people: float = 5000, progress: Progress = silent
) -> Clusters:
    cells = EqualAreaGrid.around(grid, 1000)
    people = np.zeros(cells.box.shape)
    for x, y, weights in people_points(grid, cells.frame, progress):
        np.add.at(people, ((y - cells.box.top).astype(int), (x - cells.box.left).astype(int)), weights)
    if not people.any():
        raise GridError(tr("'{grid}' holds nobody. Choose a grid of people per pixel.", grid=grid.name))
    return Clusters(cells, people, label_clusters(people, least_density, least_people))
