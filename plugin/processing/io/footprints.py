"""A QGIS layer as a source of footprints."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice

from qgis.core import QgsFields, QgsWkbTypes
from qgis.PyQt.QtCore import QVariant

from ...engine.buildings.footprints import Mapped
from ...engine.buildings.footprints.reading import FootprintReader
from ...engine.buildings.footprints.source import BATCH, PROGRESS_EVERY, Records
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
