"""How settlements, the names that match none, work areas and survey plots are drawn."""

from __future__ import annotations

from typing import Any, Callable

from qgis.core import (
    QgsLabelThinningSettings,
    QgsPalLayerSettings,
    QgsRuleBasedRenderer,
    QgsSymbol,
    QgsVectorLayerSimpleLabeling,
)

from ...engine.runtime.language import tr
from .symbols import fill, label_people, outline, rings

WARNING = "213,94,0"


def _by_rules(layer: Any, *rules: tuple[str, str, QgsSymbol]) -> None:
    """Each rule is a label, a condition and a symbol."""
    root = QgsRuleBasedRenderer.Rule(None)  # type: ignore[arg-type]  # a root has no symbol
    for label, condition, symbol in rules:
        root.appendChild(QgsRuleBasedRenderer.Rule(symbol, 0, 0, condition, label))
    layer.setRenderer(QgsRuleBasedRenderer(root))


def _settlements(layer: Any) -> None:
    _by_rules(
        layer,
        (tr("Town"), """"kind" = 'town'""", fill("84,39,143,110", "63,0,125", 0.35)),
        (tr("Village"), """"kind" = 'village'""", fill("128,125,186,100", "63,0,125", 0.3)),
        (tr("Hamlet"), """"kind" = 'hamlet'""", fill("203,201,226,110", "63,0,125", 0.2)),
        (tr("No name"), """"flag" <> ''""", outline(WARNING, 0.45)),
    )
    label_people(layer, "name")


def _work_areas(layer: Any) -> None:
    _by_rules(
        layer,
        (tr("Off the target, or mostly not placed"), """"flag" <> ''""", fill(f"{WARNING},45", "0,0,0,0", 0)),
        (tr("Work area"), "", outline("0,40,120", 0.45)),
    )
    label_people(layer, "name")


def _plots(layer: Any) -> None:
    _by_rules(
        layer,
        (tr("Plot to count"), """"role" = 'main'""", fill("255,235,0,50", "255,0,255", 0.6)),
        (tr("Spare"), """"role" = 'spare'""", outline("0,229,255", 0.4)),
    )
    _label_with(layer, "plot")
    # A slip while typing counts must not change the weights.
    form = layer.editFormConfig()
    for index, name in enumerate(layer.fields().names()):
        form.setReadOnly(index, name not in ("people", "note"))
    layer.setEditFormConfig(form)


def _label_with(layer: Any, field: str, away_mm: float = 0) -> None:
    """For a layer that has no people. However small a feature is on the map, it gets its label."""
    label_people(layer, field)
    settings = QgsPalLayerSettings(layer.labeling().settings())
    settings.fieldName = f'"{field}"'
    settings.dist = away_mm
    settings.setThinningSettings(QgsLabelThinningSettings())
    layer.setLabeling(QgsVectorLayerSimpleLabeling(settings))


def _unmatched(layer: Any) -> None:
    rings(layer, WARNING, "diamond")
    _label_with(layer, "place_name", away_mm=2)


STYLES: dict[str, Callable[[Any], None]] = {
    "SETTLEMENTS": _settlements,
    "UNMATCHED": _unmatched,
    "AREAS": _work_areas,
    "PLOTS": _plots,
}
