"""Footprints and imagery together, on villages whose every house is known."""

import numpy as np
import pytest
from osgeo import gdal, ogr
from pytest import approx

from hearth.plugin import cli
from hearth.plugin.engine import HearthError, Request, estimate_population
from hearth.plugin.engine.grids.building_grid import BuildingGrid
from hearth.scripts.headless import run
from hearth.test.builders import UTM, read_grid, write_raster
from hearth.test.villages import place_houses, save_footprints, square_houses

pytestmark = pytest.mark.usefixtures("bright_is_roof", "untaught")
HOUSES = place_houses(6)  # 36, in 192 m by 192 m
WEST = HOUSES[:, 0] < 96


@pytest.fixture
def untaught(monkeypatch):
    monkeypatch.setattr("hearth.plugin.engine.finding.taught_plan", lambda *_: None)


def picture(path, houses, transform=(500_000, 0.5, 0, 100_000, 0, -0.5), side_px=384, **options):
    return str(write_raster(path, square_houses(houses, side_px), transform, **options))


def together(folder, imagery, footprints, **more):
    """What the grid records, and its bands."""
    estimate_population(Request(imagery=imagery, building_data=footprints, **more), folder / "out")
    return BuildingGrid(folder / "out/buildings.tif").record["together"], read_grid(folder / "out/buildings.tif")


def counts(record):
    return record["both"], record["imagery_only"], record["footprints_only"]


def rows(path):
    store = ogr.Open(str(path))
    return [row.items() for row in store.GetLayer()]


@pytest.mark.parametrize("as_points", [False, True])
@pytest.mark.parametrize("shift", [(0, 0), (3, 0), (-6, 5), (14, -17)])
def test_the_buildings_of_either_count_once(tmp_path, shift, as_points):
    footprints = save_footprints(tmp_path / "old.gpkg", HOUSES[:20] + shift, as_points=as_points)
    record, bands = together(tmp_path, picture(tmp_path / "new.tif", HOUSES[4:]), footprints)
    assert counts(record) == (16, 16, 4)
    assert bands["buildings"].sum() == 36
    assert bands["built_m2"].sum() == approx(20 * (60 if as_points else 64) + 16 * 64, rel=0.04)
    assert (record["shifts"][0]["east_m"], record["shifts"][0]["north_m"]) == approx((-shift[0], shift[1]), abs=0.5)


def test_imagery_that_adds_no_building_leaves_points_as_they_are(tmp_path):
    points = save_footprints(tmp_path / "old.gpkg", HOUSES, as_points=True)
    record, bands = together(tmp_path, picture(tmp_path / "new.tif", HOUSES[WEST]), points)
    assert counts(record) == (18, 0, 18)
    assert bands["built_m2"].sum() == approx(36 * 60, rel=0.005)


def test_buildings_of_another_place_are_named_with_their_position(tmp_path):
    here = save_footprints(tmp_path / "wards.gpkg", HOUSES[:1])
    far = save_footprints(tmp_path / "far.gpkg", HOUSES + 110_000)
    with pytest.raises(HearthError, match=r"'far.*\(near 0.09\d°S .*\) does not cover any part of 'wards"):
        estimate_population(Request(building_data=far, zones=here), tmp_path / "out")


def test_each_image_has_its_own_shift(tmp_path):
    west = picture(tmp_path / "west.tif", HOUSES)
    east = picture(tmp_path / "east.tif", HOUSES, (500_192, 0.5, 0, 100_000, 0, -0.5))
    houses = np.vstack([np.add(HOUSES[::2], (7, 0)), np.add(HOUSES[::2], (192, -8))])
    record, _ = together(tmp_path, [west, east], save_footprints(tmp_path / "old.gpkg", houses))
    assert counts(record) == (36, 36, 0)
    shifts = {shift["imagery"]: (round(shift["east_m"]), round(shift["north_m"])) for shift in record["shifts"]}
    assert shifts == {"west.tif": (-7, 0), "east.tif": (0, -8)}


def test_footprints_that_lie_differently_within_one_image(tmp_path):
    houses = place_houses(32)
    houses = houses[np.abs(houses[:, 0] - 512) > 130]  # two towns, further apart than a block is wide
    mapped = houses + np.where(houses[:, :1] < 512, (9, 0), (-4, 8))
    image = picture(tmp_path / "new.tif", houses, side_px=2048)
    record, _ = together(tmp_path, image, save_footprints(tmp_path / "old.gpkg", mapped))
    assert sum(counts(record)) == approx(len(houses), rel=0.02)


