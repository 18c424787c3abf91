"""The symbols, classes and labels that styles are made of. All are QGIS's own, so a saved project needs no plugin."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

from qgis.core import (
    QgsColorRampShader,
    QgsExpression,
    QgsFeatureRequest,
    QgsFillSymbol,
    QgsLinePatternFillSymbolLayer,
    QgsLineSymbol,
    QgsMarkerSymbol,
    QgsPalLayerSettings,
    QgsProperty,
    QgsRasterLayer,
    QgsRasterPipe,
    QgsRasterShader,
    QgsSimpleLineSymbolLayer,
    QgsSingleBandPseudoColorRenderer,
    QgsSingleSymbolRenderer,
    QgsSymbol,
    QgsSymbolLayer,
    QgsTextBufferSettings,
    QgsTextFormat,
    QgsVectorLayer,
    QgsVectorLayerSimpleLabeling,
)
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtGui import QColor

from ...engine.census import names
from ...engine.report.legend import class_labels
from ...engine.runtime.language import current_language, tr

CLEAR = "0,0,0,0"
UNIT_PROPERTY = "hearth/unit"  # on a raster: the heading of its legend, in place of the band's name
NOTHING = 1e-6  # a raster's values up to this are left clear
CASING_MM = 0.3
# A cell is 6 mm wide on the screen at 1:5,000, and a house about 2 mm. From there in, the roofs matter more.
ROOFS_SCALE, OVERVIEW_SCALE = 3000, 15_000
MAP_SCALE = f"coalesce(nullif(@map_scale, 0), {OVERVIEW_SCALE})"  # a legend has none
NAMING_FEATURES = 1000  # are enough to tell which field names them


def fill(colour: str, outline: str, width_mm: float, pattern: str = "solid") -> QgsFillSymbol:
    """A plain fill. Colours are as QGIS writes them: #rrggbb, or red,green,blue with an optional alpha."""
    properties = {"color": colour, "outline_color": outline, "outline_width": str(width_mm), "style": pattern}
    return QgsFillSymbol.createSimple(properties)


def _line(colour: str, width_mm: float) -> Any:
    return QgsSimpleLineSymbolLayer.create({"line_color": colour, "line_width": str(width_mm), "joinstyle": "round"})


def _stacked(under: Any, over: Any) -> QgsFillSymbol:
    """Given its layers as a list, a symbol of QGIS 3.22 does not take them over, and they are freed twice."""
    symbol = QgsFillSymbol()
    symbol.changeSymbolLayer(0, under)
    symbol.appendSymbolLayer(over)
    return symbol


def outline(colour: str, width_mm: float) -> QgsFillSymbol:
    """A line on a casing, which shows on imagery and on white. It has no fill, so that selecting it hides nothing."""
    line = _line(colour, width_mm)
    casing = "255,255,255,170" if line.color().valueF() < 0.5 else "0,0,0,150"
    line.setRenderingPass(1)
    return _stacked(_line(casing, width_mm + CASING_MM), line)


def striped(colour: str, angle: int, spacing_mm: float) -> QgsFillSymbol:
    """Stripes in an outline. Only the outline stays once the roofs come into view."""
    stripes = QgsLinePatternFillSymbolLayer()
    stripes.setSubSymbol(QgsLineSymbol.createSimple({"color": colour, "width": "0.35"}))
    stripes.setLineAngle(angle)
    stripes.setDistance(spacing_mm)
    is_far = QgsProperty.fromExpression(f"{MAP_SCALE} > {ROOFS_SCALE}")
    stripes.setDataDefinedProperty(QgsSymbolLayer.Property.PropertyLayerEnabled, is_far)
    edge = _line(colour, 1.4)
    edge.setDrawInsidePolygon(True)  # so that neighbours each show their own colour
    return _stacked(stripes, edge)


def plain(layer: QgsVectorLayer, symbol: QgsSymbol) -> None:
    """Draw every feature with this symbol."""
    renderer = QgsSingleSymbolRenderer(symbol)
    renderer.setUsingSymbolLevels(symbol.symbolLayerCount() > 1)  # or one zone's casing would cover the next's line
    layer.setRenderer(renderer)


