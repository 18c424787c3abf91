"""The dock's inputs, laid out from the parameters of hearth:estimate."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from qgis.core import (
    QgsProcessingAlgorithm,
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingParameterDefinition,
    QgsProcessingParameterField,
    QgsProject,
)
from qgis.gui import QgsCollapsibleGroupBoxBasic, QgsFileWidget
from qgis.PyQt.QtCore import QStandardPaths, pyqtSignal
from qgis.PyQt.QtWidgets import QCheckBox, QFormLayout, QLabel, QVBoxLayout, QWidget

from ..engine.census.choice import TableChoice
from ..engine.census.preview import JoinPreview
from ..engine.runtime.language import tr
from .controls import Candidates, control_for
from .join_table import JoinTable

FIRST_ROWS = ("IMAGERY", "ZONES", "POPULATION_FIELD", "TABLE")
JOIN_ROWS = ("TABLE_SHEET", "TABLE_KEY", "ZONE_KEY", "TABLE_FIELD")  # in view while there is a table
LAST_ROWS = ("REFERENCE", "REFERENCE_FIELD", "QUALITY", "DEVICE")
FOLDED = {
    tr("Where people live"): ("METHOD", "NON_RESIDENTIAL", "COVARIATES", "SMALLEST_DWELLING", "BUFFER"),
    tr("Without counts"): ("PEOPLE_PER_DWELLING", "INHABITED", "ROOF_PER_PERSON", "AREA_PER_DWELLING"),
    tr("Other counts"): ("SURVEY", "SURVEY_FIELD", "DWELLING_FIELD", "GROUP_FIELDS"),
    tr("Another year"): ("CENSUS_YEAR", "TARGET_YEAR", "GROWTH_RATE", "GROWTH_FIELD", "OTHER_CENSUSES"),
    "Sentinel-2": ("SCENES", "BAND_ORDER", "SENTINEL_OFFSET"),
    tr("Detection"): ("BUILDINGS", "MODEL", "CASCADE", "THRESHOLD", "UPSAMPLE", "SCHEDULER"),
    tr("Models from elsewhere"): ("MODEL_RESOLUTION", "MODEL_CLASS", "MODEL_SCALING"),
}
# A choice holds only for the inputs that it was made for, and goes back to its default when one of them changes.
DEPENDS_ON = {
    "TABLE_SHEET": {"TABLE"},
    "TABLE_KEY": {"TABLE", "TABLE_SHEET"},
    "ZONE_KEY": {"TABLE", "ZONES"},
    "TABLE_FIELD": {"TABLE", "TABLE_SHEET"},
    "CONFIRM_COUNTS": {*FIRST_ROWS[1:], *JOIN_ROWS, "REFERENCE", "REFERENCE_FIELD", "SURVEY", "SURVEY_FIELD"},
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
        self._join = QWidget()
        self.join_table = JoinTable()
        join = QFormLayout(self._join)
        self._add_rows(first, algorithm, FIRST_ROWS)
        self._add_rows(join, algorithm, JOIN_ROWS)
        join.addRow(self.join_table)
        first.addRow(self._join)
        self._add_rows(first, algorithm, LAST_ROWS)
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
        # The run panel shows this beside the message that asks for it.
        confirm = algorithm.parameterDefinition("CONFIRM_COUNTS")
        self.confirm = self._add_control(confirm)
        self.confirm.setText(confirm.description())
        self.show_join(None)
        layout = QVBoxLayout(self)
        layout.addLayout(first)
        layout.addWidget(self.more)
        layout.addStretch()

    def _add_control(self, parameter: QgsProcessingParameterDefinition) -> Any:
        name = parameter.name()
        control = control_for(
            parameter, partial(self._control_changed, name), Candidates if name in JOIN_ROWS else None
        )
        self.controls[name] = control
        self._defaults[name] = parameter.defaultValue()
        if isinstance(parameter, QgsProcessingParameterField) and name not in JOIN_ROWS:
            layers = self.controls[parameter.parentLayerParameterName()]
            control.setLayer(layers.currentLayer())
            layers.chosen.connect(control.setLayer)
        return control

    def _add_rows(self, layout: QFormLayout, algorithm: QgsProcessingAlgorithm, names: Sequence[str]) -> None:
        layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        for parameter in map(algorithm.parameterDefinition, names):
            layout.addRow(parameter.description(), self._add_control(parameter))

    def _control_changed(self, name: str) -> None:
        for dependent, causes in DEPENDS_ON.items():
            if name in causes and dependent in self.controls:
                self.controls[dependent].set_value(self._defaults[dependent])
        self.changed.emit()

    def show_join(self, preview: JoinPreview | None) -> None:
        """Offer the table's sheets, keys and columns, and show what the present choice gives."""
        has_table = bool(self.controls["TABLE"].value())
        self._join.setVisible(has_table)
        self.controls["POPULATION_FIELD"].setEnabled(not has_table)
        preview = preview or JoinPreview(TableChoice(Path()))
        self.controls["TABLE_SHEET"].offer(preview.sheets, preview.chosen.sheet)
        self.controls["TABLE_KEY"].offer(preview.table_keys, preview.chosen.key)
        self.controls["ZONE_KEY"].offer(preview.zone_keys, preview.chosen.zone_key)
        self.controls["TABLE_FIELD"].offer(preview.count_columns, preview.chosen.count_column)
        self.join_table.show_rows(preview.rows)

    def save_folder(self) -> Path:
        """Where runs, marks and fetched data are saved."""
        return Path(self.folder.filePath().strip('" '))

    def values(self) -> dict[str, Any]:
        """The algorithm's inputs by name."""
        values = {name: control.value() for name, control in self.controls.items()}
        if values["BUILDINGS"]:
            values["IMAGERY"] = values["SCENES"] = None
        if values["TABLE"]:
            values["POPULATION_FIELD"] = None
        if values["ZONES"] and self.selected_only.isChecked():
            values["ZONES"] = QgsProcessingFeatureSourceDefinition(values["ZONES"], True)
        return values

    def fill(self, values: Mapping[str, Any]) -> None:
        """Set these inputs, and put all the others back to their defaults."""
        self.selected_only.setChecked(False)
        for name, control in self.controls.items():
            control.set_value(values.get(name, self._defaults[name]))
