"""The table of zones by error."""

from __future__ import annotations

from html import escape
from typing import Any

from qgis.PyQt.QtCore import QAbstractTableModel, Qt

from ..engine.report.summary import number
from ..engine.report.words import off_by
from ..engine.runtime.language import tr
from ..processing.io.error_rows import ErrorRows

HEADINGS = (tr("Zone"), tr("True"), tr("Estimate"), tr("Off by"))


class ErrorTable(QAbstractTableModel):
    """Qt's view of `ErrorRows`."""

    def __init__(self) -> None:
        super().__init__()
        self.rows: ErrorRows | None = None

    def show_rows(self, rows: ErrorRows | None) -> None:
        """Replace all the rows."""
        self.beginResetModel()
        self.rows = rows
        self.endResetModel()

    def rowCount(self, parent: Any = None) -> int:
        return len(self.rows.ids) if self.rows else 0

    def columnCount(self, parent: Any = None) -> int:
        return len(HEADINGS)

    def headerData(self, section: int, orientation: Any, role: Any = Qt.ItemDataRole.DisplayRole) -> str | None:
        shown = role == Qt.ItemDataRole.DisplayRole and orientation == Qt.Orientation.Horizontal
        return HEADINGS[section] if shown else None

    def data(self, index: Any, role: Any = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.TextAlignmentRole and index.column():
            return Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        if role == Qt.ItemDataRole.ToolTipRole and self.rows:
            return f"<p>{escape(self.rows.names[index.row()])}</p>"
        if role != Qt.ItemDataRole.DisplayRole or not self.rows:
            return None
        true = self.rows.true[index.row()]
        estimate = self.rows.estimate[index.row()]
        return (self.rows.names[index.row()], number(true), number(estimate), off_by(estimate - true))[index.column()]
