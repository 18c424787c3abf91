"""The Survey tab's last step: handing the plots and what was counted on them to a run."""

from __future__ import annotations

from typing import Any

from qgis.core import QgsApplication, QgsProject
from qgis.PyQt.QtCore import pyqtSignal
from qgis.PyQt.QtWidgets import QPushButton, QVBoxLayout, QWidget

from ...engine.runtime.language import tr
from ...engine.survey import fields
from ..controls import control_for
from ..form import Form
from ..labels import message_label
from ..questions.answers import Known
from ..rows import Row

EXPORT_HINT = tr("If teams used the form, download its data from KoBo or ODK, and choose that file as it came.")
TYPING_HINT = tr(
    "If they counted on paper, type each plot's total under 'people', adding an average household for each that "
    "refused or was absent. Type 0 where nobody lives, and leave blank a plot that was not counted."
)


def _hint(text: str) -> QWidget:
    label = message_label("hint")
    label.setText(text)
    return label


class ResultsPage(QWidget):
    """Takes an export of households, or counts typed on the plots, or some of each."""

    rerun = pyqtSignal()

    def __init__(self, iface: Any, form: Form) -> None:
        super().__init__()
        self._iface = iface
        self._run_form = form
        estimate = QgsApplication.processingRegistry().createAlgorithmById("hearth:estimate")
        self.status = message_label("surveyStatus")
        self.type_button = QPushButton(tr("Type counts"))
        self.run_button = QPushButton(tr("Estimate from the survey"))
        self.plots: Any = control_for(estimate.parameterDefinition("SURVEY"), self.status.clear)
        self.export: Any = control_for(estimate.parameterDefinition("HOUSEHOLDS"), self.status.clear)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        for group in (
            [Row(tr("Plots"), self.plots)],
            [_hint(EXPORT_HINT), Row(tr("Downloaded file"), self.export)],
            [_hint(TYPING_HINT), self.type_button],
            [self.run_button, self.status],
        ):
            for widget in group:
                layout.addWidget(widget)
            layout.addSpacing(self.fontMetrics().height())
        layout.addStretch()
        self.type_button.clicked.connect(self._open_table)
        self.run_button.clicked.connect(self._run)
        QgsProject.instance().cleared.connect(self._forget)

    def _forget(self) -> None:
        self.export.set_value(None)

    def _layer(self) -> Any:
        """The plots, or else None, with the reason shown."""
        layer = self.plots.currentLayer()
        if layer is not None and {fields.PLOT, fields.PEOPLE} <= set(layer.fields().names()):
            return layer
        self.status.setText(
            tr("<b>Choose the plots that the teams counted.</b> They are plots.gpkg, in the folder of their form.")
        )
        return None

    def _open_table(self) -> None:
        if (layer := self._layer()) is not None:
            layer.startEditing()
            self._iface.showAttributeTable(layer)

    def _run(self) -> None:
        layer = self._layer()
        if layer is None:
            return
        if layer.isEditable() and not layer.commitChanges():
            self.status.setText(tr("<b>The counts could not be saved.</b> Save the layer's edits, and try again."))
            return
        is_typed = any(isinstance(plot[fields.PEOPLE], (int, float, str)) for plot in layer.getFeatures())
        if not (is_typed or self.export.value()):
            self.status.setText(tr("<b>No counts yet.</b> Choose an export, or type them."))
            return
        self.status.clear()
        form = self._run_form
        if not form.interview.counts("SURVEY"):
            form.interview.settle([Known.SURVEY])
        for name, value in {
            "SURVEY": layer.id(),
            "SURVEY_FIELD": fields.PEOPLE,
            "HOUSEHOLDS": self.export.value(),
        }.items():
            form.controls[name].set_value(value)
        form.follow_project()
        self.rerun.emit()
