"""What each service answers about the synthetic country. `base` is the address of the server that says it."""

import json
import re
from datetime import date, timedelta
from typing import NamedTuple
from urllib.parse import parse_qs
from xml.sax.saxutils import quoteattr

import numpy as np

from hearth.test.open_data import country, files

IGO = "Creative Commons Attribution for Intergovernmental Organisations (CC BY-IGO)"
ITEMS_A_PAGE = 2
ASSETS = ("blue", "green", "red", "nir", "scl")
# Days ago, the cloud in the whole scene, and whether that lies over the country.
SCENES = ((40, 3.0, True), (100, 9.0, False), (12, 55.0, True), (500, 0.0, False))


class Reply(NamedTuple):
    body: bytes = b""
    status: int = 200
    headers: tuple = ()


MISSING = Reply(b"<html><body>Not found</body></html>", 404)


def as_json(value, status=200):
    return Reply(json.dumps(value).encode(), status, (("Content-Type", "application/json"),))


def redirect(url, status=302):
    return Reply(status=status, headers=(("Location", url),))


def hdx_files():
    return {
        "cod-ab-sle": {"sle_admin_boundaries.shp.zip": files.boundaries_zip()},
        "cod-ps-sle": {
            "sle_admpop_adm2_2021.csv": files.counts_table(2),
            "sle_admpop_adm3_2021.csv": files.counts_table(3),
            "sle_admpop_adm3_2015.csv": files.counts_table(3, scale=0.8),
        },
    }


def hdx_package(base, name, resources):
    described = [
        {
            "name": file,
            "format": "SHP" if file.endswith(".zip") else file.rpartition(".")[2].upper(),
            "size": len(body),
            "last_modified": "2024-01-02T10:00:00.000000",
            "url": f"{base}/hdx/download/{file}",
        }
        for file, body in resources.items()
    ]
    subject = "Administrative Boundaries" if "-ab-" in name else "Population Statistics"
    result = {
        "name": name,
        "title": f"Synthetic country - Subnational {subject}",
        "dataset_source": "Invented for tests",
        "dataset_date": "[2015-01-01T00:00:00 TO 2021-12-31T23:59:59]",
        "license_id": "cc-by-igo",
        "license_title": IGO,
        "resources": described,
    }
    return as_json({"success": True, "result": result})


def hdx(base, path, query, body):
    packages = hdx_files()
    if path.startswith("download/"):
        return redirect(f"{base}/hdx/store/{path.removeprefix('download/')}?Expires=1")
    if path.startswith("store/"):
        stored = {name: body for resources in packages.values() for name, body in resources.items()}
        return Reply(stored[path.removeprefix("store/")])
    name = query["id"][0]
    if name not in packages:
        return as_json({"success": False, "error": {"__type": "Not Found Error", "message": "Not found"}}, 404)
    return hdx_package(base, name, packages[name])


def geoboundaries(base, path, query, body):
    if found := re.fullmatch(r"(raw|media)/ADM(\d).geojson", path):
        stored = f"{base}/geoboundaries/media/ADM{found[2]}.geojson"
        return redirect(stored) if found[1] == "raw" else Reply(files.geoboundaries_file(int(found[2])))
    if path != f"{country.CODE}/ALL/":
        return MISSING
    common = {"boundaryISO": country.CODE, "boundaryYearRepresented": "2017.0", "boundaryLicense": "Public Domain"}
    common["boundarySource-1"] = "Invented for tests"
    link = f"{base}/geoboundaries/raw/ADM{{}}.geojson".format
    return as_json([{**common, "boundaryType": f"ADM{level}", "gjDownloadURL": link(level)} for level in range(3)])


def google(base, path, query, body):
    kind, token = re.fullmatch(r"(points|polygons)_s2_level_6_gzip_no_header/(\w+)_buildings.csv.gz", path).groups()
    tiles = {**files.google_tiles(kind == "polygons"), "3991": b""}
    return Reply(tiles[token]) if token in tiles else MISSING


def microsoft(base, path, query, body):
    tiles = files.microsoft_tiles()
    if path:
        return Reply(tiles[path.removesuffix(".csv.gz")])
    rows = [
        f"SierraLeone,{key},{base}/microsoft/{key}.csv.gz,{len(tile) / 1024:.1f}KB,2026-02-23"
        for key, tile in tiles.items()
    ]
    elsewhere = f"Canada,030223132,{base}/microsoft/030223132.csv.gz,670B,2026-02-23"
    return Reply("\n".join(["Location,QuadKey,Url,Size,UploadDate", elsewhere, *rows, ""]).encode())