def test_buildings_on_the_edges_of_tiles_count_once(tmp_path, monkeypatch):
    for module in ("shapes", "merging"):
        monkeypatch.setattr(f"hearth.plugin.engine.buildings.together.{module}.TILE_CELLS", 1)
    footprints = save_footprints(tmp_path / "old.gpkg", np.add(HOUSES[:20], (5, 5)))
    assert counts(together(tmp_path, picture(tmp_path / "new.tif", HOUSES[4:]), footprints)[0]) == (16, 16, 4)


def test_an_unmapped_house_that_touches_a_mapped_one_is_added(tmp_path):
    houses = np.vstack(
        [HOUSES, np.add(HOUSES[7], (8, 0)), np.add(HOUSES[7], (8, 4))]
    )  # half as large again as its neighbour
    record, bands = together(
        tmp_path, picture(tmp_path / "new.tif", houses), save_footprints(tmp_path / "a.gpkg", HOUSES)
    )
    assert counts(record) == (36, 1, 0)
    assert bands["built_m2"].sum() == approx(37.5 * 64, rel=0.01)


def test_a_small_roof_is_a_porch_beside_a_mapped_house_and_a_hut_elsewhere(tmp_path):
    pixels = square_houses(HOUSES, 384)
    for x, y in (2 * HOUSES[7] + np.array([10, -3]), (125, 125)):
        pixels[:, y : y + 6, x : x + 6] = 250
    image = str(write_raster(tmp_path / "new.tif", pixels))
    assert counts(together(tmp_path, image, save_footprints(tmp_path / "old.gpkg", HOUSES))[0]) == (36, 1, 0)


def test_where_only_one_source_sees_the_ground_that_one_is_used(tmp_path):
    pixels = square_houses(HOUSES, 384)
    pixels[:, 192:] = 0  # the south is no-data, and the east is not mapped
    image = str(write_raster(tmp_path / "north.tif", pixels, nodata=0))
    ward = save_footprints(tmp_path / "ward.gpkg", np.array([[96, 96]]), side_m=192)
    record, bands = together(tmp_path, image, save_footprints(tmp_path / "west.gpkg", HOUSES[WEST]), zones=ward)
    assert (*counts(record), record["beyond_imagery"]) == (9, 9, 9, 9)
    assert (bands["seen"][1, 5], bands["seen"][4, 1], bands["seen"][5, 5]) == (1, 1, 0)
    # Land that the imagery does not show must not look black to allocation.
    lightness = bands["ground_lightness"][[1, 4], [5, 1]]
    assert lightness[1] == approx(lightness[0], rel=0.05)


def test_footprints_that_are_too_far_out_stop_the_run(tmp_path):
    houses = np.random.RandomState(1).uniform(10, 760, (150, 2))
    footprints = save_footprints(tmp_path / "old.gpkg", np.add(houses, (150, 90)))
    with pytest.raises(HearthError, match=r"lie about 1[78]0 m from their roofs"):
        together(tmp_path, picture(tmp_path / "new.tif", houses, side_px=1536), footprints)


@pytest.mark.parametrize("as_points", [False, True])
@pytest.mark.parametrize(("shift", "said"), [((40, 30), "50"), ((80, 300), "310")])
def test_a_few_misplaced_footprints_stop_the_run_even_off_the_image(tmp_path, shift, said, as_points):
    ward = save_footprints(tmp_path / "ward.gpkg", np.array([[96, 96]]), side_m=1000)
    footprints = save_footprints(tmp_path / "old.gpkg", HOUSES[:20] + shift, as_points=as_points)
    with pytest.raises(HearthError, match=f"lie about {said} m from their roofs"):
        together(tmp_path, picture(tmp_path / "new.tif", HOUSES[:20]), footprints, zones=ward)


def test_footprints_of_the_next_village_are_not_taken_for_misplaced(tmp_path):
    ward = save_footprints(tmp_path / "ward.gpkg", np.array([[96, 96]]), side_m=1000)
    footprints = save_footprints(tmp_path / "old.gpkg", np.add(place_houses(6, seed=1), (80, 300)))
    assert counts(together(tmp_path, picture(tmp_path / "new.tif", HOUSES), footprints, zones=ward)[0]) == (0, 36, 36)


