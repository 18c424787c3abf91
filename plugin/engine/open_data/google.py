"""Google Open Buildings, version 3: a gzipped table with no header for each S2 cell that has buildings."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

import numpy as np

from ..buildings.footprints.text_files import GOOGLE_COLUMNS
from ..credits import Credit
from ..runtime.language import tr
from .addresses import Service
from .building_tiles import Positions, Shapes, Tile, TileFormat, tiles_offer
from .errors import MissingError, NothingThereError
from .offers import Offer, Search
from .s2_cells import cells_meeting

CREDIT = Credit(
    title="Google Open Buildings v3",
    attribution="Google Research",
    licence="CC BY 4.0",
    date="2023",
    url="https://sites.research.google/gr/open-buildings/",
)
KEPT_COLUMNS = ("area_in_meters", "confidence")
KNOWN_CELL = "3991"  # in northern India. If even its file is missing, the service has moved.


def _positions(lines: Sequence[bytes]) -> Positions:
    latitude, longitude = np.loadtxt(lines, delimiter=",", usecols=(0, 1), comments=None, ndmin=2, encoding="ascii").T
    return longitude, latitude


def _rows(lines: Sequence[bytes]) -> list[bytes]:
    return [line + b"\n" for line in lines]


def _offer(search: Search, folder: str, columns: Sequence[str], shapes: Shapes) -> Offer:
    def address(token: str) -> str:
        return f"{search.client.addresses[Service.GOOGLE]}/{folder}_s2_level_6_gzip_no_header/{token}_buildings.csv.gz"

    tiles = []
    for cell in cells_meeting(search.area):
        with suppress(MissingError):
            tiles.append(Tile(address(cell.token), search.client.size_of(address(cell.token)), cell.area))
    if not tiles:
        search.client.size_of(address(KNOWN_CELL))
        raise NothingThereError(tr("{source} does not cover this area.", source=Service.GOOGLE.value))
    return tiles_offer(
        search, tiles, TileFormat(_positions, _rows, columns, shapes, KEPT_COLUMNS, maps_whole_countries=True), CREDIT
    )


def points_offer(search: Search) -> Offer:
    """A point and a roof area for each building, which is all that a population grid needs."""
    return _offer(search, "points", GOOGLE_COLUMNS[5], Shapes.POINTS)


def outlines_offer(search: Search) -> Offer:
    """The same buildings as polygons, in about four times the bytes."""
    return _offer(search, "polygons", GOOGLE_COLUMNS[6], Shapes.WKT)
