"""Score the ways to a population map that need no sharp imagery."""

import argparse
import tempfile
from pathlib import Path

import numpy as np
from osgeo import gdal
from scipy import stats

from hearth.plugin.engine.buildings.choices import Choices
from hearth.plugin.engine.buildings.classification.classify import Method as Classing
from hearth.plugin.engine.buildings.classification.classify import plan_classes
from hearth.plugin.engine.buildings.classification.rules import Rule
from hearth.plugin.engine.buildings.detect import detect
from hearth.plugin.engine.buildings.fine_tuning import adapt
from hearth.plugin.engine.buildings.plan import Plan
from hearth.plugin.engine.geometry.geodesy import Frame
from hearth.plugin.engine.grids.building_grid import BuildingGrid
from hearth.plugin.engine.grids.query import PopulationGrid
from hearth.plugin.engine.imagery.image import Image, ImageSource
from hearth.plugin.engine.inference.teachable import Teachable
from hearth.plugin.engine.population.settings import Method
from hearth.plugin.engine.runtime.gdal_scope import gdal_scope
from hearth.plugin.engine.validation.metrics import measure
from hearth.test.builders import DATA, UTM, read, read_census, read_layer, run_detect, run_estimate

LUBLIN = DATA / "lublin"
AFRICA = DATA / "sentinel2/rural_africa"


def source(path):
    return ImageSource(str(path), path.name)


def people_in(folder, coarse, fine, method=Method.LEARNED):
    run_estimate(folder / "grid.tif", coarse, method=method)
    return PopulationGrid(folder / "people.tif").people_in(fine.zones).people


def row(title, fine, people):
    metrics = measure(fine.counts, people)
    print(f"| {title} | {metrics.sum_delta / metrics.zones:.0f} | {metrics.r2:.2f} |", flush=True)


def lublin(folder, folds):
    """Each 4 km block is predicted by the network that was trained without it."""
    coarse, fine = (read_census(LUBLIN / "census.gpkg", layer, "pop") for layer in ("coarse_4km", "fine_1km"))
    fold = np.unique(read_layer(LUBLIN / "census.gpkg", "fine_1km")[1]["block"], return_inverse=True)[1] % 2
    for season in ("spring", "summer"):
        image, found = LUBLIN / f"s2_rgb_{season}.tif", {}
        for number, path in enumerate(folds):
            model = Teachable(path.read_bytes())
            (folder / "fold.onnx").write_bytes(model.file(model.idle, {}))
            run_detect(folder, image, choices=Choices(folder / "fold.onnx"))
            by_method = {method.value: people_in(folder, coarse, fine, method) for method in Method}
            adapt.shipped = lambda name, path=path: path.read_bytes()
            adapt.adapt(Plan([source(image)], coarse.zones, window_px=adapt.WINDOW_PX), coarse, folder / "fold.onnx")
            run_detect(folder, image, choices=Choices(folder / "fold.onnx"))
            for name, people in {**by_method, "Adapted to the 4 km totals": people_in(folder, coarse, fine)}.items():
                found[name] = found.get(name, 0) + people * (fold == number)
        for name, people in found.items():
            row(f"Lublin, {season}: {name}", fine, people)


def levels(folder):
    """The same ground at levels 1C and 2A should give the same built area."""
    for place in ("chile", "tanzania"):
        grids = [run_detect(folder, DATA / f"sentinel2/levels/{place}_{level}.tif") for level in ("l1c", "l2a")]
        print(f"{place}, L1C and L2A, built m² of 5 km²: {[round(grid['built_m2'].sum()) for grid in grids]}")


def africa(folder):
    """The tile has no CRS, so it is laid in Uganda. A square is found settled from 100 m² built."""
    settled = read(AFRICA / "settlement_500m.tif").ravel() > 0
    place = (500_000, 10, 0, 108_000, 0, -10)
    optical, radar = (folder / name for name in ("optical.tif", "radar.tif"))
    for target, name in ((optical, "s2_l2a_20200811.tif"), (radar, "s1_20200828.tif")):
        gdal.Translate(str(target), str(AFRICA / name), options=f"-ot Float32 -a_srs {UTM} -a_ullr 5e5 108e3 508e3 1e5")
    by_radar = plan_classes([], [Image(source(radar))], None, Classing(Rule.BACKSCATTER))[0]
    for name, plan in (("Sentinel-2 network", Plan([source(optical)])), ("Radar alone", by_radar)):
        detect(plan, folder / "grid.tif")
        grid = BuildingGrid(folder / "grid.tif")
        y, x = np.mgrid[grid.box.slices] + 0.5
        column, line = (
            np.clip(at // 50, 0, 15).astype(int)
            for at in Frame(UTM, place).pixels(*grid.frame.degrees(x.ravel(), y.ravel()))
        )
        built = np.bincount(line * 16 + column, grid.read(grid.box)["built_m2"].ravel())
        ranking = stats.mannwhitneyu(built[settled], built[~settled]).statistic / settled.sum() / (~settled).sum()
        found = built >= 100
        print(
            f"Rural Africa, {settled.sum()} of 256 squares settled, {name}: precision {settled[found].mean():.2f}, "
            f"recall {found[settled].mean():.2f}, area under the ROC curve {ranking:.2f}"
        )


def olinda(folder):
    """With no labels, built clusters are those brighter in short-wave than in near infrared, and not water."""
    coarse, fine = (
        read_census(DATA / "olinda/census.gpkg", layer, "pop") for layer in ("coarse_bairros", "fine_tracts")
    )
    image = [Image(source(DATA / "olinda/landsat7.tif"))]
    means = plan_classes(image, [], None, Classing(Rule.CLUSTERS))[1].classes.means
    built = " ".join(str(number) for number, mean in enumerate(means, 1) if mean[4] > 1.3 * mean[3] and mean[3] > 40)
    for name, clusters in (
        ("every cluster, which spreads evenly", "1 2 3 4 5 6 7 8"),
        (f"K-means, clusters {built}", built),
    ):
        detect(plan_classes(image, [], None, Classing(Rule.CLUSTERS, clusters))[0], folder / "grid.tif")
        row(
            f"Olinda: {name}",
            fine,
            people_in(folder, coarse, fine, Method.BUILT_AREA if "every" in name else Method.LEARNED),
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folds", nargs=2, type=Path, help="sentinel2_fold0.onnx and _fold1.onnx, from the recipe")
    chosen = parser.parse_args()
    with gdal_scope(), tempfile.TemporaryDirectory() as scratch:
        for score in (levels, africa, olinda):
            score(Path(scratch))
        if chosen.folds:
            lublin(Path(scratch), chosen.folds)
