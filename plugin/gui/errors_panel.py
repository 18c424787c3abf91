"""The dock's tab for seeing where the map is wrong."""

from __future__ import annotations

from html import escape
from typing import Any

from qgis.core import QgsVectorLayer
from qgis.gui import QgsMapCanvas
from qgis.PyQt.QtCore import pyqtSignal
from qgis.PyQt.QtWidgets import (
    QAbstractItemView,
    QCheckBox,
    QHBoxLayout,
    QHeaderView,
    QPushButton,
    QTableView,
    QVBoxLayout,
)

from ..engine.runtime.errors import HearthError
from ..engine.runtime.language import tr
from ..processing.io.error_rows import ErrorRows
from .error_table import ErrorTable
from .map_tools import AreaTool
from .run_layers import show_roofs
from .scatter_view import ScatterView
from .stepper import Stepper


class ErrorsPanel(Stepper):
    """A scatter plot and a table of the topmost error layer, both tied to its selection."""

    rerun = pyqtSignal()

    def __init__(self, canvas: QgsMapCanvas) -> None:
        super().__init__(canvas, "ERRORS")
        self._problem = ""
        self.plot = ScatterView()
        self.model = ErrorTable()
        self.table = QTableView()
        self.table.setModel(self.model)
        self.table.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.table.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.table.verticalHeader().hide()
        self.table.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 6)
        self.table.horizontalHeader().setDefaultSectionSize(
            self.fontMetrics().horizontalAdvance(tr("Estimate") + "   ")
        )
        self.table.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.roofs = QCheckBox(tr("Show buildings"))
        self.buttons.addWidget(self.roofs)
        self.mark_button = QPushButton(tr("Mark non-residential"))
        self.rerun_button = QPushButton(tr("Run again"))
        self.mark_button.setToolTip(tr("Click the corners of land where nobody lives, then right-click."))
        self.teach_button = QPushButton(tr("Teach"))
        self.teach_button.setToolTip(tr("Mark buildings that the model missed here, or its false alarms."))
        self.tool = AreaTool(canvas, self.mark_button)
        actions = QHBoxLayout()
        actions.addWidget(self.mark_button)
        actions.addWidget(self.teach_button)
        actions.addWidget(self.rerun_button)
        layout = QVBoxLayout(self)
        layout.addWidget(self.plot, 3)
        layout.addWidget(self.table, 2)
        layout.addWidget(self.detail)
        layout.addLayout(self.buttons)
        layout.addLayout(actions)
        self.plot.clicked.connect(self.go_to)
        self.table.clicked.connect(self._row_chosen)
        self.table.activated.connect(self._row_chosen)
        self.roofs.toggled.connect(self._show_roofs)
        self.rerun_button.clicked.connect(self.rerun)

    def _row_chosen(self, index: Any) -> None:
        self.go_to(index.row())

    def _show_roofs(self, on: bool) -> None:
        if self.layer is not None:
            show_roofs(self.layer, on)

    def go_to(self, row: int) -> None:
        """Zoom to this zone, with the buildings over the imagery."""
        self.roofs.setChecked(True)
        super().go_to(row)

    def load(self, layer: QgsVectorLayer | None) -> list[int]:
        """Take in a new error layer, and return its zones, the worst first."""
        rows = None
        self._problem = tr("There is no error layer in this project. A run with counts gives one.")
        try:
            rows = None if layer is None else ErrorRows.of(layer)
        except HearthError as error:
            self._problem = str(error)
        self.roofs.setChecked(False)
        self.model.show_rows(rows)
        self.plot.show_rows(rows)
        return rows.ids if rows else []

    def describe(self, rows: list[int]) -> None:
        """Light the selected zones, and say how far off the first is."""
        self.plot.light(rows)
        zones = self.model.rows
        if not zones or not rows:
            self.table.clearSelection()
            self.detail.setText(
                tr("Click a dot or a row, or step through the worst zones.") if zones else escape(self._problem)
            )
            return
        row = rows[0]
        self.table.selectRow(row)
        miss = zones.estimate[row] - zones.true[row]
        true = zones.true[row]
        share = tr(" ({percent:,.0f}%)", percent=abs(zones.rel_delta[row])) if true else ""
        size = tr("has {miss:,.0f} too many", miss=miss) if miss > 0 else tr("has {miss:,.0f} too few", miss=-miss)
        cause = tr(" Likely cause: {causes}.", causes=escape(tr(zones.causes[row]))) if zones.causes[row] else ""
        self.detail.setText(f"<b>{escape(zones.names[row])}</b> {size}{share}.{cause}")
