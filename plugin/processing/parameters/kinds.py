"""Short ways to declare the kinds of parameter that Hearth uses."""

from __future__ import annotations

from enum import Enum

from qgis.core import (
    QgsProcessing,
    QgsProcessingParameterBoolean,
    QgsProcessingParameterEnum,
    QgsProcessingParameterFeatureSink,
    QgsProcessingParameterFeatureSource,
    QgsProcessingParameterField,
    QgsProcessingParameterFile,
    QgsProcessingParameterFileDestination,
    QgsProcessingParameterMultipleLayers,
    QgsProcessingParameterNumber,
    QgsProcessingParameterRasterDestination,
    QgsProcessingParameterRasterLayer,
    QgsProcessingParameterString,
)

from ...engine.runtime.language import tr

POLYGONS, POINTS = QgsProcessing.SourceType.TypeVectorPolygon, QgsProcessing.SourceType.TypeVectorPoint
MODELS = tr("ONNX models (*.onnx)")


def polygons(name: str, label: str, optional: bool = True) -> QgsProcessingParameterFeatureSource:
    return QgsProcessingParameterFeatureSource(name, label, [POLYGONS], optional=optional)


def rasters(name: str, label: str, optional: bool = True) -> QgsProcessingParameterMultipleLayers:
    return QgsProcessingParameterMultipleLayers(name, label, QgsProcessing.SourceType.TypeRaster, optional=optional)


def field(
    name: str, label: str, layer: str, optional: bool = True, several: bool = False
) -> QgsProcessingParameterField:
    return QgsProcessingParameterField(name, label, None, layer, allowMultiple=several, optional=optional)


def number(name: str, label: str, default: float | None, least: float, most: float) -> QgsProcessingParameterNumber:
    kind = QgsProcessingParameterNumber.Type.Double
    parameter = QgsProcessingParameterNumber(name, label, kind, default, default is None, least, most)
    parameter.setMetadata({"widget_wrapper": {"decimals": 2}})
    return parameter


def whole_number(name: str, label: str, default: int, least: int, most: int) -> QgsProcessingParameterNumber:
    return QgsProcessingParameterNumber(
        name, label, QgsProcessingParameterNumber.Type.Integer, default, False, least, most
    )


def choice(name: str, label: str, options: type[Enum]) -> QgsProcessingParameterEnum:
    return QgsProcessingParameterEnum(name, label, [tr(option.value) for option in options], defaultValue=0)


def switch(name: str, label: str) -> QgsProcessingParameterBoolean:
    return QgsProcessingParameterBoolean(name, label, False)


def text(name: str, label: str) -> QgsProcessingParameterString:
    return QgsProcessingParameterString(name, label, optional=True)


def model_file(name: str, label: str) -> QgsProcessingParameterFile:
    return QgsProcessingParameterFile(name, label, optional=True, fileFilter=MODELS)


def polygon_output(name: str, label: str, by_default: bool = True) -> QgsProcessingParameterFeatureSink:
    return QgsProcessingParameterFeatureSink(name, label, POLYGONS, optional=True, createByDefault=by_default)


def points(name: str, label: str) -> QgsProcessingParameterFeatureSource:
    return QgsProcessingParameterFeatureSource(name, label, [POINTS])


def points_or_polygons(name: str, label: str, optional: bool = True) -> QgsProcessingParameterFeatureSource:
    return QgsProcessingParameterFeatureSource(name, label, [POLYGONS, POINTS], optional=optional)


def point_output(name: str, label: str) -> QgsProcessingParameterFeatureSink:
    return QgsProcessingParameterFeatureSink(name, label, POINTS, optional=True)


def model_output(name: str, label: str) -> QgsProcessingParameterFileDestination:
    return QgsProcessingParameterFileDestination(name, label, MODELS)


def raster(name: str, label: str, optional: bool = False) -> QgsProcessingParameterRasterLayer:
    return QgsProcessingParameterRasterLayer(name, label, optional=optional)


def raster_output(name: str, label: str) -> QgsProcessingParameterRasterDestination:
    return QgsProcessingParameterRasterDestination(name, label, optional=True)
