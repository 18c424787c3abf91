"""Footprints and imagery together, against each alone, on scenes whose buildings are labelled.

python -m hearth.test.benchmarks.together [SCENE ...]   (by default zanzibar; boston gives time and memory)
"""

import json
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from osgeo import gdal, ogr
from scipy import sparse
from scipy.sparse import csgraph

from hearth.plugin.engine import Request, estimate_population
from hearth.plugin.engine.geometry.geodesy import WGS84, reference_system
from hearth.plugin.engine.grids.building_grid import BuildingGrid
from hearth.plugin.engine.runtime.gdal_scope import gdal_scope
from hearth.test.builders import DATA

DEGREE_M = 111_320
HEADING = np.radians(35)  # of every shift, north of east
LEAST_OVERLAP = 0.5  # of the smaller of a label and an outline, for the outline to find it


def shapes_in(path):
    """Each polygon in degrees, with the buildings that it stands for."""
    store = gdal.VectorTranslate("/vsimem/shapes.gpkg", str(path), dstSRS=WGS84, accessMode="overwrite", layerName="a")
    rows = [(row.GetGeometryRef().MakeValid(), row.items().get("buildings") or 1) for row in store.GetLayer()]
    store = None
    gdal.Unlink("/vsimem/shapes.gpkg")
    return rows


def shifted(shape, metres):
    geometry = json.loads(ogr.ForceToMultiPolygon(shape.Buffer(0)).ExportToJson(["COORDINATE_PRECISION=10"]))
    east = np.cos(HEADING) / np.cos(np.radians(shape.Centroid().GetY()))
    step = np.array([east, np.sin(HEADING)]) * metres / DEGREE_M
    geometry["coordinates"] = [[(ring + step).tolist() for ring in part] for part in geometry["coordinates"]]
    return ogr.CreateGeometryFromJson(json.dumps(geometry))


def saved(path, shapes):
    store = ogr.GetDriverByName("GPKG").CreateDataSource(str(path))
    layer = store.CreateLayer("footprints", reference_system(WGS84))
    layer.StartTransaction()
    for shape in shapes:
        feature = ogr.Feature(layer.GetLayerDefn())
        feature.SetGeometry(shape)
        layer.CreateFeature(feature)
    layer.CommitTransaction()
    return str(path)


def found_labels(labels, outlines):
    """How many labels get an outline of their own. One that stands for several buildings may serve as many."""
    shapes = [shape for shape, buildings in outlines for _ in range(buildings)]
    fits = sparse.lil_matrix((len(labels), len(shapes)), dtype=int)
    for row, label in enumerate(labels):
        for column, shape in enumerate(shapes):
            if label.Intersects(shape):
                overlap = label.Intersection(shape).GetArea()
                fits[row, column] = overlap >= LEAST_OVERLAP * min(label.GetArea(), shape.GetArea())
    return int((csgraph.maximum_bipartite_matching(fits.tocsr()) >= 0).sum())


def run(folder, **inputs):
    """The grid's record, with any error measures; its buildings; and the CPU seconds taken."""
    started = time.process_time()
    result = estimate_population(Request(**inputs), folder)
    seconds = time.process_time() - started
    grid = BuildingGrid(folder / "buildings.tif")
    return {**grid.record, "errors": result.errors}, float(grid.read(grid.box)["buildings"].sum()), seconds