def stac_item(name, bounds, properties, links):
    assets = {asset: {"href": link} for asset, link in links.items()}
    return {
        "type": "Feature",
        "id": name,
        "bbox": bounds,
        "geometry": files.rectangle(bounds),
        "properties": properties,
        "assets": assets,
    }


def _meet(one, other):
    return one[0] <= other[2] and other[0] <= one[2] and one[1] <= other[3] and other[1] <= one[3]


def stac_page(url, items, search):
    """The link to the next page holds the whole search again, with a bookmark."""
    items = [item for item in items if _meet(item["bbox"], search["bbox"])]
    start = int(search.get("next", 0))
    more = {
        "rel": "next",
        "method": "POST",
        "href": url,
        "merge": False,
        "body": {**search, "next": start + ITEMS_A_PAGE},
    }
    links = [more] if start + ITEMS_A_PAGE < len(items) else []
    return as_json({"type": "FeatureCollection", "features": items[start : start + ITEMS_A_PAGE], "links": links})


def aerial_item(name, link, taken="2026-03-14", bounds=files.AERIAL_BOUNDS):
    properties = {"title": "Kambui Town (synthetic)", "gsd": 4.5e-6, "license": "CC-BY-4.0", "datetime": None}
    properties.update({"start_datetime": f"{taken}T09:00:00Z", "oam:producer_name": "Drawn by Hearth"})
    return stac_item(name, bounds, properties, {"visual": link})


def openaerialmap(base, path, query, body):
    if path:
        return Reply(files.aerial_image())
    dates = ("2019-01-01", "2021-06-01", "2026-03-14")  # so that the newest is on the second page
    items = [aerial_item(taken, f"{base}/openaerialmap/{taken}.tif", taken) for taken in dates]
    return stac_page(f"{base}/openaerialmap", items, json.loads(body))


def earth_search(base, path, query, body):
    if path:
        number, asset = path.removesuffix(".tif").split("/")
        return Reply(files.sentinel_band(asset, SCENES[int(number)][2]))
    search = json.loads(body)
    first, last = search["datetime"].split("/")
    items = []
    for number, (days, cloud, _) in sorted(enumerate(SCENES), key=lambda scene: scene[1][1]):
        taken = f"{date.today() - timedelta(days)}T11:20:00Z"
        links = {asset: f"{base}/earth_search/{number}/{asset}.tif" for asset in ASSETS}
        links["red-jp2"] = "s3://requester-pays/B04.jp2"
        properties = {"datetime": taken, "eo:cloud_cover": cloud, "s2:processing_baseline": "05.11"}
        if first <= taken <= last:
            items.append(stac_item(f"S2B_T29PJK_{number}_L2A", files.SCENE_BOUNDS, properties, links))
    return stac_page(f"{base}/earth_search", items, search)


def osm_reply(elements, remark=""):
    head = '<?xml version="1.0" encoding="UTF-8"?>\n<osm version="0.6">'
    return Reply("\n".join([head, *elements, f"<remark> {remark} </remark>" if remark else "", "</osm>\n"]).encode())


def overpass(base, path, query, body):
    text = parse_qs(body.decode())["data"][0]
    keys = set(re.findall(r"(?:node|way|nwr)\[(\w+)", text))
    south, west, north, east = map(float, re.search(r"\(([-\d.,]+)\);", text)[1].split(","))
    elements = []
    for number, (tags, points) in enumerate(files.openstreetmap(), 1):
        if keys & set(tags) and _meet((*np.min(points, 0), *np.max(points, 0)), (west, south, east, north)):
            inner = "".join(f"<tag k={quoteattr(key)} v={quoteattr(value)}/>" for key, value in tags.items())
            at = 'lon="{:.7f}" lat="{:.7f}"'.format
            if len(points) == 1:
                elements.append(f'<node id="{number}" {at(*points[0])}>{inner}</node>')
            elif "out center" in text:
                nodes = '<nd ref="1"/>' * len(points)
                elements.append(f'<way id="{number}"><center {at(*np.mean(points, 0))}/>{nodes}{inner}</way>')
            else:
                nodes = "".join(f'<nd ref="1" {at(*point)}/>' for point in points)
                elements.append(f'<way id="{number}">{nodes}{inner}</way>')
    return osm_reply(elements)


SERVICES = {
    each.__name__: each for each in (hdx, geoboundaries, google, microsoft, openaerialmap, earth_search, overpass)
}
