"""The choices that join a table of counts to the zones, and a preview of what they give."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import QAbstractItemView, QHeaderView, QTableWidget, QTableWidgetItem, QVBoxLayout, QWidget

from ..engine.census.choice import TableChoice
from ..engine.census.preview import JoinPreview, PreviewRow
from ..engine.report.summary import number
from ..engine.runtime.language import tr
from .rows import ROW_SPACING_PX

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


class JoinChoices(QWidget):
    """The `rows` of the sheet, the two codes and the population column, over the preview. Empty without a table."""

    def __init__(self, controls: Mapping[str, Any], rows: Sequence[QWidget]) -> None:
        super().__init__()
        self._controls = controls
        self._rows = rows
        self.table = JoinTable()
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(ROW_SPACING_PX)
        for widget in (*rows, self.table):
            layout.addWidget(widget)
        self.show_preview(None)

    def show_preview(self, preview: JoinPreview | None) -> None:
        """Offer the table's sheets, keys and columns, and show what the present choice gives."""
        for row in self._rows:
            row.setVisible(bool(self._controls["TABLE"].value()))
        preview = preview or JoinPreview(TableChoice(Path()))
        self._controls["TABLE_SHEET"].offer(preview.sheets, preview.chosen.sheet)
        self._controls["TABLE_KEY"].offer(preview.table_keys, preview.chosen.key)
        self._controls["ZONE_KEY"].offer(preview.zone_keys, preview.chosen.zone_key)
        self._controls["TABLE_FIELD"].offer(preview.count_columns, preview.chosen.count_column)
        self.table.show_rows(preview.rows)
