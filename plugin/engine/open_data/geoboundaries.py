"""geoBoundaries: a country's boundaries, with no counts. Each level has a source and a licence of its own."""

from __future__ import annotations

from typing import Any, NamedTuple

from osgeo import gdal, ogr

from ..credits import Credit
from ..runtime.language import tr
from ..runtime.progress import Progress
from .addresses import Service
from .boundaries import CountryOffer, Level
from .client import Client
from .countries import Country
from .downloads import Downloads
from .errors import MissingError, NothingThereError, reading_reply, unreadable_reply
from .offers import each_once, plain, stages_by_size, total_size

GEOBOUNDARIES = Service.GEOBOUNDARIES.value
PAGE = "https://www.geoboundaries.org"
FINEST_LEVEL = 3  # finer ones run to hundreds of megabytes, and have no counts that would repay that
SOURCE_KEYS = ("boundarySource", "boundarySource-1", "boundarySource-2")  # the first in newer replies


class _Release(NamedTuple):
    level: int
    url: str
    credit: Credit


def _release(described: dict[str, Any]) -> _Release:
    credit = Credit(
        title=f"{GEOBOUNDARIES} {plain(described['boundaryISO'])} {plain(described['boundaryType'])}",
        attribution=each_once([GEOBOUNDARIES, *(plain(described.get(key)) for key in SOURCE_KEYS)]),
        licence=each_once(["CC BY 4.0", plain(described.get("boundaryLicense"))]),
        date=plain(described.get("boundaryYearRepresented")).removesuffix(".0"),
        url=PAGE,
    )
    return _Release(int(described["boundaryType"].removeprefix("ADM")), str(described["gjDownloadURL"]), credit)


def country_offer(client: Client, country: Country) -> CountryOffer:
    """The country's provinces, districts and the level below; or its outline, if there is nothing else."""
    try:
        reply = client.json(f"{client.addresses[Service.GEOBOUNDARIES]}/{country.code}/ALL/")
    except MissingError:
        reply = []
    with reading_reply(GEOBOUNDARIES):
        by_level = {each.level: each for each in map(_release, reply if isinstance(reply, list) else [reply])}
    levels = [level for level in sorted(by_level) if 0 < level <= FINEST_LEVEL] or sorted(by_level)[:1]
    releases = [by_level[level] for level in levels]
    if not releases:
        raise NothingThereError(tr("geoBoundaries has no boundaries for {country}.", country=country.name))
    sizes = [client.size_of(release.url) for release in releases]

    def fill(downloads: Downloads, store: ogr.DataSource, progress: Progress) -> None:
        for release, downloading in zip(releases, stages_by_size(progress, sizes)):
            path = downloads.file(release.url, ".geojson", downloading)
            try:
                source = gdal.OpenEx(str(path), gdal.OF_VECTOR, allowed_drivers=["GeoJSON"])
            except RuntimeError as error:
                path.unlink()
                raise unreadable_reply(GEOBOUNDARIES) from error
            Level(release.level, source, source.GetLayer(0)).write(store, release.credit)

    return CountryOffer(releases[-1].credit, total_size(sizes), fill, tr("{country}, no counts", country=country.name))
