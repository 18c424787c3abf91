"""A file gives the same records by whole columns as it does feature by feature."""

import json

import pytest
from osgeo import gdal

from hearth.plugin.engine.buildings.footprints import vector_files
from hearth.plugin.engine.buildings.footprints.vector_files import VectorFile
from hearth.plugin.engine.runtime.errors import ZoneError
from hearth.plugin.engine.runtime.progress import silent

FIELDS = ["building", "levels", "height", "unset", *["inside"] * vector_files.GIVES_BOOLEANS]
ROWS = [
    {"building": "école", "levels": 2, "height": 6.5, "inside": True, "unset": None, "other": "x"},
    {"building": None, "levels": None, "height": None, "inside": None, "unset": None, "other": None},
    {"building": "house " * 40 + "!", "levels": 0, "height": 0.0, "inside": False, "unset": None, "other": "z"},
]


def saved(path, copies):
    features = [
        {"type": "Feature", "properties": row, "geometry": {"type": "Point", "coordinates": [30, number / 1e4]}}
        for number, row in enumerate(ROWS * copies)
    ]
    text = json.dumps({"type": "FeatureCollection", "features": features})
    gdal.VectorTranslate(str(path), text, layerName="roofs", layerCreationOptions=["SPATIAL_INDEX=NO"])
    return VectorFile(str(path))


def rows_of(file, fields=FIELDS):
    batches = file.records(fields, silent)
    return [row for batch in batches for row in zip(batch.shapes, *(batch.columns[field] for field in fields))]


@pytest.mark.parametrize("suffix", ["gpkg", "shp", "fgb"])
@pytest.mark.parametrize("fields", [FIELDS, ["other"], []])
def test_columns_hold_what_features_do(tmp_path, monkeypatch, suffix, fields):
    monkeypatch.setattr(vector_files, "BATCH", 4)
    file = saved(tmp_path / f"roofs.{suffix}", 5)
    if not file.reads_in_bulk(FIELDS):
        pytest.skip("this GDAL cannot give columns")
    in_bulk = rows_of(file, fields)
    monkeypatch.setattr(VectorFile, "reads_in_bulk", lambda *_: False)
    assert len(in_bulk) == 15
    assert in_bulk == rows_of(file, fields)


@pytest.mark.parametrize("suffix", ["gpkg", "shp"])
def test_deleted_features_are_left_out(tmp_path, monkeypatch, suffix):
    monkeypatch.setattr(vector_files, "BATCH", 4)
    file = saved(tmp_path / f"roofs.{suffix}", 10)
    options = ["AUTO_REPACK=NO"] if suffix == "shp" else []
    store = gdal.OpenEx(str(tmp_path / f"roofs.{suffix}"), gdal.OF_VECTOR | gdal.OF_UPDATE, open_options=options)
    for number in (1, 4, 5, 6, 7, 8, 29):
        store.GetLayer().DeleteFeature(number)
    store = None
    assert len({shape for shape, *_ in rows_of(file)}) == len(rows_of(file)) == 23


@pytest.mark.parametrize(("suffix", "cut"), [("gpkg", "gpkg"), ("shp", "shp"), ("shp", "dbf"), ("fgb", "fgb")])
def test_a_file_that_is_cut_short_is_refused(tmp_path, suffix, cut):
    saved(tmp_path / f"roofs.{suffix}", 1000)
    part = tmp_path / f"roofs.{cut}"
    part.write_bytes(part.read_bytes()[: part.stat().st_size * 4 // 5])
    with pytest.raises(ZoneError, match=r"cut short|there and whole"):
        rows_of(VectorFile(str(tmp_path / f"roofs.{suffix}")))
