import importlib.util
import os
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["PROJ_NETWORK"] = "OFF"

# The checkout may have any name, and the package is called hearth.
spec = importlib.util.spec_from_file_location("hearth", Path(__file__).resolve().parents[1] / "__init__.py")
sys.modules["hearth"] = importlib.util.module_from_spec(spec)
spec.loader.exec_module(sys.modules["hearth"])

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("seeded")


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

    from hearth.plugin.engine.detection.network import Network

    def probabilities(self, pixels):
        roof = pixels[0] > 180
        return np.array([roof, ndimage.binary_erosion(roof)], np.float32)

    monkeypatch.setattr(Network, "probabilities", probabilities)
