"""Population grids to plan on, drawn in cells from their north-west corner."""

import numpy as np

from hearth.plugin.engine.geometry.geodesy import WGS84
from hearth.plugin.engine.geometry.zones import Zones
from hearth.plugin.engine.grids.query import PopulationGrid
from hearth.test.builders import CELL, census_of, run_estimate, write_raster

CORNERS = {"equator": (30, 0), "60°": (-70, 60), "date line": (179.975, -17)}


def ring_at(corner, points):
    """As a file would hold it, with longitudes past the date line negative."""
    west, north = corner
    degrees = [((west + x * CELL + 180) % 360 - 180, north - y * CELL) for x, y in points]
    return "(" + ", ".join(f"{float(x)!r} {float(y)!r}" for x, y in degrees) + ")"


def polygon_at(corner, points):
    return f"POLYGON ({ring_at(corner, [*points, points[0]])})"


def grid_of(folder, people, zones=None, counts=None, corner=(30, 0), seen=1, **settings):
    """A grid of Hearth's with people in these proportions, and its census. By default one zone counts them all."""
    height, width = people.shape
    zones = zones or [[(0, 0), (width, 0), (width, height), (0, height)]]
    census = census_of([polygon_at(corner, zone) for zone in zones], counts or [people.sum()])
    bands = {"built_m2": people * 10 * seen, "buildings": people / 5 * seen, "seen": np.ones(people.shape) * seen}
    transform = (corner[0], CELL, 0, corner[1], 0, -CELL)
    folder.mkdir(exist_ok=True)
    buildings = write_raster(folder / "buildings.tif", np.float32(list(bands.values())), transform, WGS84, names=bands)
    run_estimate(buildings, census, **settings)
    return PopulationGrid(folder / "people.tif"), census.zones


def villages(shape, *boxes):
    """People by cell, from rows of left, top, right, bottom and people."""
    people = np.zeros(shape)
    for left, top, right, bottom, count in boxes:
        people[top:bottom, left:right] = count / (right - left) / (bottom - top)
    return people


def random_country(folder, seed, corner):
    """A town, villages and lone homes in three slanting zones. One has no count, and another is partly unseen."""
    random = np.random.RandomState(seed)
    people = (random.rand(200, 240) < 0.001) * 5.0
    for homes, spread in [(1200, 9), *zip(random.randint(5, 120, 14), random.uniform(1, 4, 14))]:
        y, x = random.normal(random.uniform((10, 10), (190, 190)), spread, (homes, 2)).astype(int).T
        np.add.at(people, (y.clip(0, 199), x.clip(0, 239)), 5)
    top, bottom, middle = random.uniform(60, 130, 3)
    joint = ((top + bottom) / 2, 100)
    zones = [
        [(0, 0), (top, 0), joint, (bottom, 200), (0, 200)],
        [(top, 0), (240, 0), (240, middle), joint],
        [joint, (240, middle), (240, 200), (bottom, 200)],
    ]
    return grid_of(folder, people, zones, [5000, 4000, np.nan], corner, seen=np.arange(240) < 205)


def asked_again(grid, shapes):
    """What hearth:people says of these polygons."""
    return grid.people_in(Zones("plan", WGS84, shapes, [""] * len(shapes)))
