"""Sentinel-2 from Earth Search: the scenes of the last year in which the area itself has the least cloud."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import datetime, timedelta, timezone
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np
from osgeo import gdal

from ..credits import Credit
from ..geometry.geodesy import apply
from ..runtime.language import tr
from ..runtime.progress import Progress, stage
from ..runtime.replacing import move
from ..runtime.staging import unused
from .addresses import Service
from .area import Area, touched_pixels
from .downloads import Downloads
from .errors import NothingThereError
from .offers import Fetched, Offer, Search, date_span, plain, stages_by_size
from .remote_tiff import RemoteTiff, add_overviews
from .stac import Item, items_in

PAGE = "https://registry.opendata.aws/sentinel-2-l2a-cogs/"
LICENCE = "Copernicus Sentinel Data Legal Notice"
# The first keeps ESA's numbers as they are. The second has the years that the first lacks, but its metadata may be
# wrong about the offset of 1,000, so there the imagery's reader is left to judge that from the pixels.
EXACT_COLLECTION = "sentinel-2-c1-l2a"
COLLECTIONS = (EXACT_COLLECTION, "sentinel-2-l2a")
BASELINE_ITEM = "PROCESSING_BASELINE"  # GDAL's own name for it
BANDS = {"red": "B04", "green": "B03", "blue": "B02", "nir": "B08", "scl": "SCL"}  # by the names of their assets
CLEAR_CLASSES = (2, 4, 5, 6, 7)  # of SCL: dark ground, vegetation, bare ground, water and unclassified
# All chosen, not fitted.
DAYS = 365  # so that a dry season is among them
CANDIDATES = 50  # the scenes with the least cloud in all,
RIVALS = 6  # and the most promising of those, whose cloud over the area itself is looked at
CLOUD_PIXEL_M = 200
MARGIN_M = 300  # of context for the network
LEAST_SHARE = 0.002  # of the area; less is a sliver between two scenes' outlines
LARGEST_AREA_KM2 = 100_000  # about ten scenes' worth
MOST_SCENES = 40
COPYING_SHARE = 0.9  # of the progress bar


class _Scene(NamedTuple):
    item: Item
    clear_share: float
    baseline: str  # of its processing, or nothing if its numbers may not be those of ESA


def _clear_share(search: Search, item: Item) -> float:
    land = item.land
    classes = RemoteTiff(search.client, item.links["scl"], CLOUD_PIXEL_M)
    shape = land.projected(classes.frame.crs)
    clear = 0
    pixels = 0
    for piece in classes.pieces(land, classes.window(land)):
        inside = touched_pixels(shape, classes.frame.transform_at(piece.box.left, piece.box.top), piece.box.shape)
        clear += int(np.isin(piece.values[0, inside], CLEAR_CLASSES).sum())
        pixels += int(inside.sum())
    return clear / max(pixels, 1)


def _promise(item: Item) -> float:
    """The clear ground that a scene would show, were its cloud spread evenly. One at a swath's edge shows little."""
    cloud = item.properties.get("eo:cloud_cover")
    return item.land.km2 * (1 - cloud / 100) if isinstance(cloud, (int, float)) else 0.0


def _clearest_scenes(search: Search, area: Area, collection: str) -> list[_Scene]:
    """Again and again, the scene that shows most clear ground in the land that is left."""
    now = datetime.now(timezone.utc)
    query = {
        "collections": [collection],
        "datetime": f"{now - timedelta(DAYS):%Y-%m-%d}T00:00:00Z/{now:%Y-%m-%d}T23:59:59Z",
        "sortby": [{"field": "properties.eo:cloud_cover", "direction": "asc"}],
    }
    scenes: list[_Scene] = []
    left = area
    while left and area.share_in(left) > LEAST_SHARE and len(scenes) < MOST_SCENES:
        found = items_in(search, left, Service.EARTH_SEARCH, query)
        whole = (item for item in found if BANDS.keys() <= item.links.keys())
        candidates = islice((item for item in whole if item.land.km2 > LEAST_SHARE * area.km2), CANDIDATES)
        rivals = []
        for item in sorted(candidates, key=_promise, reverse=True)[:RIVALS]:
            baseline = plain(item.properties.get("s2:processing_baseline")) if collection == EXACT_COLLECTION else ""
            rivals.append(_Scene(item, _clear_share(search, item), baseline))
        if not rivals:
            break
        scenes.append(max(rivals, key=lambda scene: scene.clear_share * scene.item.land.km2))
        left -= scenes[-1].item.land
    return scenes


