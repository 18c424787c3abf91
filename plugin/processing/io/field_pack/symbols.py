"""How a pack's layers are drawn. Each kind has its own width, dashes or shape, so that no colour is needed."""

from __future__ import annotations

from enum import Enum, auto
from pathlib import Path
from typing import Any

from qgis.core import (
    QgsFillSymbol,
    QgsLineSymbol,
    QgsMarkerSymbol,
    QgsPalLayerSettings,
    QgsSimpleLineSymbolLayer,
    QgsSimpleMarkerSymbolLayer,
    QgsSymbol,
    QgsTextBufferSettings,
    QgsTextFormat,
    QgsVectorLayer,
    QgsVectorLayerSimpleLabeling,
    QgsWkbTypes,
)
from qgis.PyQt.QtGui import QColor, QFont, QFontInfo

from ....engine.field_pack.layers import LABEL, Kind
from ....engine.runtime.language import tr
from ..symbols import CLEAR, fill, plain

BLACK, WHITE = "0,0,0", "255,255,255"
AREA_COLOUR = "130,0,90"  # no imagery has it, and it prints nearly black
WATER_COLOUR = "30,90,170"


class Where(Enum):
    """Where a polygon's label stands."""

    ON = auto()
    WITHIN = auto()  # wholly, or else it is left out
    BESIDE = auto()


def _stroke(colour: str, width_mm: float, dashes_mm: str = "") -> Any:
    properties = {"line_color": colour, "line_width": str(width_mm), "joinstyle": "round", "capstyle": "flat"}
    if dashes_mm:
        properties.update(use_custom_dash="1", customdash=dashes_mm)
    return QgsSimpleLineSymbolLayer.create(properties)


def _stacked(symbol: QgsSymbol, *strokes: Any) -> QgsSymbol:
    """A new symbol with these strokes or markers, the first at the bottom, in place of its own."""
    for stroke in strokes:
        symbol.appendSymbolLayer(stroke)
    symbol.deleteSymbolLayer(0)
    return symbol


def cased_outline(colour: str, width_mm: float, dashes_mm: str = "") -> QgsSymbol:
    """A polygon's edge on a white casing, which shows on imagery too."""
    return _stacked(QgsFillSymbol(), _stroke(WHITE, width_mm + 0.4), _stroke(colour, width_mm, dashes_mm))


def _marker(shape: str, colour: str, edge: str, size_mm: float) -> Any:
    properties = {"name": shape, "color": colour, "outline_color": edge, "outline_width": "0.5", "size": str(size_mm)}
    return QgsSimpleMarkerSymbolLayer.create(properties)


def _symbol(kind: Kind, layer: QgsVectorLayer, over_imagery: bool) -> QgsSymbol:
    if layer.geometryType() == QgsWkbTypes.GeometryType.PointGeometry:
        if kind is Kind.SITES:
            return _stacked(QgsMarkerSymbol(), _marker("triangle", WHITE, BLACK, 4.5))
        return _stacked(QgsMarkerSymbol(), _marker("circle", BLACK, WHITE, 4.2), _marker("cross", CLEAR, WHITE, 2.2))
    empty = QgsLineSymbol() if layer.geometryType() == QgsWkbTypes.GeometryType.LineGeometry else QgsFillSymbol()
    if kind is Kind.ROADS:
        return _stacked(empty, _stroke("70,70,70", 0.8), _stroke(WHITE, 0.5))
    if kind is Kind.RIVERS:
        return _stacked(empty, _stroke("150,195,240", 1.1), _stroke(WATER_COLOUR, 0.3, "0.6;0.6"))
    if kind is Kind.BUILDINGS:
        cased = _stacked(empty, _stroke(WHITE, 0.45), _stroke(BLACK, 0.2))
        return cased if over_imagery else fill("60,60,60", BLACK, 0.18)
    if kind is Kind.ZONES:
        return cased_outline(BLACK, 0.35, "3;0.8;0.5;0.8")
    if kind is Kind.SETTLEMENTS:
        return _stacked(empty, _stroke(BLACK, 0.2, "0.3;0.6"))
    return cased_outline(AREA_COLOUR if kind is Kind.AREAS else WATER_COLOUR, 0.4)


def text_format(size_pt: float, bold: bool = False) -> QgsTextFormat:
    """Black text in the system's font, which falls back on others for any script."""
    font = QFont(QFontInfo(QFont()).family())  # the one in use: a project warns of a font that is only asked for
    font.setBold(bold)
    font.setPointSizeF(size_pt)
    text = QgsTextFormat()
    text.setFont(font)
    text.setSize(size_pt)
    text.setColor(QColor("black"))
    return text


def label(layer: QgsVectorLayer, expression: str, text: QgsTextFormat, priority: int, where: Where = Where.ON) -> None:
    """Label each feature, with a halo. Where labels would touch, the one of the higher `priority`, up to 10, stays."""
    halo = QgsTextBufferSettings()
    halo.setEnabled(True)
    halo.setSize(0.7)
    halo.setColor(QColor("white"))
    text.setBuffer(halo)
    settings = QgsPalLayerSettings()
    settings.fieldName = expression
    settings.isExpression = True
    settings.setFormat(text)
    settings.priority = priority
    settings.centroidInside = True
    settings.multilineAlign = QgsPalLayerSettings.MultiLineAlign.MultiCenter
    settings.obstacleSettings().setIsObstacle(False)
    if layer.geometryType() == QgsWkbTypes.GeometryType.PointGeometry:
        settings.dist = 3
    elif where is Where.BESIDE:
        settings.placement = QgsPalLayerSettings.Placement.OutsidePolygons
    elif where is Where.WITHIN:
        settings.placement = QgsPalLayerSettings.Placement.Horizontal
        settings.fitInPolygonOnly = True
    layer.setLabeling(QgsVectorLayerSimpleLabeling(settings))
    layer.setLabelsEnabled(True)


def styled_layer(geopackage: Path, kind: Kind, over_imagery: bool) -> QgsVectorLayer:
    """One table of the pack's GeoPackage, drawn and labelled."""
    layer = QgsVectorLayer(f"{geopackage}|layername={kind.table}", tr(kind.value), "ogr")
    plain(layer, _symbol(kind, layer, over_imagery))
    if kind in (Kind.SITES, Kind.FACILITIES):
        label(layer, LABEL, text_format(8, bold=True), priority=10)
    elif kind is Kind.SETTLEMENTS:
        label(layer, LABEL, text_format(9), priority=4, where=Where.BESIDE)
    elif kind is Kind.AREAS:
        label(layer, LABEL, text_format(8), priority=6)
    return layer
