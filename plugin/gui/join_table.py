"""The preview of how a table of counts joins the zones."""

from __future__ import annotations

import math
from collections.abc import Sequence

from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import QAbstractItemView, QHeaderView, QTableWidget, QTableWidgetItem

from ..engine.census.preview import PreviewRow
from ..engine.report.summary import number
from ..engine.runtime.language import tr

HEADINGS = (tr("Zone"), tr("Row of the table"), tr("People"))
MOST_ROWS = 200  # enough to judge by, and quick to fill as the user types
ROWS_IN_VIEW = 5


class JoinTable(QTableWidget):
    """Each zone beside the row and the count that it would get."""

    def __init__(self) -> None:
        super().__init__(0, len(HEADINGS))
        self.setHorizontalHeaderLabels(HEADINGS)
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setWordWrap(False)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.horizontalHeader().setSectionResizeMode(len(HEADINGS) - 1, QHeaderView.ResizeMode.ResizeToContents)
        row_px = self.fontMetrics().height() + 6
        self.verticalHeader().setDefaultSectionSize(row_px)
        self.verticalHeader().hide()
        self.setFixedHeight(self.horizontalHeader().sizeHint().height() + ROWS_IN_VIEW * row_px + 2 * self.frameWidth())

    def show_rows(self, rows: Sequence[PreviewRow]) -> None:
        """Show the first of these, or hide if there are none."""
        self.setVisible(bool(rows))
        self.setRowCount(min(len(rows), MOST_ROWS))
        for index, row in enumerate(rows[:MOST_ROWS]):
            count = QTableWidgetItem("" if math.isnan(row.count) else number(row.count))
            count.setData(
                Qt.ItemDataRole.TextAlignmentRole, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
            )
            self.setItem(index, 0, QTableWidgetItem(row.zone))
            self.setItem(index, 1, QTableWidgetItem(row.row or tr("(no row)")))
            self.setItem(index, 2, count)
