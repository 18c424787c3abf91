"""Building grids from other people's rasters."""

import numpy as np
import pytest
from osgeo import gdal
from pytest import approx

from hearth.plugin.engine.buildings.rasters import Settlement, Units, grid_from_settlement
from hearth.plugin.engine.geometry.geodesy import WGS84, Frame
from hearth.plugin.engine.grids.building_grid import BuildingGrid
from hearth.plugin.engine.imagery.image import Image, ImageSource
from hearth.plugin.engine.runtime.errors import GridError
from hearth.test.builders import CELL, CELL_M2, box, read_grid, write_raster, zones_of

SHARES = np.pad(np.random.RandomState(0).randint(0, 60, (8, 8)), 2) / 100
COUNTS = np.random.RandomState(0).geometric(0.05, (20, 20)).astype(np.uint16) - 1
WORLDPOP = {"transform": (30, 3 * CELL, 0, 0, 0, -3 * CELL), "crs": WGS84}


def gridded(path, units=Units.FOUND, area=None):
    grid = path.with_name("grid.tif")
    grid_from_settlement(Settlement(Image(ImageSource(str(path), path.stem)), units, area), area, grid)
    return read_grid(grid), BuildingGrid(grid).measures_roofs


def from_raster(folder, values, size_m=100, units=Units.FOUND, name="a.tif", area=None, **more):
    place = {"transform": (3e6, size_m, 0, 1e6, 0, -size_m), "crs": "ESRI:54009"}
    return gridded(write_raster(folder / name, [values], **{**place, **more}), units, area)


@pytest.mark.parametrize(
    ("values", "more"),
    [
        (SHARES.astype(np.float32), {}),
        ((SHARES * 100).round().astype(np.uint8), {"units": Units.PERCENT}),
        ((SHARES * 100).round().astype(np.uint8), {"name": "built_pct.tif"}),
        ((SHARES * 100).round().astype(np.uint8), {"size_m": 5}),
        ((SHARES * 1e4).round().astype(np.uint16), {"nodata": 65535}),
        ((SHARES * 100).round().astype(np.uint8), {"size_m": 10, "name": "GHS_BUILT_S_E2018.tif"}),
    ],
    ids=["share", "percent", "named percent", "percent of small pixels", "m²", "m² of 10 m pixels"],
)
def test_fractional_rasters_keep_their_roof_area(tmp_path, values, more):
    bands, measures_roofs = from_raster(tmp_path, values, **more)
    assert bands["built_m2"].sum() == approx(SHARES.sum() * more.get("size_m", 100) ** 2, rel=0.02)
    assert measures_roofs and np.isnan(bands["buildings"][bands["seen"] > 0]).all()


@pytest.mark.parametrize(("settled", "nodata"), [(1, None), (255, None), (255, 0)])
def test_a_mask_is_settled_land_and_its_zeros_are_seen(tmp_path, settled, nodata):
    bands, measures_roofs = from_raster(tmp_path, (SHARES > 0).astype(np.uint8) * settled, nodata=nodata)
    assert bands["built_m2"].sum() == approx((SHARES > 0).sum() * 1e4, rel=0.02)
    assert (bands["seen"].sum() * CELL_M2, measures_roofs) == (approx(144e4, rel=0.02), False)


@pytest.mark.parametrize(
    ("values", "name", "message"),
    [
        (np.array([[10, 50], [30, 80]], np.uint8), "a.tif", "could be classes"),
        (COUNTS, "a.tif", "numbers of buildings"),
        (COUNTS.clip(0, 90), "a.tif", "numbers of buildings"),
        (COUNTS * np.float32(4.6), "a.tif", "numbers of buildings"),
        (COUNTS + 1200, "a.tif", "Say which"),
        (COUNTS * 30, "GHS_BUILT_V_E2020_GLOBE_R2023A_54009_100_V1_0.tif", "By its name"),
        (COUNTS * 30, "GHS_BUILT_S_NRES_E2020_GLOBE_R2023A_54009_100_V1_0.tif", "By its name"),
        (COUNTS * 30, "NGA_buildings_v1_1_density.tif", "By its name"),
        (np.where(COUNTS > 60, 65535, COUNTS).astype(np.uint16), "building_count.tif", "set its no-data"),
    ],
    ids=["classes", "counts", "low counts", "people", "elevation", "volume", "not homes", "density", "undeclared fill"],
)
def test_units_in_doubt_are_asked_for(tmp_path, values, name, message):
    with pytest.raises(GridError, match=message):
        from_raster(tmp_path, values, name=name)


