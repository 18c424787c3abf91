"""The Humanitarian Data Exchange's common operational datasets: a country's boundaries, and counts that fit them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from osgeo import gdal, ogr

from ..census.choice import TableChoice
from ..census.count_column import YEAR_NUMBER
from ..census.groups import suggest_groups
from ..census.join import join
from ..census.table import Sheet
from ..credits import Credit
from ..runtime.errors import CensusError
from ..runtime.gdal_scope import quietly
from ..runtime.language import tr
from ..runtime.progress import Progress, stage
from .addresses import Service
from .boundaries import POPULATION_FIELD, CountryOffer, Level
from .client import Client
from .countries import Country
from .downloads import Downloads
from .errors import NothingThereError, reading_reply, unreadable_reply
from .offers import each_once, plain, stages_by_size, total_size

HDX = Service.HDX.value
PAGE = "https://data.humdata.org/dataset/"
LEVEL = re.compile(r"adm(?:in)?[_ ]?(\d)(?![\d-])", re.IGNORECASE)  # neither a year, nor several levels
BOUNDARY_FORMATS = ("shp", "zipped shapefile", "geopackage", "geojson", "geodatabase")  # from the most usual down
# GDAL would else open whatever a file proves to be, and some formats lead on to other files and addresses.
BOUNDARY_DRIVERS = ("ESRI Shapefile", "GPKG", "GeoJSON", "OpenFileGDB")
BOUNDARY_ENDINGS = (".shp", ".gpkg", ".geojson", ".json", ".gdb")
POLYGONS = (ogr.wkbPolygon, ogr.wkbMultiPolygon, ogr.wkbUnknown)
NO_ZONES = re.compile(r"line|point|capital|admbnd[lp]", re.IGNORECASE)
HIDDEN = re.compile(r"(^|[/\\])(\.|__MACOSX)")  # in a zip; and so is any name that leads out of it
GAZETTEER = re.compile(r"admgz|gazett?eer|tabulardata|adminboundaries", re.IGNORECASE)  # names and codes, no counts
DOWNLOADING_SHARE = 0.8  # of the progress bar


class _Resource(NamedTuple):
    """One file of a dataset."""

    name: str
    format: str
    url: str
    size: int | None
    modified: str

    @property
    def level(self) -> int | None:
        return _level_in(self.name)

    @property
    def year(self) -> str:
        return max(YEAR_NUMBER.findall(self.name), default="")


class _Package(NamedTuple):
    credit: Credit
    resources: list[_Resource]


class _Counts(NamedTuple):
    level: int
    fields: dict[str, NDArray[np.float64]]
    year: str
    notes: list[str]


def _level_in(name: str) -> int | None:
    found = LEVEL.search(name)
    return int(found[1]) if found else None


def _resource(described: dict[str, Any]) -> _Resource:
    size = str(described.get("size"))
    return _Resource(
        name=plain(described.get("name")),
        format=plain(described.get("format")).lower(),
        url=str(described.get("url")),
        size=int(size) if size.isdecimal() else None,
        modified=plain(described.get("last_modified")),
    )


def _package(client: Client, name: str) -> _Package | None:
    """HDX says in JSON that a dataset is missing or withdrawn, which tells that from a service that has moved."""
    reply = client.json(f"{client.addresses[Service.HDX]}?id={name}", accepted=(200, 403, 404))
    with reading_reply(HDX):
        if not reply["success"]:
            return None
        result = reply["result"]
        is_own_licence = result.get("license_id") == "hdx-other"
        credit = Credit(
            title=plain(result.get("title")),
            attribution=each_once([plain(result.get("dataset_source")), HDX]),
            licence=plain(
                result.get("license_other" if is_own_licence else "license_title") or result.get("license_id")
            ),
            date=max(YEAR_NUMBER.findall(plain(result.get("dataset_date"))), default=""),
            url=PAGE + name,
        )
        return _Package(credit, list(map(_resource, result["resources"])))


def _newest_of_each_level(resources: Sequence[_Resource]) -> dict[int | None, _Resource]:
    return {each.level: each for each in sorted(resources, key=lambda each: (each.year, each.modified))}


def _boundary_files(package: _Package) -> list[_Resource]:
    """The newest file that has all levels, or else the newest of each level."""
    for wanted in BOUNDARY_FORMATS:
        found = [each for each in package.resources if each.format == wanted and not NO_ZONES.search(each.name)]
        if by_level := _newest_of_each_level(found):
            return [by_level[None]] if None in by_level else list(by_level.values())
    return []


def _tables(package: _Package) -> list[_Resource]:
    """The newest table of each level, and then the newest workbook, which has a sheet for each."""
    counted = [each for each in package.resources if not GAZETTEER.search(each.name)]
    tables = _newest_of_each_level([each for each in counted if each.format == "csv" and each.level is not None])
    books = sorted((each for each in counted if each.format == "xlsx"), key=lambda each: (each.year, each.modified))
    return [*tables.values(), *books[-1:]]


def _stores(path: Path) -> Iterator[gdal.Dataset]:
    """A zip is read where it lies, so the names of its members never reach the disk."""
    sources = [str(path)]
    if path.suffix == ".zip":
        archive = f"/vsizip/{path}"
        members = [name.rstrip("/") for name in gdal.ReadDirRecursive(archive) or []]
        members = [name for name in members if name.lower().endswith(BOUNDARY_ENDINGS)]
        sources = [f"{archive}/{name}" for name in sorted(members, key=len) if not HIDDEN.search(name)]
    for source in sources:
        with suppress(RuntimeError), quietly():  # a member that is no layer
            yield gdal.OpenEx(source, gdal.OF_VECTOR, allowed_drivers=list(BOUNDARY_DRIVERS))


def _levels_of(path: Path, resource: _Resource) -> list[Level]:
    """Of two layers of one level, the plainer name wins: `_em` marks a copy that was stretched to a world map."""
    levels: dict[int, Level] = {}
    for store in _stores(path):
        for layer in map(store.GetLayer, range(store.GetLayerCount())):
            names = (layer.GetName(), PurePosixPath(store.GetDescription()).name, resource.name)
            number = next((number for number in map(_level_in, names) if number is not None), None)
            is_zones = ogr.GT_Flatten(layer.GetGeomType()) in POLYGONS and layer.GetFeatureCount() > 0
            if number is not None and number not in levels and is_zones:
                levels[number] = Level(number, store, layer)
    return list(levels.values())


def _levels_in(path: Path, resource: _Resource) -> list[Level]:
    """A download's levels. One that has none is deleted, which Windows allows only once its layers are let go."""
    with suppress(RuntimeError):  # a damaged archive
        if levels := _levels_of(path, resource):
            return levels
    path.unlink()
    raise unreadable_reply(HDX)


