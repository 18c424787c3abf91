"""The dock's inputs: the parameters of hearth:estimate, laid out under three questions."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from enum import Enum
from functools import partial
from pathlib import Path
from typing import Any

from qgis.core import QgsProcessingAlgorithm, QgsProcessingFeatureSourceDefinition, QgsProject
from qgis.gui import QgsCollapsibleGroupBoxBasic, QgsFileWidget, QgsMapCanvas
from qgis.PyQt.QtCore import QStandardPaths, Qt, QTimer, pyqtSignal
from qgis.PyQt.QtWidgets import QCheckBox, QVBoxLayout, QWidget

from ..engine.runtime.language import tr
from .controls import Candidates, control_for, narrow
from .get_data import GetDataPanel
from .get_data_place import PlaceChooser
from .join_table import JoinChoices
from .layer_controls import Filter
from .layer_uses import Use, is_building_grid
from .parameter_form import follow_parent_layers, input_names
from .questions.answers import FOLDED, JOIN_INPUTS, OWN_INPUTS, SURVEY_INPUTS, Where, implied_by
from .questions.drawing import Drawing, extent_of
from .questions.interview import Interview
from .questions.question import Question
from .questions.suggestions import population_field
from .rows import Row, Section

COUNT_FIELDS = {"ZONES": "POPULATION_FIELD", "REFERENCE": "REFERENCE_FIELD", "SURVEY": "SURVEY_FIELD"}
# A choice holds only for the inputs that it was made for, and goes back to its default when one of them changes.
DEPENDS_ON = {
    "TABLE_SHEET": {"TABLE"},
    "TABLE_KEY": {"TABLE", "TABLE_SHEET"},
    "ZONE_KEY": {"TABLE", "ZONES"},
    "TABLE_FIELD": {"TABLE", "TABLE_SHEET"},
    "UNITS": {"BUILDINGS"},
    "CONFIRM_COUNTS": {*COUNT_FIELDS, *COUNT_FIELDS.values(), "TABLE", *JOIN_INPUTS, *SURVEY_INPUTS},
}
QUESTION_SPACING_PX = 7


def default_folder() -> Path:
    """Beside the project, or among the user's documents until it is saved."""
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    return Path(QgsProject.instance().homePath() or documents) / "Hearth"


