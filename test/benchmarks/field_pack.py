"""Time the export and the field pack: python -m hearth.test.benchmarks.field_pack FOLDER [--large]

The districts are made up, at Lampung's 300 people a km², and each is measured in a process of its own.
"""

import argparse
import resource
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
from scipy import ndimage

from hearth.plugin.engine.runtime.gdal_scope import gdal_scope
from hearth.scripts.headless import headless_qgis, run
from hearth.test.builders import DATA, box, census_of, run_estimate, write_grid

CELLS_A_MILLION = 3.5e6
ZONE_CELLS = 100


def make_district(folder, millions):
    """Villages on a tenth of the land, in square zones with counts, women and a target group."""
    zones_a_side = round((millions * CELLS_A_MILLION) ** 0.5 / ZONE_CELLS)
    side = zones_a_side * ZONE_CELLS
    random = np.random.RandomState(0)
    clumps = ndimage.zoom(random.rand(side // 10, side // 10).astype(np.float32), 10, order=1)
    folder.mkdir(parents=True, exist_ok=True)
    corners = ZONE_CELLS * np.array(list(np.ndindex(zones_a_side, zones_a_side)))
    counts = np.full(len(corners), millions * 1e6 / len(corners))
    known = {"groups": {"women": counts * random.uniform(0.45, 0.55, len(counts))}, "target_groups": {"babies": 0.04}}
    census = census_of([box(x, y, x + ZONE_CELLS, y + ZONE_CELLS) for x, y in corners], counts, **known)
    grid = write_grid(folder / "buildings.tif", np.where(clumps > 0.75, np.float32(200), np.float32(0)))
    run_estimate(grid, census)


def timed(title, algorithm, values):
    wall, cpu = time.perf_counter(), time.process_time()
    results = run(algorithm, values)
    wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
    peak_mb = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    each = f"{results['PAGES']} pages, {wall / results['PAGES']:.2f} s a page" if "PAGES" in results else ""
    print(f"{title}: {wall:.1f} s ({cpu:.1f} s of CPU), {peak_mb:.0f} MB. {each or results['TOTAL']}", flush=True)


def exports(folder):
    values = {"POPULATION": str(folder / "people.tif"), "OUTPUT": str(folder / "export.tif")}
    timed(f"{folder.name} to 100 m", "export", values)
    timed(f"{folder.name} to 1 km, Mollweide", "export", {**values, "CELL": 1000, "CRS": "ESRI:54009"})


def packs(folder):
    districts = f"{DATA}/boston/census.gpkg|layername=districts"
    values = {"AREAS": districts, "IMAGERY": [f"{DATA}/boston/image.tif"], "FOLDER": str(folder / "boston")}
    timed("Boston's districts, with imagery", "fieldpack", values)
    tracts = f"{DATA}/boston/census.gpkg|layername=tracts"
    timed("Boston's tracts, with imagery", "fieldpack", {**values, "AREAS": tracts})


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--large", action="store_true", help="also ten million people")
    parser.add_argument("--step", choices=["make", "exports", "packs"], help=argparse.SUPPRESS)
    parser.add_argument("--millions", type=int, help=argparse.SUPPRESS)
    chosen = parser.parse_args()
    if chosen.step == "make":
        with gdal_scope():
            make_district(chosen.folder, chosen.millions)
    elif chosen.step:
        with headless_qgis():
            {"exports": exports, "packs": packs}[chosen.step](chosen.folder)
    else:
        command = [sys.executable, "-m", __spec__.name]
        for millions in (1, 10) if chosen.large else (1,):
            folder = chosen.folder / f"{millions}_million"
            for step in ("exports",) if (folder / "people.tif").exists() else ("make", "exports"):
                subprocess.run([*command, folder, "--step", step, "--millions", str(millions)], check=True)
        if DATA.is_dir():
            subprocess.run([*command, chosen.folder, "--step", "packs"], check=True)


if __name__ == "__main__":
    main()
