"""OpenStreetMap through the Overpass API: one query at a time, each for a small box, as its keepers ask."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from itertools import islice
from pathlib import Path
from typing import BinaryIO, NamedTuple
from urllib.parse import urlencode
from xml.etree import ElementTree  # nosec B405

from osgeo import ogr

from ..credits import Credit
from ..runtime.language import tr
from ..runtime.progress import Progress, stage
from ..runtime.replacing import move
from ..runtime.staging import unused
from .addresses import Service
from .area import Area, Bounds
from .client import Query
from .downloads import Downloads
from .errors import NothingThereError, ServiceError, unreadable_reply
from .geopackage import Row, new_geopackage, write_layer
from .offers import Dataset, Fetched, Offer, Search, plain

OVERPASS = Service.OVERPASS.value
CREDIT = Credit(
    title="OpenStreetMap",
    attribution="© OpenStreetMap contributors",
    licence="ODbL 1.0",
    url="https://www.openstreetmap.org/copyright",
)
TIMEOUT_S = 50  # the server is silent while it works, and QGIS gives up on a minute of silence
# Chosen to stay far below the 10,000 queries and 1 GB a day that the public server allows.
MOST_BOXES = 100
MOST_SPLITS = 3  # of a box that is too much for the server, each into four
TAIL_BYTES = 2000
DOWNLOADING_SHARE = 0.85  # of the progress bar


class _Theme(NamedTuple):
    filters: Sequence[str]  # in Overpass QL
    tags: Sequence[str]  # which become fields
    kind: int  # of shape. A building or a compound becomes the point in its middle.
    box_degrees: float


THEMES = {
    Dataset.PLACES: _Theme(
        ['node[place~"^(city|town|village|hamlet|isolated_dwelling|suburb|quarter|neighbourhood)$"][name]'],
        ("name", "place"),
        ogr.wkbPoint,
        box_degrees=2,
    ),
    Dataset.HEALTH: _Theme(
        [
            'nwr[amenity~"^(hospital|clinic|doctors|health_post)$"]',
            'nwr[healthcare~"^(hospital|clinic|centre|doctor|nurse|midwife|birthing_centre)$"]',
        ],
        ("name", "amenity", "healthcare"),
        ogr.wkbPoint,
        box_degrees=2,
    ),
    Dataset.ROADS: _Theme(
        ['way[highway][highway!~"^(proposed|construction|abandoned|razed|platform|raceway)$"][area!=yes]'],
        ("name", "highway", "surface", "bridge", "ford"),
        ogr.wkbLineString,
        box_degrees=0.5,
    ),
    Dataset.RIVERS: _Theme(['way[waterway~"^(river|canal)$"]'], ("name", "waterway"), ogr.wkbLineString, box_degrees=1),
}


def _query(theme: _Theme, box: Bounds) -> str:
    within = f"({box.south:.6f},{box.west:.6f},{box.north:.6f},{box.east:.6f});"
    shapes = "center" if theme.kind == ogr.wkbPoint else "geom"
    return f"[out:xml][timeout:{TIMEOUT_S}];({''.join(each + within for each in theme.filters)});out {shapes} qt;"


def _ask(downloads: Downloads, text: str) -> Path | None:
    """The reply as a file, or None if the server gave up. It says so only at the end of a reply that looks well."""
    client = downloads.client
    url = client.addresses[Service.OVERPASS]
    path = downloads.path(url, text, suffix=".osm")
    query = Query(
        url, "POST", {"Content-Type": "application/x-www-form-urlencoded"}, urlencode({"data": text}).encode()
    )
    partial = path.with_suffix(".part")

    def attempt() -> bytes:
        tail = b""
        with client.opened(query) as reply, partial.open("wb") as file:
            for chunk in reply.chunks:
                file.write(chunk)
                tail = (tail + chunk)[-TAIL_BYTES:]
        return tail

    if not path.exists():
        tail = client.persistently(attempt)
        if not tail.rstrip().endswith(b"</osm>"):
            raise unreadable_reply(OVERPASS)
        if re.search(rb"<remark>\s*runtime error", tail):
            return None
        move(partial, path)
    return path


def _replies(downloads: Downloads, theme: _Theme, piece: Area, splits: int = 0) -> Iterator[Path]:
    bounds = piece.bounds
    if path := _ask(downloads, _query(theme, bounds)):
        yield path
    elif splits == MOST_SPLITS:
        raise ServiceError(tr("Overpass is too busy to answer for this area. Try again later."))
    else:
        side = max(bounds.east - bounds.west, bounds.north - bounds.south) / 1.99  # so that rounding adds no sliver
        for quarter in piece.in_squares(side):
            yield from _replies(downloads, theme, quarter, splits + 1)


def _elements(file: BinaryIO) -> Iterator[ElementTree.Element]:
    """One at a time. Python's parser reads no outside entity, and its expat limits how far inner ones expand."""
    events = ElementTree.iterparse(file, ("start", "end"))  # nosec B314
    _, root = next(events)
    for event, element in events:
        if event == "end" and element.tag in ("node", "way", "relation"):
            yield element
            root.clear()


