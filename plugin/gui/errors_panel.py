"""The dock's tab for seeing where the map is wrong."""

from __future__ import annotations

from html import escape
from typing import Any

from qgis.core import QgsGeometry, QgsVectorLayer, QgsWkbTypes
from qgis.gui import QgsMapCanvas, QgsRubberBand
from qgis.PyQt.QtCore import Qt, pyqtSignal
from qgis.PyQt.QtGui import QColor
from qgis.PyQt.QtWidgets import QAbstractItemView, QGridLayout, QHeaderView, QPushButton, QTableView, QVBoxLayout

from ..engine.report.words import off_by, off_by_percent
from ..engine.runtime.errors import HearthError
from ..engine.runtime.language import tr
from ..engine.validation.cause_kinds import ADVICE
from ..processing.io.error_rows import ErrorRows
from .bare_imagery import BareImagery
from .error_table import ErrorTable
from .form import Form
from .map_tools import AreaTool
from .marks import UndoButton
from .scatter_view import ScatterView
from .stepper import Stepper

ROWS_THAT_SET_WIDTHS = 20  # the first, which have the largest numbers


def _table_of(model: ErrorTable) -> QTableView:
    table = QTableView()
    table.setModel(model)
    table.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
    table.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
    table.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    table.setTextElideMode(Qt.TextElideMode.ElideMiddle)  # codes differ at their ends
    table.setWordWrap(False)
    table.verticalHeader().hide()
    table.verticalHeader().setDefaultSectionSize(table.fontMetrics().height() + 4)
    header = table.horizontalHeader()
    header.setHighlightSections(False)
    header.setResizeContentsPrecision(ROWS_THAT_SET_WIDTHS)
    header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
    return table


def _account_of(zones: ErrorRows, row: int) -> str:
    """How far off a zone is, and why, as HTML."""
    facts = {"zone": f"<b>{escape(zones.names[row])}</b>", "miss": off_by(zones.estimate[row] - zones.true[row])}
    share = off_by_percent(zones.rel_delta[row])
    if zones.true[row] == 0:
        sentences = [tr("{zone}: {miss}, as nobody lives there.", **facts)]
    elif share == facts["miss"]:
        sentences = [tr("{zone}: {miss}.", **facts)]
    else:
        sentences = [tr("{zone}: {miss} ({percent:,.0f}%).", **facts, percent=abs(zones.rel_delta[row]))]
    if cause := zones.causes[row]:
        sentences += [
            tr("Likeliest cause: {cause}.", cause=f"<b>{escape(tr(cause))}</b>"),
            *map(escape, ADVICE.get(cause, ())),
        ]
    return " ".join(sentences)


class ErrorsPanel(Stepper):
    """A scatter plot and a table of the topmost error layer, both tied to its selection."""

    rerun = pyqtSignal()

    def __init__(self, canvas: QgsMapCanvas, form: Form) -> None:
        super().__init__(canvas, "ERRORS")
        self._form = form
        self._problem = ""
        self.plot = ScatterView()
        self.model = ErrorTable()
        self.table = _table_of(self.model)
        self.roofs = BareImagery(canvas, form, trusts_run=True)
        self._edge = QgsRubberBand(canvas, QgsWkbTypes.GeometryType.PolygonGeometry)  # of the zone in hand
        self._edge.setFillColor(QColor(Qt.GlobalColor.transparent))
        self._edge.setStrokeColor(QColor(Qt.GlobalColor.yellow))
        self._edge.setSecondaryStrokeColor(QColor(Qt.GlobalColor.black))
        self._edge.setWidth(2)
        self.mark_button = QPushButton(tr("Mark non-residential"))
        self.mark_button.setToolTip(tr("Click the corners of land where nobody lives, then right-click."))
        self.undo_button = UndoButton()
        self.teach_button = QPushButton(tr("Teach"))
        self.teach_button.setToolTip(tr("Mark buildings that the model missed here, or its false alarms."))
        self.rerun_button = QPushButton(tr("Run again"))
        self.tool = AreaTool(canvas, self.mark_button)
        actions = QGridLayout()
        for index, button in enumerate((self.mark_button, self.undo_button, self.teach_button, self.rerun_button)):
            actions.addWidget(button, *divmod(index, 2))
        layout = QVBoxLayout(self)
        layout.setSpacing(4)
        layout.addWidget(self.plot, 3)
        layout.addWidget(self.table, 2)
        layout.addWidget(self.detail)
        layout.addLayout(self.buttons)
        layout.addWidget(self.roofs)
        layout.addLayout(actions)
        self.plot.clicked.connect(self.go_to)
        self.table.clicked.connect(self._row_chosen)
        self.table.activated.connect(self._row_chosen)
        self.tool.drawn.connect(self._mark_non_residential)
        self.undo_button.failed.connect(self._say)
        self.rerun_button.clicked.connect(self.rerun)

    def _row_chosen(self, index: Any) -> None:
        self.go_to(index.row())

    def _say(self, text: str) -> None:
        self.detail.setText(escape(text))

    def _mark_non_residential(self, shape: QgsGeometry) -> None:
        control = self._form.controls["NON_RESIDENTIAL"]
        crs = self.canvas.mapSettings().destinationCrs()
        layer = self.undo_button.mark("NON_RESIDENTIAL", shape, crs, control.currentLayer(), self._form.save_folder())
        if layer is not None:
            control.setLayer(layer)
            self.tool.band.reset()

    def showEvent(self, event: Any) -> None:
        super().showEvent(event)
        self._edge.show()

    def hideEvent(self, event: Any) -> None:
        self._edge.hide()

    def go_to(self, row: int) -> None:
        """Zoom to this zone, with the buildings' outlines on bare imagery."""
        super().go_to(row)
        self.roofs.switch.setChecked(True)

    def load(self, layer: QgsVectorLayer | None) -> list[int]:
        """Take in a new error layer, and return its zones, the worst first."""
        rows = None
        self._problem = tr("There is no error layer in this project. A run with counts gives one.")
        try:
            rows = None if layer is None else ErrorRows.of(layer)
        except HearthError as error:
            self._problem = str(error)
        self.roofs.switch.setChecked(False)
        self.model.show_rows(rows)
        self.plot.show_rows(rows)
        return rows.ids if rows else []

    def describe(self, rows: list[int]) -> None:
        """Light the selected zones, and say how far off the first is."""
        self.plot.light(rows)
        zones = self.model.rows
        if not zones or not rows or self.layer is None:
            self.table.clearSelection()
            self._edge.reset(QgsWkbTypes.GeometryType.PolygonGeometry)
            self._say(tr("Click a dot or a row, or step through the worst zones.") if zones else self._problem)
            return
        self.table.selectRow(rows[0])
        self._edge.setToGeometry(self.layer.getGeometry(self.ids[rows[0]]), self.layer)
        self._edge.setVisible(self.isVisible())
        self.detail.setText(_account_of(zones, rows[0]))

    def shut_down(self) -> None:
        """Put the map back as it was, and take the tools off it."""
        self.roofs.shut_down()
        self.tool.shut_down()
        self.canvas.scene().removeItem(self._edge)
