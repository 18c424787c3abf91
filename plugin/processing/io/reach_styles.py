"""How catchments, the settlements beyond them, and new sites are drawn."""

from __future__ import annotations

from typing import Any, Callable

from qgis.core import (
    QgsCategorizedSymbolRenderer,
    QgsFeatureRequest,
    QgsMarkerSymbol,
    QgsPalLayerSettings,
    QgsProperty,
    QgsRendererCategory,
    QgsRuleBasedRenderer,
    QgsVectorLayerSimpleLabeling,
)

from ...engine.runtime.language import tr
from .symbols import fill, label_people, plain

# From the facility outwards, and told apart without red and green. Further bands take the last.
WITHIN_COLOURS = ("0,114,178,105", "86,180,233,95", "170,220,245,85")
BEYOND_COLOURS = ("240,228,66,70", "230,159,0,85", "213,94,0,95")
SITE_COLOUR = "0,158,115"


def _relabel(layer: Any, shown_if: str = "", above_mm: float = 0, priority: int = 5) -> None:
    """Label with the name and the people, however small the shape."""
    label_people(layer, "name")
    settings = QgsPalLayerSettings(layer.labeling().settings())
    thinning = settings.thinningSettings()
    thinning.setMinimumFeatureSize(0)
    settings.setThinningSettings(thinning)
    settings.dist = above_mm
    settings.priority = priority
    obstacles = settings.obstacleSettings()
    obstacles.setIsObstacle(bool(above_mm))
    settings.setObstacleSettings(obstacles)
    if shown_if:
        properties = settings.dataDefinedProperties()
        properties.setProperty(QgsPalLayerSettings.Property.Show, QgsProperty.fromExpression(shown_if))
        settings.setDataDefinedProperties(properties)
    layer.setLabeling(QgsVectorLayerSimpleLabeling(settings))


def _catchments(layer: Any) -> None:
    rows = layer.getFeatures(QgsFeatureRequest().setFlags(QgsFeatureRequest.Flag.NoGeometry))
    bands = sorted({(row["from_m"], row["band"], row["reached"]) for row in rows})
    categories = []
    for is_reached, colours in ((True, WITHIN_COLOURS), (False, BEYOND_COLOURS)):
        names = [name for _, name, reached in bands if bool(reached) == is_reached]
        for place, name in enumerate(names):
            symbol = fill(colours[min(place, len(colours) - 1)], "60,60,60,170", 0.15)
            categories.append(QgsRendererCategory(name, symbol, name))
    layer.setRenderer(QgsCategorizedSymbolRenderer("band", categories))
    _relabel(layer, shown_if='"from_m" = 0', priority=7)


def _unreached(layer: Any) -> None:
    root = QgsRuleBasedRenderer.Rule(None)  # type: ignore[arg-type]  # a root has no symbol
    for label, condition, symbol in (
        (tr("Not reached"), '"beyond_pct" >= 100', fill("170,0,40,170", "170,0,40", 0.4)),
        (tr("Partly reached"), '"beyond_pct" < 100', fill("0,0,0,0", "170,0,40,170", 0.15)),
    ):
        root.appendChild(QgsRuleBasedRenderer.Rule(symbol, 0, 0, condition, label))
    layer.setRenderer(QgsRuleBasedRenderer(root))
    _relabel(layer, shown_if='"beyond_pct" >= 100 AND @map_scale < 40000', priority=4)


def _sites(layer: Any) -> None:
    marker = {"name": "diamond", "color": SITE_COLOUR, "outline_color": "255,255,255", "outline_width": "0.5"}
    plain(layer, QgsMarkerSymbol.createSimple({**marker, "size": "5"}))
    _relabel(layer, above_mm=2, priority=9)


STYLES: dict[str, Callable[[Any], None]] = {"CATCHMENTS": _catchments, "UNREACHED": _unreached, "SITES": _sites}