def rings(layer: QgsVectorLayer, colour: str, shape: str = "circle", below_mm: float = 0) -> None:
    """Draw points as open markers, through which their spot shows."""
    properties = {"name": shape, "color": CLEAR, "outline_color": colour, "outline_width": "0.5", "size": "3"}
    properties["offset"] = f"0,{below_mm}"  # a selected marker is filled, and must not hide its spot
    plain(layer, QgsMarkerSymbol.createSimple(properties))


def _fading(near: float, far: float) -> QgsProperty:
    """An opacity that follows the map's scale."""
    return QgsProperty.fromExpression(
        f"scale_linear({MAP_SCALE}, {ROOFS_SCALE}, {OVERVIEW_SCALE}, {100 * near:g}, {100 * far:g})"
    )


def raster_classes(
    layer: QgsRasterLayer,
    breaks: Sequence[float],
    colours: Sequence[str],
    unit: str = "",
    zero: str = tr("None"),
    opacity: float = 0.85,
) -> None:
    """Colour band 1 by classes, under the heading `unit`. It is clear at 0, and fades as the roofs come into view."""
    classes = zip([*breaks, math.inf], colours, class_labels(breaks))
    shade_classes(layer, [(NOTHING, "#00ffffff", zero), *classes], unit, opacity)


def shade_classes(layer: QgsRasterLayer, classes: Sequence[tuple[float, str, str]], unit: str, opacity: float) -> None:
    """The same for any classes, each given by its top, its colour and its label. The last has no top."""
    items = [QgsColorRampShader.ColorRampItem(top, QColor(colour), label) for top, colour, label in classes]
    span = min(classes[0][0], 0), classes[-2][0]
    ramp = QgsColorRampShader(*span)
    ramp.setColorRampType(QgsColorRampShader.Type.Discrete)
    ramp.setColorRampItemList(items)
    shader = QgsRasterShader(*span)
    shader.setRasterShaderFunction(ramp)
    renderer = QgsSingleBandPseudoColorRenderer(layer.dataProvider(), 1, shader)
    renderer.setOpacity(opacity)
    layer.setRenderer(renderer)
    properties = layer.pipe().dataDefinedProperties()
    properties.setProperty(QgsRasterPipe.Property.RendererOpacity, _fading(near=0.35 * opacity, far=opacity))
    layer.pipe().setDataDefinedProperties(properties)
    layer.setCustomProperty(UNIT_PROPERTY, unit)


def _naming_field(layer: QgsVectorLayer) -> str | None:
    """The field from which messages and tables take these features' names."""
    request = QgsFeatureRequest().setFlags(QgsFeatureRequest.Flag.NoGeometry).setLimit(NAMING_FEATURES)
    rows = [feature.attributes() for feature in layer.getFeatures(request)]
    return names.name_field(dict(zip(layer.fields().names(), zip(*rows))), len(rows))


def naming_label(layer: QgsVectorLayer, name_field: str | None = None) -> list[str]:
    """The expression for a label's first line, if the features have names."""
    field = name_field or _naming_field(layer)
    return [f"{QgsExpression.quotedColumnRef(field)} || '\\n'"] if field else []


def label_people(layer: QgsVectorLayer, name_field: str | None = None) -> None:
    """Label each feature with its name over its `pop_est`. A number that is not a count is marked with ≈."""
    parts = naming_label(layer, name_field)
    if layer.fields().indexOf("pop_low") >= 0:
        parts.append("""if("pop_high" - "pop_low" >= 1, '≈ ', '')""")
    parts.append(f"""format_number("pop_est", 0, '{current_language()}')""")
    halo = QgsTextBufferSettings()
    halo.setEnabled(True)
    halo.setSize(0.8)
    halo.setColor(QColor(Qt.GlobalColor.white))
    text = QgsTextFormat()
    text.setSize(8)
    text.setColor(QColor("#1a1a1a"))
    text.setBuffer(halo)
    settings = QgsPalLayerSettings()
    settings.fieldName = f"concat({', '.join(parts)})"
    settings.isExpression = True
    settings.setFormat(text)
    settings.multilineAlign = QgsPalLayerSettings.MultiLineAlign.MultiCenter
    settings.centroidInside = True
    thinning = settings.thinningSettings()
    thinning.setMinimumFeatureSize(12)  # mm; the labels of smaller zones would cover the map
    settings.setThinningSettings(thinning)
    layer.setLabeling(QgsVectorLayerSimpleLabeling(settings))
    layer.setLabelsEnabled(True)
