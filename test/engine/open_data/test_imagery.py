"""OpenAerialMap, Sentinel-2, and reading a part of a GeoTIFF on a server."""

import json
from datetime import date, timedelta

import numpy as np
import pytest
from osgeo import gdal
from pytest import approx

from hearth.plugin.engine.credits import credit_in
from hearth.plugin.engine.geometry.geodesy import WGS84
from hearth.plugin.engine.imagery.image import Image, ImageSource
from hearth.plugin.engine.imagery.sentinel import SentinelScene
from hearth.plugin.engine.open_data import catalogue, stac
from hearth.plugin.engine.open_data.addresses import Service
from hearth.plugin.engine.open_data.area import Area, Bounds
from hearth.plugin.engine.open_data.downloads import Downloads
from hearth.plugin.engine.open_data.errors import NothingThereError, ServiceError
from hearth.plugin.engine.open_data.offers import Dataset
from hearth.plugin.engine.open_data.remote_tiff import RemoteTiff
from hearth.plugin.engine.runtime.errors import CancelledError
from hearth.plugin.engine.runtime.progress import silent
from hearth.test.open_data import files, replies
from hearth.test.open_data.asking import client, fetch, files_in, search_of
from hearth.test.open_data.services import Cut

STEP = 1e-6  # degrees a pixel, or 0.11 m
TRANSFORM = (10, STEP, 0, 0.001, 0, -STEP)
NOISE = np.random.RandomState(0).randint(1, 255, (3, 1000, 1100), np.uint8)


def pixels_area(left, top, right, bottom):
    return Area([Bounds(10 + left * STEP, 0.001 - bottom * STEP, 10 + right * STEP, 0.001 - top * STEP).shape])


def serve(services, pixels=NOISE, name="image", transform=TRANSFORM, **form):
    services.files[f"/{name}.tif"] = files.geotiff(pixels, WGS84, transform, **form)
    return f"{services.url}/{name}.tif"


def catalogue_of(services, *items):
    services.plan("POST /openaerialmap", always=replies.as_json({"features": list(items)}))


@pytest.mark.parametrize(
    "form",
    [
        {"options": ["BLOCKSIZE=256", "COMPRESS=NONE"]},
        {"options": ["BLOCKSIZE=128", "BIGTIFF=YES", "COMPRESS=DEFLATE", "LEVEL=1"]},
        {"driver": "GTiff", "options": ["TILED=YES", "INTERLEAVE=BAND", "ENDIANNESS=BIG"]},
        {"driver": "GTiff", "options": []},
    ],
)
def test_only_the_areas_blocks_are_downloaded_and_their_pixels_are_exact(services, tmp_path, form):
    url = serve(services, **form)
    area = pixels_area(800.5, 520.5, 1090.5, 700.5)
    remote = RemoteTiff(client(), url, coarsest_m=0)
    services.bytes_sent = 0
    copy = remote.copy(area, Downloads(client(), tmp_path), tmp_path / "copy.tif", silent)
    assert copy.GetGeoTransform() == approx((10 + 768 * STEP, STEP, 0, 0.001 - 512 * STEP, 0, -STEP), abs=1e-12)
    assert (copy.ReadAsArray(33, 9, 290, 180) == NOISE[:, 521:701, 801:1091]).all()
    assert copy.GetRasterBand(1).GetMaskBand().ReadAsArray(33, 9, 290, 180).all()
    assert services.bytes_sent == remote.size(area) < NOISE.size / 4


def test_blocks_that_were_not_fetched_and_the_pictures_own_holes_are_masked(services, tmp_path):
    pixels = NOISE.copy()
    pixels[:, :50, :50] = 0
    remote = RemoteTiff(client(), serve(services, pixels, options=["BLOCKSIZE=256", "COMPRESS=NONE"]), 0)
    corners = pixels_area(1, 1, 100, 100) | pixels_area(900, 900, 990, 990)
    copy = remote.copy(corners, Downloads(client(), tmp_path), tmp_path / "copy.tif", silent)
    mask = copy.GetRasterBand(1).GetMaskBand().ReadAsArray() > 0
    assert [mask[at, at] for at in (10, 60, 500, 950)] == [False, True, False, True]


def test_a_drones_picture_is_fetched_no_finer_than_the_detector_reads(services, tmp_path):
    link = serve(services, options=["BLOCKSIZE=256", "COMPRESS=NONE"])
    catalogue_of(services, replies.aerial_item("drone", link, bounds=(10, 0, 10.0011, 0.001)))
    image = gdal.Open(str(fetch((10, 0, 10.001, 0.001), Dataset.AERIAL, tmp_path).files[0]))
    assert image.GetGeoTransform()[1] == approx(2 * STEP)  # the next overview is of 0.45 m


def test_the_newest_picture_is_found_on_a_later_page_and_keeps_its_credit_and_mask(services, tmp_path):
    (path,) = fetch("Kambui", Dataset.AERIAL, tmp_path).files
    assert (credit_in(path).date, credit_in(path).attribution) == ("2026-03-14", "Drawn by Hearth; OpenAerialMap")
    (tmp_path / "original.tif").write_bytes(files.aerial_image())
    original, copy = gdal.Open(str(tmp_path / "original.tif")), gdal.Open(str(path))
    assert np.abs(copy.ReadAsArray().astype(int) - original.ReadAsArray()).mean() < 1
    masks = [image.GetRasterBand(1).GetMaskBand().ReadAsArray() for image in (original, copy)]
    assert (masks[0] == masks[1]).all() and not masks[1].all()


