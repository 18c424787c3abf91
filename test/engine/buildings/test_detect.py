"""Sums that can be worked out on paper, and rules 5 and 6 of docs/method.md."""

import tracemalloc

import numpy as np
import pytest
from osgeo import gdal, ogr
from pytest import approx
from scipy import ndimage

from hearth.plugin.engine.buildings.detect import detect
from hearth.plugin.engine.buildings.fingerprints import has_fingerprint
from hearth.plugin.engine.buildings.plan import Plan
from hearth.plugin.engine.geometry.geodesy import WGS84
from hearth.plugin.engine.imagery.image import ImageSource
from hearth.plugin.engine.runtime.errors import CancelledError, ImageryError
from hearth.test.builders import CELL, CELL_M2, box, census_of, run_detect, run_estimate, write_raster, zones_of

ON_CELLS = (30, CELL / 60, 0, 0, 0, -CELL / 60)


def scene(*roofs, size=(240, 240)):
    pixels = np.full((3, *size), 90, np.uint8)
    for left, top, right, bottom in roofs:
        pixels[:, top:bottom, left:right] = 220
    return pixels


def test_roofs_land_in_their_cells(tmp_path, bright_is_roof):
    image = write_raster(tmp_path / "a.tif", scene((10, 10, 40, 40), (110, 60, 150, 90)), ON_CELLS, WGS84)
    grid = run_detect(tmp_path, image)
    pixels = np.zeros((4, 4))
    pixels[0, 0], pixels[1, 1], pixels[1, 2] = 900, 300, 900
    assert grid["built_m2"] == approx(pixels * CELL_M2 / 3600, rel=1e-4)
    assert np.argwhere(grid["buildings"]).tolist() == [[0, 0], [1, 2]]
    assert (grid["seen"] == 1).all()
    assert grid["built_m2_from_200m2"] == approx(grid["built_m2"], rel=0.1)  # sizes come from cores
    assert grid["roof_lightness"] == approx(grid["built_m2"] * 220 / 255, rel=1e-3)


@pytest.mark.parametrize(
    ("crs", "transform", "pixel_m2"),
    [
        ("EPSG:32636", (500_000, 0.5, 0, 100_000, 0, -0.5), 0.25),
        ("EPSG:32636", (500_000, 0.4, 0.3, 100_000, 0.3, -0.4), 0.25),
        ("EPSG:32636", (500_000, 0.5, 0, 100_000, 0, 0.5), 0.25),
        ("EPSG:3857", (0, 1, 0, 8_399_738, 0, -1), 0.2508),
        ("EPSG:2249", (775_000, 2, 0, 2_950_000, 0, -2), 0.3716),
        ("EPSG:4326", (10, 5e-6, 0, 60, 0, -5e-6), 0.1554),
        ("EPSG:32660", (833_920, 0.5, 0, 1000, 0, -0.5), 0.2495),
    ],
    ids=["utm", "rotated", "south-up", "mercator at 60°", "feet", "degrees at 60°", "date line"],
)
def test_areas_are_ground_areas(tmp_path, bright_is_roof, crs, transform, pixel_m2):
    grid = run_detect(tmp_path, write_raster(tmp_path / "a.tif", scene((20, 20, 220, 60)), transform, crs))
    assert grid["built_m2"].sum() == approx(8000 * pixel_m2, rel=2e-3)
    assert (grid["buildings"].sum(), grid["seen"].size < 100) == (1, True)


def test_people_are_placed_across_the_date_line(tmp_path, bright_is_roof):
    image = write_raster(tmp_path / "a.tif", scene((0, 0, 240, 60)), (180 - 2 * CELL, *ON_CELLS[1:]), WGS84)
    halves = [
        f"POLYGON (({x} 0, {x + w} 0, {x + w} {-CELL}, {x} {-CELL}, {x} 0))" for x, w in ((-180, CELL), (180, -CELL))
    ]
    census = census_of(halves, [3, 7])
    run_detect(tmp_path, image, area=census.zones)
    assert run_estimate(tmp_path / "grid.tif", census)[1].tolist() == [[7, 3]]


