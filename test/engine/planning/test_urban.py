import numpy as np
import pytest
from osgeo import gdal
from pytest import approx

from hearth.plugin.engine.geometry.geodesy import WGS84, reproject
from hearth.plugin.engine.grids.query import PopulationGrid
from hearth.plugin.engine.planning.distances import Curve, Targets, distance_to_clusters, distance_to_points
from hearth.plugin.engine.planning.urban import find_clusters, label_clusters
from hearth.test.builders import CELL, write_raster


def test_the_rule():
    people = np.array([[300, 0, 0, 4999], [0, 4700, 0, 0], [299, 0, 0, 9000]])
    assert label_clusters(people, 300, 5000).tolist() == [[2, 0, 0, 0], [0, 2, 0, 0], [0, 0, 0, 1]]
    assert not label_clusters(people, 300, 9001).any()


def test_the_curve():
    curve = Curve()
    curve.add(np.array([0, 7000.0]), np.array([80, 10.0]))
    curve.add(np.array([36_000.0, 14_000]), np.array([4.0, 6]))
    assert [curve.km_holding(percent) for percent in (80, 90, 95, 99)] == [0, 7, 14, 36]


def geodesic_m(longitude, latitude, to_longitude, to_latitude):
    centred = f"+proj=aeqd +lon_0={to_longitude} +lat_0={to_latitude} +datum=WGS84"
    return np.hypot(*reproject(longitude, latitude, WGS84, centred))


def holding(metres, people, percent):
    return min(m for m in metres if people[metres <= m].sum() >= people.sum() * percent / 100) / 1000


@pytest.fixture(params=[(30, 0), (30, 60), (179.9, -17)], ids=["equator", "60°", "date line"])
def country(request, tmp_path):
    """A grid, and the longitude, latitude and people of its populated cells."""
    random, (west, north) = np.random.RandomState(0), request.param
    people = np.zeros((700, 900), np.float32)
    people[random.randint(0, 700, 500), random.randint(0, 900, 500)] = random.randint(5, 40, 500)
    for row, column, each in ((100, 100, 40), (500, 700, 30), (600, 200, 4)):
        np.add.at(people, tuple(np.rint(random.normal((row, column), 20, (400, 2))).astype(int).T), each)
    rows, columns = np.nonzero(people)
    path = write_raster(tmp_path / "people.tif", [people], (west, CELL, 0, north, 0, -CELL), WGS84)
    return PopulationGrid(path), west + (columns + 0.5) * CELL, north - (rows + 0.5) * CELL, people[rows, columns]


def test_clusters_and_their_distances_against_brute_force(country, tmp_path):
    grid, longitude, latitude, people = country
    clusters = find_clusters(grid)
    cells = {}
    for x, y, count in zip(*reproject(longitude, latitude, WGS84, clusters.cells.frame.crs), people):
        cells[x // 1000, y // 1000] = cells.get((x // 1000, y // 1000), 0) + count
    dense, urban = {cell for cell, count in cells.items() if count >= 300}, []
    while dense:
        group = [dense.pop()]
        for x, y in group:
            touching = {cell for cell in dense if max(abs(cell[0] - x), abs(cell[1] - y)) == 1}
            dense -= touching
            group += touching
        if sum(cells[cell] for cell in group) >= 5000:
            urban.append(group)
    expected = sorted(((sum(cells[cell] for cell in group), len(group)) for group in urban), reverse=True)
    assert len(expected) == 2
    assert np.array([row[2:] for row in clusters.polygons()]) == approx(np.array(expected), rel=0.01)
    assert clusters.people.sum() == approx(people.sum())

    middles = np.array(reproject(*(1000 * (np.array(list(cells)).T + 0.5)), clusters.cells.frame.crs, WGS84))
    towns = [middles[:, list(cells).index(cell)] for group in urban for cell in group]
    metres, counts = np.min([geodesic_m(*middles, *town) for town in towns], axis=0), np.array(list(cells.values()))
    curve = distance_to_clusters(clusters, tmp_path / "distance.tif")
    assert [curve.km_holding(p) for p in (90, 95, 99)] == approx(
        [holding(metres, counts, p) for p in (90, 95, 99)], abs=0.02
    )


def test_distances_to_points_against_brute_force(country, tmp_path):
    grid, longitude, latitude, people = country
    clinics = np.array([longitude[::400] + 0.01, latitude[::400] - 0.02])
    metres = np.min([geodesic_m(longitude, latitude, *clinic) for clinic in clinics.T], axis=0)
    curve = distance_to_points(grid, Targets(*clinics), tmp_path / "distance.tif")
    assert [curve.km_holding(p) for p in (90, 95, 99)] == approx(
        [holding(metres, people, p) for p in (90, 95, 99)], abs=0.02
    )
    layer = gdal.Open(str(tmp_path / "distance.tif"))
    x, y = reproject(longitude, latitude, WGS84, layer.GetProjection())
    west, size, _, north, _, _ = layer.GetGeoTransform()
    assert layer.ReadAsArray()[((north - y) // size).astype(int), ((x - west) // size).astype(int)] == approx(
        metres / 1000, abs=0.03
    )


def test_coarse_pixels_keep_their_density(tmp_path):
    path = write_raster(tmp_path / "a.tif", np.full((1, 10, 10), 1440, np.float32), (500_100, 1200, 0, 9000, 0, -1200))
    clusters = find_clusters(PopulationGrid(path))
    assert clusters.people.sum() == approx(144_000)
    assert clusters.people[4:-4, 4:-4] == approx(1000, rel=0.01)
