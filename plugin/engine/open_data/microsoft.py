"""Microsoft's building footprints: an index of files, each of GeoJSON lines for one region's part of a map tile."""

from __future__ import annotations

import csv
import io
import json
import math
import re
from collections.abc import Sequence
from http import HTTPStatus

import numpy as np

from ..buildings.footprints.shapes import from_geojson
from ..credits import Credit
from ..runtime.language import tr
from .addresses import SPARE_MICROSOFT_INDEX, USUAL_ADDRESSES, Service
from .area import Area, Bounds
from .building_tiles import Positions, Shapes, Tile, TileFormat, tiles_offer
from .client import Client, Query
from .errors import NothingThereError, ServiceError, reading_reply, unreadable_reply
from .offers import Offer, Search, date_span, plain

MICROSOFT = Service.MICROSOFT.value
PAGE = "https://github.com/microsoft/GlobalMLBuildingFootprints"
ZOOM = 9
SIDE = 1 << ZOOM  # tiles around the world
FIRST_POINT = re.compile(rb'"coordinates":[\s\[]+([^,]+,[^,\]]+)')
NO_POINT = b"nan,nan"
SIZE = re.compile(r"([\d.]+) ?([KMG]?)B")
BYTES = {"": 1, "K": 1 << 10, "M": 1 << 20, "G": 1 << 30}
FIELDS = ("height", "confidence")

# The index is several megabytes, so it is downloaded again only if it has changed. By address: its tag and its bytes.
_last_index: dict[str, tuple[str, bytes]] = {}


def quadkey(column: int, row: int) -> str:
    """A tile's name: a digit for each zoom, which says in which quarter it lies."""
    return "".join(str((column >> bit & 1) + 2 * (row >> bit & 1)) for bit in reversed(range(ZOOM)))


def _north_edge(row: int) -> float:
    return math.degrees(math.atan(math.sinh(math.pi * (1 - 2 * row / SIDE))))


def tile_at(longitude: float, latitude: float) -> tuple[int, int]:
    """The column and row of the web map's tile that holds a point."""
    across = (longitude + 180) / 360
    down = (1 - math.asinh(math.tan(math.radians(latitude))) / math.pi) / 2
    column, row = (min(max(int(share * SIDE), 0), SIDE - 1) for share in (across, down))
    return column, row


def _tiles_meeting(area: Area) -> dict[str, Area]:
    """The land of each, by its quadkey."""
    tiles = {}
    for half in area.halves():
        left, top = tile_at(half.bounds.west, half.bounds.north)
        right, bottom = tile_at(half.bounds.east, half.bounds.south)
        for row in range(top, bottom + 1):
            for column in range(left, right + 1):
                west = 360 * column / SIDE - 180
                land = Area([Bounds(west, _north_edge(row + 1), west + 360 / SIDE, _north_edge(row)).shape])
                if land.meets(half):
                    tiles[quadkey(column, row)] = land
    return tiles


def _index_at(client: Client, url: str) -> list[dict[str, str]]:
    version, body = _last_index.get(url, ("", b""))
    reply, sent = client.read(Query(url, headers={"If-None-Match": version} if version else {}), accepted=(200, 304))
    if reply.status == HTTPStatus.OK:
        body = sent
        _last_index[url] = reply.headers.get("etag", ""), body
    with reading_reply(MICROSOFT):
        rows = csv.DictReader(io.StringIO(body.decode("utf-8-sig")), restval="")
        if not {"QuadKey", "Url"} <= set(rows.fieldnames or ()):
            raise unreadable_reply(MICROSOFT)
        return list(rows)


def _index(client: Client) -> list[dict[str, str]]:
    url = client.addresses[Service.MICROSOFT]
    try:
        return _index_at(client, url)
    except ServiceError:
        if url != USUAL_ADDRESSES[Service.MICROSOFT]:
            raise
        return _index_at(client, SPARE_MICROSOFT_INDEX)


def _size(text: str) -> int | None:
    """From text such as 260.5KB."""
    found = SIZE.fullmatch(text.strip())
    return round(float(found[1]) * BYTES[found[2]]) if found else None


def _positions(lines: Sequence[bytes]) -> Positions:
    """Each outline's first corner. Most lines are of other places, and to parse them all as JSON would be slow."""
    points = [found[1] if found else NO_POINT for found in map(FIRST_POINT.search, lines)]
    if points.count(NO_POINT) > max(1, len(points) / 2):
        raise ValueError(tr("its lines are not GeoJSON"))
    longitude, latitude = np.loadtxt(points, delimiter=",", comments=None, ndmin=2, encoding="ascii").T
    return longitude, latitude


def _row(line: bytes) -> bytes:
    feature = json.loads(line)
    properties = feature.get("properties") or {}
    values = [properties.get(field) for field in FIELDS]
    known = [str(value) if isinstance(value, (int, float)) and value >= 0 else "" for value in values]  # -1 is unknown
    return ",".join([from_geojson(feature.get("geometry", feature)).hex(), *known]).encode() + b"\n"


def _rows(lines: Sequence[bytes]) -> list[bytes]:
    return list(map(_row, lines))


def outlines_offer(search: Search) -> Offer:
    """Every region's file for each tile that meets the area."""
    lands = _tiles_meeting(search.area)
    # Keys are text, but a copy of the index that has been through a spreadsheet has lost their leading zeros.
    rows = {row["Url"]: row for row in _index(search.client) if row["QuadKey"].zfill(ZOOM) in lands}
    if not rows:
        raise NothingThereError(tr("{source} does not cover this area.", source=MICROSOFT))
    with reading_reply(MICROSOFT):
        tiles = [Tile(url, _size(row.get("Size", "")), lands[row["QuadKey"].zfill(ZOOM)]) for url, row in rows.items()]
    released = date_span([plain(row.get("UploadDate")) for row in rows.values()])
    credit = Credit(MICROSOFT, "Microsoft", "CDLA Permissive 2.0", released, PAGE)
    form = TileFormat(
        _positions, _rows, ("geometry", *FIELDS), Shapes.HEXADECIMAL_WKB, FIELDS, maps_whole_countries=False
    )
    return tiles_offer(search, tiles, form, credit)._replace(remark=tr("from older imagery"))