def _credit(dates: Sequence[str]) -> Credit:
    years = date_span([date[:4] for date in dates])
    attribution = f"Contains modified Copernicus Sentinel data {years}; Earth Search by Element 84"  # as the terms ask
    return Credit("Sentinel-2", attribution, LICENCE, date_span(dates), PAGE)


def _write(scene: _Scene, files: Sequence[RemoteTiff], downloads: Downloads, path: Path, progress: Progress) -> None:
    """One GeoTIFF of all BANDS, at 10 m."""
    paths = [downloads.folder / f"{name}.tif" for name in BANDS.values()]
    stages = stages_by_size(stage(progress, 0, COPYING_SHARE), [None] * len(files))
    for file, copy, copying in zip(files, paths, stages):
        file.copy(scene.item.land, downloads, copy, copying)
    window = files[0].window(scene.item.land)
    corners = np.array([window.left, window.right]), np.array([window.bottom, window.top])
    (west, east), (south, north) = apply(files[0].frame.transform, *corners)
    stack = gdal.BuildVRT(
        "", list(map(str, paths)), separate=True, resolution="highest", outputBounds=(west, south, east, north)
    )
    for number, name in enumerate(BANDS.values(), 1):
        stack.GetRasterBand(number).SetDescription(name)
    options = ["TILED=YES", "COMPRESS=DEFLATE", "ZLEVEL=1", "PREDICTOR=2", "BIGTIFF=IF_SAFER"]
    image = gdal.Translate(
        str(path), stack, outputType=gdal.GDT_UInt16, noData=0, maskBand="none", creationOptions=options
    )
    baseline = {BASELINE_ITEM: scene.baseline} if scene.baseline else {}
    image.SetMetadata({**_credit([scene.item.date]).metadata(), **baseline})
    add_overviews(image, "NEAREST")  # classes have no mean


def imagery_offer(search: Search) -> Offer:
    """Red, green, blue, infrared and the scene classes, from as few scenes as cover the area."""
    if search.area.km2 > LARGEST_AREA_KM2:
        raise NothingThereError(tr("The area is too large for Sentinel-2 at one go. Fetch it province by province."))
    scenes: list[_Scene] = []
    for collection in COLLECTIONS:
        halves = search.area.grown(MARGIN_M).halves()
        scenes = scenes or [scene for half in halves for scene in _clearest_scenes(search, half, collection)]
    if not scenes:
        raise NothingThereError(tr("Earth Search has no Sentinel-2 scene of this area from the last year."))
    files = [[RemoteTiff(search.client, scene.item.links[asset], coarsest_m=0) for asset in BANDS] for scene in scenes]
    sizes = [sum(band.size(scene.item.land) for band in bands) for scene, bands in zip(scenes, files)]

    def fetch(downloads: Downloads, stem: Path, progress: Progress) -> Fetched:
        copies = [downloads.folder / f"{number}.tif" for number in range(len(scenes))]
        for scene, bands, copy, writing in zip(scenes, files, copies, stages_by_size(progress, sizes)):
            _write(scene, bands, downloads, copy, writing)
        return Fetched([move(copy, unused(stem.with_suffix(".tif"))) for copy in copies])

    shares = [search.area.share_in(scene.item.land) for scene in scenes]
    clear = np.average([scene.clear_share for scene in scenes], weights=np.maximum(shares, 1e-9))
    credit = _credit([scene.item.date for scene in scenes])
    return Offer(credit, sum(sizes), fetch, sum(shares), tr("{share:.0%} cloud", share=1 - clear))