@pytest.mark.parametrize("empty", [0, 65535])
def test_years_are_not_square_metres(tmp_path, empty):
    years = np.pad(1975 + np.arange(100, dtype=np.uint16).reshape(10, 10) // 2, 5, constant_values=empty)
    with pytest.raises(GridError, match="look like years"):
        from_raster(tmp_path, years, nodata=65535)
    bands, measures_roofs = from_raster(tmp_path, years, units=Units.SETTLED, nodata=65535)
    assert (bands["built_m2"].sum(), measures_roofs) == (approx(1e6, rel=0.02), False)


@pytest.mark.parametrize(
    "more",
    [
        {"units": Units.COUNT},
        {"name": "NGA_buildings_v1_1_count.tif"},
        {"name": "mwi_buildings_count_BCB_gl_100m_v1_1.tif"},
        {"names": ["building_count"]},
    ],
)
def test_building_counts_stay_whole(tmp_path, more):
    assert list(Units).index(Units.COUNT) == 5
    bands, _ = from_raster(tmp_path, COUNTS, **WORLDPOP, **more)
    assert bands["buildings"].reshape(20, 3, 20, 3).sum((1, 3)) == approx(COUNTS, abs=1e-3)
    assert bands["built_m2"].sum() == approx(60 * COUNTS.sum(dtype=float))


def test_a_raster_that_writes_no_data_for_empty_land_has_seen_the_land_between_its_buildings(tmp_path):
    counts = np.full((10, 400), -99999, np.float32)
    counts[[0, 0, 9, 9], [0, 9, 0, 9]] = 10
    off_the_grid = (30 + CELL / 2, 3 * CELL, 0, -CELL / 2, 0, -3 * CELL)
    bands, _ = from_raster(tmp_path, counts, units=Units.COUNT, transform=off_the_grid, crs=WGS84, nodata=-99999)
    assert bands["buildings"].sum() == approx(40)
    assert bands["seen"][15, [15, 600]].tolist() == [1, 0]


def test_a_hole_of_no_data_is_unseen(tmp_path):
    shares = np.full((5, 5), 0.5, np.float32)
    shares[2, 2] = -1
    bands, _ = from_raster(tmp_path, shares, nodata=-1, **WORLDPOP)
    assert bands["seen"].sum() == approx(24 * 9)
    assert bands["built_m2"].sum() == approx(24 * 9 * CELL_M2 / 2, rel=1e-3)


WORLDS = {
    "54009_100": ("ESRI:54009", (-18_041_000, 100, 0, 9_000_000, 0, -100), 360_820, 180_000),
    "4326_3ss": (WGS84, (-180.00125, 3 * CELL, 0, 89.09958, 0, -3 * CELL), 432_002, 213_822),
}


@pytest.mark.parametrize("world", WORLDS)
@pytest.mark.parametrize(("longitude", "latitude"), [(30, 1), (69, 35), (-150, 61), (179.95, -17)])
def test_global_ghs_built_s_keeps_its_square_metres_anywhere(tmp_path, world, longitude, latitude):
    crs, transform, width, height = WORLDS[world]
    path = tmp_path / f"GHS_BUILT_S_E2020_GLOBE_R2023A_{world}_V1_0.tif"
    options = ["TILED=YES", "SPARSE_OK=YES", "BLOCKXSIZE=1024", "BLOCKYSIZE=1024", "BIGTIFF=YES"]
    raster = gdal.GetDriverByName("GTiff").Create(str(path), width, height, 1, gdal.GDT_UInt16, options)
    raster.SetGeoTransform(transform)
    raster.SetProjection(gdal.osr.GetUserInputAsWKT(crs))
    column, row = Frame(crs, transform).pixels(np.array([float(longitude)]), np.array([float(latitude)]))
    raster.WriteArray(COUNTS * 20, int(column[0]) - 10, int(row[0]) - 10)
    del raster
    x, y = (longitude - 30) * 3600, -latitude * 3600
    bands, _ = gridded(path, area=zones_of(box(x - 300, y - 100, x + 300, y + 100)))
    assert bands["built_m2"].sum() == approx(20 * COUNTS.sum(dtype=float), rel=0.01)
    assert bands["seen"][1:-1, 1:-1].mean() == approx(1, abs=0.01)
    with pytest.raises(GridError, match="Give an area"):
        grid_from_settlement(Settlement(Image(ImageSource(str(path), "a")), near=zones_of(box(0, 0, 9, 9))), None, path)


@pytest.mark.parametrize("size_m", [10, 100])
def test_lone_pixels_survive_where_mollweide_slants(tmp_path, size_m):
    huts = np.zeros((60, 60), np.uint8)
    huts[3::11, 5::13] = 40
    far_east = (10_000_000, size_m, 0, 4_500_000, 0, -size_m)
    bands, _ = from_raster(tmp_path, huts, units=Units.AREA, transform=far_east)
    assert bands["built_m2"].sum() == approx(huts.sum(dtype=float), rel=0.01)


@pytest.mark.parametrize(
    ("values", "name"),
    [
        (SHARES * 1e4, "WSF3D_V02_BuildingVolume.tif"),
        (SHARES * 1e4, "volume_bâti.tif"),
        (SHARES * 1e4, "town_m3.tif"),
        (SHARES, "WSF3D_V02_BuildingHeight.tif"),
        (SHARES, "population_2020.tif"),
        (SHARES > 0, "CMR_buildings_v1_1_urban.tif"),
        (SHARES > 0, "CMR_buildings_v2_0_anything_new.tif"),
        (SHARES > 0, "urban_rural.tif"),
    ],
)
def test_values_do_not_decide_against_a_name_for_another_quantity(tmp_path, values, name):
    values = values.astype(np.float32)
    assert from_raster(tmp_path, values)[0]["built_m2"].sum() > 0
    with pytest.raises(GridError, match="By its name"):
        from_raster(tmp_path, values, name=name)


def test_a_band_in_cubic_metres_is_not_an_area(tmp_path):
    from_raster(tmp_path, (SHARES * 1e4).astype(np.float32))
    raster = gdal.Open(str(tmp_path / "a.tif"), gdal.GA_Update)
    raster.GetRasterBand(1).SetUnitType("m3")
    del raster
    with pytest.raises(GridError, match="By its name"):
        gridded(tmp_path / "a.tif")


@pytest.mark.parametrize(
    "name",
    ["WSF3D_V02_BuildingArea.tif", "CMR_buildings_v1_1_total_area.tif", "population_study_GHS_BUILT_S.tif"],
)
def test_the_sister_product_that_holds_square_metres_asks_nothing(tmp_path, name):
    bands, _ = from_raster(tmp_path, (SHARES * 1e4).astype(np.float32), name=name)
    assert bands["built_m2"].sum() == approx(SHARES.sum() * 1e4, rel=0.02)
