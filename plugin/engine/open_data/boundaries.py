"""A country's boundaries at every level, in one file of Hearth's own, and the zones of one place in it.

The file has a layer for each level, `level_0` being the whole country. Each zone has a `name` and the text fields of
its source. One level may be counted: it then has `population`, and any counts by sex and age.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Callable, NamedTuple

import numpy as np
from numpy.typing import NDArray
from osgeo import gdal, ogr, osr

from ..census.names import zone_names
from ..credits import Credit
from ..geometry.geodesy import WGS84, reference_system
from ..geometry.repair import repaired
from ..runtime.language import tr
from ..runtime.progress import Progress, stage
from ..runtime.staging import unused
from .area import Area, multipolygon
from .downloads import Downloads
from .errors import NothingThereError
from .geopackage import Row, new_geopackage, write_layer
from .offers import Fetched, Offer, plain

NAME_FIELD = "name"
POPULATION_FIELD = "population"
GEOBOUNDARIES_NAME = "shapeName"
RESERVED_FIELDS = (NAME_FIELD, POPULATION_FIELD, "fid", "geom")
NOTES_ITEM = "HEARTH_NOTES"
DISTRICT_LEVEL = 2  # the finest that is offered as a place
# A zone belongs to an area that shares this much of the smaller of the two. Less is a sliver between two drawings of
# one border. Chosen, not fitted.
LEAST_OVERLAP = 0.02
MOSTLY = 0.5
EXTRACTING_SHARE = 0.05  # of the progress bar


def _name_field(fields: Sequence[str], level: int) -> str:
    """The field that names a level's zones, as HDX has called it over the years."""
    patterns = (rf"adm(in)?{level}_?name(_?en)?", rf"adm{level}_(en|fr|es|pt)", rf"adm(in)?{level}_?name.*")
    found = (field for pattern in patterns for field in fields if re.fullmatch(pattern, field, re.IGNORECASE))
    return next(found, "")


class Level:
    """One level of a country's boundaries, in a layer as it was delivered. `store` must outlive the layer."""

    def __init__(self, number: int, store: gdal.Dataset, layer: ogr.Layer) -> None:
        self.number = number
        self._store = store
        self._layer = layer
        texts = [field.name for field in layer.schema if field.GetType() == ogr.OFTString]
        rows = [[plain(row[field]) or None for field in texts] for row in layer]
        self.columns: dict[str, Sequence[object]] = dict(zip(texts, map(list, zip(*rows))))
        self.names = zone_names(self.columns, range(1, len(rows) + 1))
        named = GEOBOUNDARIES_NAME if GEOBOUNDARIES_NAME in texts else _name_field(texts, number)
        if named:  # which is right even where many zones share a name
            self.names = [str(value or name) for value, name in zip(self.columns[named], self.names)]

    def _shapes(self) -> Iterator[ogr.Geometry]:
        degrees = reference_system(WGS84)
        to_degrees = osr.CoordinateTransformation(self._layer.GetSpatialRef() or degrees, degrees)
        self._layer.ResetReading()
        for row in self._layer:
            shape = row.GetGeometryRef() or ogr.Geometry(ogr.wkbPolygon)
            shape.Transform(to_degrees)
            yield multipolygon([repaired(bytes(shape.ExportToIsoWkb()))])

    def write(
        self,
        store: ogr.DataSource,
        credit: Credit,
        counts: Mapping[str, NDArray[np.float64]] | None = None,
        notes: Sequence[str] = (),
    ) -> None:
        """Add this level to a country's file. `counts` has an array for each field, with NaN where a zone has none."""
        counts = counts or {}
        taken = {name.lower() for name in (*RESERVED_FIELDS, *counts)}
        texts = {field: values for field, values in self.columns.items() if field.lower() not in taken}
        fields = {**dict.fromkeys([NAME_FIELD, *texts], ogr.OFTString), **dict.fromkeys(counts, ogr.OFTReal)}
        numbers = [[None if np.isnan(count) else count for count in values.tolist()] for values in counts.values()]
        rows = zip(self._shapes(), zip(self.names, *texts.values(), *numbers))
        layer = write_layer(store, f"level_{self.number}", ogr.wkbMultiPolygon, fields, rows)
        layer.SetMetadata({**credit.metadata(), NOTES_ITEM: json.dumps(list(notes))})


class Place(NamedTuple):
    """A zone of a country's file that a user may choose. Level 0 is the whole country."""

    name: str
    parent: str = ""
    level: int = 0
    fid: int = 0