def _shape(element: ElementTree.Element, kind: int) -> ogr.Geometry | None:
    points = element.findall("nd") if kind == ogr.wkbLineString else [element, *element.findall("center")]
    shape = ogr.Geometry(kind)
    for point in points:
        if "lat" in point.attrib:
            shape.AddPoint_2D(float(point.attrib["lon"]), float(point.attrib["lat"]))
    return shape if shape.GetPointCount() >= (2 if kind == ogr.wkbLineString else 1) and not shape.IsEmpty() else None


def _rows(paths: Sequence[Path], theme: _Theme, area: Area, progress: Progress) -> Iterator[Row]:
    """Each feature that meets the area, whole, and once though several boxes return it."""
    in_area = area.shape.CreatePreparedGeometry()
    written: set[str] = set()
    for done, path in enumerate(paths):
        progress(done / len(paths))
        try:
            with path.open("rb") as file:
                for element in _elements(file):
                    name = f"{element.tag}/{int(element.attrib['id'])}"
                    if name not in written and (shape := _shape(element, theme.kind)) and in_area.Intersects(shape):
                        written.add(name)
                        tags = {tag.get("k"): plain(tag.get("v")) for tag in element.findall("tag")}
                        yield shape, [*map(tags.get, theme.tags), name]
        except (ElementTree.ParseError, KeyError, ValueError) as error:
            path.unlink()
            raise unreadable_reply(OVERPASS) from error


def features_offer(search: Search, dataset: Dataset) -> Offer:
    """Nothing is asked until it is fetched, since a count of the features costs the server as much as they do."""
    theme = THEMES[dataset]
    pieces = list(islice(search.area.in_squares(theme.box_degrees), MOST_BOXES + 1))
    if len(pieces) > MOST_BOXES:
        raise NothingThereError(tr("The area is too large for Overpass. Fetch it province by province."))
    credit = replace(CREDIT, date=date.today().isoformat())

    def fetch(downloads: Downloads, stem: Path, progress: Progress) -> Fetched:
        replies: list[Path] = []
        for done, piece in enumerate(pieces):
            progress(DOWNLOADING_SHARE * done / len(pieces))
            replies += _replies(downloads, theme, piece)
        rows = _rows(replies, theme, search.area, stage(progress, DOWNLOADING_SHARE, 1))
        path = unused(stem.with_suffix(".gpkg"))
        with new_geopackage(path) as store:
            layer = write_layer(
                store, dataset.name.lower(), theme.kind, dict.fromkeys([*theme.tags, "osm"], ogr.OFTString), rows
            )
            layer.SetMetadata(credit.metadata())
            if not layer.GetFeatureCount():
                raise NothingThereError(tr("OpenStreetMap has none of these in the area."))
        return Fetched([path])

    return Offer(credit, None, fetch)
