"""Time each algorithm through Processing on small and large inputs, each in a process of its own."""

import json
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from osgeo import gdal

from hearth.plugin.engine.geometry.box import Box
from hearth.plugin.engine.grids.building_grid import KIND
from hearth.plugin.engine.grids.grid_file import new_grid
from hearth.plugin.engine.runtime.gdal_scope import gdal_scope
from hearth.scripts.headless import headless_qgis, run
from hearth.test.benchmarks.scenes import rural_scene
from hearth.test.builders import CELL, DATA, box, point, polygon
from hearth.test.sentinel_scenes import stack

SIDE_CELLS, ZONES_A_SIDE = 10_000, 110


def time_one(name, values):
    with headless_qgis():
        started = time.perf_counter()
        run(name, values)
        seconds = time.perf_counter() - started
        peak_kb = int(re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1])
        print(f"{seconds:.2f} s | {peak_kb / 1024:,.0f} MB |")


def timed(title, name, **values):
    command = [sys.executable, "-m", __spec__.name, name, json.dumps(values, default=str)]
    done = subprocess.run(command, capture_output=True, text=True)
    print(f"| `{name}` | {title} | {done.stdout.strip() or done.stderr}", flush=True)


def drone_scene(folder):
    """Zanzibar enlarged to 2 cm, with no overviews."""
    options = "-outsize 1500% 1500% -co TILED=YES -co COMPRESS=JPEG -co PHOTOMETRIC=YCBCR"
    gdal.Translate(str(folder / "drone.tif"), str(DATA / "scenes/zanzibar/image.tif"), options=options)
    return folder / "drone.tif"


def save_zones(path, wkts, counts):
    rows = (f'"{wkt}",{count:.0f},{1.1 * count:.0f}' for wkt, count in zip(wkts, counts))
    path.with_suffix(".csv").write_text("\n".join(["WKT,population,pop_2", *rows]))
    gdal.VectorTranslate(str(path), str(path.with_suffix(".csv")), options="-a_srs EPSG:4326 -select population,pop_2")
    return path