class Form(QWidget):
    """A control for each parameter. Those of the chosen answers are in view, and the rest that count are folded."""

    changed = pyqtSignal()
    zones_fetched = pyqtSignal(str)  # their layer's id
    told = pyqtSignal(str)  # as HTML: what a panel said as it went out of view

    def __init__(self, algorithm: QgsProcessingAlgorithm, canvas: QgsMapCanvas) -> None:
        super().__init__()
        self.controls: dict[str, Any] = {}
        self._defaults: dict[str, Any] = {}
        self._rows: dict[str, QWidget] = {}
        self._is_filling = True
        self.interview = Interview(self.controls)
        self._add_controls(algorithm)
        self._add_own_widgets(canvas)
        self._lay_out()
        self.interview.where.clicked.connect(self._where_clicked)
        self.interview.source.clicked.connect(self._source_clicked)
        self.interview.known.clicked.connect(self._arrange)
        self._soon = QTimer(self)  # a layer joins the tree after it joins the project
        self._soon.setSingleShot(True)
        self._soon.timeout.connect(self.follow_project)
        QgsProject.instance().layersAdded.connect(self._soon.start)
        self.fill({})

    def _add_controls(self, algorithm: QgsProcessingAlgorithm) -> None:
        for name in input_names(algorithm):
            parameter = algorithm.parameterDefinition(name)
            kind = Candidates if name in JOIN_INPUTS else None
            self.controls[name] = control_for(parameter, partial(self._control_changed, name), kind)
            self._defaults[name] = parameter.defaultValue()
            # One control takes any raster of buildings, and `values` tells Hearth's own grids from the others.
            label = {"BUILDINGS": tr("Raster"), "BUILDING_DATA": tr("Footprints")}.get(name, parameter.description())
            if name == "CONFIRM_COUNTS":  # the run panel shows it beside the message that asks for it
                self.confirm = self.controls[name]
                self.confirm.setText(label)
            else:
                self._rows[name] = Row(label, self.controls[name])
        self.controls["ZONES"].restrict_to(Use.BOUNDARIES)
        self.controls["BUILDINGS"].restrict_to(Use.BUILDING_RASTER)
        self.controls["BUILDINGS"].setToolTip("")
        self.controls["BUILDING_DATA"].restrict_to(Use.FOOTPRINTS, Filter.VectorLayer)
        follow_parent_layers(algorithm, self.controls)
        for name in COUNT_FIELDS:
            self.controls[name].chosen.connect(partial(self._counted_layer_chosen, name))

    def _add_own_widgets(self, canvas: QgsMapCanvas) -> None:
        self.folder = QgsFileWidget()
        self.folder.setStorageMode(QgsFileWidget.StorageMode.GetDirectory)
        self.folder.setToolTip(tr("Each run makes a new folder in here, so nothing is overwritten."))
        self.folder.setFilePath(str(default_folder()))
        self.folder.fileChanged.connect(self.changed)
        narrow(self.folder)
        self.selected_only = QCheckBox(tr("Selected boundaries only"))
        self.selected_only.toggled.connect(self._area_changed)
        self.controls["ZONES"].chosen.connect(self._watch_selection)
        self.outlines = QCheckBox(tr("Outline each building"))
        self.join = JoinChoices(self.controls, [self._rows.pop(name) for name in JOIN_INPUTS])
        self.drawing = Drawing(canvas, self.save_folder)
        self.drawing.drawn.connect(self._drawn)
        self.place_chooser = PlaceChooser(self.save_folder)
        self.place_chooser.chosen.connect(self._district_chosen)
        self.get_data = GetDataPanel(self.area, self.save_folder)
        self.get_data.fetched.connect(self._fetched)
        # The layers that they add must not change the answer while they are at work.
        self.place_chooser.busy.connect(partial(self._hold_answer, self.interview.where))
        self.get_data.busy.connect(partial(self._hold_answer, self.interview.source))
        self._rows.update(
            selected_only=self.selected_only,
            outlines=self.outlines,
            join=self.join,
            drawing=self.drawing,
            place_chooser=self.place_chooser,
            get_data=self.get_data,
        )

    def _lay_out(self) -> None:
        placed = {name for names in (*OWN_INPUTS.values(), *FOLDED.values()) for name in names}
        folded = {**FOLDED, tr("Other settings"): tuple(name for name in self._rows if name not in placed)}
        self._sections = {Section(title): names for title, names in folded.items()}
        self.more = QgsCollapsibleGroupBoxBasic()
        self._folded = QWidget()  # the box shows and hides its own children, and must leave the sections alone
        sections = QVBoxLayout(self._folded)
        sections.setContentsMargins(0, 0, 0, 0)
        for section in self._sections:
            sections.addWidget(section)
        QVBoxLayout(self.more).addWidget(self._folded)
        self.more.setCollapsed(True)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 4, 0)
        layout.setSpacing(QUESTION_SPACING_PX)
        for question in self.interview.questions.values():
            layout.addWidget(question)
        layout.addWidget(Row(tr("Save in"), self.folder))
        layout.addWidget(self.more)
        layout.addStretch()
        for answer, names in OWN_INPUTS.items():  # so that each has a parent, and the Tab key follows the page
            self.interview.questions[type(answer)].show_only([self._rows[name] for name in names])
        for section, names in self._sections.items():
            section.show_only([self._rows[name] for name in names])

    def _arrange(self, *_: Any) -> None:
        """Show each answer's own inputs, and fold the others that count."""
        in_view = [name for answer in self.interview.answers() for name in OWN_INPUTS[answer]]
        n_set = 0
        for question in self.interview.questions.values():
            question.show_only([self._rows[name] for name in OWN_INPUTS[question.answer]])
        for section, names in self._sections.items():
            shown = [name for name in names if name not in in_view and self.interview.counts(name)]
            section.show_only([self._rows[name] for name in shown])
            section.setVisible(bool(shown))
            n_set += sum(map(self._is_set, shown))
        self.more.setTitle(tr("More options ({count} set)", count=n_set) if n_set else tr("More options"))
        self.changed.emit()

    def _is_set(self, name: str) -> bool:
        return name in self.controls and (self.controls[name].value() or 0) != (self._defaults[name] or 0)

    @contextmanager
    def _filling(self) -> Iterator[None]:
        """In the block, a control's change is not the user's and sets off nothing."""
        self._is_filling = True
        try:
            yield
        finally:
            self._is_filling = False

    def _control_changed(self, name: str) -> None:
        if self._is_filling:
            return
        for dependent, causes in DEPENDS_ON.items():
            if name in causes:
                self.controls[dependent].set_value(self._defaults[dependent])
        self._arrange()

    def _counted_layer_chosen(self, name: str, layer: Any) -> None:
        if self._is_filling:
            return
        self.controls[COUNT_FIELDS[name]].set_value(population_field(layer))
        if name == "ZONES":
            self.interview.note_zones()
            self.interview.follow_zones()
            self._area_changed()

    def _area_changed(self, *_: Any) -> None:
        self.get_data.area_changed()
        self._arrange()

    def _watch_selection(self, zones: Any) -> None:
        if zones is not None:
            with suppress(TypeError):  # it has been chosen before
                zones.selectionChanged.connect(self._selection_changed, Qt.ConnectionType.UniqueConnection)

    def _selection_changed(self, *_: Any) -> None:
        if self.selected_only.isChecked() and self.sender() is self.controls["ZONES"].currentLayer():
            self._area_changed()

    def _where_clicked(self, answer: Where) -> None:
        self.interview.follow_where()
        self.drawing.set_active(answer is Where.DRAWN and not self.controls["ZONES"].value())
        self._area_changed()

    def _source_clicked(self, *_: Any) -> None:
        self.interview.follow_source()
        self._arrange()

    def follow_project(self) -> None:
        """Suggest answers and layers for whatever is still open."""
        self.interview.follow_project()
        self._arrange()

    def _drawn(self, layer_id: str) -> None:
        self.interview.settle([Where.DRAWN])
        self.controls["ZONES"].set_value(layer_id)
        self._area_changed()

    def _hold_answer(self, question: Question, is_busy: bool) -> None:
        question.is_settled |= is_busy

    def _district_chosen(self, values: Mapping[str, Any]) -> None:
        self.interview.settle([Where.DISTRICT])
        self.interview.drop_fetched_source()
        self._take(values)

    def _fetched(self, values: Mapping[str, Any]) -> None:
        if values.get("ZONES") and self.interview.where.answer is not Where.DISTRICT:
            self.interview.settle([Where.LAYER])
        self._take(values)
        if values.get("BUILDING_DATA") or values.get("IMAGERY"):
            sources = {name: self.controls[name].value() for name in ("BUILDING_DATA", "IMAGERY")}
            self.interview.settle(implied_by(sources))
            QTimer.singleShot(0, self._pass_on_status)  # the panel has yet to say how it went
        self._arrange()

    def _pass_on_status(self) -> None:
        self.told.emit(self.get_data.status.text())

    def _take(self, values: Mapping[str, Any]) -> None:
        """Set the inputs that open data has brought, and leave the others."""
        for name, control in self.controls.items():
            if values.get(name):
                control.set_value(values[name])
        if values.get("ZONES"):
            self.interview.follow_zones()
            self.zones_fetched.emit(values["ZONES"])
        self._arrange()

    def _zones(self) -> Any:
        zones = self.controls["ZONES"].value()
        if zones and self.selected_only.isChecked() and self.interview.counts("selected_only"):
            return QgsProcessingFeatureSourceDefinition(zones, True)
        return zones

    def area(self) -> Any:
        """The land to fetch open data for."""
        if self.interview.where.answer is Where.EXTENT:
            return extent_of(self.controls["IMAGERY"].value() or [self.controls["BUILDING_DATA"].value()])
        return self._zones()

    def save_folder(self) -> Path:
        """Where runs, marks and fetched data are saved."""
        return Path(self.folder.filePath().strip('" '))

    def follow_project_folder(self) -> None:
        """Save beside the project, if it is in a file."""
        if QgsProject.instance().homePath():
            self.folder.setFilePath(str(default_folder()))

    def wants_outlines(self) -> bool:
        """Whether a run should draw a polygon for each building."""
        return self.outlines.isChecked() and self.interview.counts("outlines")

    def values(self) -> dict[str, Any]:
        """The algorithm's inputs by name. Those that belong to other answers have their defaults."""
        values = {
            name: control.value() if self.interview.counts(name) else self._defaults[name]
            for name, control in self.controls.items()
        }
        values["ZONES"] = self._zones()
        if values["BUILDINGS"] and not is_building_grid(self.controls["BUILDINGS"].currentLayer()):
            values.update(BUILDING_DATA=values["BUILDINGS"], BUILDINGS=None)
        return values

    def fill(self, values: Mapping[str, Any], settled: Iterable[Enum] | None = None) -> None:
        """Set these inputs, and put all others back to their defaults.

        The answers are those that the inputs imply. If some are named as `settled`, the others stay open to suggestion.
        """
        with self._filling():
            self.selected_only.setChecked(False)
            self.drawing.set_active(False)
            for name, control in self.controls.items():
                control.set_value(values.get(name, self._defaults[name]))
            self.interview.start_again(implied_by(values))
            self.interview.settle(implied_by(values) if settled is None else settled)
            self.interview.note_zones()
            self.interview.follow_zones()
        self._area_changed()

    def shut_down(self) -> None:
        """Stop any download, and take the drawing tool off the map."""
        self.drawing.tool.shut_down()
        self.place_chooser.shut_down()
        self.get_data.shut_down()
