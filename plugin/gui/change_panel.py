"""The tool that compares two dates. It fills in what it can from the runs that the project holds."""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, Callable

from qgis.core import QgsProject
from qgis.PyQt.QtWidgets import QPushButton, QVBoxLayout

from ..engine.credits import credit_in
from ..engine.grids import building_grid
from ..engine.grids.grid_file import GridFile
from ..engine.imagery.overlaps import Overlap
from ..engine.runtime.errors import HearthError
from ..engine.runtime.faults import guarded
from ..engine.runtime.language import tr
from .algorithm_panel import AlgorithmPanel
from .layer_uses import is_building_grid
from .run_layers import layers_from

DATES = ("BEFORE", "AFTER")
HIDDEN = ("POPULATION_AFTER", "BEFORE_GRID", "AFTER_GRID")  # they would cover the imagery that the change is checked on


def _record(layer: Any, kind: str) -> dict[str, Any]:
    with suppress(HearthError), guarded(), closing(GridFile(layer.source(), kind)) as grid:
        return grid.record
    return {}


def _population_of(date: Any) -> Any:
    """The newest population grid that was made from this building grid, image or layer of footprints, or None."""
    own = _record(date, building_grid.KIND) if is_building_grid(date) else None
    for layer in layers_from("POPULATION"):
        made_from = _record(layer, "population").get("buildings", {})
        sources = made_from.get("imagery") or [made_from.get("settings", {}).get("layer")]
        if made_from and (made_from == own if own is not None else sources == [date.name()]):
            return layer
    return None


def _stated_date(layer: Any) -> str:
    """As its file or else its name gives it, in digits that sort."""
    found = re.search(r"(?<!\d)(19|20)\d\d([-_]?\d\d){0,2}(?!\d)", credit_in(layer.source()).date or layer.name())
    return re.sub(r"\D", "", found[0]) if found else ""


def earlier_first(overlap: Overlap, layer_ids: Sequence[str]) -> list[str]:
    """The ids of the two images among these layers. Where both say when they were taken, the earlier comes first."""
    paths = (overlap.first.source.path, overlap.second.source.path)
    layers = [layer for layer in map(QgsProject.instance().mapLayer, layer_ids) if layer and layer.source() in paths]
    with guarded():
        if all(map(_stated_date, layers)):
            layers.sort(key=_stated_date)
    return [layer.id() for layer in layers]


class ChangePanel(AlgorithmPanel):
    """hearth:change, with a button that swaps the dates."""

    def __init__(self, folder: Callable[[], Path]) -> None:
        super().__init__("hearth:change", folder)
        self._controls = self.form.controls
        for name in DATES:
            self._controls[name].allow_empty()
        self.swap_button = QPushButton(tr("Swap the dates"))
        layout = self.layout()
        if isinstance(layout, QVBoxLayout):
            layout.insertWidget(1, self.swap_button)
        self.swap_button.clicked.connect(lambda: self.choose([self._controls[name].value() for name in DATES[::-1]]))
        self._controls["BEFORE"].chosen.connect(self._take_population)
        self.answer.succeeded.connect(self._uncover_imagery)
        self.choose([layer.id() for layer in layers_from("DETECTED", "BUILDINGS")[1::-1]])

    def choose(self, dates: Sequence[str | None], values: dict[str, Any] | None = None) -> None:
        """Fill in the layers of the first date and the second, by their ids, and any other inputs that it shares."""
        for name, value in [*zip(DATES, dates), *(values or {}).items()]:
            self._controls[name].set_value(value)

    def _take_population(self, date: Any) -> None:
        population = None if date is None else _population_of(date)
        self._controls["POPULATION"].set_value(None if population is None else population.id())

    def _uncover_imagery(self) -> None:
        for output in self.answer.layers.keys() & HIDDEN:
            node = QgsProject.instance().layerTreeRoot().findLayer(self.answer.layers[output].id())
            node.setItemVisibilityChecked(False)
            node.setExpanded(False)
