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
from .group_chooser import GroupChooser
from .steps import PLAN_LAYERS, Step

SET_BY_THE_TAB = ("CANDIDATES", "KEEP_ALL", "SETTLEMENTS")  # when it counts something again
LEAST_OF_VIEW = 0.5  # of its width or height
IN_THE_WAY = ("ERRORS", "ESTIMATES")  # a run's stripes and labels


class StepPage(AlgorithmPanel):
    """The map shows the step's newest layers, and no others of the plan, which together would be unreadable."""

    def __init__(self, step: Step, canvas: QgsMapCanvas, folder: Callable[[], Path]) -> None:
        super().__init__(f"hearth:{step.name}", folder, step.shown, {"GROUP": GroupChooser})
        self._canvas = canvas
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

    def inputs(self) -> dict[str, Any]:
        """Those of the last run; in a project that was opened since, the form has them."""
        return self.last_values or self.form.values()

    def is_out_of_date(self) -> bool:
        """Whether a setting has changed since the last run."""
        settings = {name: value for name, value in self.form.values().items() if name not in SET_BY_THE_TAB}
        if self.algorithm.name() == "targetgroups":
            del settings["POPULATION"]  # which is then its own output
        return any(self.last_values.get(name, value) != value for name, value in settings.items())

    def bring_into_view(self) -> None:
        """Zoom to the grid if it is off the map or a small part of it. A closer view is the user's own, and stays."""
        grid = QgsProject.instance().mapLayer(self.last_values.get("POPULATION") or "")
        if grid is None or not self._on_map:
            return
        view = self._canvas.extent()
        extent = self._canvas.mapSettings().layerExtentToOutputExtent(grid, grid.extent())
        is_small = extent.width() < LEAST_OF_VIEW * view.width() and extent.height() < LEAST_OF_VIEW * view.height()
        if is_small or not view.intersects(extent):
            self._canvas.zoomToFeatureExtent(extent)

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