def test_footprints_that_match_nowhere_stop_the_run(tmp_path):
    houses, others = np.random.RandomState(1).uniform(10, 760, (2, 150, 2))
    footprints = save_footprints(tmp_path / "old.gpkg", others)
    with pytest.raises(HearthError, match="do not match the roofs"):
        together(tmp_path, picture(tmp_path / "new.tif", houses, side_px=1536), footprints)


def test_with_no_boundaries_the_place_is_what_the_imagery_shows(tmp_path):
    pixels = square_houses(HOUSES, 384)
    pixels[:, 192:] = 0  # a drone's picture seldom fills its rectangle
    image = str(write_raster(tmp_path / "north.tif", pixels, nodata=0))
    mapped = np.vstack([HOUSES[HOUSES[:, 1] < 96], np.add(HOUSES, (0, 140)), np.add(HOUSES, (250, 0))])
    footprints = save_footprints(tmp_path / "all.gpkg", mapped)
    for _ in ("made", "reused"):
        result = estimate_population(Request(imagery=image, building_data=footprints), tmp_path / "out")
        assert result.zones["dwellings"] == approx([18], rel=0.03)
    estimate_population(Request(imagery=image, building_data=footprints, outlines=True), tmp_path / "outlined")
    assert len(rows(tmp_path / "outlined/outlines.gpkg")) == 18
    assert counts(BuildingGrid(tmp_path / "out/buildings.tif").record["together"]) == (18, 0, 0)


@pytest.mark.parametrize("kind", ["footprints", "grid"])
@pytest.mark.parametrize("with_zones", [False, True])
def test_buildings_of_another_place_stop_the_run_before_detection(tmp_path, monkeypatch, kind, with_zones):
    monkeypatch.setattr("hearth.plugin.engine.finding.detect", lambda *_, **__: pytest.fail("detection started"))
    data = save_footprints(tmp_path / "far.gpkg", HOUSES + 110_000)
    if kind == "grid":
        estimate_population(Request(building_data=data), tmp_path / "far")
        data = str(tmp_path / "far/buildings.tif")
    ward = save_footprints(tmp_path / "ward.gpkg", np.array([[96, 96]]), side_m=192) if with_zones else None
    with pytest.raises(HearthError, match=r"\(near 0.09\d°S .*\) has no buildings in .*\(near 0.90\d°N"):
        together(tmp_path, picture(tmp_path / "new.tif", HOUSES), data, zones=ward)


def test_images_far_apart_need_boundaries(tmp_path):
    images = [picture(tmp_path / f"{x}.tif", HOUSES, (x, 0.5, 0, 2 * x, 0, -0.5)) for x in (200_000, 800_000)]
    with pytest.raises(HearthError, match=r"lie far apart, near .* and near"):
        estimate_population(Request(imagery=images), tmp_path / "out")


def test_a_picture_is_not_building_data(tmp_path):
    gdal.Translate(
        str(tmp_path / "rgb.tif"), picture(tmp_path / "new.tif", HOUSES), options="-colorinterp red,green,blue"
    )
    with pytest.raises(HearthError, match="Give it as the imagery"):
        estimate_population(Request(building_data=tmp_path / "rgb.tif"), tmp_path / "out")


def test_the_figures_are_those_of_the_zones(tmp_path):
    ward = save_footprints(tmp_path / "ward.gpkg", np.array([[96, 96]]), side_m=192)
    footprints = save_footprints(tmp_path / "old.gpkg", np.vstack([HOUSES[:20], np.add(HOUSES, (5000, 0))]))
    record, bands = together(tmp_path, picture(tmp_path / "new.tif", HOUSES), footprints, zones=ward)
    assert counts(record) == (20, 16, 0)
    assert bands["seen"].shape[1] < 30


def test_floors_and_uses_are_kept(tmp_path):
    image = picture(tmp_path / "new.tif", HOUSES)
    plain = together(tmp_path, image, save_footprints(tmp_path / "plain.gpkg", HOUSES[:20]))[1]
    assert "living_m2" not in plain
    tall = together(tmp_path, image, save_footprints(tmp_path / "tall.gpkg", HOUSES[:20], floors=3))[1]
    assert tall["living_m2"].sum() == approx(3 * 36 * 64, rel=0.03)


