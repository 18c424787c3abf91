import numpy as np
import pytest
from osgeo import ogr
from pytest import approx

from hearth.plugin.engine.buildings.choices import Choices, Preset, Quality, stages_for
from hearth.plugin.engine.buildings.forecast import forecast
from hearth.plugin.engine.buildings.plan import Plan
from hearth.plugin.engine.buildings.roofs.blocks import blocks_in_question
from hearth.plugin.engine.buildings.roofs.cascade import Cascade
from hearth.plugin.engine.buildings.roofs.refinement import OUTLINER, SECOND_LOOK, Refiner
from hearth.plugin.engine.geometry.box import Box
from hearth.plugin.engine.geometry.geodesy import to_degrees
from hearth.plugin.engine.imagery.image import ImageSource
from hearth.plugin.engine.imagery.scenes import open_images
from hearth.plugin.engine.inference.devices import Device
from hearth.plugin.engine.inference.model_file import ModelFile, ModelSettings, read_model
from hearth.plugin.engine.inference.network import Network, as_bytes
from hearth.plugin.engine.inference.segmenter import RoofMaps
from hearth.plugin.engine.inference.shipped import shipped
from hearth.plugin.engine.inference.teachable import Teachable
from hearth.plugin.engine.sample.files import CRS, NORTH, WEST
from hearth.plugin.engine.sample.village import WIDTH_M, lay_out
from hearth.test.builders import run_detect, write_raster

FAST = Choices(quality=Quality.FAST)
BOTH = pytest.mark.parametrize("refinement", [OUTLINER, SECOND_LOOK], ids=lambda refinement: refinement.name)


def test_only_lone_doubts_that_teaching_left_alone_are_looked_at_again():
    maps = RoofMaps.blank(Box(0, 0, 320, 16))
    for block, peak in {0: 0.6, 3: 0.01, 6: 0.99, 7: 0.6, 12: 0.6, 16: 0.4}.items():
        maps.probabilities[0, 5, 16 * block + 9] = 255 * peak
    maps.taught_shift[2, 4 * 12 + 1] = -3
    assert np.flatnonzero(blocks_in_question(maps, faintest=0.2, sure=0.97)).tolist() == [0, 16]
    assert np.flatnonzero(blocks_in_question(maps, faintest=0.5, sure=None)).tolist() == [0, 6, 7]


@BOTH
def test_each_tells_roofs_from_ground_where_the_first_network_cannot(pixels, refinement):
    whole = Box(0, 0, 640, 512)
    first = Network(shipped("roofs")).run(pixels[None])[0, 0]
    maps = RoofMaps.blank(whole)
    maps.probabilities[:] = 128
    doubts = np.zeros((32, 40), bool)
    doubts[12:24, 8:24] = True
    Refiner(refinement._replace(weight=0.6), Device.CPU).refine(maps, doubts, pixels, whole, lambda: None)
    looked_at = doubts.repeat(16, 0).repeat(16, 1)
    assert (maps.probabilities[0][looked_at & (first > 0.95)] > 150).mean() > 0.95
    assert (maps.probabilities[0][looked_at & (first < 0.01)] < 50).mean() > 0.99
    assert (maps.probabilities[:, ~looked_at] == 128).all()
    assert np.array_equal(maps.density > 0, looked_at[::4, ::4] & (refinement is OUTLINER))


def test_a_faint_roof_counts_only_near_a_plain_one_or_where_it_was_taught(tmp_path, monkeypatch):
    def roof_maps(cascade, pixels, flags, inner, *_):
        maps = RoofMaps.blank(inner)
        for block, peak in {0: 0.6, 5: 0.9, 7: 0.6, 12: 0.6, 16: 0.6}.items():
            maps.probabilities[:, 4:12, 16 * block + 4 : 16 * block + 12] = 255 * peak
        maps.taught_shift[1, 4 * 16] = 3
        return maps

    monkeypatch.setattr(Cascade, "roof_maps", roof_maps)
    picture = np.random.RandomState(0).randint(40, 200, (3, 64, 320)).astype(np.uint8)
    grid = run_detect(tmp_path, write_raster(tmp_path / "a.tif", picture))
    assert grid["buildings"].sum() == 3
    assert grid["built_m2"].sum() == approx(3 * 16, rel=0.01)


@BOTH
def test_the_graphs_for_gpus_and_cpus_agree(pixels, refinement):
    crop = pixels[None, :, 192:288, 128:224]
    weights = shipped(f"{refinement.name}_weights")
    names = refinement.name, f"{refinement.name}_int8"
    floats, in_bytes = (as_bytes(Network(shipped(name) + weights).run(crop)).astype(int) for name in names)
    assert floats.max() > 230
    assert np.abs(floats - in_bytes).mean() < 1.5


def test_careful_is_the_default_for_the_shipped_model_and_those_taught_from_it(tmp_path):
    teachable = Teachable(shipped("roofs_teachable"))
    (tmp_path / "taught.onnx").write_bytes(teachable.file(teachable.idle, {}))
    taught = read_model(tmp_path / "taught.onnx", ModelSettings())
    assert stages_for(Choices()).refinements and stages_for(Choices(), taught).refinements
    assert not stages_for(FAST).refinements and not stages_for(FAST, taught).refinements
    assert not stages_for(Choices(preset=Preset.PAPER)).refinements
    assert not stages_for(Choices(), ModelFile("other", shipped("feedback"))).refinements


def test_careful_is_forecast_to_take_longer(sample):
    sources = [ImageSource(str(sample.image), "village")]
    careful, fast = (Plan(sources, choices=choices).detector for choices in (Choices(), FAST))
    images = open_images(sources)
    assert forecast(images, careful, None).seconds > 1.2 * forecast(images, fast, None).seconds


@pytest.mark.parametrize("quality", Quality)
def test_at_least_98_percent_of_the_samples_roofs_are_found(tmp_path, sample, quality):
    footprints = []
    grid = run_detect(tmp_path, sample.image, footprints=footprints, choices=Choices(quality=quality))
    seen = [house for house in lay_out(np.random.RandomState(1)) if house.x - house.y < WIDTH_M - 110 - 8]
    longitude, latitude = to_degrees(*np.array([(WEST + house.x, NORTH - house.y) for house in seen]).T, CRS)
    found = ogr.Geometry(ogr.wkbMultiPolygon)
    for footprint in footprints:
        found.AddGeometry(ogr.CreateGeometryFromWkb(footprint.wkb))
    middles = (ogr.CreateGeometryFromWkt(f"POINT ({x} {y})") for x, y in zip(longitude, latitude))
    assert np.mean([found.Distance(middle) < 1e-5 for middle in middles]) >= 0.98  # within about a metre
    assert grid["buildings"].sum() == approx(len(seen), rel=0.03)
