"""Footprints in any vector file that GDAL opens, streamed without QGIS."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice

from osgeo import ogr

from ...layers import damaged, open_vector
from ...runtime.gdal_scope import quietly
from ...runtime.progress import Progress
from .source import BATCH, PROGRESS_EVERY, Records


class VectorFile:
    """A `Source`. `source` is its path, or FILE|layername=NAME as QGIS writes it."""

    def __init__(self, source: str) -> None:
        self._source = source
        _store, layer = open_vector(source)
        system = layer.GetSpatialRef()
        self.name: str = layer.GetName()
        self.crs: str = system.ExportToWkt() if system else ""
        self.fields: Sequence[str] = [field.name for field in layer.schema]
        self.has_shapes = bool(layer.GetGeomType() != ogr.wkbNone)

    def records(self, fields: Sequence[str], progress: Progress) -> Iterator[Records]:
        """All the features."""
        _store, layer = open_vector(self._source)
        indices = [self.fields.index(field) for field in fields]
        count = max(layer.GetFeatureCount(), 1)
        features = enumerate(layer)
        while True:
            shapes = []
            rows = []
            try:
                with quietly():  # a warning for each ring that is not closed
                    for done, feature in islice(features, BATCH):
                        geometry = feature.GetGeometryRef()
                        shapes.append(bytes(geometry.ExportToIsoWkb(ogr.wkbNDR)) if geometry else b"")
                        rows.append([feature.GetField(index) for index in indices])
                        if not done % PROGRESS_EVERY:
                            progress(min(done / count, 1))
            except RuntimeError as error:
                raise damaged(self.name) from error
            if not rows:
                return
            yield Records(len(rows), dict(zip(fields, zip(*rows))), shapes if self.has_shapes else ())
