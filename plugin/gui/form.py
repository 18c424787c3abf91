"""The dock's inputs, laid out from the parameters of hearth:estimate."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from qgis.core import (
    QgsProcessingAlgorithm,
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingParameterField,
    QgsProject,
)
from qgis.gui import QgsCollapsibleGroupBoxBasic, QgsFileWidget
from qgis.PyQt.QtCore import QStandardPaths, pyqtSignal
from qgis.PyQt.QtWidgets import QCheckBox, QFormLayout, QLabel, QVBoxLayout, QWidget

from ..engine.runtime.language import tr
from .controls import control_for

FIRST_SCREEN = ("IMAGERY", "ZONES", "POPULATION_FIELD", "REFERENCE", "REFERENCE_FIELD", "QUALITY", "DEVICE")
FOLDED = {
    tr("Where people live"): ("METHOD", "NON_RESIDENTIAL", "COVARIATES", "SMALLEST_DWELLING", "BUFFER"),
    tr("Without counts"): ("PEOPLE_PER_DWELLING", "INHABITED", "ROOF_PER_PERSON", "AREA_PER_DWELLING"),
    tr("Counts from a table"): ("TABLE", "TABLE_SHEET", "TABLE_KEY", "ZONE_KEY", "TABLE_FIELD"),
    tr("Other counts"): ("SURVEY", "SURVEY_FIELD", "DWELLING_FIELD", "GROUP_FIELDS"),
    tr("Another year"): ("CENSUS_YEAR", "TARGET_YEAR", "GROWTH_RATE", "GROWTH_FIELD", "OTHER_CENSUSES"),
    "Sentinel-2": ("SCENES", "BAND_ORDER", "SENTINEL_OFFSET"),
    tr("Detection"): ("BUILDINGS", "MODEL", "CASCADE", "THRESHOLD", "UPSAMPLE", "SCHEDULER"),
    tr("Models from elsewhere"): ("MODEL_RESOLUTION", "MODEL_CLASS", "MODEL_SCALING"),
}


class Form(QWidget):
    """A control for each parameter, with all but the first few folded away."""

    changed = pyqtSignal()

    def __init__(self, algorithm: QgsProcessingAlgorithm) -> None:
        super().__init__()
        self.controls: dict[str, Any] = {}
        self._defaults: dict[str, Any] = {}
        self.folder = QgsFileWidget()
        self.folder.setStorageMode(QgsFileWidget.StorageMode.GetDirectory)
        self.folder.setToolTip(tr("Each run makes a new folder in here, so nothing is overwritten."))
        documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        self.folder.setFilePath(str(Path(QgsProject.instance().homePath() or documents) / "Hearth"))
        self.folder.fileChanged.connect(self.changed)
        self.selected_only = QCheckBox(tr("Selected boundaries only"))
        self.outlines = QCheckBox(tr("Outline each building"))

        first = QFormLayout()
        self.more = QgsCollapsibleGroupBoxBasic(tr("More options"))
        self._add_rows(first, algorithm, FIRST_SCREEN)
        if self.controls["IMAGERY"].count() == 1:
            self.controls["IMAGERY"].selectAllOptions()
        first.addRow(tr("Save in"), self.folder)
        folded = QFormLayout(self.more)
        folded.addRow(self.selected_only)
        for title, names in FOLDED.items():
            folded.addRow(QLabel(f"<b>{title}</b>"))
            self._add_rows(folded, algorithm, names)
        folded.addRow(self.outlines)
        self.more.setCollapsed(True)
        layout = QVBoxLayout(self)
        layout.addLayout(first)
        layout.addWidget(self.more)
        layout.addStretch()

    def _add_rows(self, layout: QFormLayout, algorithm: QgsProcessingAlgorithm, names: Sequence[str]) -> None:
        layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        for parameter in map(algorithm.parameterDefinition, names):
            control = self.controls[parameter.name()] = control_for(parameter, self._notify)
            self._defaults[parameter.name()] = parameter.defaultValue()
            layout.addRow(parameter.description(), control)
            if isinstance(parameter, QgsProcessingParameterField):
                layers = self.controls[parameter.parentLayerParameterName()]
                control.setLayer(layers.currentLayer())
                layers.chosen.connect(control.setLayer)

    def _notify(self) -> None:
        self.changed.emit()

    def values(self) -> dict[str, Any]:
        """The algorithm's inputs by name."""
        values = {name: control.value() for name, control in self.controls.items()}
        if values["BUILDINGS"]:
            values["IMAGERY"] = values["SCENES"] = None
        if values["ZONES"] and self.selected_only.isChecked():
            values["ZONES"] = QgsProcessingFeatureSourceDefinition(values["ZONES"], True)
        return values

    def fill(self, values: Mapping[str, Any]) -> None:
        """Set these inputs, and put all the others back to their defaults."""
        self.selected_only.setChecked(False)
        for name, control in self.controls.items():
            control.set_value(values.get(name, self._defaults[name]))
