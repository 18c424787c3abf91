"""How each output is drawn. All are QGIS's own renderers, so a saved project needs no plugin to show them."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import partial
from typing import Any, Callable

from qgis.core import (
    QgsColorRampShader,
    QgsFillSymbol,
    QgsLinePatternFillSymbolLayer,
    QgsLineSymbol,
    QgsMapLayer,
    QgsProcessingLayerPostProcessorInterface,
    QgsProject,
    QgsRasterLayer,
    QgsRasterShader,
    QgsRuleBasedRenderer,
    QgsSingleBandPseudoColorRenderer,
    QgsSingleSymbolRenderer,
)
from qgis.PyQt import sip
from qgis.PyQt.QtGui import QColor

from .datum import ensure_drawable

ROLE_PROPERTY = "hearth/output"
# Both ramps darken steadily, so they read without colour vision and in print.
PEOPLE_COLOURS = ("#fff0f0", "#fcd0cd", "#faa6b8", "#f768a1", "#d42a91", "#91017a", "#49006a")
ROOF_COLOURS = ("#c7f0ee", "#7fd3d6", "#35a7b8", "#14708f", "#0b3c5d")
# Stripes let the density show through, and their slant and spacing tell the classes apart without colour.
WRONG_CLASSES = (
    ("Overestimated by more than 100%", '"rel_delta" < -100', "#8c2d04", 45, 1.0),
    ("Overestimated by 50 to 100%", '"rel_delta" >= -100 AND "rel_delta" < -50', "#ffb000", 45, 1.8),
    ("Underestimated by more than 50%", '"rel_delta" > 50', "#1a8cff", 135, 1.4),
)
CLEAR = "0,0,0,0"


def _classes(layer: Any, breaks: Sequence[float], colours: Sequence[str], unit: str) -> None:
    labels = [f"Up to {breaks[0]:,}", *(f"{a:,} to {b:,}" for a, b in zip(breaks, breaks[1:])), f"Over {breaks[-1]:,}"]
    item = QgsColorRampShader.ColorRampItem
    items = [item(1e-3, QColor(255, 255, 255, 0), "None")]
    items += [
        item(top, QColor(colour), f"{label} {unit}") for top, colour, label in zip([*breaks, math.inf], colours, labels)
    ]
    ramp = QgsColorRampShader(0, breaks[-1])
    ramp.setColorRampType(QgsColorRampShader.Type.Discrete)
    ramp.setColorRampItemList(items)
    shader = QgsRasterShader(0, breaks[-1])
    shader.setRasterShaderFunction(ramp)
    renderer = QgsSingleBandPseudoColorRenderer(layer.dataProvider(), 1, shader)
    renderer.setOpacity(0.85)
    layer.setRenderer(renderer)


def _fill(colour: str, outline: str, width_mm: float, pattern: str = "solid") -> QgsFillSymbol:
    properties = {"color": colour, "outline_color": outline, "outline_width": str(width_mm), "style": pattern}
    return QgsFillSymbol.createSimple(properties)


def _plain(layer: Any, **fill: Any) -> None:
    layer.setRenderer(QgsSingleSymbolRenderer(_fill(**fill)))


def _striped(colour: str, angle: int, spacing_mm: float) -> QgsFillSymbol:
    stripes = QgsLinePatternFillSymbolLayer()
    stripes.setSubSymbol(QgsLineSymbol.createSimple({"color": colour, "width": "0.45"}))
    stripes.setLineAngle(angle)
    stripes.setDistance(spacing_mm)
    symbol = _fill(CLEAR, colour, 0.7)
    symbol.insertSymbolLayer(0, stripes)
    return symbol


def _errors(layer: Any) -> None:
    rules = [(label, condition, _striped(colour, angle, mm)) for label, condition, colour, angle, mm in WRONG_CLASSES]
    rules.insert(2, ("Within 50%", '"rel_delta" >= -50 AND "rel_delta" <= 50', _fill(CLEAR, "40,40,40,130", 0.1)))
    rules.append(("Not scored", '"rel_delta" IS NULL', _fill("130,130,130,150", "40,40,40,130", 0.1)))
    root = QgsRuleBasedRenderer.Rule(None)
    for label, condition, symbol in rules:
        root.appendChild(QgsRuleBasedRenderer.Rule(symbol, 0, 0, condition, label))
    layer.setRenderer(QgsRuleBasedRenderer(root))


_buildings = partial(_classes, breaks=(25, 100, 250, 500), colours=ROOF_COLOURS, unit="m² of roof")
_zones = partial(_plain, colour=CLEAR, outline="20,20,20", width_mm=0.2)
STYLES: dict[str, Callable[[Any], None]] = {
    "DENSITY": partial(
        _classes, breaks=(1000, 2500, 5000, 10_000, 20_000, 40_000), colours=PEOPLE_COLOURS, unit="people/km²"
    ),
    "POPULATION": partial(_classes, breaks=(1, 2, 5, 10, 20, 40), colours=PEOPLE_COLOURS, unit="people"),
    "BUILDINGS": _buildings,
    "DETECTED": _buildings,
    "ESTIMATES": _zones,
    "PEOPLE": _zones,
    "ERRORS": _errors,
    "FOOTPRINTS": partial(_plain, colour=CLEAR, outline="0,229,255", width_mm=0.3),
    "UNSEEN": partial(_plain, colour="150,150,150", outline=CLEAR, width_mm=0, pattern="diagonal_x"),
}


def style(layer: QgsMapLayer, output: str) -> None:
    STYLES[output](layer)
    layer.setCustomProperty(ROLE_PROPERTY, output)
    if isinstance(layer, QgsRasterLayer):
        ensure_drawable(layer, QgsProject.instance())
    layer.triggerRepaint()


class _Styler(QgsProcessingLayerPostProcessorInterface):
    def __init__(self, output: str) -> None:
        super().__init__()
        self._output = output

    def postProcessLayer(self, layer: QgsMapLayer, context: Any, feedback: Any) -> None:
        style(layer, self._output)


_stylers: list[_Styler] = []


def styler_for(output: str) -> _Styler:
    """QGIS deletes a post-processor with its context, but does not keep the Python half alive until then."""
    _stylers[:] = [*(styler for styler in _stylers if not sip.isdeleted(styler)), _Styler(output)]
    return _stylers[-1]