class CountryFile:
    """A file that `Level.write` has filled."""

    def __init__(self, path: Path) -> None:
        self._store = gdal.OpenEx(str(path), gdal.OF_VECTOR, allowed_drivers=["GPKG"])
        layers = map(self._store.GetLayer, range(self._store.GetLayerCount()))
        self._levels = {int(layer.GetName().removeprefix("level_")): layer for layer in layers}
        counted = [level for level, layer in self._levels.items() if layer.FindFieldIndex(POPULATION_FIELD, True) >= 0]
        self._counted = max(counted, default=None)

    def places(self) -> list[Place]:
        """Its provinces and then its districts, each by name; or its largest zones, if it has neither."""
        levels = sorted(level for level in self._levels if level > 0)
        places = []
        for level in [level for level in levels if level <= DISTRICT_LEVEL] or levels[:1]:
            layer = self._levels[level]
            parent = _name_field([field.name for field in layer.schema], level - 1) if level > 1 else ""
            layer.ResetReading()
            found = [Place(row[NAME_FIELD], plain(row[parent]) if parent else "", level, row.GetFID()) for row in layer]
            places += sorted(found)
        return places

    def write_place(self, place: Place, stem: Path) -> Fetched:
        """The zones inside a place: those with counts, unless they are larger than it; else the finest."""
        is_counted = self._counted is not None and self._counted >= place.level
        level = self._counted if self._counted is not None and is_counted else max(self._levels)
        area = None
        if place.level:
            row = self._levels[place.level].GetFeature(place.fid)
            area = Area([row.GetGeometryRef()])
        fetched = self._write(level, area, MOSTLY, stem)
        if self._counted is None or is_counted:
            return fetched
        note = tr(
            "There are counts only for zones larger than {place}. Choose one of those to use them.", place=place.name
        )
        return fetched._replace(notes=[note])

    def write_area(self, area: Area | None, stem: Path) -> Fetched:
        """The zones that meet an area, whole: those with counts, or else the finest."""
        return self._write(max(self._levels) if self._counted is None else self._counted, area, LEAST_OVERLAP, stem)

    def _rows(self, level: int, area: Area | None, least_overlap: float) -> Iterator[Row]:
        layer = self._levels[level]
        layer.SetSpatialFilter(area.shape if area else None)
        prepared = area.shape.CreatePreparedGeometry() if area else None
        for row in layer:
            shape = row.GetGeometryRef().Clone()
            if area and prepared and not prepared.Contains(shape):
                shared = multipolygon([shape.Intersection(area.shape)]).GetArea()
                if shared < least_overlap * min(shape.GetArea(), area.shape.GetArea()):
                    continue
            yield shape, list(row.items().values())
        layer.SetSpatialFilter(None)

    def _write(self, level: int, area: Area | None, least_overlap: float, stem: Path) -> Fetched:
        source = self._levels[level]
        rows = list(self._rows(level, area, least_overlap))
        if not rows:
            raise NothingThereError(tr("None of the country's zones lies in the area."))
        metadata = source.GetMetadata()
        notes = json.loads(metadata.pop(NOTES_ITEM))
        fields = {field.name: field.GetType() for field in source.schema}
        path = unused(stem.with_suffix(".gpkg"))
        with new_geopackage(path) as store:
            write_layer(store, "zones", ogr.wkbMultiPolygon, fields, rows).SetMetadata(metadata)
        return Fetched([path], notes, Area(shape for shape, _ in rows) if level == self._counted else None)


class CountryOffer(NamedTuple):
    """What a service has for a whole country. `fill` downloads that and writes each `Level` into a new file."""

    credit: Credit
    size: int | None
    fill: Callable[[Downloads, ogr.DataSource, Progress], None]
    remark: str = ""

    def write(self, downloads: Downloads, path: Path, progress: Progress) -> None:
        """Make the country's file."""
        with new_geopackage(path) as store:
            self.fill(downloads, store, progress)

    def for_area(self, area: Area | None) -> Offer:
        """The offer of only the zones that meet an area, or of all."""

        def fetch(downloads: Downloads, stem: Path, progress: Progress) -> Fetched:
            path = downloads.folder / "country.gpkg"
            self.write(downloads, path, stage(progress, 0, 1 - EXTRACTING_SHARE))
            return CountryFile(path).write_area(area, stem)

        return Offer(self.credit, self.size, fetch, remark=self.remark)
