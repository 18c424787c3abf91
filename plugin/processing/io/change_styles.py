"""How change between two dates is drawn. Gain is blue and loss orange, which are told apart without red and green."""

from __future__ import annotations

import math
from typing import Any, Callable

from qgis.core import (
    QgsCategorizedSymbolRenderer,
    QgsPalLayerSettings,
    QgsRendererCategory,
    QgsVectorLayerSimpleLabeling,
)

from ...engine.report.legend import GAINED_COLOUR, LOST_COLOUR
from ...engine.runtime.language import current_language, tr
from .symbols import label_people, naming_label, outline, plain, shade_classes

CLEAR = "#00ffffff"
SOME = 0.05  # of a building; less is rounding


def _change_map(layer: Any) -> None:
    classes = [
        (-2.5, "#8c2d04", tr("3 or more lost")),
        (-SOME, LOST_COLOUR, tr("1 or 2 lost")),
        (SOME, CLEAR, tr("No net change")),
        (2.5, GAINED_COLOUR, tr("1 or 2 gained")),
        (math.inf, "#08306b", tr("3 or more gained")),
    ]
    shade_classes(layer, classes, tr("Buildings in a 30 m cell"), opacity=0.85)


def _changed(layer: Any) -> None:
    """Outlines, so that the roof or the bare ground shows inside them."""
    categories = [
        QgsRendererCategory("gained", outline("0,200,255", 0.45), tr("Gained")),
        QgsRendererCategory("lost", outline("255,120,0", 0.45), tr("Lost")),
    ]
    layer.setRenderer(QgsCategorizedSymbolRenderer("change", categories))


def _by_zone(layer: Any) -> None:
    """Each zone is labelled with its net people, after ≈."""
    plain(layer, outline("20,20,20", 0.2))
    label_people(layer)
    settings = QgsPalLayerSettings(layer.labeling().settings())
    net = f"""'≈ ' || if("pop_net" >= 0.5, '+', '') || format_number(round("pop_net") + 0, 0, '{current_language()}')"""
    settings.fieldName = f"concat({', '.join([*naming_label(layer), net])})"
    layer.setLabeling(QgsVectorLayerSimpleLabeling(settings))


STYLES: dict[str, Callable[[Any], None]] = {"CHANGE": _change_map, "CHANGED": _changed, "CHANGES": _by_zone}
