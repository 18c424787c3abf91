"""Imagery as people have it gives the clean scene's result."""

import numpy as np
import pytest
from osgeo import gdal
from pytest import approx

from hearth.plugin.engine.buildings.fingerprints import has_fingerprint
from hearth.plugin.engine.buildings.plan import Plan
from hearth.plugin.engine.imagery.image import ImageSource
from hearth.plugin.engine.runtime.errors import CrsError, ImageryError
from hearth.test.builders import UTM_HALF_METRE, run_detect, write_raster

WORLDVIEW = ["Coastal", "Blue", "Green", "Yellow", "Red", "Red Edge", "NIR1", "NIR2"]
FORMS = {
    "11 bits": lambda p: {"bands": p.astype(np.uint16) * 6 + 120},
    "16 bits": lambda p: {"bands": p.astype(np.uint16) * 257},
    "reflectance": lambda p: {"bands": p.astype(np.float32) / 700},
    "grey": lambda p: {"bands": p.mean(0, keepdims=True).astype(np.uint8)},
    "named bands": lambda p: {"bands": p[[2, 1, 0, 1]].astype(np.uint16), "names": ["Blue", "Green", "Red", "NIR"]},
    "blue first": lambda p: {"bands": p[::-1], "names": ["blue", "green", "red"]},
    "eight bands": lambda p: {"bands": p[[2, 2, 1, 1, 0, 0, 1, 1]].astype(np.uint16) * 7, "names": WORLDVIEW},
    "opaque alpha": lambda p: {"bands": [*p, p[0] * 0 + 255], "options": ["PHOTOMETRIC=RGB", "ALPHA=YES"]},
    "south-up": lambda p: {"bands": p[:, ::-1], "transform": (500_000, 0.5, 0, 99_744, 0, 0.5)},
    "rotated": lambda p: {"bands": p, "transform": (500_000, 0.4, 0.3, 100_000, 0.3, -0.4)},
    "date line": lambda p: {"bands": p, "transform": (833_800, 0.5, 0, 1000, 0, -0.5), "crs": "EPSG:32660"},
    "drone": lambda p: {"bands": p.repeat(5, 1).repeat(5, 2), "transform": (500_000, 0.1, 0, 100_000, 0, -0.1)},
    "oblong pixels": lambda p: {"bands": p.repeat(2, 2), "transform": (500_000, 0.25, 0, 100_000, 0, -0.5)},
}


@pytest.mark.parametrize("form", FORMS)
def test_the_built_area_stays(tmp_path, pixels, clean, form):
    grid = run_detect(tmp_path, write_raster(tmp_path / "vïllage 村.tif", **FORMS[form](pixels)))
    assert grid["built_m2"].sum() == approx(clean["built_m2"].sum(), rel=0.15 if form == "grey" else 0.1)
    assert grid["seen"].sum() == approx(clean["seen"].sum(), rel=5e-3)


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("a.vrt", "-of VRT"),
        ("a.tif", "-of COG -co COMPRESS=JPEG"),
        ("a.jp2", "-of JP2OpenJPEG"),
        ("a.gpkg", "-of GPKG"),
        ("a.mbtiles", "-of MBTiles"),
    ],
)
def test_containers(tmp_path, pixels, clean, name, options):
    gdal.Translate(str(tmp_path / name), str(write_raster(tmp_path / "plain.tif", pixels)), options=options)
    assert run_detect(tmp_path, tmp_path / name)["built_m2"].sum() == approx(clean["built_m2"].sum(), rel=0.1)


@pytest.mark.parametrize(
    ("placed", "crs"), [("EPSG:32636", "EPSG:4326"), ("EPSG:32736", "EPSG:3857"), ("EPSG:32619", "EPSG:2249")]
)
def test_warped_to_degrees_far_mercator_and_feet(tmp_path, pixels, clean, placed, crs):
    plain = write_raster(tmp_path / "plain.tif", pixels, (330_000, 0.5, 0, 4_690_000, 0, -0.5), placed)
    gdal.Warp(str(tmp_path / "a.tif"), str(plain), dstSRS=crs, resampleAlg="cubic")
    assert run_detect(tmp_path, tmp_path / "a.tif")["built_m2"].sum() == approx(clean["built_m2"].sum(), rel=0.1)


def test_an_internal_mask(tmp_path, pixels, clean):
    image = gdal.Open(str(write_raster(tmp_path / "a.tif", np.concatenate([pixels, pixels], 2))), gdal.GA_Update)
    image.CreateMaskBand(gdal.GMF_PER_DATASET)
    image.GetRasterBand(1).GetMaskBand().WriteArray(np.full(pixels.shape[1:], 255, np.uint8))
    del image
    assert run_detect(tmp_path, tmp_path / "a.tif")["built_m2"].sum() == approx(clean["built_m2"].sum(), rel=0.02)


