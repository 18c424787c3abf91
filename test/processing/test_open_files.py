"""Every algorithm under Windows's rule for open files: run, run again over its outputs, and cancelled on the way."""

from pathlib import Path

import numpy as np
import pytest
from osgeo import gdal
from qgis.core import QgsApplication, QgsProcessingException, QgsProcessingFeedback

from hearth.plugin.engine.runtime.memory import SMALL_CACHE_BYTES
from hearth.scripts.headless import run
from hearth.test.builders import CELLS, WGS84, box, columns, write_grid, write_raster, write_zones
from hearth.test.pseudo_language import small_jobs
from hearth.test.systems.open_files import DESCRIPTORS, open_files

pytestmark = [
    pytest.mark.usefixtures("project", "like_windows"),
    pytest.mark.skipif(not DESCRIPTORS.is_dir(), reason="needs Linux's list of open files"),
]


class Cancels(QgsProcessingFeedback):
    """At one of the times that it is asked. It counts them."""

    def __init__(self, at=None):
        super().__init__()
        self.at = at
        self.asked = 0

    def isCanceled(self):
        self.asked += 1
        return self.at is not None and self.asked >= self.at


def every_output(name, values, folder):
    algorithm = QgsApplication.processingRegistry().algorithmById(f"hearth:{name}")
    outputs = {}
    for output in algorithm.destinationParameterDefinitions():
        ending = "" if output.type() == "folderDestination" else f".{output.defaultFileExtension()}"
        outputs[output.name()] = str(folder / f"{output.name()}{ending}")
    return {**outputs, **values}


def check_tidy(name, values, folder):
    values = every_output(name, values, folder)

    def left():
        held = [file for file in open_files() if folder in file.parents]
        return [*held, *filter(Path.is_dir, folder.rglob(".hearth-*"))]

    whole = Cancels()
    run(name, values, feedback=whole)
    assert left() == [], name
    for at in np.unique(np.linspace(1, whole.asked - 1, 5).astype(int).clip(1)):
        try:
            run(name, values, feedback=Cancels(at))
        except QgsProcessingException as error:
            assert (str(error).strip(), left()) == ("Cancelled.", []), (name, at)
    run(name, values)
    assert left() == [], name


def test_algorithms_on_grids_and_layers(tmp_path):
    for number, (name, values) in enumerate(small_jobs(tmp_path)):
        check_tidy(name, values, tmp_path / str(number))


@pytest.fixture
def inputs(tmp_path, pixels):
    zones = write_zones(tmp_path / "zones.geojson", columns(2, 4, 4), name=["A", "B"], pop=[50, 70])
    grid = str(write_grid(tmp_path / "grid.tif", np.full((4, 8), 100)))
    roofs = write_zones(tmp_path / "roofs.geojson", [box(x, 1, x + 0.3, 1.3) for x in range(8)], n=range(8))
    people = run("estimate", {"BUILDINGS": grid, "ZONES": zones, "POPULATION_FIELD": "pop"})["POPULATION"]
    image = str(write_raster(tmp_path / "image.tif", pixels))
    radar = str(write_raster(tmp_path / "s1.tif", np.float32([np.eye(8) * 0.8 + 0.05] * 2), CELLS, WGS84))
    built = str(write_raster(tmp_path / "built.tif", [np.eye(8, dtype=np.uint8)], CELLS, WGS84))
    return {
        "detect": {"IMAGERY": [image]},
        "classify": {"RADAR": [radar]},
        "gridfootprints": {"FOOTPRINTS": roofs},
        "gridsettlement": {"SETTLEMENT": built},
        "export": {"POPULATION": people},
        "fieldpack": {"AREAS": zones, "POPULATION": people, "BUILDINGS": roofs},
    }


@pytest.mark.parametrize("name", ["detect", "classify", "gridfootprints", "gridsettlement", "export", "fieldpack"])
def test_algorithms_that_make_grids_and_packs(tmp_path, inputs, bright_is_roof, name):
    check_tidy(name, inputs[name], tmp_path / "out")


def test_an_output_that_is_open_is_refused_before_the_work(tmp_path, inputs):
    values = every_output("export", inputs["export"], tmp_path)
    run("export", values)
    feedback = Cancels()
    with Path(values["OUTPUT"]).open(), pytest.raises(QgsProcessingException, match="Close it wherever it is open"):
        run("export", values, feedback=feedback)
    assert feedback.asked == 0


def test_a_pack_with_one_part_open_stays_whole_and_the_new_one_is_numbered(tmp_path, inputs):
    values = {**inputs["fieldpack"], "FOLDER": str(tmp_path / "pack")}
    run("fieldpack", values)
    before = {file: file.read_bytes() for file in (tmp_path / "pack").rglob("*.*") if file.suffix != ".json"}
    with (tmp_path / "pack/plan.xlsx").open():
        run("fieldpack", values)
    assert {file: file.read_bytes() for file in before} == before
    assert (tmp_path / "pack/maps_2.pdf").exists()


def test_a_pack_is_drawn_with_a_small_cache_and_gdals_own_is_put_back(tmp_path, inputs):
    class Watches(QgsProcessingFeedback):
        def setProgress(self, percent):
            limits.add(gdal.GetCacheMax())

    limits, usual = set(), gdal.GetCacheMax()
    run("fieldpack", {**inputs["fieldpack"], "FOLDER": str(tmp_path / "pack")}, feedback=Watches())
    assert (min(limits), gdal.GetCacheMax()) == (min(SMALL_CACHE_BYTES, usual), usual)