def test_across_the_date_line(tmp_path):
    crs, corner = "EPSG:32760", (819_360, 8_118_100)
    image = picture(tmp_path / "new.tif", HOUSES[4:], (corner[0], 0.5, 0, corner[1], 0, -0.5), crs=crs)
    footprints = save_footprints(tmp_path / "old.gpkg", np.add(HOUSES[:20], (3, 0)), crs=crs, corner=corner)
    record, bands = together(tmp_path, image, footprints)
    left, _, right, _ = BuildingGrid(tmp_path / "out/buildings.tif").box
    assert min(abs(left), abs(right)) < 180 * 3600 < max(abs(left), abs(right))
    assert (*counts(record), bands["buildings"].sum()) == (16, 16, 4, 36)


def test_every_door_gives_the_same_and_shows_what_each_added(tmp_path, project):
    image = picture(tmp_path / "new.tif", HOUSES[4:])
    footprints = save_footprints(tmp_path / "old.gpkg", np.add(HOUSES[:20], (3, 0)))
    layers = {name: str(tmp_path / f"{name}.gpkg") for name in ("ADDED", "FOOTPRINTS")}
    results = run("estimate", {"IMAGERY": [image], "BUILDING_DATA": footprints, **layers})
    cli.main([image, "--building-data", footprints, "--out", str(tmp_path / "out")])
    again = estimate_population(Request(imagery=image, building_data=footprints), tmp_path / "out")
    assert again.device is None
    assert (results["TOTAL"], again.zones["dwellings"][0]) == approx((again.total, 36))
    for path in (layers["ADDED"], tmp_path / "out/added.gpkg"):
        added = {"imagery": 0, "footprints": 0}
        for row in rows(path):
            added[row["source"]] += row["buildings"]
        assert added == {"imagery": 16, "footprints": 4}
    sources = [row["source"] for row in rows(layers["FOOTPRINTS"])]
    assert list(map(sources.count, ("both", "imagery", "footprints"))) == [16, 16, 4]


def test_a_raster_fills_only_what_the_imagery_does_not_show(tmp_path):
    counted = np.full((1, 6, 12), 2, np.float32)  # twice as wide as the image, with 72 buildings beyond it
    raster = write_raster(tmp_path / "buildings_count.tif", counted, (500_000, 32, 0, 100_000, 0, -32), UTM)
    sources = {"imagery": picture(tmp_path / "new.tif", HOUSES), "building_data": raster}
    assert estimate_population(Request(**sources), tmp_path / "o").zones["dwellings"] == approx([36], rel=0.06)
    ward = save_footprints(tmp_path / "ward.gpkg", np.array([[192, 96]]), side_m=500)
    result = estimate_population(Request(**sources, zones=ward), tmp_path / "o")
    assert result.zones["dwellings"] == approx([36 + 72], rel=0.03)
    filled = BuildingGrid(tmp_path / "o/buildings.tif").record["filled"]
    assert (filled["first"], filled["second_seen_share"]) == ("new.tif", approx(0.5, abs=0.02))
    assert gdal.Open(str(tmp_path / "o/buildings.tif")).RasterCount > 3


def test_footprints_as_people_save_them(tmp_path, project):
    """In two parts, with a courtyard, with heights, crossed, and with no shape."""

    def ring(x, y, half_m, order=(0, 1, 2, 3, 0)):
        corners = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]])[list(order)] * half_m + (500_000 + x, 100_000 - y)
        return "(" + ", ".join(f"{east} {north} 7" for east, north in corners.tolist()) + ")"

    wkts = [
        f"MULTIPOLYGON Z (({ring(*HOUSES[0], 4)}), ({ring(*HOUSES[1], 4)}))",
        f"POLYGON Z ({ring(*HOUSES[2], 4)}, {ring(*HOUSES[2], 1)})",
        f"POLYGON Z ({ring(*HOUSES[3], 4, (0, 2, 1, 3, 0))})",
        "",
    ]
    (tmp_path / "odd.csv").write_text("id,WKT\n" + "".join(f'1,"{wkt}"\n' for wkt in wkts))
    gdal.VectorTranslate(str(tmp_path / "odd.gpkg"), str(tmp_path / "odd.csv"), dstSRS=UTM, reproject=False)
    values = {"IMAGERY": [picture(tmp_path / "new.tif", HOUSES)], "BUILDING_DATA": str(tmp_path / "odd.gpkg")}
    for outlines in ("memory:", str(tmp_path / "outlines.gpkg")):
        results = run("estimate", {**values, "FOOTPRINTS": outlines})
        assert counts(BuildingGrid(results["DETECTED"]).record["together"]) == (3, 32, 0)
