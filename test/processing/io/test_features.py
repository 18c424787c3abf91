"""A layer that QGIS can read only in part stops the run."""

import pytest
from osgeo import gdal
from qgis.core import QgsProcessingException

from hearth.scripts.headless import run
from hearth.test.builders import columns, write_grid, write_zones

pytestmark = pytest.mark.usefixtures("project")


@pytest.fixture
def shapefile(tmp_path):
    zones = write_zones(tmp_path / "wards.geojson", columns(12), pop=[31 + 7 * (n * n % 11) for n in range(12)])
    gdal.VectorTranslate(str(tmp_path / "wards.shp"), zones)
    return tmp_path / "wards.shp"


def estimate(zones):
    grid = write_grid(zones.with_name("grid.tif"), [300] * 12)
    return run("estimate", {"BUILDINGS": str(grid), "ZONES": str(zones), "POPULATION_FIELD": "pop"})


def cut_short(path):
    path.write_bytes(path.read_bytes()[: int(0.85 * path.stat().st_size)])


@pytest.mark.parametrize("suffix", [".dbf", ".shp"])
def test_boundaries_that_are_cut_short(shapefile, suffix):
    cut_short(shapefile.with_suffix(suffix))
    with pytest.raises(QgsProcessingException, match="damaged or cut short"):
        estimate(shapefile)


@pytest.mark.parametrize("suffix", [".dbf", ".shp"])
def test_footprints_that_are_cut_short(shapefile, suffix):
    cut_short(shapefile.with_suffix(suffix))
    with pytest.raises(QgsProcessingException, match="damaged or cut short"):
        run("gridfootprints", {"FOOTPRINTS": str(shapefile)})


def test_a_deleted_row_is_no_damage(shapefile):
    whole = estimate(shapefile)["TOTAL"]
    store = gdal.OpenEx(str(shapefile), gdal.OF_VECTOR | gdal.OF_UPDATE, open_options=["AUTO_REPACK=NO"])
    store.GetLayer().DeleteFeature(0)
    store = None
    assert estimate(shapefile)["TOTAL"] == pytest.approx(whole - 31)
