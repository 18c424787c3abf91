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
    QgsMarkerSymbol,
    QgsPalettedRasterRenderer,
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

from ...engine.grids.grid_file import GridFile
from ...engine.report.legend import DENSITY_BREAKS, ERROR_COLOURS, PEOPLE_COLOURS, SOMEBODY, class_labels
from ...engine.runtime.gdal_scope import gdal_scope
from ...engine.runtime.language import tr
from .datum import ensure_drawable

ROLE_PROPERTY = "hearth/output"
ROOF_COLOURS = ("#c7f0ee", "#7fd3d6", "#35a7b8", "#14708f", "#0b3c5d")
COMBINATION_COLOURS = ("#00ffffff", "#d55e00", "#56b4e9", "#f0e442", "#0072b2", "#e69f00", "#cc79a7", "#009e73")
CLEAR, FAINT = "0,0,0,0", "40,40,40,130"


def _classes(
    layer: Any,
    breaks: Sequence[float],
    colours: Sequence[str],
    unit: str,
    zero: str = tr("None"),
    opacity: float = 0.85,
) -> None:
    item = QgsColorRampShader.ColorRampItem
    labels = class_labels(breaks)
    items = [item(1e-3, QColor(255, 255, 255, 0), zero)]
    items += [
        item(top, QColor(colour), f"{label} {unit}") for top, colour, label in zip([*breaks, math.inf], colours, labels)
    ]
    ramp = QgsColorRampShader(0, breaks[-1])
    ramp.setColorRampType(QgsColorRampShader.Type.Discrete)
    ramp.setColorRampItemList(items)
    shader = QgsRasterShader(0, breaks[-1])
    shader.setRasterShaderFunction(ramp)
    renderer = QgsSingleBandPseudoColorRenderer(layer.dataProvider(), 1, shader)
    renderer.setOpacity(opacity)
    layer.setRenderer(renderer)


def _fill(colour: str, outline: str, width_mm: float, pattern: str = "solid") -> QgsFillSymbol:
    properties = {"color": colour, "outline_color": outline, "outline_width": str(width_mm), "style": pattern}
    return QgsFillSymbol.createSimple(properties)


def _plain(layer: Any, **fill: Any) -> None:
    layer.setRenderer(QgsSingleSymbolRenderer(_fill(**fill)))


def _rings(layer: Any, colour: str, shape: str = "circle", below_mm: float = 0) -> None:
    properties = {"name": shape, "color": CLEAR, "outline_color": colour, "outline_width": "0.5", "size": "3"}
    properties["offset"] = f"0,{below_mm}"  # a selected marker is filled, and must not hide its spot
    layer.setRenderer(QgsSingleSymbolRenderer(QgsMarkerSymbol.createSimple(properties)))


def _striped(colour: str, angle: int, spacing_mm: float) -> QgsFillSymbol:
    stripes = QgsLinePatternFillSymbolLayer()
    stripes.setSubSymbol(QgsLineSymbol.createSimple({"color": colour, "width": "0.45"}))
    stripes.setLineAngle(angle)
    stripes.setDistance(spacing_mm)
    symbol = _fill(CLEAR, colour, 0.7)
    symbol.insertSymbolLayer(0, stripes)
    return symbol


def _combinations(layer: Any) -> None:
    labels = GridFile(layer.source(), "agreement").record["combinations"]
    colours = [*COMBINATION_COLOURS[: len(labels) - 1], COMBINATION_COLOURS[-1]]
    classes = [QgsPalettedRasterRenderer.Class(code, QColor(colours[code]), label) for code, label in enumerate(labels)]
    layer.setRenderer(QgsPalettedRasterRenderer(layer.dataProvider(), 1, classes))


def _named_classes(layer: Any) -> None:
    colours = layer.dataProvider().colorTable(1)
    names = GridFile(layer.source(), "classes").record["classes"]
    classes = [QgsPalettedRasterRenderer.Class(code, colours[code].color, name) for code, name in enumerate(names, 1)]
    layer.setRenderer(QgsPalettedRasterRenderer(layer.dataProvider(), 1, classes))


def _errors(layer: Any) -> None:
    """Stripes let the density show through, and their slant and spacing tell the classes apart without colour."""
    far_over, over, _, under, misplaced, _ = ERROR_COLOURS.values()
    is_empty = """coalesce("unscored", '') = '' AND "pop_true" = 0"""
    rules = [
        ('"rel_delta" < -100', _striped(far_over, 45, 1.0)),
        ('"rel_delta" >= -100 AND "rel_delta" < -50', _striped(over, 45, 1.8)),
        (f'abs("rel_delta") <= 50 OR ({is_empty} AND "pop_est" < {SOMEBODY})', _fill(CLEAR, FAINT, 0.1)),
        ('"rel_delta" > 50', _striped(under, 135, 1.4)),
        (f'{is_empty} AND "pop_est" >= {SOMEBODY}', _striped(misplaced, 90, 1.0)),
        (f'"rel_delta" IS NULL AND NOT ({is_empty})', _fill("130,130,130,150", FAINT, 0.1)),
    ]
    root = QgsRuleBasedRenderer.Rule(None)  # type: ignore[arg-type]  # a root has no symbol
    for label, (condition, symbol) in zip(ERROR_COLOURS, rules):
        root.appendChild(QgsRuleBasedRenderer.Rule(symbol, 0, 0, condition, label))
    layer.setRenderer(QgsRuleBasedRenderer(root))


_buildings = partial(_classes, breaks=(25, 100, 250, 500), colours=ROOF_COLOURS, unit=tr("m² built"), opacity=0.5)
_zones = partial(_plain, colour=CLEAR, outline="20,20,20", width_mm=0.2)
STYLES: dict[str, Callable[[Any], None]] = {
    "DENSITY": partial(_classes, breaks=DENSITY_BREAKS, colours=PEOPLE_COLOURS, unit=tr("people/km²")),
    "POPULATION": partial(_classes, breaks=(1, 2, 5, 10, 20, 40), colours=PEOPLE_COLOURS, unit=tr("people")),
    "BUILDINGS": _buildings,
    "DETECTED": _buildings,
    "ESTIMATES": _zones,
    "PEOPLE": _zones,
    "ERRORS": _errors,
    "NON_RESIDENTIAL": partial(_plain, colour="0,0,0,110", outline="255,255,255", width_mm=0.4),
    "FOOTPRINTS": partial(_plain, colour=CLEAR, outline="0,229,255", width_mm=0.3),
    "MARKS": partial(_rings, colour="0,255,120"),
    "FALSE_ALARMS": partial(_rings, colour="255,60,60", shape="cross2"),
    "PROPOSALS": partial(_rings, colour="255,235,0", shape="triangle", below_mm=6),
    "CLASSES": _named_classes,
    "COMBINATIONS": _combinations,
    "DISAGREEMENTS": partial(_plain, colour=CLEAR, outline="255,235,0", width_mm=0.5),
    "CLUSTERS": partial(_plain, colour="213,94,0,110", outline="213,94,0", width_mm=0.4),
    "DISTANCE": partial(_classes, breaks=(1, 2, 5, 15), colours=ROOF_COLOURS, unit="km", zero="0 km"),
    "UNSEEN": partial(_plain, colour="150,150,150", outline=CLEAR, width_mm=0, pattern="diagonal_x"),
}


def style(layer: QgsMapLayer, output: str) -> None:
    """Draw the layer as this output is drawn, and mark it as one for the dock to find."""
    if output in STYLES:
        with gdal_scope():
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
