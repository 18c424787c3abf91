"""Google's and Microsoft's tiles."""

import gzip
import json

import numpy as np
import pytest
from osgeo import ogr
from pytest import approx

from hearth.plugin.engine.buildings.building_data import MAPPED_AREA_ITEM
from hearth.plugin.engine.geometry.geodesy import WGS84
from hearth.plugin.engine.geometry.zones import Zones
from hearth.plugin.engine.layers import layer_metadata
from hearth.plugin.engine.open_data import catalogue
from hearth.plugin.engine.open_data.area import Area, Bounds
from hearth.plugin.engine.open_data.errors import NothingThereError, ServiceError
from hearth.plugin.engine.open_data.microsoft import quadkey, tile_at
from hearth.plugin.engine.open_data.offers import Dataset
from hearth.plugin.engine.open_data.s2_cells import Cell, cells_meeting
from hearth.plugin.engine.runtime.errors import CancelledError
from hearth.test.open_data import country, files, replies
from hearth.test.open_data.asking import fetch, files_in, rows_of, search_of
from hearth.test.open_data.replies import Reply


def mapped_area(fetched):
    return Area([ogr.CreateGeometryFromWkt(layer_metadata(str(fetched.files[0]))[MAPPED_AREA_ITEM])])


def serve_google(services, points):
    tiles = {}
    for longitude, latitude in points:
        tiles.setdefault(Cell.at(longitude, latitude).token, []).append(f"{latitude},{longitude},50,0.8,X\n")
    services.plan("/google", always=replies.MISSING)
    for token, lines in tiles.items():
        services.plan(f"/{token}_buildings", always=Reply(gzip.compress("".join(lines).encode())))


def serve_microsoft(services, *files_of_lines, at=(-12.0, 8.43)):
    rows = ["Location,QuadKey,Url,Size,UploadDate"]
    for number, lines in enumerate(files_of_lines):
        services.files[f"/part{number}"] = gzip.compress("".join(lines).encode())
        rows.append(f"Region{number},{int(quadkey(*tile_at(*at)))},{services.url}/part{number},1.5MB,2026-01-01")
    services.files["/microsoft"] = "\r\n".join(rows).encode()


def house(longitude, latitude=8.43):
    return files.microsoft_line(
        files.rectangle((longitude, latitude, longitude + 1e-4, latitude + 1e-4))["coordinates"][0]
    )


def test_tokens_and_quadkeys_are_the_publishers():
    assert [Cell.at(*point).token for point in ((82.68, 25.75), (73.74, 18.59), (80.95, 26.85))] == [
        "3991",
        "3bc3",
        "399b",
    ]
    assert quadkey(*tile_at(46.6753, 24.7136)) == "123022032"


def test_every_tile_that_google_lists_holds_the_cells_that_are_named_for_it(data):
    for tile in json.loads((data / "services" / "google_tiles.geojson").read_text())["features"]:
        corners = np.array(tile["geometry"]["coordinates"][0][:4])
        if np.ptp(corners[:, 0]) < 180:
            level_6 = int(Cell.at(*corners.mean(0)).token, 16)
            assert f"{level_6 >> 5 << 1 | 1:03x}" == tile["properties"]["tile_id"]


@pytest.mark.parametrize(
    "bounds", [(44, 33, 47, 37), (178.5, -18, 181.5, -16), (-70, -50, -68, -48), (0.001, 0.001, 0.002, 0.002)]
)
def test_the_cells_of_an_area_cover_it_and_hold_its_points(bounds):
    area = Area([Bounds(*bounds).shape])
    cells = cells_meeting(area)
    assert area.share_in(Area(cell.area.shape for cell in cells)) == approx(1, abs=1e-4)
    assert {Cell.at(*point) for point in np.random.RandomState(0).uniform(bounds[:2], bounds[2:], (200, 2))} <= set(
        cells
    )


@pytest.mark.parametrize("dataset", [Dataset.GOOGLE_POINTS, Dataset.GOOGLE_OUTLINES])
def test_all_of_the_areas_buildings_are_kept_and_little_else(services, tmp_path, dataset):
    bounds = Bounds(*country.zone_named("Sowa").bounds)
    fetched = fetch("Sowa", dataset, tmp_path)
    rows = rows_of(fetched)
    longitude, latitude = np.array([row["shape"].Centroid().GetPoint_2D() for row in rows]).T
    truth = country.buildings()
    inside = truth.within(bounds)
    kept_m2 = np.array([row["area_in_meters"] for row in rows])[bounds.holds(longitude, latitude)]
    assert sorted(kept_m2) == approx(sorted((truth.length_m * truth.width_m)[inside]), abs=1e-3)
    assert bounds.grown(0.001).holds(longitude, latitude).all()
    assert search_of("Sowa").area.share_in(mapped_area(fetched)) == approx(1)
    assert files_in(tmp_path) == list(fetched.files)


def test_a_tile_that_microsoft_lacks_is_unseen(services, tmp_path):
    offer = catalogue.look_up(search_of("Upland"), Dataset.MICROSOFT)
    mapped = mapped_area(fetch("Upland", Dataset.MICROSOFT, tmp_path))
    lacking = search_of((-11.953125, 8.407168, country.EAST, country.NORTH)).area
    assert offer.covered == approx(1 - 0.053125 * 0.032832 / (0.12 * 0.04), abs=1e-3)
    assert lacking.share_in(mapped) == approx(0, abs=1e-3)
    assert search_of("Kambui").area.share_in(mapped) == approx(1)


def test_land_far_from_microsofts_buildings_is_unseen_though_its_tile_exists(services, tmp_path):
    serve_microsoft(services, [house(-12.01 + 0.001 * x, 8.42 + 0.001 * y) for x in range(10) for y in range(10)])
    fetched = fetch((-12.3, 8.42, -12.0, 8.43), Dataset.MICROSOFT, tmp_path)
    assert mapped_area(fetched).bounds.west == approx(-12.01, abs=0.001)
    assert "unseen" in fetched.notes[-1]


