"""A QGIS layer as a source of footprints."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice

from qgis.core import QgsFields, QgsWkbTypes
from qgis.PyQt.QtCore import QVariant

from ...engine.buildings.footprints import Mapped
from ...engine.buildings.footprints.reading import FootprintReader
from ...engine.buildings.footprints.source import BATCH, PROGRESS_EVERY, Records
from ...engine.buildings.footprints.vector_files import BULK_FORMATS, VectorFile
from ...engine.runtime.errors import ZoneError
from ...engine.runtime.progress import Progress
from .features import Features, crs_text


class LayerFootprints:
    """The engine's `Source`, for any layer that QGIS has opened."""

    def __init__(self, layer: Features) -> None:
        self._layer = layer
        self.name = layer.name
        # A joined or virtual field can change without a trace in the file.
        origins = {layer.fields.fieldOrigin(index) for index in range(layer.fields.count())}
        self.file = layer.whole_source if origins <= {QgsFields.FieldOrigin.OriginProvider} else ""
        self.crs = crs_text(layer.crs)
        self.fields: Sequence[str] = layer.fields.names()
        self.has_shapes = bool(layer.wkb_type != QgsWkbTypes.Type.NoGeometry)

    def records(self, fields: Sequence[str], progress: Progress) -> Iterator[Records]:
        """The features that the layer's filter and selection leave."""
        file = self._bulk_file(fields)
        return file.records(fields, progress) if file else self._through_qgis(fields, progress)

    def _bulk_file(self, fields: Sequence[str]) -> VectorFile | None:
        """The layer's file, if GDAL reads the same from it as QGIS does, and much faster."""
        is_plain = all(option.startswith("layername=") for option in self.file.split("|")[1:])
        if self.file and is_plain and self._layer.storage in BULK_FORMATS:
            with suppress(ZoneError):  # QGIS takes the first of several layers where none is named
                file = VectorFile(self.file, self.name)
                return file if file.reads_in_bulk(fields) else None
        return None

    def _through_qgis(self, fields: Sequence[str], progress: Progress) -> Iterator[Records]:
        indices = {field: self.fields.index(field) for field in fields}
        features = self._layer.stream(list(indices.values()))
        done = 0
        while True:
            shapes = []
            rows = []
            for feature in islice(features, BATCH):
                shapes.append(feature.geometry().asWkb().data())
                rows.append(feature.attributes() if indices else ())
                if not len(rows) % PROGRESS_EVERY:
                    progress(min((done + len(rows)) / max(self._layer.count, 1), 1))
            if not rows:
                return
            done += len(rows)
            # Only NULL reaches Python as a QVariant.
            columns = {
                field: [None if isinstance(row[index], QVariant) else row[index] for row in rows]
                for field, index in indices.items()
            }
            yield Records(len(rows), columns, shapes if self.has_shapes else ())


def batches_of(layer: Features, progress: Progress) -> Iterator[Mapped]:
    """A layer's buildings, whatever their confidence."""
    reader = FootprintReader(LayerFootprints(layer), least_confidence=0)
    yield from reader.batches(progress)
    reader.counts.check(layer.name)
