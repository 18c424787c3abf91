"""Keeps the grids drawable offline in a project whose CRS has another datum."""

from __future__ import annotations

from contextlib import suppress

from qgis.core import (  # type: ignore[attr-defined]  # QGIS's stubs lack its exceptions
    QgsCoordinateTransform,
    QgsCsException,
    QgsDatumTransform,
    QgsMapLayer,
    QgsProject,
)


def ensure_drawable(layer: QgsMapLayer, project: QgsProject) -> None:
    """Where PROJ is set to download datum grids and cannot, QGIS draws a raster as nothing at all."""
    source = layer.crs()
    target = project.crs()
    context = project.transformContext()
    if not target.isValid() or source == target or context.hasTransform(source, target):
        return
    probe = QgsCoordinateTransform(source, target, context)
    place = layer.extent().center()
    probe.disableFallbackOperationHandler(True)
    with suppress(QgsCsException):
        probe.transform(place)
        if not probe.fallbackOperationOccurred():
            return
    for operation in QgsDatumTransform.operations(source, target):
        if not operation.grids and operation.bounds.contains(place):
            context.addCoordinateOperation(source, target, operation.proj)
            project.setTransformContext(context)
            return