def test_a_country_that_google_leaves_out_is_unseen_and_empty_land_in_another_is_not(services, tmp_path):
    """Senegal lies to the west of this area, and Mali to the east."""
    serve_google(services, [(-12.45 + 0.001 * step, 14.2 + 0.0005 * step) for step in range(20)])
    mapped = mapped_area(fetch((-12.5, 14.1, -11.7, 14.3), Dataset.GOOGLE_POINTS, tmp_path))
    assert search_of((-12.4, 14.1, -12.2, 14.15)).area.share_in(mapped) == approx(1)
    assert search_of((-11.9, 14.1, -11.7, 14.3)).area.share_in(mapped) == 0


def test_an_area_across_the_date_line_gets_both_sides_and_no_more(services, tmp_path):
    serve_google(services, [(179.99, -16.8), (-179.99, -16.8), (179.97, -16.8), (-179.97, -16.8)])
    ring = ogr.CreateGeometryFromWkt(
        "POLYGON((179.98 -16.81, -179.98 -16.81, -179.98 -16.79, 179.98 -16.79, 179.98 -16.81))"
    )
    area = Area.of(Zones("Taveuni", WGS84, [bytes(ring.ExportToWkb())], ["Taveuni"]))
    fetched = fetch(area, Dataset.GOOGLE_POINTS, tmp_path)
    assert sorted(row["shape"].GetX() for row in rows_of(fetched)) == [-179.99, 179.99]


def test_a_building_in_two_regions_files_is_kept_once_and_unknown_values_are_blank(services, tmp_path):
    tall = house(-11.99).replace('"height": -1.0', '"height": 7.5')
    no_shape = '{"type": "Feature", "geometry": null}\n'
    serve_microsoft(services, [house(-12.0), tall, no_shape, house(-12.5)], [house(-12.0), "\n", house(-11.98).strip()])
    assert catalogue.look_up(search_of("Kambui"), Dataset.MICROSOFT).size == 3 << 20
    rows = rows_of(fetch("Kambui", Dataset.MICROSOFT, tmp_path))
    assert [(row["height"], row["confidence"]) for row in rows] == [(None, None), (7.5, None), (None, None)]


def test_microsofts_index_is_sent_again_only_if_it_has_changed(services):
    serve_microsoft(services, [house(-12.0)])
    for _ in range(2):
        assert catalogue.look_up(search_of("Kambui"), Dataset.MICROSOFT).size == 3 << 19
    assert services.bytes_sent == len(services.files["/microsoft"])
    serve_microsoft(services, [], [])
    assert catalogue.look_up(search_of("Kambui"), Dataset.MICROSOFT).size == 3 << 20


@pytest.mark.parametrize("dataset", [Dataset.GOOGLE_POINTS, Dataset.MICROSOFT])
def test_nothing_is_written_for_land_that_is_not_covered(services, tmp_path, dataset):
    with pytest.raises(NothingThereError, match="does not cover"):
        fetch((10, 50, 10.1, 50.1), dataset, tmp_path)
    with pytest.raises(NothingThereError, match="no building in the area"):
        fetch((-12.0, 8.48, -11.99, 8.49), dataset, tmp_path)
    assert list(tmp_path.iterdir()) == []


def test_a_service_that_has_moved_is_not_taken_for_one_with_no_buildings(services):
    services.plan("/google", always=replies.MISSING)
    listed = catalogue.look_up(search_of("Kambui"), Dataset.GOOGLE_POINTS)
    assert "may have moved" in str(listed) and not isinstance(listed, NothingThereError)


@pytest.mark.parametrize(
    "damage", [lambda tile: tile[:-100], lambda tile: b"<html>", lambda tile: gzip.compress(b"a,b\nc,d\n")]
)
@pytest.mark.parametrize("dataset", [Dataset.GOOGLE_POINTS, Dataset.MICROSOFT])
def test_a_damaged_tile_gives_no_buildings_and_is_fetched_anew(services, tmp_path, dataset, damage):
    services.plan(r"GET .*\.gz", Reply(damage(next(iter(files.google_tiles(False).values())))))
    with pytest.raises(ServiceError, match="damaged"):
        fetch("Kambui", dataset, tmp_path)
    assert list(tmp_path.rglob("*.gpkg")) == []
    assert rows_of(fetch("Kambui", dataset, tmp_path))


def test_tiles_that_were_sifted_before_a_fault_are_not_downloaded_again(services, tmp_path):
    whole = len(rows_of(fetch("Kambui", Dataset.MICROSOFT, tmp_path / "whole")))
    services.asked.clear()
    services.plan(r"GET .*\.gz", None, Reply(status=403))
    with pytest.raises(ServiceError, match="403"):
        fetch("Kambui", Dataset.MICROSOFT, tmp_path)
    assert len(rows_of(fetch("Kambui", Dataset.MICROSOFT, tmp_path))) == whole
    first, *later = services.matching(r"GET .*\.gz")
    assert first.path not in [asked.path for asked in later]


def test_writing_the_layer_can_be_cancelled_and_nothing_is_downloaded_again(services, tmp_path):
    def stop(done):
        if 0.9 < done < 0.99:
            raise CancelledError("")

    with pytest.raises(CancelledError):
        fetch("Kambui", Dataset.GOOGLE_OUTLINES, tmp_path, stop)
    assert list(tmp_path.rglob("*.gpkg")) == []
    services.asked.clear()
    assert rows_of(fetch("Kambui", Dataset.GOOGLE_OUTLINES, tmp_path)) and services.matching("GET") == []
