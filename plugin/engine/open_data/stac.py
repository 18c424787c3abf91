"""Searches of a catalogue of imagery that speaks the STAC API."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from osgeo import ogr

from ..geometry.repair import repaired
from ..runtime.gdal_scope import quietly
from .addresses import Service
from .area import Area
from .errors import reading_reply
from .offers import Search, plain

PAGE_SIZE = 50
MOST_PAGES = 40


class Item(NamedTuple):
    """One scene."""

    name: str
    land: Area  # its part of the area that was searched
    properties: Mapping[str, Any]
    links: Mapping[str, str]  # of its files, by the names of their assets

    @property
    def date(self) -> str:
        """The day on which it was taken, or begun."""
        return plain(self.properties.get("datetime") or self.properties.get("start_datetime"))[:10]


def _pages(search: Search, service: Service, query: dict[str, Any]) -> Iterator[list[Any]]:
    """A link to the next page is a plain address, or has a bookmark to post with the query."""
    url = search.client.addresses[service]
    posted: dict[str, Any] | None = query
    for _ in range(MOST_PAGES):
        page = search.client.json(url, posted)
        with reading_reply(service.value):
            features = list(page["features"])
            link = next((link for link in page.get("links") or () if link.get("rel") == "next"), None)
            if link:
                url = str(link["href"])
                posted = {**query, **(link.get("body") or {})} if link.get("method") == "POST" else None
        yield features
        if not link or not features:
            return


def _item(feature: dict[str, Any], area: Area) -> Item:
    with quietly():
        outline = ogr.CreateGeometryFromJson(json.dumps(feature["geometry"]))
    land = area & Area([repaired(bytes(outline.ExportToWkb()))])
    links = {name: str(asset["href"]) for name, asset in feature["assets"].items()}
    public = {name: link for name, link in links.items() if not link.startswith("s3:")}  # there, the reader pays
    return Item(plain(feature["id"]), land, dict(feature["properties"]), public)


def items_in(search: Search, area: Area, service: Service, query: Mapping[str, Any]) -> Iterator[Item]:
    """The scenes that meet an area on one side of the date line, page by page. Only its extent is sent."""
    for features in _pages(search, service, {**query, "bbox": list(area.bounds), "limit": PAGE_SIZE}):
        for feature in features:
            item = None
            with suppress(LookupError, TypeError, ValueError, AttributeError, RuntimeError):  # one bad upload
                item = _item(feature, area)
            if item and item.land:
                yield item
