"""OpenAerialMap: drone, aircraft and satellite imagery that people have shared, each picture on terms of its own."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from ..credits import Credit
from ..runtime.errors import CrsError
from ..runtime.language import tr
from ..runtime.progress import Progress
from ..runtime.replacing import move
from ..runtime.staging import unused
from .addresses import Service
from .area import Area
from .downloads import Downloads
from .errors import NothingThereError, PassingError, ServiceError
from .offers import Fetched, Offer, Search, date_span, each_once, plain, stages_by_size
from .remote_tiff import RemoteTiff, add_overviews
from .stac import Item, items_in

OPENAERIALMAP = Service.OPENAERIALMAP.value
PAGE = "https://openaerialmap.org"
ASSET = "visual"
USUAL_LICENCE = "CC-BY-4.0"  # the site's terms, where a picture names none
WANTED_PIXEL_M = 0.4  # the detector reads 0.5 m, so the centimetres of a drone would be downloaded for nothing
COARSEST_PIXEL_M = 1.5  # as the detector needs
MARGIN_M = 60  # so that a roof on the area's edge is seen whole
LEAST_NEW_SHARE = 0.1  # of a picture's part of the area; one that adds less to newer pictures is left out
MOST_PICTURES = 30


class _Picture(NamedTuple):
    file: RemoteTiff
    land: Area
    credit: Credit


def _credit(item: Item) -> Credit:
    return Credit(
        title=each_once([OPENAERIALMAP, plain(item.properties.get("title"))]),
        attribution=each_once([plain(item.properties.get("oam:producer_name")), OPENAERIALMAP]),
        licence=plain(item.properties.get("license") or USUAL_LICENCE),
        date=item.date,
        url=PAGE,
    )


def _newest_pictures(search: Search) -> list[_Picture]:
    """Newest first, each for the land that newer ones leave.

    The catalogue's `gsd` is at times in degrees, so the pixel size is read from the file.
    """
    query = {"collections": ["openaerialmap"]}
    wanted = search.area.grown(MARGIN_M)
    items = [item for half in wanted.halves() for item in items_in(search, half, Service.OPENAERIALMAP, query)]
    pictures: list[_Picture] = []
    fault = None
    for item in sorted(items, key=lambda item: item.date, reverse=True):
        if ASSET not in item.links or item.land.share_in(wanted) < LEAST_NEW_SHARE or len(pictures) == MOST_PICTURES:
            continue
        try:
            file = RemoteTiff(search.client, item.links[ASSET], WANTED_PIXEL_M)
        except PassingError:
            raise
        except (ServiceError, CrsError) as error:  # one bad upload must not hide the others
            fault = error
            continue
        if file.pixel_m <= COARSEST_PIXEL_M and not file.window(item.land & wanted).empty:
            pictures.append(_Picture(file, item.land & wanted, _credit(item)))
            wanted -= item.land
    if not pictures:
        raise fault or NothingThereError(tr("OpenAerialMap has no sharp imagery of this area."))
    return pictures


def imagery_offer(search: Search) -> Offer:
    """The newest sharp pictures of each part of the area."""
    pictures = _newest_pictures(search)
    sizes = [picture.file.size(picture.land) for picture in pictures]
    covered = search.area.share_in(Area(picture.land.shape for picture in pictures))

    def fetch(downloads: Downloads, stem: Path, progress: Progress) -> Fetched:
        copies = []
        for number, (picture, copying) in enumerate(zip(pictures, stages_by_size(progress, sizes))):
            copies.append(downloads.folder / f"{number}.tif")
            image = picture.file.copy(picture.land, downloads, copies[-1], copying)
            image.SetMetadata(picture.credit.metadata())
            add_overviews(image, "AVERAGE")
            image.FlushCache()  # a request that had to be repeated may keep it open for a while
            del image
        return Fetched([move(copy, unused(stem.with_suffix(".tif"))) for copy in copies])

    credits = [picture.credit for picture in pictures]
    credit = Credit(
        title=OPENAERIALMAP,
        attribution=each_once([each.attribution for each in credits]),
        licence=each_once([each.licence for each in credits]),
        date=date_span([each.date for each in credits]),
        url=PAGE,
    )
    return Offer(credit, sum(sizes), fetch, covered)
