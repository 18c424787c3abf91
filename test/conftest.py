import importlib.util
import os
import shutil
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["PROJ_NETWORK"] = "OFF"
os.environ["HEARTH_OPEN_DATA"] = "off"  # no test can reach a real service; `services` points this at a local one

# The checkout may have any name, and the package is called hearth.
spec = importlib.util.spec_from_file_location("hearth", Path(__file__).resolve().parents[1] / "__init__.py")
sys.modules["hearth"] = importlib.util.module_from_spec(spec)
spec.loader.exec_module(sys.modules["hearth"])

importlib.import_module("hearth.test.systems.without_qgis").skip_what_needs_it()

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def inside_the_engine():
    """Tests call the engine's inner parts, and GDAL, directly. test_good_guest.py looks from outside."""
    from hearth.plugin.engine.runtime.gdal_scope import gdal_scope

    with gdal_scope():
        yield


@pytest.fixture(scope="session")
def qgis_running():
    from hearth.scripts.headless import headless_qgis

    with headless_qgis():
        yield


@pytest.fixture
def project(qgis_running):
    from qgis.core import QgsProject

    yield QgsProject.instance()
    QgsProject.instance().clear()


@pytest.fixture
def like_windows(monkeypatch):
    """A file that this process has open can be neither deleted, renamed nor replaced."""
    from hearth.test.systems.open_files import hold_open_files

    monkeypatch.setattr("hearth.plugin.engine.runtime.replacing.PAUSES_S", ())
    hold_open_files(monkeypatch)


@pytest.fixture
def services(monkeypatch):
    """The open-data services on a local server, with short waits between attempts."""
    from hearth.test.open_data.services import local_services

    monkeypatch.setattr("hearth.plugin.engine.open_data.client.FIRST_WAIT_S", 0.001)
    with local_services() as server:
        yield server


@pytest.fixture(scope="session")
def sample(tmp_path_factory):
    from hearth.plugin.engine.sample.files import write_sample

    return write_sample(tmp_path_factory.mktemp("sample"))


@pytest.fixture(scope="session")
def data():
    from hearth.test.builders import DATA

    if not DATA.is_dir():
        pytest.skip("the real data is absent: set HEARTH_DATA")
    return DATA


@pytest.fixture
def bright_is_roof(monkeypatch):
    """A model whose answers can be worked out on paper."""
    import numpy as np
    from scipy import ndimage

    from hearth.plugin.engine.buildings.roofs.cascade import Cascade
    from hearth.plugin.engine.inference.segmenter import RoofMaps

    def roof_maps(self, pixels, flags, inner, *_):
        roof = pixels[0] > 180
        maps = RoofMaps.blank(inner)
        maps.probabilities[:] = 255 * np.array([roof, ndimage.binary_erosion(roof)], np.uint8)[(..., *inner.slices)]
        return maps

    monkeypatch.setattr(Cascade, "roof_maps", roof_maps)
    monkeypatch.setattr("hearth.plugin.engine.buildings.roofs.detector.cloud_in", lambda *_: None)


@pytest.fixture(scope="session")
def pixels(sample):
    """A part of the sample's village."""
    from osgeo import gdal

    return gdal.Open(str(sample.image)).ReadAsArray(0, 300, 640, 512)


@pytest.fixture(scope="session")
def clean(pixels, tmp_path_factory):
    """Its building grid."""
    from hearth.test.builders import run_detect, write_raster

    folder = tmp_path_factory.mktemp("clean")
    return run_detect(folder, write_raster(folder / "clean.tif", pixels))


@pytest.fixture
def stored(tmp_path):
    """A copy of the files that 0.2.0 wrote, beside the image that they were made from."""
    from hearth.test.builders import ROOT, write_huts

    folder = shutil.copytree(ROOT / "test/stored/format_1", tmp_path / "stored")
    write_huts(folder / "huts.tif")
    return folder
