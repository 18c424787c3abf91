"""Score the shipped model through the real engine, on places that it never learned from."""

import argparse
import csv
import tempfile
from collections import defaultdict
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
from osgeo import gdal, ogr
from scipy import ndimage

from hearth.plugin.engine.geodesy import WGS84, cell_size_m, reference_system
from hearth.test.builders import CELL, DATA, run_detect, write_raster

HELD_OUT = {"zanzibar", "zanzibar_north", "zalingei", "ed_daein"}  # as in models/training/chips.py
BOSTON_TRAINING_ROWS = 14_336
SETTLED_M2, DETECTED_M2 = 10, 5


def load(path):
    return gdal.Open(str(path)).ReadAsArray()


def score(pixels, roof, known, gsd_m, model):
    """Sums for one image, which is laid on the equator so that its cells start at its corner."""
    width_m, height_m = cell_size_m(0.5)
    transform, footprints = (30, CELL * gsd_m / width_m, 0, 0, 0, -CELL * gsd_m / height_m), []
    with tempfile.TemporaryDirectory() as name:
        image = write_raster(Path(name, "image.tif"), np.maximum(pixels, 1) * known, transform, WGS84, nodata=0)
        grid = run_detect(Path(name), image, footprints=footprints, model=model)
        found = gdal.Open(
            str(write_raster(Path(name, "found.tif"), [known * np.uint8(0)], transform, WGS84)), gdal.GA_Update
        )
        store = ogr.GetDriverByName("FlatGeobuf").CreateDataSource(f"{name}/found.fgb")
        layer = store.CreateLayer("found", reference_system(WGS84), ogr.wkbPolygon)
        for footprint in footprints:
            feature = ogr.Feature(layer.GetLayerDefn())
            feature.SetGeometry(ogr.CreateGeometryFromWkb(footprint.wkb))
            layer.CreateFeature(feature)
        del layer, store
        if footprints:
            store = ogr.Open(f"{name}/found.fgb")
            gdal.RasterizeLayer(found, [1], store.GetLayer(), burn_values=[1])
        outlined = (found.ReadAsArray() > 0) & known
    roof = roof & known
    rows, columns = np.nonzero(roof)
    true_m2 = np.zeros(grid["seen"].shape)
    np.add.at(
        true_m2,
        (((rows + 0.5) * gsd_m // height_m).astype(int), ((columns + 0.5) * gsd_m // width_m).astype(int)),
        gsd_m**2,
    )
    seen, flagged = grid["seen"] > 0.5, grid["built_m2"] >= DETECTED_M2
    settled, empty = seen & (true_m2 >= SETTLED_M2), seen & (true_m2 == 0)
    labelled = np.bincount(ndimage.label(roof)[0].ravel())[1:] * gsd_m**2 >= DETECTED_M2
    counts = (settled & flagged, settled, empty & flagged, empty, outlined & roof, outlined | roof, labelled)
    return np.array([*map(np.sum, counts), (grid["buildings"] - grid["buildings_under_5m2"]).sum()])


def chips():
    with (DATA / "chips/chips.csv").open(encoding="utf-8") as table:
        for row in csv.DictReader(table):
            if row["label_type"] == "footprint" and (row["use"] == "validate" or row["place"] in HELD_OUT):
                roof = load(DATA / "chips" / row["mask"]) > 0
                known = load(DATA / "chips" / row["valid"]) > 0 if row["valid"] else np.ones_like(roof)
                place = {"zanzibar_north": "zanzibar", "ed_daein": "darfur", "zalingei": "darfur"}.get(
                    row["place"], row["place"]
                )
                yield place, load(DATA / "chips" / row["image"]), roof, known, float(row["gsd_m"])
    image, labels = gdal.Open(str(DATA / "boston/image.tif")), gdal.Open(str(DATA / "boston/buildings.tif"))
    window = (2048, BOSTON_TRAINING_ROWS + 2048, 6144, 4096)
    label = labels.ReadAsArray(*window)
    yield "boston_south", image.ReadAsArray(*window), label == 1, label != 255, image.GetGeoTransform()[1]


def uganda(folder):
    for path in sorted(folder.rglob("*.jpg")):
        pixels = load(path)
        roof = np.zeros(pixels.shape[1:], bool)
        for box in ElementTree.parse(path.with_suffix(".xml")).iter("bndbox"):
            left, top, right, bottom = (
                max(0, round(float(box.findtext(key)))) for key in ("xmin", "ymin", "xmax", "ymax")
            )
            roof[top:bottom, left:right] = True
        yield "uganda_boxes", pixels, roof, np.ones_like(roof), 0.25


def malawi(folder):
    everything, settled = (set((folder / name).read_text().split()) for name in ("test_images", "test_positive_images"))
    for name in sorted(everything - settled):
        pixels = load(folder / "imagery" / name)
        yield "malawi_empty", pixels, np.zeros(pixels.shape[1:], bool), np.ones(pixels.shape[1:], bool), 0.58


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", type=Path)
    parser.add_argument("--uganda", type=Path, help="data_original/ of asantinc/roof-detect-network")
    parser.add_argument("--malawi", type=Path, help="src/main/resources/ of ChenJiaoyan/DeepVGI-0.1")
    chosen = parser.parse_args()
    sums = defaultdict(int)
    for images in (
        chips(),
        uganda(chosen.uganda) if chosen.uganda else (),
        malawi(chosen.malawi) if chosen.malawi else (),
    ):
        for place, *image in images:
            sums[place] += score(*image, chosen.model)
    print("| Place | Settled cells | Precision | Recall | Empty cells flagged | Outline IoU | Found / labelled |")
    np.seterr(all="ignore")
    for place, (hits, settled, alarms, empty, both, either, labelled, found) in sums.items():
        figures = f"{hits / (hits + alarms):.2f} | {hits / settled:.2f} | {alarms / empty:.1%} | {both / either:.2f}"
        print(f"| {place} | {settled:,.0f} | {figures} | {found / labelled:.2f} |")
