"""Short ways to declare the kinds of parameter that Hearth uses."""

from __future__ import annotations

from enum import Enum
from typing import Any

from qgis.core import (
    QgsProcessing,
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingParameterBoolean,
    QgsProcessingParameterEnum,
    QgsProcessingParameterFeatureSink,
    QgsProcessingParameterFeatureSource,
    QgsProcessingParameterField,
    QgsProcessingParameterFile,
    QgsProcessingParameterFileDestination,
    QgsProcessingParameterMapLayer,
    QgsProcessingParameterMultipleLayers,
    QgsProcessingParameterNumber,
    QgsProcessingParameterRasterDestination,
    QgsProcessingParameterRasterLayer,
    QgsProcessingParameterString,
)

from ...engine.buildings.footprints.files import delivered_file
from ...engine.runtime.gdal_scope import quietly
from ...engine.runtime.language import tr

POLYGONS = QgsProcessing.SourceType.TypeVectorPolygon
POINTS = QgsProcessing.SourceType.TypeVectorPoint
MODELS = tr("ONNX models (*.onnx)")


class _Raster(QgsProcessingParameterRasterLayer):
    """qgis_process opens each layer to check it before the algorithm starts, which makes GDAL print: see `quietly`."""

    def checkValueIsAcceptable(self, value: Any, context: Any = None) -> bool:
        with quietly():
            return super().checkValueIsAcceptable(value, context)


class _Rasters(QgsProcessingParameterMultipleLayers):
    """The same for a list of layers."""

    def checkValueIsAcceptable(self, value: Any, context: Any = None) -> bool:
        with quietly():
            return super().checkValueIsAcceptable(value, context)


class _BuildingData(QgsProcessingParameterMapLayer):
    """QGIS would try to open a delivered file as a layer, which fails for some and takes minutes for others."""

    def checkValueIsAcceptable(self, value: Any, context: Any = None) -> bool:
        if isinstance(value, QgsProcessingFeatureSourceDefinition) or (
            isinstance(value, str) and delivered_file(value)
        ):
            return True
        with quietly():
            return super().checkValueIsAcceptable(value, context)


def building_data(name: str, label: str, optional: bool = True) -> QgsProcessingParameterMapLayer:
    """A layer of any kind that may hold buildings: shapes, a table of positions, or a raster."""
    kinds = [QgsProcessing.SourceType.TypeVector, QgsProcessing.SourceType.TypeRaster]
    return _BuildingData(name, label, None, optional, kinds)


def polygons(name: str, label: str, optional: bool = True) -> QgsProcessingParameterFeatureSource:
    """A layer of polygons."""
    return QgsProcessingParameterFeatureSource(name, label, [POLYGONS], optional=optional)


def rasters(name: str, label: str, optional: bool = True) -> QgsProcessingParameterMultipleLayers:
    """Any number of raster layers."""
    return _Rasters(name, label, QgsProcessing.SourceType.TypeRaster, optional=optional)


def field(
    name: str, label: str, layer: str, optional: bool = True, several: bool = False
) -> QgsProcessingParameterField:
    """A field, or `several`, of the parameter called `layer`."""
    return QgsProcessingParameterField(name, label, None, layer, allowMultiple=several, optional=optional)


def number(name: str, label: str, default: float | None, least: float, most: float) -> QgsProcessingParameterNumber:
    """A real number, which is optional if it has no default."""
    kind = QgsProcessingParameterNumber.Type.Double
    parameter = QgsProcessingParameterNumber(name, label, kind, default, default is None, least, most)
    parameter.setMetadata({"widget_wrapper": {"decimals": 2}})
    return parameter


def whole_number(name: str, label: str, default: int, least: int, most: int) -> QgsProcessingParameterNumber:
    """An integer with a default."""
    return QgsProcessingParameterNumber(
        name, label, QgsProcessingParameterNumber.Type.Integer, default, False, least, most
    )


def choice(name: str, label: str, options: type[Enum]) -> QgsProcessingParameterEnum:
    """A member of an enum, by index. The first is the default."""
    return QgsProcessingParameterEnum(name, label, [tr(option.value) for option in options], defaultValue=0)


def switch(name: str, label: str) -> QgsProcessingParameterBoolean:
    """A boolean that is off by default."""
    return QgsProcessingParameterBoolean(name, label, False)


def text(name: str, label: str) -> QgsProcessingParameterString:
    """Optional text."""
    return QgsProcessingParameterString(name, label, optional=True)


def model_file(name: str, label: str) -> QgsProcessingParameterFile:
    """An optional ONNX file."""
    return QgsProcessingParameterFile(name, label, optional=True, fileFilter=MODELS)


def polygon_output(name: str, label: str, by_default: bool = True) -> QgsProcessingParameterFeatureSink:
    """A layer of polygons to write."""
    return QgsProcessingParameterFeatureSink(name, label, POLYGONS, optional=True, createByDefault=by_default)


def points(name: str, label: str) -> QgsProcessingParameterFeatureSource:
    """A layer of points."""
    return QgsProcessingParameterFeatureSource(name, label, [POINTS])


def points_or_polygons(name: str, label: str, optional: bool = True) -> QgsProcessingParameterFeatureSource:
    """A layer of either."""
    return QgsProcessingParameterFeatureSource(name, label, [POLYGONS, POINTS], optional=optional)


def point_output(name: str, label: str) -> QgsProcessingParameterFeatureSink:
    """A layer of points to write."""
    return QgsProcessingParameterFeatureSink(name, label, POINTS, optional=True)


def model_output(name: str, label: str) -> QgsProcessingParameterFileDestination:
    """An ONNX file to write."""
    return QgsProcessingParameterFileDestination(name, label, MODELS)


def raster(name: str, label: str, optional: bool = False) -> QgsProcessingParameterRasterLayer:
    """One raster layer."""
    return _Raster(name, label, optional=optional)


def raster_output(name: str, label: str) -> QgsProcessingParameterRasterDestination:
    """A GeoTIFF to write."""
    return QgsProcessingParameterRasterDestination(name, label, optional=True)