def score_scene(name, folder):
    image = DATA / "scenes" / name / "image.tif"
    labels = [shape for shape, _ in shapes_in(image.with_name("buildings.geojson"))]
    print(f"\n{name}: {len(labels)} labelled buildings\n")
    print("| Footprints | Given | Labels found | Count | Against the labels | Shift found, m | Taught | CPU s |")
    print("|---|--:|--:|--:|--:|--:|---|--:|")

    def row(title, shapes=()):
        out = Path(tempfile.mkdtemp(dir=folder))
        data = saved(out / "given.gpkg", shapes) if shapes else None
        record, count, seconds = run(out, imagery=image, building_data=data, outlines=True)
        found = found_labels(labels, shapes_in(out / "outlines.gpkg"))
        together = record.get("together", {})
        shifts = ", ".join(f"{np.hypot(one['east_m'], one['north_m']):.1f}" for one in together.get("shifts", []))
        taught = "yes" if together.get("taught") else "no"
        cells = [title, len(shapes), found, f"{count:.0f}", f"{count / len(labels) - 1:+.0%}", shifts, taught]
        print("| " + " | ".join(map(str, cells)) + f" | {seconds:.1f} |", flush=True)

    def half(seed):
        return [labels[index] for index in np.random.RandomState(seed).permutation(len(labels))[: len(labels) // 2]]

    row("None: the imagery alone")
    for seed in range(3):
        row(f"Half, shifted 3 m, draw {seed + 1}", [shifted(shape, 3) for shape in half(seed)])
    row("Half, not shifted", half(0))
    row("Half, shifted 8 m", [shifted(shape, 8) for shape in half(0)])
    row("Half, shifted 3 m, as points", [shifted(shape, 3).Centroid() for shape in half(0)])
    row("All, shifted 3 m", [shifted(shape, 3) for shape in labels])


def boston_footprints(folder):
    """Its raster of footprints as polygons, less three in ten, and shifted 3 m."""
    mask = gdal.Translate("", str(DATA / "boston/buildings.tif"), format="MEM", noData="none")
    band = mask.GetRasterBand(1)
    band.WriteArray((band.ReadAsArray() == 1).astype(np.uint8))
    left, width, _, top, _, height = mask.GetGeoTransform()
    step_px = 3 / 1.17
    mask.SetGeoTransform([left + step_px * width, width, 0, top, 0, height])
    store = ogr.GetDriverByName("GPKG").CreateDataSource(str(folder / "all.gpkg"))
    layer = store.CreateLayer("footprints", mask.GetSpatialRef(), options=["SPATIAL_INDEX=NO"])
    layer.StartTransaction()
    gdal.Polygonize(band, band, layer, -1)
    layer.CommitTransaction()
    print(f"\nboston: {layer.GetFeatureCount():,} labelled buildings\n")
    layer = store = None
    path = folder / "boston.gpkg"
    gdal.VectorTranslate(str(path), str(folder / "all.gpkg"), options=f'-where "fid % 10 < 7" -simplify {width}')
    return str(path)


def time_one(title, folder, inputs):
    started = time.perf_counter()
    record, _, seconds = run(Path(tempfile.mkdtemp(dir=folder)), **json.loads(inputs))
    peak_mb = int(re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1]) / 1024
    wall = time.perf_counter() - started
    errors = record["errors"]
    error = np.abs(errors["pop_est"] - errors["pop_true"])[errors["unscored"] == ""].mean()
    print(f"| {title} | {error:.0f} | {wall:.1f} | {seconds:.1f} | {peak_mb:,.0f} |")
    print(record.get("together", ""), file=sys.stderr)


def time_boston(folder):
    zones = {"zones": f"{DATA / 'boston/census.gpkg'}|layername=tracts", "population_field": "population"}
    zones.update(reference=zones["zones"].replace("tracts", "block_groups"), reference_field="population")
    imagery = {"imagery": str(DATA / "boston/image.tif")}
    footprints = {"building_data": boston_footprints(folder)}
    print("| Source | Error in a block group | Seconds | CPU s | MB |\n|---|--:|--:|--:|--:|", flush=True)
    for title, inputs in (("Imagery", imagery), ("Footprints", footprints), ("Both", {**imagery, **footprints})):
        subprocess.run([sys.executable, "-m", __spec__.name, "--time", title, folder, json.dumps({**zones, **inputs})])


if __name__ == "__main__":
    with gdal_scope(), tempfile.TemporaryDirectory() as scratch:
        if sys.argv[1:2] == ["--time"]:
            time_one(*sys.argv[2:])
        else:
            for scene in sys.argv[1:] or ["zanzibar"]:
                time_boston(Path(scratch)) if scene == "boston" else score_scene(scene, Path(scratch))
