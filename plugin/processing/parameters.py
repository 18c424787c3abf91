"""Short ways to declare the kinds of parameter that Hearth uses."""

from __future__ import annotations

from enum import Enum

from qgis.core import (
    QgsProcessing,
    QgsProcessingParameterEnum,
    QgsProcessingParameterFeatureSink,
    QgsProcessingParameterFeatureSource,
    QgsProcessingParameterField,
    QgsProcessingParameterMultipleLayers,
    QgsProcessingParameterNumber,
    QgsProcessingParameterRasterDestination,
    QgsProcessingParameterRasterLayer,
)

POLYGONS = QgsProcessing.SourceType.TypeVectorPolygon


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


def choice(name: str, label: str, options: type[Enum]) -> QgsProcessingParameterEnum:
    return QgsProcessingParameterEnum(name, label, [option.value for option in options], defaultValue=0)


def polygon_output(name: str, label: str, by_default: bool = True) -> QgsProcessingParameterFeatureSink:
    return QgsProcessingParameterFeatureSink(name, label, POLYGONS, optional=True, createByDefault=by_default)


def points(name: str, label: str) -> QgsProcessingParameterFeatureSource:
    return QgsProcessingParameterFeatureSource(name, label, [QgsProcessing.SourceType.TypeVectorPoint])


def raster(name: str, label: str, optional: bool = False) -> QgsProcessingParameterRasterLayer:
    return QgsProcessingParameterRasterLayer(name, label, optional=optional)


def raster_output(name: str, label: str) -> QgsProcessingParameterRasterDestination:
    return QgsProcessingParameterRasterDestination(name, label, optional=True)