def _joined(level: Level, table: _Resource, path: Path) -> _Counts:
    if table.format == "xlsx":
        try:
            gdal.OpenEx(str(path), gdal.OF_VECTOR, allowed_drivers=["XLSX"])
        except RuntimeError as error:
            raise CensusError(str(unreadable_reply(HDX))) from error
    joined = join(Sheet(HDX, level.columns), level.names, TableChoice(path))
    sheet = joined.places.sheet.rows(joined.places.rows)
    fields = {POPULATION_FIELD: joined.counts}
    for column in suggest_groups(sheet.columns):
        with suppress(CensusError):  # the totals are of use without it
            fields[column] = sheet.counts(column, level.names)
    return _Counts(level.number, fields, table.year, joined.notes[1:])  # the first only says that it worked


def _finest_counts(levels: Sequence[Level], tables: dict[_Resource, Path]) -> tuple[_Counts | None, list[str]]:
    """The counts of the finest level that a table fits beyond doubt, and why finer tables did not."""
    faults: list[str] = []
    for level in sorted(levels, key=lambda level: level.number, reverse=True):
        for table, path in tables.items():
            if table.level in (level.number, None):
                try:
                    return _joined(level, table, path), faults
                except CensusError:
                    if table.level is not None:
                        faults.append(tr("'{table}' does not fit the boundaries, and was left out.", table=table.name))
    return None, [*faults, tr("HDX has no counts that fit these boundaries.")]


def _with_counts(boundaries: Credit, counts: Credit, year: str) -> Credit:
    return replace(
        counts,
        title=each_once([boundaries.title, counts.title]),
        attribution=each_once([*boundaries.attribution.split("; "), *counts.attribution.split("; ")]),
        licence=each_once([boundaries.licence, counts.licence]),
        date=year or counts.date,
    )


def country_offer(client: Client, country: Country) -> CountryOffer:
    """The country's boundaries, with counts at the finest level that has any."""
    boundaries = _package(client, f"cod-ab-{country.code.lower()}")
    files = _boundary_files(boundaries) if boundaries else []
    if not boundaries or not files:
        raise NothingThereError(tr("HDX has no boundaries for {country}.", country=country.name))
    people = _package(client, f"cod-ps-{country.code.lower()}") or _Package(Credit(), [])
    tables = _tables(people)
    sizes = [each.size for each in (*files, *tables)]

    def fill(downloads: Downloads, store: ogr.DataSource, progress: Progress) -> None:
        stages = iter(stages_by_size(stage(progress, 0, DOWNLOADING_SHARE), sizes))
        levels: dict[int, Level] = {}
        for file in files:
            ending = PurePosixPath(file.url.lower()).suffix
            path = downloads.file(file.url, ending if ending in BOUNDARY_ENDINGS else ".zip", next(stages))
            levels.update({level.number: level for level in _levels_in(path, file)})
        paths = {table: downloads.file(table.url, f".{table.format}", next(stages)) for table in tables}
        counts, notes = _finest_counts(list(levels.values()), paths)
        for done, level in enumerate(levels.values()):
            stage(progress, DOWNLOADING_SHARE, 1)(done / len(levels))
            if counts and counts.level == level.number:
                credit = _with_counts(boundaries.credit, people.credit, counts.year)
                level.write(store, credit, counts.fields, notes + counts.notes)
            else:
                level.write(store, boundaries.credit, notes=notes)

    if not tables:
        return CountryOffer(
            boundaries.credit, total_size(sizes), fill, tr("{country}, no counts", country=country.name)
        )
    finest = max(tables, key=lambda table: -1 if table.level is None else table.level)
    return CountryOffer(
        _with_counts(boundaries.credit, people.credit, finest.year), total_size(sizes), fill, country.name
    )
