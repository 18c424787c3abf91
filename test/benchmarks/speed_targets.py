"""Time the slowest work beside an earlier checkout and exactextract, and imagery in awkward forms beside the plain one.

Inputs are made once and kept in FOLDER, which takes 2.5 GB.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from osgeo import gdal, ogr

from hearth.plugin.engine.runtime.gdal_scope import gdal_scope
from hearth.test.benchmarks import speed
from hearth.test.benchmarks.scenes import rural_scene
from hearth.test.builders import CELL, DATA, UTM_HALF_METRE

FILES_A_SIDE, FILE_PX = 30, 340
SCENE_PX = 10_240
FAST = 1
TILED = "-co TILED=YES -co COMPRESS=JPEG -co PHOTOMETRIC=YCBCR -co JPEG_QUALITY=85"


def timed(name, checkout=None, **values):
    """Seconds and peak megabytes of an algorithm, in a process of its own, from this checkout or another."""
    with tempfile.TemporaryDirectory() as links:
        if checkout:
            Path(links, "hearth").symlink_to(checkout.resolve())
        environment = {**os.environ, "PYTHONPATH": links + os.pathsep + os.environ["PYTHONPATH"]}
        command = [sys.executable, "-m", speed.__name__, name, json.dumps(values, default=str)]
        done = subprocess.run(command, capture_output=True, text=True, env=environment, cwd=links)
    figures = re.search(r"([\d.]+) s \| ([\d,]+) MB", done.stdout)
    if not figures:
        raise SystemExit(done.stderr)
    return float(figures[1]), figures[2]


def faster(work, beside, theirs_s, ours, target):
    seconds, megabytes = ours
    print(f"| {work} | {seconds:.1f} s | {megabytes} MB | {beside}: {theirs_s:.1f} s |", end=" ")
    print(f"{theirs_s / seconds:.1f}× as fast | {target} |", flush=True)


def slower(work, beside, plain_s, ours, target=""):
    seconds, megabytes = ours
    print(f"| {work} | {seconds:.1f} s | {megabytes} MB | {beside}: {plain_s:.1f} s |", end=" ")
    print(f"{seconds / plain_s:.1f}× the time | {target} |", flush=True)


def kept(folder, name, make):
    """The folder of one input, which `make` fills if no earlier run finished doing so."""
    if not (folder / name).exists():
        partial = Path(tempfile.mkdtemp(dir=folder))
        make(partial)
        partial.rename(folder / name)
    return folder / name


def make_country(folder):
    timed("detect", IMAGERY=[DATA / "boston/image.tif"], BUILDINGS=folder / "town.tif")
    _, zones = speed.country(folder, folder / "town.tif")
    moved = f"+proj=affine +xoff={40.3 * CELL} +yoff={-30.6 * CELL}"
    gdal.VectorTranslate(str(folder / "moved.gpkg"), str(zones), dstSRS="EPSG:4326", coordinateOperation=moved)


def exactextract_seconds(grid, zones):
    """Summing the people alone, in the faster of its two ways."""
    from exactextract import exact_extract

    def seconds(strategy):
        started = time.perf_counter()
        exact_extract(
            gdal.Translate("", str(grid), format="VRT", bandList=[1]), ogr.Open(str(zones)), "sum", strategy=strategy
        )
        return time.perf_counter() - started

    return min(map(seconds, ("feature-sequential", "raster-sequential")))


def time_country(folder, before, out):
    country = kept(folder, "country", make_country)
    values = {"BUILDINGS": country / "country.tif", "ZONES": country / "country.gpkg", "POPULATION_FIELD": "population"}
    values.update(POPULATION=out / "p.tif", DENSITY=out / "d.tif", ESTIMATES=out / "e.gpkg", ERRORS=out / "r.gpkg")
    earlier_s, _ = timed("estimate", before, **values)
    faster("`estimate`, the synthetic country", "0.2.0", earlier_s, timed("estimate", **values), "4×")
    for title, zones in (("its 12,100 zones", "country.gpkg"), ("12,100 zones that cut across those", "moved.gpkg")):
        ours = timed("people", POPULATION=out / "p.tif", AREAS=country / zones)
        faster(f"`people`, {title}", "exactextract", exactextract_seconds(out / "p.tif", country / zones), ours, "2×")


def time_footprints(folder, before, out):
    values = {"FOOTPRINTS": kept(folder, "footprints", speed.million_footprints) / "million.gpkg"}
    earlier_s, _ = timed("gridfootprints", before, **values, BUILDINGS=out / "b.tif")
    ours = timed("gridfootprints", **values, BUILDINGS=out / "b.tif")
    faster("`gridfootprints`, a million", "0.2.0", earlier_s, ours, "5×")


def scene_in(folder):
    return kept(folder, "scene", lambda made: rural_scene(made / "scene.tif", SCENE_PX)) / "scene.tif"


def cut(scene, folder, *, shift_px=0.0, stretch=0.0):
    """The scene as files, each moved by up to `shift_px`, with pixels larger by up to the share `stretch`."""
    random = np.random.RandomState(0)
    west, size, _, north, _, _ = UTM_HALF_METRE
    for row, column in np.ndindex(FILES_A_SIDE, FILES_A_SIDE):
        left, top = np.multiply((column, row), FILE_PX) + random.uniform(-shift_px, shift_px, 2)
        side_px = round(FILE_PX / (1 + random.uniform(0, stretch)))
        corners = (
            west + left * size,
            north - top * size,
            west + (left + FILE_PX) * size,
            north - (top + FILE_PX) * size,
        )
        options = (
            f"-srcwin {column * FILE_PX} {row * FILE_PX} {FILE_PX} {FILE_PX} -outsize {side_px} {side_px} -r cubic"
        )
        options += f" -a_ullr {' '.join(map(str, corners))} {TILED}"
        gdal.Translate(str(folder / f"{row:02}_{column:02}.tif"), str(scene), options=options)


def time_files(folder, _, out):
    def detected(name, **how):
        files = kept(folder, name, lambda made: cut(scene_in(folder), made, **how))
        return timed("detect", IMAGERY=sorted(files.glob("*.tif")), QUALITY=FAST, BUILDINGS=out / "b.tif")

    plain_s, _ = detected("one_grid")
    for title, name, how in (
        ("each off the grid by part of a pixel", "shifted", {"shift_px": 0.5}),
        ("each with its own pixel size too", "stretched", {"shift_px": 0.5, "stretch": 0.05}),
    ):
        slower(f"Fast `detect`, 900 files, {title}", "On one grid", plain_s, detected(name, **how), "under 2×")


def make_layouts(scene, folder):
    for name, layout in (("tiles", "-co TILED=YES"), ("strips", "")):
        options = f"-co COMPRESS=DEFLATE -co ZLEVEL=1 -co PREDICTOR=2 {layout}"
        gdal.Translate(str(folder / f"{name}.tif"), str(scene), options=options)


def make_sentinel(folder):
    """The bands as ESA delivers them: lossless, in tiles of 1,024 pixels."""
    tile = speed.sentinel_tile(folder)
    (folder / "jp2").mkdir()
    for number, band in enumerate(("B02", "B03", "B04", "B08"), 1):
        options = f"-b {number} -of JP2OpenJPEG -co QUALITY=100 -co REVERSIBLE=YES"
        gdal.Translate(str(folder / f"jp2/T36NWF_20230101T080000_{band}.jp2"), str(tile), options=options)


def time_formats(folder, _, out):
    layouts = kept(folder, "layouts", lambda made: make_layouts(scene_in(folder), made))
    tiles, strips = (
        timed("detect", IMAGERY=[layouts / name], QUALITY=FAST, BUILDINGS=out / "b.tif")
        for name in ("tiles.tif", "strips.tif")
    )
    slower("Fast `detect`, 105 Mpx in strips", "In tiles", tiles[0], strips)
    sentinel = kept(folder, "sentinel", make_sentinel)
    tiff, jpeg = (timed("detect", IMAGERY=[sentinel / name], BUILDINGS=out / "b.tif") for name in ("tile.tif", "jp2"))
    slower("`detect`, a Sentinel-2 tile in JPEG 2000", "As a GeoTIFF", tiff[0], jpeg)


PARTS = {"country": time_country, "footprints": time_footprints, "files": time_files, "formats": time_formats}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, metavar="FOLDER")
    parser.add_argument("before", type=Path, metavar="CHECKOUT", help="of Hearth 0.2.0")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    print("| Work | Time | Memory | Beside | Ratio | Target |\n|---|--:|--:|--:|--:|--:|")
    with gdal_scope(), tempfile.TemporaryDirectory(dir=arguments.folder) as scratch:
        for part in arguments.only:
            PARTS[part](arguments.folder.resolve(), arguments.before, Path(scratch).resolve())
