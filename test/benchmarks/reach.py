"""New sites against an integer program, and the time and memory of catchments and sites, through Processing.

scripts/run python -m hearth.test.benchmarks.reach optimum [CASES]
scripts/run python -m hearth.test.benchmarks.reach speed [GRID] [--millions 10]

With no GRID, a synthetic district is timed. Facilities, roads and rivers are always invented.
Each step runs in a process of its own, whose peak memory includes QGIS's.
"""

import argparse
import multiprocessing
import resource
import tempfile
import time
from pathlib import Path

import numpy as np
from osgeo import ogr
from scipy import ndimage, spatial

from hearth.plugin.engine.grids.query import PopulationGrid
from hearth.plugin.engine.planning.cells import settled_cells
from hearth.plugin.engine.planning.reach import Reach
from hearth.plugin.engine.planning.sites import find_sites
from hearth.plugin.engine.runtime.gdal_scope import gdal_scope
from hearth.scripts.headless import headless_qgis, run
from hearth.test.builders import write_zones
from hearth.test.reach_cases import fewest_sites, grid_of, most_people, on_paper, villages

VERTEX_DEGREES = 0.0004  # about 45 m


def optimum(folder, cases):
    gaps, extra = [], []
    for seed in range(6000, 6000 + cases):  # none of these set the search's constants
        random = np.random.RandomState(seed)
        people, reach_m, count = villages(seed), random.uniform(300, 900), random.randint(2, 16)
        grid = grid_of(folder, people)
        reaches, weights = on_paper(people, reach_m)
        found = find_sites(grid, Reach(reach_m), count=count).curve[-1]
        gaps.append(100 * (1 - found / most_people(reaches, weights, count)))
        if seed % 4 == 0:
            found = find_sites(grid, Reach(reach_m), percent=85).positions.size
            extra.append(found - fewest_sites(reaches, weights, 0.85 * weights.sum()))
    exact = np.count_nonzero(np.array(gaps) < 1e-3)
    print(f"{cases} cases: {exact} at the optimum; short by {np.mean(gaps):.3f}% on average, {max(gaps):.2f}% at worst")
    print(f"{len(extra)} shares: the fewest sites in {extra.count(0)}, and at worst {max(extra)} more")


def district(folder, millions):
    """As dense as rural Lampung: 0.7 million settled cells for each million people, a sixth of the land."""
    side = round(2050 * millions**0.5 / 3)
    noise = ndimage.gaussian_filter(np.random.RandomState(0).normal(size=(side, side)).astype(np.float32), 4)
    people = np.kron((noise - np.quantile(noise, 5 / 6)).clip(0), np.ones((3, 3), np.float32))
    grid_of(folder, people * (millions * 1e6 / people.sum(dtype=float)))
    return folder / "people.tif"


def network(points, share, random):
    """Lines between some of the neighbours among these points."""
    ends = points[spatial.Delaunay(points).simplices[:, :2]]
    lengths = np.hypot(*(ends[:, 0] - ends[:, 1]).T)
    for start, end in ends[(random.rand(len(ends)) < share) & (lengths < 0.15)]:
        line = ogr.CreateGeometryFromWkt(f"LINESTRING ({start[0]} {start[1]}, {end[0]} {end[1]})")
        line.Segmentize(VERTEX_DEGREES)
        yield line.ExportToWkt()


def invent_layers(folder, path):
    """For each million people: 60 facilities, about 3,000 km of road and 700 km of river."""
    grid, random = PopulationGrid(path), np.random.RandomState(0)
    cells = settled_cells(grid)
    odds = cells.people.astype(float)
    millions = odds.sum() / 1e6

    def homes(count):
        chosen = random.choice(len(odds), round(count * millions), p=odds / odds.sum())
        return np.column_stack(cells.where(chosen).degrees(grid.cell_frame))

    shapes = {
        "POINTS": [f"POINT ({x} {y})" for x, y in homes(60)],
        "ROADS": list(network(homes(1400), 0.7, random)),
        "BARRIERS": list(network(homes(140), 0.5, random)),
    }
    layers = {name: write_zones(folder / f"{name}.geojson", wkts) for name, wkts in shapes.items()}
    return layers, millions


def timed(title, algorithm, values):
    with headless_qgis():
        started, cpu_started = time.perf_counter(), time.process_time()
        results = run(algorithm, values)
        seconds, cpu_seconds = time.perf_counter() - started, time.process_time() - cpu_started
    peak_mb = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    sites = f", {results['SITE_COUNT']} sites" if "SITE_COUNT" in results else ""
    print(f"  {title}: {seconds:.1f} s ({cpu_seconds:.1f} s of CPU), {peak_mb:.0f} MB{sites}", flush=True)


def apart(work, *arguments):
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        return pool.apply(work, arguments)


def prepared(folder, grid, millions):
    with gdal_scope():
        grid = grid or district(folder, millions)
        return grid, *invent_layers(folder, grid)


def speed(folder, grid, millions, only):
    grid, layers, millions = apart(prepared, folder, grid, millions)
    print(f"{millions:.1f} million people")
    straight = {"POPULATION": str(grid), "POINTS": layers["POINTS"]}
    polygons = {name: str(folder / f"{name}.gpkg") for name in ("CATCHMENTS", "UNREACHED")}
    points = {"SITES": str(folder / "sites.gpkg")}
    for measure, values in (("straight", straight), ("on foot", {**straight, **layers})):
        for step, algorithm, more in (
            ("catchments", "catchments", polygons),
            ("20 sites a million", "sites", {**points, "COUNT": round(20 * millions)}),
            ("sites for 90%", "sites", {**points, "SHARE": 90}),
        ):
            if only in f"{step}, {measure}":
                apart(timed, f"{step}, {measure}", algorithm, {**values, **more})


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("optimum").add_argument("cases", type=int, nargs="?", default=60)
    timing = commands.add_parser("speed")
    timing.add_argument("grid", type=Path, nargs="?")
    timing.add_argument("--millions", type=float, default=1, help="of people in the synthetic district")
    timing.add_argument("--only", default="", help="the steps with these words in their titles")
    chosen = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, gdal_scope():
        if chosen.command == "optimum":
            optimum(Path(scratch), chosen.cases)
        else:
            speed(Path(scratch), chosen.grid, chosen.millions, chosen.only)
