"""Controls for some of an algorithm's parameters, with the newest run's layers filled in."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, Callable

from qgis.core import QgsProcessingAlgorithm, QgsProcessingParameterDefinition, QgsProcessingParameterField, QgsProject
from qgis.gui import QgsCollapsibleGroupBoxBasic
from qgis.PyQt.QtCore import QTimer, pyqtSignal
from qgis.PyQt.QtWidgets import QVBoxLayout, QWidget

from ..engine.runtime.language import tr
from .controls import control_for
from .layer_controls import Layer
from .questions.suggestions import district_field, population_field
from .rows import Rows
from .run_layers import layers_from

Flag = QgsProcessingParameterDefinition.Flag
# The outputs whose newest layer a parameter takes.
MADE_BY = {
    "POPULATION": ("POPULATION",),
    "BUILDINGS": ("DETECTED", "BUILDINGS"),
    "DISAGREEMENTS": ("DISAGREEMENTS",),
    "ERRORS": ("ERRORS",),
}
MADE_BY_FOR: dict[str, dict[str, tuple[str, ...]]] = {
    "districtreports": {"AREAS": ("ESTIMATES",)},
    "change": {"POPULATION": ()},
}  # the same, for one algorithm
# By algorithm: a field to preselect, and how to find it in its layer.
SUGGESTED_FIELDS = {
    "districtreports": ("NAME_FIELD", district_field),
    "evaluate": ("TRUE_FIELD", population_field),
    "compare": ("TRUE_FIELD", population_field),
}


def input_names(algorithm: QgsProcessingAlgorithm, advanced: bool | None = None) -> list[str]:
    """The parameters that a user sets: all of them, or only those that are `advanced` or are not."""
    return [
        parameter.name()
        for parameter in algorithm.parameterDefinitions()
        if not (parameter.isDestination() or parameter.flags() & Flag.FlagHidden)
        and advanced in (None, bool(parameter.flags() & Flag.FlagAdvanced))
    ]


def follow_parent_layers(algorithm: QgsProcessingAlgorithm, controls: dict[str, Any]) -> None:
    """Make each control of fields list those of the layer that it belongs to."""
    for name, control in controls.items():
        parameter = algorithm.parameterDefinition(name)
        if isinstance(parameter, QgsProcessingParameterField) and hasattr(control, "setLayer"):
            layers = controls.get(parameter.parentLayerParameterName())
            if layers is not None:
                control.setLayer(layers.currentLayer())
                layers.chosen.connect(control.setLayer)


class ParameterForm(QWidget):
    """A row for each of the `names`, and for each of the `folded` under 'More options'."""

    changed = pyqtSignal()

    def __init__(
        self,
        algorithm: QgsProcessingAlgorithm,
        names: Sequence[str],
        folded: Sequence[str] = (),
        kinds: Mapping[str, Any] | None = None,
    ) -> None:
        super().__init__()
        self._kinds = kinds or {}  # of control, for parameters that do not take their usual one
        self.controls: dict[str, Any] = {}
        self._made_by = {**MADE_BY, **MADE_BY_FOR.get(algorithm.name(), {})}
        self._newest: dict[str, str] = {}
        self.more = QgsCollapsibleGroupBoxBasic(tr("More options"))
        QVBoxLayout(self.more).addWidget(self._rows_for(algorithm, folded))
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self._rows_for(algorithm, names))
        layout.addWidget(self.more)
        self.more.setCollapsed(True)
        self.more.setVisible(bool(folded))
        follow_parent_layers(algorithm, self.controls)
        if algorithm.name() in SUGGESTED_FIELDS:
            self._suggest_field(algorithm, *SUGGESTED_FIELDS[algorithm.name()])
        self._soon = QTimer(self)  # a layer joins the tree after it joins the project
        self._soon.setSingleShot(True)
        self._soon.timeout.connect(self._take_newest)
        QgsProject.instance().layersAdded.connect(self._soon.start)
        QgsProject.instance().layersRemoved.connect(self._soon.start)
        self._take_newest()

    def _rows_for(self, algorithm: QgsProcessingAlgorithm, names: Sequence[str]) -> Rows:
        rows = Rows()
        for parameter in map(algorithm.parameterDefinition, names):
            control = control_for(parameter, self.changed.emit, self._kinds.get(parameter.name()))
            if parameter.defaultValue() is not None:
                control.set_value(parameter.defaultValue())
            self.controls[parameter.name()] = control
            rows.add(parameter.description(), control)
        return rows

    def _suggest_field(self, algorithm: Any, name: str, find: Callable[[Any], str | None]) -> None:
        field = self.controls[name]
        layers = self.controls[algorithm.parameterDefinition(name).parentLayerParameterName()]
        field.set_value(find(layers.currentLayer()))
        layers.chosen.connect(lambda layer: field.set_value(find(layer)))

    def _take_newest(self) -> None:
        """The user's own choice stands until another run comes."""
        for name, control in self.controls.items():
            made = layers_from(*self._made_by.get(name, ()))
            if isinstance(control, Layer) and made and made[0].id() != self._newest.get(name):
                self._newest[name] = made[0].id()
                control.set_value(made[0].id())

    def values(self) -> dict[str, Any]:
        """The algorithm's inputs by name."""
        return {name: control.value() for name, control in self.controls.items()}
