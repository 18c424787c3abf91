"""Boundaries and layers as people have them, and the faults of the field."""

import os
import shutil

import numpy as np
import pytest
from osgeo import gdal, ogr
from pytest import approx
from qgis.core import QgsProcessingException, QgsRasterLayer, QgsRasterRange, QgsVectorLayer

from hearth.scripts.headless import run
from hearth.test.builders import box, columns, point, polygon, read, read_layer, write_grid, write_raster
from hearth.test.layers import layer_of

pytestmark = pytest.mark.usefixtures("project")


def changed(wkt, change):
    return change(ogr.CreateGeometryFromWkt(wkt)).ExportToIsoWkt()


def people(folder, zones, field="pop"):
    grid = write_grid(folder / "grid.tif", [100, 300, 100, 100])
    values = {"BUILDINGS": str(grid), "ZONES": zones, "POPULATION_FIELD": field, "ESTIMATES": str(folder / "e.gpkg")}
    return read(run("estimate", {**values, "POPULATION": str(folder / "people.tif")})["POPULATION"]).sum(0)


def raised(geometry):
    geometry.Set3D(True)
    geometry.SetMeasured(True)
    return geometry


SHAPES = {
    "3D": ([changed(box(0, 0, 2, 1), raised)], [10, 30]),
    "multipart": ([f"MULTIPOLYGON ({box(0, 0, 1, 1)[8:]}, {box(1.5, 0, 2, 1)[8:]})"], [16, 24]),
    "crossed": ([polygon([(0, 0), (2, 1), (2, 0), (0, 1)])], [10, 30]),
    "curved": (
        [f"CURVEPOLYGON (CIRCULARSTRING ({', '.join(point(x, 0.5)[7:-1] for x in (0.6, 1.4, 0.6))}))"],
        [10, 30],
    ),
    "tiny": ([box(1.5, 0.5, 1.501, 0.501)], [40]),
    "empty, with no count": ([box(0, 0, 2, 1), "POLYGON EMPTY"], [10, 30]),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_geometry(tmp_path, shape):
    wkts, expected = SHAPES[shape]
    assert people(tmp_path, layer_of(wkts, pop=[40, None])) == approx(expected, rel=0.01)


@pytest.mark.parametrize(
    ("wkts", "counts", "cause"),
    [
        ([box(0, 0, 2, 1), "POLYGON EMPTY"], [1, 2], "'Kono' has a count but no area"),
        ([box(0, 0, 2, 1)] * 2, [1, 2], "overlap or repeat: 'Bo', 'Kono'"),
        ([box(0, 0, 2, 1), box(1, 0, 3, 1)], [1, 2], "overlap or repeat: 'Bo', 'Kono'"),
        (columns(2), [1, -2], "of 'Kono' holds '-2"),
    ],
)
def test_what_is_ambiguous_names_the_zone(tmp_path, wkts, counts, cause):
    with pytest.raises(QgsProcessingException, match=cause):
        people(tmp_path, layer_of(wkts, name=["Bo", "Kono"], pop=counts))


@pytest.fixture
def saved(tmp_path):
    rows = [f'"{wkt}",{name},"{count}"' for wkt, name, count in zip(columns(2, 2), ("Bô", "Kono"), ("4 000", "2,000"))]
    (tmp_path / "z.csv").write_text("\n".join(["WKT,name,pop", *rows]), encoding="utf-8")

    def save(name):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        gdal.VectorTranslate(str(tmp_path / name), str(tmp_path / "z.csv"), options="-a_srs EPSG:4326 -select name,pop")
        return str(tmp_path / name)

    return save


def test_kml_and_a_zipped_shapefile(tmp_path, saved):
    saved("shapes/zones.shp")
    for source in (saved("zones.kml"), shutil.make_archive(str(tmp_path / "région"), "zip", tmp_path / "shapes")):
        assert people(tmp_path, source) == approx([1000, 3000, 1000, 1000], rel=1e-4)


def test_a_filter(tmp_path, saved):
    layer = QgsVectorLayer(saved("zones.gpkg"))
    layer.setSubsetString("name = 'Kono'")
    assert people(tmp_path, layer) == approx([1000, 1000])


def test_an_output_that_is_open_in_qgis_is_replaced_whole(tmp_path, project):
    people(tmp_path, layer_of(columns(2, 2), pop=[4, 2]))
    project.addMapLayers([QgsRasterLayer(str(tmp_path / "people.tif")), QgsVectorLayer(str(tmp_path / "e.gpkg"))])
    assert people(tmp_path, layer_of(columns(2, 2), pop=[8, 6])) == approx([2, 6, 3, 3])
    project.clear()
    assert list(read_layer(tmp_path / "e.gpkg")[1]["pop_est"]) == [8, 6]


def test_an_output_that_windows_has_locked_stays_as_it_was(tmp_path, monkeypatch):
    def locked(source, target):
        raise PermissionError(13, "The file is in use")

    before = people(tmp_path, layer_of(columns(2, 2), pop=[4, 2]))
    monkeypatch.setattr("pathlib.Path.replace", locked)
    with pytest.raises(QgsProcessingException, match="Close it wherever it is open"):
        people(tmp_path, layer_of(columns(2, 2), pop=[8, 6]))
    assert read(tmp_path / "people.tif").sum(0) == approx(before)


def test_a_read_only_folder(tmp_path, sample, monkeypatch):
    real = os.mkdir

    def mkdir(path, *rest):  # modes do not bind the superuser, whom CI runs as
        if str(tmp_path) in str(path) and not os.path.exists(path):  # noqa: PTH110
            raise PermissionError(13, "Permission denied")
        real(path, *rest)

    monkeypatch.setattr(os, "mkdir", mkdir)
    with pytest.raises(QgsProcessingException, match=r"Cannot write in .* \(Permission denied\)"):
        run("detect", {"IMAGERY": [str(sample.image)], "BUILDINGS": str(tmp_path / "grid.tif")})


@pytest.mark.parametrize("limit_kb", [8, 30])
def test_a_disk_that_fills_during_detection(tmp_path, sample, limit_kb):
    resource = pytest.importorskip("resource")
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1024 * limit_kb, usual[1]))
    try:
        with pytest.raises(QgsProcessingException, match="the disk has room"):
            run("detect", {"IMAGERY": [str(sample.image)], "BUILDINGS": str(tmp_path / "grid.tif")})
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    assert not list(tmp_path.iterdir())