def country(folder, town_grid):
    """100 million cells with every band, a tenth of them patches of Boston, and 12,100 zones with wavy borders."""
    random, town = np.random.RandomState(0), gdal.Open(str(town_grid))
    names = [town.GetRasterBand(number + 1).GetDescription() for number in range(town.RasterCount)]
    bands, whole = town.ReadAsArray(), Box(0, 0, SIDE_CELLS, SIDE_CELLS).moved(round(30 / CELL), 0)
    step = SIDE_CELLS / ZONES_A_SIDE
    counts = np.zeros((ZONES_A_SIDE,) * 2)
    with new_grid(folder / "country.tif", whole, KIND, names, {}) as grid:
        for tile in Box(0, 0, SIDE_CELLS, SIDE_CELLS).tiles(256):
            tile = tile.moved(whole.left, 0) & whole
            top, left = random.randint(450, 520), random.randint(100, 250)
            part = bands[:, top : top + tile.height, left : left + tile.width].copy()
            settled = np.kron(random.rand(32, 32) < 0.16, np.ones((8, 8)))[: tile.height, : tile.width]
            part[[not name.startswith("ground_") for name in names]] *= settled.astype(np.float32)
            part[2] = 1
            grid.write(tile, part)
            rows, columns = np.indices(tile.shape)
            where = ((rows + tile.top) // step).astype(int), ((columns + tile.left - whole.left) // step).astype(int)
            np.add.at(counts, where, 5 * part[1])
    along = np.arange(25) / 25
    square = np.concatenate([along, 1 + 1j * along, 1 + 1j - along, 1j - 1j * along])
    rings = [(square + column + 1j * row) * step for row, column in np.ndindex(counts.shape)]
    wkts = [
        polygon(list(zip(ring.real + 2 * np.sin(ring.imag / 5), ring.imag + 2 * np.sin(ring.real / 5))))
        for ring in rings
    ]
    return folder / "country.tif", save_zones(
        folder / "country.gpkg", wkts, counts.ravel() * random.lognormal(0, 0.2, counts.size)
    )


def sentinel_tile(folder):
    """110 km of Lublin repeated, with a made-up infrared band."""
    town = gdal.Open(str(DATA / "lublin/s2_rgb_summer.tif")).ReadAsArray(200, 200, 1220, 1830)
    bands = np.tile([*town[::-1], 3400 - np.minimum(town[0], 1500)], (1, 6, 9))
    return stack(folder / "tile.tif", bands, options=["TILED=YES", "COMPRESS=DEFLATE", "ZLEVEL=1", "PREDICTOR=2"])


def million_footprints(folder):
    """Lublin's, 19 times side by side."""
    path, source = folder / "million.gpkg", DATA / "lublin/buildings_osm.gpkg"
    for copy in range(19):
        shifted = f"+proj=affine +xoff={copy % 5 * 17_000} +yoff={copy // 5 * 23_000}"
        how = {"accessMode": "append"} if copy else {"layerCreationOptions": ["SPATIAL_INDEX=NO"]}
        gdal.VectorTranslate(str(path), str(source), dstSRS="EPSG:32634", coordinateOperation=shifted, **how)
    return path


def time_sources(folder):
    grid, model, tile = folder / "grid.tif", folder / "model.onnx", sentinel_tile(folder)
    town, coarse = [DATA / "lublin/s2_rgb_summer.tif"], f"{DATA / 'lublin/census.gpkg'}|layername=coarse_4km"
    percent, village = DATA / "lublin/building_pct_10m.tif", DATA / "scenes/zanzibar"
    marks = {"MARKS": village / "buildings.geojson", "MODEL": model}
    timed("Zanzibar and its footprints", "teach", IMAGERY=[village / "image.tif"], **marks)
    timed(
        "Boston and all its outlines",
        "teach",
        IMAGERY=[DATA / "boston/image.tif"],
        MARKS=folder / "f.gpkg",
        MODEL=model,
    )
    for title, imagery in (("Lublin in Sentinel-2, 3.5 Mpx", town), ("A Sentinel-2 tile, 121 Mpx", [tile])):
        timed(title, "classify", IMAGERY=imagery, METHOD=2, BUILT_CLASSES="7 8", BUILDINGS=grid)
        timed(title, "detect", IMAGERY=imagery, BUILDINGS=grid)
    timed("Lublin, 29 zones", "adapt", IMAGERY=town, ZONES=coarse, POPULATION_FIELD="pop", MODEL=model)
    timed("That tile and a settlement layer", "adapt", IMAGERY=[tile], SETTLEMENT=grid, UNITS=4, MODEL=model)
    timed("Lublin at 10 m", "gridsettlement", SETTLEMENT=percent, BUILDINGS=folder / "small.tif")
    timed("110 km at 30 m", "gridsettlement", SETTLEMENT=grid, UNITS=4, BUILDINGS=folder / "large.tif")
    timed("A million footprints", "gridfootprints", FOOTPRINTS=million_footprints(folder), BUILDINGS=grid)


def time_all(folder):
    grid, people, census = folder / "grid.tif", folder / "people.tif", DATA / "boston/census.gpkg"
    layers = {
        "POPULATION": people,
        "DENSITY": folder / "d.tif",
        "ESTIMATES": folder / "e.gpkg",
        "ERRORS": folder / "r.gpkg",
    }
    boston = {"ZONES": f"{census}|layername=tracts", "POPULATION_FIELD": "population", **layers}
    boston.update(REFERENCE=f"{census}|layername=block_groups", REFERENCE_FIELD="population")
    imagery = [DATA / "boston/image.tif"]
    timed("Zanzibar, 2 Mpx", "detect", IMAGERY=[DATA / "scenes/zanzibar/image.tif"], BUILDINGS=grid)
    for side_px in (10_240, 32_000):
        scene = rural_scene(folder / "rural.tif", side_px)
        timed(f"Rural, {side_px**2 / 1e6:,.0f} Mpx", "detect", IMAGERY=[scene], BUILDINGS=grid)
    timed("Zanzibar at 2 cm, 472 Mpx", "detect", IMAGERY=[drone_scene(folder)], BUILDINGS=grid)
    lublin = {
        "FOOTPRINTS": DATA / "lublin/buildings_osm.gpkg",
        "AREA": f"{DATA / 'lublin/census.gpkg'}|layername=fine_1km",
    }
    timed("Lublin, 52,776 footprints", "gridfootprints", **lublin, BUILDINGS=grid)
    timed("The same footprints", "scoredetection", **lublin, BUILDINGS=grid)
    timed("Boston with outlines", "detect", IMAGERY=imagery, BUILDINGS=grid, FOOTPRINTS=folder / "f.gpkg")
    timed("Boston from imagery, 145 Mpx", "estimate", IMAGERY=imagery, DETECTED=grid, **boston)
    timed("Boston from its building grid", "estimate", BUILDINGS=grid, **boston)
    timed("Boston, 659 zones", "evaluate", POPULATION=people, ZONES=boston["REFERENCE"], TRUE_FIELD="population")
    town, ends = (
        boston["REFERENCE"],
        save_zones(folder / "p.gpkg", ["POINT (-71.06 42.35)", "POINT (-71.1 42.3)"], [0, 0]),
    )
    timed("Boston", "people", POPULATION=people, AREAS=town)
    timed("Boston", "urban", POPULATION=people, CLUSTERS=folder / "u.gpkg")
    timed("Boston", "distance", POPULATION=people, POINTS=ends)
    timed("Boston", "households", BUILDINGS=grid, HOUSEHOLDS=ends)
    timed("Boston", "compare", GRIDS=[people], ZONES=town, TRUE_FIELD="population")
    timed("Boston", "agreement", BUILDINGS=grid, OTHERS=[layers["DENSITY"]], DISAGREEMENTS=folder / "g.gpkg")
    timed("Boston", "verdicts", DISAGREEMENTS=folder / "g.gpkg")
    grid, zones = country(folder, grid)
    timed(
        "100 million cells, 12,100 zones",
        "estimate",
        BUILDINGS=grid,
        ZONES=zones,
        POPULATION_FIELD="population",
        **layers,
    )
    timed(
        "The same grid, a 15 km square",
        "people",
        POPULATION=people,
        AREAS=save_zones(folder / "a.gpkg", [box(900, 900, 1400, 1400)], [0]),
    )
    timed("The same grid, all its zones", "people", POPULATION=people, AREAS=zones)
    counted = {"ZONES": zones, "TRUE_FIELD": "pop_2", "REPORT": folder / "report.html", "XLSX": folder / "tables.xlsx"}
    timed("The same, with a report", "evaluate", POPULATION=people, **counted)
    timed("The same grid", "compare", GRIDS=[people], ZONES=zones, TRUE_FIELD="pop_2")
    timed("The same grid", "urban", POPULATION=people, CLUSTERS=folder / "u.gpkg")
    spots = np.random.RandomState(0).uniform(0, SIDE_CELLS, (12_000, 2)).tolist()
    places = save_zones(folder / "p.gpkg", [point(*spot) for spot in spots], [0] * len(spots))
    timed("The same grid, 12,000 points", "distance", POPULATION=people, POINTS=places)
    timed("The same points", "households", BUILDINGS=grid, HOUSEHOLDS=places)
    timed(
        "The same grid against its own density",
        "agreement",
        BUILDINGS=grid,
        OTHERS=[layers["DENSITY"]],
        DISAGREEMENTS=folder / "g.gpkg",
    )
    timed("Its disagreements", "verdicts", DISAGREEMENTS=folder / "g.gpkg")


if __name__ == "__main__":
    if sys.argv[1:]:
        time_one(sys.argv[1], json.loads(sys.argv[2]))
    else:
        with gdal_scope(), tempfile.TemporaryDirectory() as scratch:
            time_all(Path(scratch))
            time_sources(Path(scratch))
