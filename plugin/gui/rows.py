"""Labelled rows and scrolling that fit a narrow dock in any language."""

from __future__ import annotations

from typing import Any

from qgis.gui import QgsScrollArea
from qgis.PyQt.QtCore import QEvent, QSize, Qt
from qgis.PyQt.QtWidgets import QCheckBox, QFrame, QGridLayout, QLabel, QWidget

LABEL_CHARACTERS = 17  # the width of the labels' column; a longer label takes a second line
ROW_SPACING_PX = 4


class Rows(QWidget):
    """Controls beside their labels, which wrap. The columns of all `Rows` line up."""

    def __init__(self) -> None:
        super().__init__()
        self.labels: dict[QWidget, QLabel] = {}
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setVerticalSpacing(ROW_SPACING_PX)
        self._grid.setColumnStretch(1, 1)

    def add(self, text: str, control: QWidget) -> None:
        """Add a control with its label."""
        label = QLabel(text)
        label.setTextFormat(Qt.TextFormat.PlainText)
        label.setWordWrap(True)
        label.setFixedWidth(max(LABEL_CHARACTERS * self.fontMetrics().horizontalAdvance("n"), self._longest_word(text)))
        label.setToolTip(control.toolTip())
        control.setAccessibleName(text)
        if isinstance(control, QCheckBox):
            control.setMinimumHeight(label.fontMetrics().height())
        self.labels[control] = label
        row = self._grid.rowCount()
        self._grid.addWidget(label, row, 0)
        self._grid.addWidget(control, row, 1)

    def _longest_word(self, text: str) -> int:
        return max(map(self.fontMetrics().horizontalAdvance, text.split()), default=0)

    def add_wide(self, widget: QWidget) -> None:
        """Add something that needs no label, across both columns."""
        self._grid.addWidget(widget, self._grid.rowCount(), 0, 1, 2)


class Scrolling(QgsScrollArea):
    """Scrolls up and down only: it asks for the width that its content needs."""

    def __init__(self, content: QWidget) -> None:
        super().__init__()
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setWidget(content)

    def minimumSizeHint(self) -> QSize:
        width = self.widget().minimumSizeHint().width() + self.verticalScrollBar().sizeHint().width()
        return QSize(width, super().minimumSizeHint().height())

    def viewportEvent(self, event: Any) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()
        return bool(super().viewportEvent(event))
