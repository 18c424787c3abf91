"""Score and time settlements and work areas, on Lampung and Boston and on made-up districts of two sizes."""

import argparse
import multiprocessing
import resource
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np
from osgeo import ogr
from scipy import spatial

from hearth.plugin.engine import Request, estimate_population
from hearth.plugin.engine.geometry.cell_shapes import owners_of_cells
from hearth.plugin.engine.geometry.geodesy import WGS84
from hearth.plugin.engine.geometry.zones import Zones
from hearth.plugin.engine.grids.query import PopulationGrid
from hearth.plugin.engine.layers import open_layer
from hearth.plugin.engine.planning.cells import settled_cells
from hearth.plugin.engine.planning.defaults import WALK_M
from hearth.plugin.engine.planning.ground_scale import GroundScale
from hearth.plugin.engine.planning.work_areas.areas import divide_into_areas
from hearth.plugin.engine.planning.work_areas.limits import Limits
from hearth.plugin.engine.runtime.gdal_scope import gdal_scope
from hearth.scripts.headless import headless_qgis, run
from hearth.test.benchmarks.population import census_layer
from hearth.test.builders import DATA
from hearth.test.countries import grid_of

TARGETS = (500, 2000, 5000)
URBAN_DENSITY = 300  # people a km², as in the degree of urbanisation
ZONE_CELLS = 400  # the side of a made-up zone, which has 40,000 people


def real_grid(folder, place):
    """The population grid, made unless the folder has it, and the zones to keep within."""
    grid = folder / place / "population.tif"
    counted, within = ("tracts", "districts") if place == "boston" else ("coarse", "coarse")
    if not grid.exists():
        buildings = str(folder / f"{place}.tif")
        if place == "boston":
            run("detect", {"IMAGERY": [str(DATA / "boston/image.tif")], "QUALITY": 1, "BUILDINGS": buildings})
        else:
            source = {"SETTLEMENT": str(DATA / "lampung/building_count.tif"), "UNITS": 5}
            run("gridsettlement", {**source, "AREA": census_layer(place, counted), "BUILDINGS": buildings})
        request = Request(buildings=buildings, zones=census_layer(place, counted), population_field="population")
        estimate_population(request, grid.parent)
    return PopulationGrid(grid), open_layer(census_layer(place, within)).zones


def people_around(grid, zones, areas):
    """For each area: the people of its zone within half the longest walk of its people's middle."""
    cells = settled_cells(grid)
    metres = GroundScale(grid).metres(cells.middles())
    zone = owners_of_cells(zones.rings(grid.cell_frame), cells.x, cells.y)
    middles = GroundScale(grid).metres(
        np.column_stack(grid.cell_frame.pixels(areas.fields["lon"], areas.fields["lat"]))
    )
    tree = spatial.cKDTree(metres, balanced_tree=False)
    nearby = (np.array(tree.query_ball_point(middle, WALK_M / 2), int) for middle in middles)
    return np.array([cells.people[near[zone[near] == own]].sum() for near, own in zip(nearby, areas.zone)])


def score(place, grid, zones):
    for target in TARGETS:
        areas = divide_into_areas(grid, Limits(target), zones=zones)
        around = people_around(grid, zones, areas)
        kinds = {
            "dense": around >= 2 * target,
            f"{URBAN_DENSITY} a km²": around >= URBAN_DENSITY * np.pi * (WALK_M / 2000) ** 2,
            "all": around >= 0,
        }
        shares = [f"{name} {areas.on_target[chosen].mean():.1%} of {chosen.sum()}" for name, chosen in kinds.items()]
        pieces = sum(ogr.CreateGeometryFromWkb(shape).GetGeometryCount() > 1 for shape in areas.shapes)
        asked = grid.people_in(Zones(place, WGS84, areas.shapes, areas.fields["id"]))
        lost = abs(asked.people.sum() / grid.zones.people.sum() - 1)
        print(f"{place}, target {target}, within 20%: {', '.join(shares)}; in pieces {pieces}; sum off by {lost:.0e}")


def made_up_district(folder, zones_a_side):
    """Zones that each have a town, forty villages and some lone homes."""
    random = np.random.RandomState(0)
    side = zones_a_side * ZONE_CELLS
    people = np.zeros((side, side), np.float32)
    corners = [(x, y) for y in range(0, side, ZONE_CELLS) for x in range(0, side, ZONE_CELLS)]
    for corner in corners:
        for homes, spread in [(2700, 16), *zip([125] * 40, random.uniform(2, 6, 40)), *[(3, 1)] * 100]:
            middle = corner + random.uniform(0, ZONE_CELLS, 2)
            x, y = random.normal(middle, spread, (homes, 2)).astype(int).clip(0, side - 1).T
            np.add.at(people, (y, x), 5)
    squares = [
        [(x + right * ZONE_CELLS, y + down * ZONE_CELLS) for right, down in ((0, 0), (1, 0), (1, 1), (0, 1))]
        for x, y in corners
    ]
    grid_of(folder, people, squares, [40_000] * len(squares))
    return folder / "people.tif"


def scattered_district(folder):
    """The slowest kind: a million people in lone homesteads, over 15,000 km²."""
    people = np.zeros((4000, 4000), np.float32)
    people[tuple(np.random.RandomState(0).randint(0, 4000, (2, 125_000)))] = 8
    grid_of(folder, people, counts=[1e6])
    return folder / "people.tif"


def timed(algorithm, values):
    """Through Processing, with the layer written."""
    with headless_qgis():
        start, cpu_start = time.perf_counter(), time.process_time()
        results = run(algorithm, values)
        seconds = f"{time.perf_counter() - start:.1f} s ({time.process_time() - cpu_start:.1f} of CPU)"
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    return f"{results['COUNT']:,} for {results['TOTAL']:,.0f} people, {seconds}, {megabytes:.0f} MB with QGIS"


def in_new_process(work, *arguments):
    """So that each peak of memory is its own."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(gdal_scoped, work, *arguments).result()


def gdal_scoped(work, *arguments):
    with gdal_scope():
        return work(*arguments)


def speed(title, folder, population, targets):
    print(title)
    grid = {"POPULATION": str(population)}
    layer = str(folder / "plan.gpkg")
    print("settlements:", in_new_process(timed, "settlements", {**grid, "SETTLEMENTS": layer}), flush=True)
    for target in targets:
        figures = in_new_process(timed, "workareas", {**grid, "TARGET": target, "AREAS": layer})
        print(f"work areas of {target}: {figures}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["speed", "sizes"])
    parser.add_argument("--grids", type=Path, help="a folder that keeps the real grids from one run to the next")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        if arguments.what == "speed":
            folder = Path(scratch)
            speed("A town and villages", folder, in_new_process(made_up_district, folder / "one", 5), TARGETS)
            speed("Lone homesteads", folder, in_new_process(scattered_district, folder / "lone"), [2000])
            speed("Ten times the first", folder, in_new_process(made_up_district, folder / "ten", 16), [2000])
            return
        with headless_qgis(), gdal_scope():
            for place in ("boston", "lampung"):
                score(place, *real_grid(arguments.grids or Path(scratch), place))


if __name__ == "__main__":
    main()