@pytest.mark.parametrize("options", [[], ["TILED=YES"]])
def test_reading_in_chunks_changes_nothing(tmp_path, pixels, monkeypatch, options):
    image = write_raster(tmp_path / "a.tif", **FORMS["drone"](pixels), options=options)
    whole = run_detect(tmp_path, image)
    monkeypatch.setattr("hearth.plugin.engine.imagery.reader.CHUNK_FILE_PX", 700)
    assert np.array_equal(run_detect(tmp_path, image)["built_m2"], whole["built_m2"])


def test_a_palette(tmp_path, pixels, clean):
    colours, table = gdal.Open(str(write_raster(tmp_path / "rgb.tif", pixels))), gdal.ColorTable()
    indexed = gdal.Open(str(write_raster(tmp_path / "indexed.tif", pixels[:1])), gdal.GA_Update)
    bands = [colours.GetRasterBand(number) for number in (1, 2, 3)]
    gdal.ComputeMedianCutPCT(*bands, 256, table)
    gdal.DitherRGB2PCT(*bands, indexed.GetRasterBand(1), table)
    indexed.GetRasterBand(1).SetColorTable(table)
    del indexed
    assert run_detect(tmp_path, tmp_path / "indexed.tif")["built_m2"].sum() == approx(clean["built_m2"].sum(), rel=0.1)


def widened(pixels, value, dtype=np.uint8):
    return np.pad(pixels.astype(dtype), ((0, 0), (0, 0), (0, 320)), constant_values=value)


BORDERS = {
    "no-data": lambda p: {"bands": widened(p, 7), "nodata": 7},
    "nan": lambda p: {"bands": widened(p, np.nan, np.float32)},
    "lowest float": lambda p: {"bands": widened(p, -3.4e38, np.float32), "nodata": float(np.float32(-3.4e38))},
    "undeclared -9999": lambda p: {"bands": widened(p, -9999, np.int16)},
    "undeclared -1": lambda p: {"bands": widened(p, -1, np.float32)},
    "undeclared 65535": lambda p: {"bands": widened(p, 65535, np.uint16)},
    "undeclared lowest float": lambda p: {"bands": widened(p, -3.4e38, np.float32)},
    "black": lambda p: {"bands": widened(p, 0)},
    "white": lambda p: {"bands": widened(p, 255)},
    "alpha": lambda p: {
        "bands": [*widened(p, 128), *widened(p[:1] * 0 + 255, 0)],
        "options": ["PHOTOMETRIC=RGB", "ALPHA=YES"],
    },
}


@pytest.mark.parametrize("border", BORDERS)
def test_a_border_is_unseen_not_empty(tmp_path, pixels, clean, border):
    grid = run_detect(tmp_path, write_raster(tmp_path / "a.tif", **BORDERS[border](pixels)))
    assert grid["seen"].sum() == approx(clean["seen"].sum(), rel=0.01)
    assert grid["built_m2"].sum() == approx(clean["built_m2"].sum(), rel=0.1)


def test_a_white_roof_is_no_border(tmp_path, pixels, clean):
    pixels = pixels.copy()
    pixels[:, 200:260, 200:300] = 255
    assert run_detect(tmp_path, write_raster(tmp_path / "a.tif", pixels))["seen"] == approx(clean["seen"])


def test_a_file_replaced_behind_nested_vrts_is_noticed(tmp_path, pixels):
    path = write_raster(tmp_path / "a.tif", pixels)
    for name in ("inner.vrt", "middle.xml", "outer.vrt"):
        gdal.BuildVRT(str(tmp_path / name), [str(path)]).FlushCache()
        path = tmp_path / name
    run_detect(tmp_path, path)
    assert has_fingerprint(tmp_path / "grid.tif", Plan([ImageSource(str(path), path.name)]).fingerprint())
    write_raster(tmp_path / "a.tif", pixels[:, ::-1])
    assert not has_fingerprint(tmp_path / "grid.tif", Plan([ImageSource(str(path), path.name)]).fingerprint())


def test_no_crs(tmp_path, pixels):
    with pytest.raises(CrsError, match=r"'a.tif' has no coordinate reference system. Set the right one"):
        run_detect(tmp_path, write_raster(tmp_path / "a.tif", pixels, crs=""))


def test_the_wrong_crs(tmp_path, pixels):
    with pytest.raises(ImageryError, match="do not fit its coordinate reference system, WGS 84"):
        run_detect(tmp_path, write_raster(tmp_path / "a.tif", pixels, UTM_HALF_METRE, "EPSG:4326"))


def test_too_coarse(tmp_path, pixels):
    with pytest.raises(ImageryError, match=r"has 3.00 m pixels, too coarse"):
        run_detect(tmp_path, write_raster(tmp_path / "a.tif", pixels, (500_000, 3, 0, 100_000, 0, -3)))


def test_a_file_cut_short(tmp_path, pixels):
    gdal.Translate(str(tmp_path / "a.tif"), str(write_raster(tmp_path / "b.tif", pixels)), format="COG")
    (tmp_path / "a.tif").write_bytes((tmp_path / "a.tif").read_bytes()[:300_000])
    with pytest.raises(ImageryError, match="damaged or cut short"):
        run_detect(tmp_path, tmp_path / "a.tif")