def test_a_picture_of_a_speck_of_the_area_is_not_listed_as_none_of_it(services):
    assert "under 1% of the area" in catalogue.description(catalogue.look_up(search_of("Sierra Leone"), Dataset.AERIAL))


def test_bad_and_coarse_uploads_do_not_hide_an_older_picture(services, tmp_path):
    bounds = (10, 0, 10.0011, 0.001)
    services.files["/text.tif"] = b"<VRTDataset></VRTDataset>" * 10
    links = {
        "2020": serve(services, NOISE[:, :300, :300]),
        "2021": serve(services, NOISE[:, :20, :20], "coarse", (10, 1e-4, 0, 0.001, 0, -1e-4)),
        "2022": f"{services.url}/text.tif",
        "2023": f"{services.url}/gone.tif",
        "2024": (tmp_path / "own.tif").as_uri(),
        "2025": "s3://requester-pays/a.tif",
    }
    items = [replies.aerial_item(year, link, f"{year}-01-01", bounds) for year, link in links.items()]
    catalogue_of(services, {"id": "empty", "geometry": None}, *items)
    assert catalogue.look_up(search_of(bounds), Dataset.AERIAL).credit.date == "2020-01-01"


@pytest.mark.parametrize("dataset", [Dataset.AERIAL, Dataset.SENTINEL2])
def test_an_empty_answer_is_told_as_such(services, tmp_path, dataset):
    with pytest.raises(NothingThereError, match="has no"):
        fetch((10, 50, 10.1, 50.1), dataset, tmp_path)


def test_the_scene_that_is_clear_over_the_area_wins_and_reads_as_reflectance(services, tmp_path):
    (path,) = fetch("Kambui", Dataset.SENTINEL2, tmp_path).files
    assert credit_in(path).date == str(date.today() - timedelta(100))
    image = Image(ImageSource(str(path), "scene"))
    assert (list(image.band_names), image.baseline) == (["B04", "B03", "B02", "B08", "SCL"], 5)
    assert SentinelScene(image).calibration[:2] == (1000, approx(1e-4))
    values = gdal.Open(str(path)).ReadAsArray()
    assert np.median(values, axis=(1, 2)) == approx([1630, 1780, 1430, 3930, 4], abs=3)
    assert values.all() and values.shape[1:] == approx((443 + 60, 661 + 60), abs=12)


def test_the_older_collection_stands_in_and_its_offset_is_left_to_be_judged(services, tmp_path):
    services.plan("POST /earth_search", replies.as_json({"features": []}))
    (path,) = fetch("Sowa", Dataset.SENTINEL2, tmp_path).files
    assert json.loads(services.matching("POST")[-1].body)["collections"] == ["sentinel-2-l2a"]
    assert Image(ImageSource(str(path), "scene")).baseline is None


def test_an_area_across_two_scenes_gets_a_file_from_each(services, tmp_path):
    def item(name, bounds):
        links = {asset: f"{services.url}/earth_search/1/{asset}.tif" for asset in replies.ASSETS}
        return replies.stac_item(name, bounds, {"datetime": "2026-01-01T00:00:00Z", "eo:cloud_cover": 1}, links)

    halves = [item("west", (-12.04, 8.34, -11.98, 8.46)), item("east", (-11.99, 8.34, -11.88, 8.46))]
    services.plan("POST /earth_search", always=replies.as_json({"features": halves}))
    assert catalogue.look_up(search_of("Sowa"), Dataset.SENTINEL2).covered == approx(1)
    assert len(fetch("Sowa", Dataset.SENTINEL2, tmp_path).files) == 2


def test_a_cancelled_image_resumes_and_survives_a_cut(services, tmp_path):
    def stop(done):
        if done > 0.5:
            raise CancelledError("")

    search = search_of("Kambui")
    offers = {Dataset.AERIAL: catalogue.look_up(search, Dataset.AERIAL)}
    services.asked.clear()
    with pytest.raises(CancelledError):
        dict(catalogue.fetch(search, offers, tmp_path, "", stop))
    services.plan("tif", Cut())
    fetched = dict(catalogue.fetch(search, offers, tmp_path, "", silent))[Dataset.AERIAL]
    assert not isinstance(fetched, ServiceError), fetched.__cause__ or fetched
    assert fetched.files == files_in(tmp_path)
    ranges = [asked.headers["Range"] for asked in services.asked]
    assert len(ranges) == len(set(ranges)) + 1


def test_an_image_that_was_replaced_after_it_was_listed_is_refused(services, tmp_path):
    remote = RemoteTiff(client(), serve(services, driver="GTiff"), 0)
    serve(services, NOISE[::-1], driver="GTiff")
    with pytest.raises(ServiceError, match="has changed"):
        remote.copy(pixels_area(0, 0, 9, 9), Downloads(client(), tmp_path), tmp_path / "copy.tif", silent)


def test_earth_searchs_recorded_pages_are_followed_and_read(services, data):
    pages = [json.loads((data / "services" / f"earth_search_page{n}.json").read_text()) for n in (1, 2)]
    for page in pages:
        page["links"][0]["href"] = f"{services.url}/earth_search"
    services.plan("POST", *map(replies.as_json, [*pages, {"features": []}]))
    search = search_of((-89, -89, 89, 89))
    items = list(stac.items_in(search, search.area, Service.EARTH_SEARCH, {"collections": ["any"]}))
    assert len(items) == 20 and {item.date for item in items} == {"2025-07-31"}
    assert json.loads(services.asked[1].body).keys() == {"collections", "bbox", "limit", "next"}
    assert not any(link.startswith("s3") for item in items for link in item.links.values())