def seen_and_built(folder, layer):
    grid = run("detect", {"IMAGERY": [layer], "BUILDINGS": str(folder / "grid.tif")})["BUILDINGS"]
    return read(grid, 3).sum(), read(grid).sum()


def test_no_data_and_a_crs_that_are_set_on_the_layer_alone(tmp_path, pixels, clean):
    widened = np.pad(pixels, ((0, 0), (0, 0), (0, 320)), constant_values=7)
    layer = QgsRasterLayer(str(write_raster(tmp_path / "a.tif", widened, crs="")))
    layer.setCrs(QgsRasterLayer(str(write_raster(tmp_path / "b.tif", pixels))).crs())
    layer.dataProvider().setUserNoDataValue(1, [QgsRasterRange(7, 7)])
    assert seen_and_built(tmp_path, layer) == approx((clean["seen"].sum(), clean["built_m2"].sum()), rel=0.02)


def test_mbtiles_as_qgis_opens_them(tmp_path, pixels, clean):
    gdal.Translate(str(tmp_path / "é a.mbtiles"), str(write_raster(tmp_path / "a.tif", pixels)), format="MBTiles")
    layer = QgsRasterLayer(f"type=mbtiles&url={(tmp_path / 'é a.mbtiles').as_uri()}", "tiles", "wms")
    assert seen_and_built(tmp_path, layer)[1] == approx(clean["built_m2"].sum(), rel=0.1)