def test_buildings_are_whole_across_seams(tmp_path, bright_is_roof):
    u_shape = [(100, 100, 110, 200), (150, 100, 160, 200), (100, 190, 160, 200)]
    image, footprints = write_raster(tmp_path / "a.tif", scene((54, 54, 74, 74), *u_shape)), []
    assert run_detect(tmp_path, image, window_px=64, footprints=footprints)["buildings"].sum() == 2
    assert sorted(footprint.area_m2 for footprint in footprints) == approx([100, 600], rel=0.015)
    assert all(ogr.CreateGeometryFromWkb(footprint.wkb).IsValid() for footprint in footprints)


@pytest.mark.parametrize("seed", range(8))
def test_any_shapes_are_counted_as_in_one_window(tmp_path, bright_is_roof, seed):
    random = np.random.RandomState(seed)
    pixels = np.where(ndimage.gaussian_filter(random.randn(256, 256), 3) > 0.01, 220, 90).astype(np.uint8)
    for row, column in random.randint(0, 8, (6, 2)) * 32:
        pixels[row : row + 32, column : column + 32] = 7
    image = write_raster(tmp_path / "a.tif", [pixels], nodata=7)
    whole, cut = (run_detect(tmp_path, image, window_px=size)["buildings"].sum() for size in (256, 32))
    assert whole == cut > 10


def test_window_size_and_threads_leave_no_trace(tmp_path, sample):
    one, four, small = (
        run_detect(tmp_path, sample.image, threads=threads, window_px=size)
        for threads, size in ((1, 1024), (4, 1024), (2, 208))
    )
    assert all(np.array_equal(one[name], four[name]) for name in one)
    assert small["built_m2"].sum() == approx(one["built_m2"].sum(), rel=0.01)
    assert np.abs(small["built_m2"] - one["built_m2"]).sum() < 0.03 * one["built_m2"].sum()
    assert small["buildings"].sum() == approx(one["buildings"].sum(), rel=0.01)
    assert one["buildings"].sum() == approx(480, rel=0.15)


@pytest.mark.parametrize("changes", ["", "-ot UInt16 -scale 0 255 0 2040", "-outsize 200% 200%"])
def test_cutting_into_overlapping_files_leaves_no_trace(tmp_path, sample, changes):
    whole = str(tmp_path / "whole.tif")
    gdal.Translate(whole, str(sample.image), options=f"-srcwin 0 200 900 700 {changes}")
    parts = [str(tmp_path / f"{number}.tif") for number in range(3)]
    width, height = gdal.Open(whole).RasterXSize, gdal.Open(whole).RasterYSize
    for part, window in zip(
        parts, [(333, 0, width - 333, 401), (0, 0, 333, height), (300, 351, width - 300, height - 351)]
    ):
        gdal.Translate(part, whole, srcWin=window)
    expected, found = run_detect(tmp_path, whole), run_detect(tmp_path, *parts)
    assert found["built_m2"].sum() == approx(expected["built_m2"].sum(), rel=0.002)
    assert found["seen"] == approx(expected["seen"])


def test_ground_under_two_grids_counts_once_and_the_sharper_wins(tmp_path, bright_is_roof):
    coarse = write_raster(
        tmp_path / "a.tif", scene((0, 0, 120, 30), size=(60, 120)), (30, CELL / 30, 0, 0, 0, -CELL / 30), WGS84
    )
    sharp = write_raster(tmp_path / "b.tif", scene((0, 0, 30, 60), size=(120, 120)), ON_CELLS, WGS84)
    grid = run_detect(tmp_path, coarse, sharp)
    assert grid["built_m2"][0] / CELL_M2 == approx([0.5, 0, 1, 1], abs=1e-3)
    assert grid["seen"] == approx(np.ones((2, 4)), abs=0.04)


