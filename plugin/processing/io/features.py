"""A vector layer's features, copied out of reach of edits, and turned into the engine's zones and columns."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from itertools import islice

import numpy as np
from osgeo import gdal
from qgis.core import (
    NULL,
    QgsCoordinateReferenceSystem,
    QgsFeature,
    QgsFeatureRequest,
    QgsProcessingFeatureSourceDefinition,
    QgsVectorLayer,
    QgsVectorLayerFeatureSource,
    QgsWkbTypes,
)

from ...engine.census.names import zone_names
from ...engine.census.table import find_column
from ...engine.geometry.geodesy import check_crs, to_degrees
from ...engine.geometry.lines import Lines
from ...engine.geometry.zones import Zones
from ...engine.layers import counts_in, damaged
from ...engine.runtime.errors import ZoneError
from ...engine.runtime.language import tr


def crs_text(crs: QgsCoordinateReferenceSystem) -> str:
    """The WKT that the engine takes, or nothing if the layer has no CRS."""
    return crs.toWkt(QgsCoordinateReferenceSystem.WktVariant.WKT_PREFERRED_GDAL) if crs.isValid() else ""


class Features:
    """Made on the main thread and read on any. A Processing source would still lean on the live layer."""

    def __init__(self, layer: QgsVectorLayer, part: QgsProcessingFeatureSourceDefinition | None = None) -> None:
        self.name = layer.name()
        self.fields = layer.fields()
        self.crs = layer.crs()
        self.wkb_type = layer.wkbType()
        self._snapshot = QgsVectorLayerFeatureSource(layer)
        self.storage = layer.storageType()  # for a file, the name of GDAL's driver
        self._request = QgsFeatureRequest()
        self._selected = set(layer.selectedFeatureIds()) if part and part.selectedFeaturesOnly else None
        self.count = layer.featureCount() if self._selected is None else len(self._selected)
        self.extent = layer.extent() if self._selected is None else layer.boundingBoxOfSelected()
        self._limit = part.featureLimit if part and part.featureLimit >= 0 else None
        if expression := getattr(part, "filterExpression", ""):  # QGIS 3.32 and later
            self._request.setFilterExpression(expression).setExpressionContext(layer.createExpressionContext())
        is_chosen = bool(expression) or self._selected is not None or self._limit is not None
        is_whole_file = layer.providerType() == "ogr" and not (is_chosen or layer.subsetString() or layer.isModified())
        # Its source, if that is a file and all that was saved there is wanted, so that the engine may read it itself.
        self.whole_source = layer.source() if is_whole_file else ""

    @property
    def are_points(self) -> bool:
        """Whether it is a layer of points."""
        return bool(QgsWkbTypes.geometryType(self.wkb_type) == QgsWkbTypes.GeometryType.PointGeometry)

    def without_shapes(self) -> Features:
        """Read attributes alone, which is faster. Call it before anything is read."""
        self._request.setFlags(QgsFeatureRequest.Flag.NoGeometry)
        return self

    @cached_property
    def rows(self) -> list[QgsFeature]:
        """All the features."""
        return list(self.stream())

    def _whole(self, request: QgsFeatureRequest) -> Iterator[QgsFeature]:
        """Where a file is cut short, QGIS just ends early or leaves shapes out. Only GDAL's last error tells."""
        rows = self._snapshot.getFeatures(request)
        while True:
            gdal.ErrorReset()
            row = next(rows, None)
            # Other formats report one bad shape in this way too, and that is for the reader to count.
            if gdal.GetLastErrorType() >= gdal.CE_Failure and (row is None or self.storage == "ESRI Shapefile"):
                raise damaged(self.name)
            if row is None:
                return
            yield row

    def stream(self, columns: list[int] | None = None) -> Iterator[QgsFeature]:
        """The features one by one, with the attributes at these indices or with all."""
        request = QgsFeatureRequest(self._request)
        rows = self._whole(request if columns is None else request.setSubsetOfAttributes(columns))
        return islice((row for row in rows if self._selected is None or row.id() in self._selected), self._limit)

    @cached_property
    def columns(self) -> dict[str, list[object]]:
        """The values of each field, with None for NULL."""
        values = [[None if value == NULL else value for value in row.attributes()] for row in self.rows]
        return {name: [row[index] for row in values] for index, name in enumerate(self.fields.names())}

    def column(self, field: str) -> list[object]:
        """The values of one field."""
        return self.columns[find_column(self.columns, field, self.name)]

    @cached_property
    def names(self) -> list[str]:
        """What to call each feature in a message."""
        return zone_names(self.columns, [row.id() for row in self.rows])

    @cached_property
    def zones(self) -> Zones:
        """The polygons."""
        return Zones(self.name, crs_text(self.crs), [bytes(row.geometry().asWkb()) for row in self.rows], self.names)

    def lines(self) -> Lines:
        """The lines, or the outlines of polygons."""
        return Lines.of(self.name, crs_text(self.crs), (bytes(row.geometry().asWkb()) for row in self.stream([])))

    def positions(self) -> tuple[np.ndarray, np.ndarray]:
        """Each feature's longitude and latitude, NaN if it has none. No message may quote them."""
        check_crs(self.name, crs_text(self.crs))
        located = [index for index, row in enumerate(self.rows) if not row.geometry().isEmpty()]
        if not located:
            raise ZoneError(
                tr("'{name}' has no points. Choose another layer, or clear its filter or selection.", name=self.name)
            )
        middles = [self.rows[index].geometry().centroid().asPoint() for index in located]
        degrees = np.full((2, len(self.rows)), np.nan)
        degrees[:, located] = to_degrees(
            np.array([p.x() for p in middles]), np.array([p.y() for p in middles]), crs_text(self.crs)
        )
        return degrees[0], degrees[1]

    def counts(self, field: str) -> np.ndarray:
        """One field read as counts, with NaN for a blank."""
        return counts_in(self, field)
