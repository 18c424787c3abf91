"""One step of the plan: its algorithm's panel, and the features that deserve a look."""

from __future__ import annotations

from pathlib import Path
from typing import Any, Callable

from qgis.core import QgsProject
from qgis.gui import QgsMapCanvas

from ..algorithm_panel import AlgorithmPanel
from ..layer_controls import Layer
from ..run_layers import layers_from
from .flagged import LISTS, FlaggedFeatures
from .steps import PLAN_LAYERS, Step

IN_THE_WAY = ("ERRORS", "ESTIMATES")  # a run's stripes and labels


class StepPage(AlgorithmPanel):
    """The map shows the step's newest layers, and no others of the plan, which together would be unreadable."""

    def __init__(self, step: Step, canvas: QgsMapCanvas, folder: Callable[[], Path]) -> None:
        super().__init__(f"hearth:{step.name}", folder, step.shown)
        self._on_map = step.on_map
        self.flagged = FlaggedFeatures(canvas, LISTS.get(step.name, ()))
        self.box: Any = self.layout()
        self.box.addWidget(self.flagged)
        self.answer.succeeded.connect(self._show_answer)
        for name, control in self.form.controls.items():
            if isinstance(control, Layer) and not control.allowEmptyLayer():
                control.allow_empty()  # else it takes whichever layer comes first, and the other steps follow it
                control.set_value(next((layer.id() for layer in layers_from(name)), None))

    def _show_answer(self) -> None:
        self.flagged.list_layers(self.answer.layers)

    def show_on_map(self) -> None:
        """Tick this step's layers and clear the others', unless it has made none yet."""
        if not self._on_map or not layers_from(self._on_map[0]):
            return
        root = QgsProject.instance().layerTreeRoot()
        for output in (*PLAN_LAYERS, *IN_THE_WAY):
            for age, layer in enumerate(layers_from(output)):
                is_shown = output in self._on_map and age == 0
                root.findLayer(layer).setItemVisibilityChecked(is_shown)
                root.findLayer(layer).setExpanded(is_shown)