def test_only_the_area_and_its_buffer_are_seen(tmp_path, bright_is_roof):
    image = write_raster(tmp_path / "a.tif", scene((0, 0, 600, 30), size=(60, 600)), ON_CELLS, WGS84)
    area = zones_of(box(0, 0, 1, 1), box(2, 0, 2.5, 1))
    assert run_detect(tmp_path, image, area=area)["seen"].tolist() == [[1, 0, 1]]
    assert run_detect(tmp_path, image, area=area, buffer_m=100, window_px=64)["seen"].sum() == 6


def test_imagery_that_misses_the_area_says_where_each_is(tmp_path):
    pixels = scene()
    area = box(100, 0, 101, 1)
    with pytest.raises(ImageryError, match=r"'a.tif', near 0.001°S 30.001°E\) does not cover any part of 'zones'"):
        run_detect(tmp_path, write_raster(tmp_path / "a.tif", pixels, ON_CELLS, WGS84), area=zones_of(area))
    assert [file.name for file in tmp_path.iterdir()] == ["a.tif"]


def test_a_grid_is_not_reused_once_a_sidecar_declares_no_data(tmp_path):
    image = write_raster(tmp_path / "a.tif", scene())
    sources = [ImageSource(str(image), "a.tif")]
    run_detect(tmp_path, image)
    assert has_fingerprint(tmp_path / "grid.tif", Plan(sources).fingerprint())
    bands = "".join(f'<PAMRasterBand band="{n}"><NoDataValue>7</NoDataValue></PAMRasterBand>' for n in (1, 2, 3))
    (tmp_path / "a.tif.aux.xml").write_text(f"<PAMDataset>{bands}</PAMDataset>")
    assert not has_fingerprint(tmp_path / "grid.tif", Plan(sources).fingerprint())


def test_a_cancelled_run_leaves_nothing(tmp_path, sample):
    def progress(done):
        if done > 0.3:
            raise CancelledError

    with pytest.raises(CancelledError):
        detect(Plan([ImageSource(str(sample.image), "a")], window_px=256), tmp_path / "grid.tif", progress=progress)
    assert not list(tmp_path.iterdir())


def test_memory_follows_the_window(tmp_path, bright_is_roof):
    def peak(copies):
        pixels = np.tile(scene((20, 20, 60, 60), size=(100, 100)), (1, copies, copies))
        image = write_raster(tmp_path / "a.tif", pixels, options=["TILED=YES"])
        tracemalloc.start()
        detect(Plan([ImageSource(str(image), "a")], window_px=512), tmp_path / "grid.tif", threads=1)
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    assert peak(40) < 1.5 * peak(10)


@pytest.mark.parametrize(("fineness", "stretch"), [(1, 0), (1, 0.05), (3, 0.05)])
def test_many_files_off_the_grid_are_one_mosaic_with_no_seams(tmp_path, bright_is_roof, fineness, stretch):
    roofs = [(left, top, left + 30, top + 30) for left in (45, 165) for top in (45, 165)]  # each on four files
    whole = scene(*roofs)
    random = np.random.RandomState(0)
    files = []
    for row, column in np.ndindex(4, 4):
        side = round(60 * fineness / (1 + random.uniform(0, stretch)))
        at = ((np.arange(side) + 0.5) * 60 / side).astype(int)
        left, top = (np.array([column, row]) + random.uniform(-0.4, 0.4, 2) / 60 / fineness) * CELL
        transform = (30 + left, CELL / side, 0, -top, 0, -CELL / side)
        part = whole[:, 60 * row + at][:, :, 60 * column + at]
        files.append(write_raster(tmp_path / f"{row}{column}.tif", part, transform, WGS84))
    assert len(Plan([ImageSource(str(file), file.name) for file in files]).mosaics) == 1
    grid = run_detect(tmp_path, *files)
    assert grid["buildings"].sum() == 4
    assert grid["built_m2"].sum() == approx(CELL_M2, rel=0.04)
    assert grid["seen"].sum() == approx(16, rel=0.01)
    assert (grid["seen"] == 1).sum() >= 4
