"""Footprints in any vector file that GDAL opens, streamed without QGIS."""

from __future__ import annotations

from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from itertools import islice
from typing import Callable

import numpy as np
from osgeo import gdal, ogr

from ...layers import damaged, open_vector
from ...runtime.gdal_scope import quietly
from ...runtime.progress import Progress
from .source import BATCH, PROGRESS_EVERY, Records

# Formats that open at once, and fields that come out the same, when GDAL gives whole columns in place of features.
BULK_FORMATS = ("GPKG", "ESRI Shapefile", "FlatGeobuf", "Parquet")
BULK_FIELD_TYPES = (ogr.OFTInteger, ogr.OFTInteger64, ogr.OFTReal, ogr.OFTString)
GIVES_BOOLEANS = int(gdal.VersionInfo()) >= 3_12_00_00  # 3.6 garbles them, and the versions between are untried


def _can_come_in_bulk(field: ogr.FieldDefn) -> bool:
    return field.GetType() in BULK_FIELD_TYPES and (GIVES_BOOLEANS or field.GetSubType() != ogr.OFSTBoolean)


def _text(stored: bytes) -> str:
    """QGIS keeps GDAL from recoding shapefiles. Only numbers and English words are understood, so any code will do."""
    try:
        return stored.decode()
    except UnicodeDecodeError:
        return stored.decode("latin-1")


def _values(column: np.ndarray) -> list[object]:
    """A column as Python's own numbers and text, with None for NULL."""
    values = column.tolist()
    if column.dtype.kind not in "SO":
        return values
    texts = {value: _text(value) if isinstance(value, bytes) else value for value in set(values)}
    texts[b""] = None  # some versions of GDAL give NULL as that
    return list(map(texts.__getitem__, values))


def _in_columns(layer: ogr.Layer, fields: Sequence[str]) -> Generator[Records, None, None]:
    """Many times faster than `_in_rows`."""
    layer.SetIgnoredFields([field.name for field in layer.schema if field.name not in fields])
    # The feature ids stay in, though unused: without them or any field, GDAL 3.6 gives empty shapes.
    for batch in layer.GetArrowStreamAsNumPy([f"MAX_FEATURES_IN_BATCH={BATCH}"]):
        shapes = [shape or b"" for shape in batch[layer.GetGeometryColumn() or "wkb_geometry"].tolist()]
        if shapes:
            yield Records(len(shapes), {field: _values(batch[field]) for field in fields}, shapes)


class VectorFile:
    """A `Source`. `source` is its path, or FILE|layername=NAME as QGIS writes it."""

    def __init__(self, source: str, name: str = "") -> None:
        self._source = source
        store, layer = open_vector(source)
        system = layer.GetSpatialRef()
        self.name: str = name or layer.GetName()
        self.crs: str = system.ExportToWkt() if system else ""
        self.fields: Sequence[str] = [field.name for field in layer.schema]
        self.has_shapes = bool(layer.GetGeomType() != ogr.wkbNone)
        has_columns = hasattr(layer, "GetArrowStreamAsNumPy")  # from GDAL 3.6
        has_clear_names = all(field.isprintable() for field in self.fields)  # else they are not in UTF-8
        self._is_bulk_format = (
            has_columns and has_clear_names and self.has_shapes and store.GetDriver().ShortName in BULK_FORMATS
        )
        self._bulk_fields = {field.name for field in layer.schema if _can_come_in_bulk(field)}

    def reads_in_bulk(self, fields: Sequence[str]) -> bool:
        """Whether `records` can take the fast way for these fields."""
        return self._is_bulk_format and self._bulk_fields.issuperset(fields)

    def records(self, fields: Sequence[str], progress: Progress) -> Iterator[Records]:
        """All the features."""
        _store, layer = open_vector(self._source)
        try:
            count = max(layer.GetFeatureCount(), 1)
        except RuntimeError as error:  # old GDAL counts some formats by reading them
            raise damaged(self.name) from error
        done = 0

        def tell(more: int) -> None:
            progress(min((done + more) / count, 1))

        with closing(
            _in_columns(layer, fields) if self.reads_in_bulk(fields) else self._in_rows(layer, fields, tell)
        ) as batches:
            while True:
                tell(0)
                try:
                    with quietly():  # a warning for each ring that is not closed
                        records = next(batches, None)
                except RuntimeError as error:
                    raise damaged(self.name) from error
                if records is None:
                    return
                done += records.size
                yield records

    def _in_rows(
        self, layer: ogr.Layer, fields: Sequence[str], tell: Callable[[int], None]
    ) -> Generator[Records, None, None]:
        indices = [self.fields.index(field) for field in fields]
        features = (feature for feature in layer)  # a layer starts again each time that it is iterated
        while True:
            shapes = []
            rows = []
            for feature in islice(features, BATCH):
                geometry = feature.GetGeometryRef()
                shapes.append(bytes(geometry.ExportToIsoWkb(ogr.wkbNDR)) if geometry else b"")
                rows.append([feature.GetField(index) for index in indices])
                if not len(rows) % PROGRESS_EVERY:
                    tell(len(rows))
            if not rows:
                return
            yield Records(len(rows), dict(zip(fields, zip(*rows))), shapes if self.has_shapes else ())
