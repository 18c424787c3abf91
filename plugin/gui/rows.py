"""Labelled rows and scrolling that fit a narrow dock in any language."""

from __future__ import annotations

from html import escape
from typing import Any

from qgis.gui import QgsScrollArea
from qgis.PyQt.QtCore import QEvent, QSize, Qt, QTimer
from qgis.PyQt.QtWidgets import QFrame, QHBoxLayout, QLabel, QVBoxLayout, QWidget

LABEL_CHARACTERS = 17  # the width of the labels' column; a longer label takes a second line
ROW_SPACING_PX = 4
LAYOUT_MS = 50  # a change of size takes a turn of the event loop for each layout that it passes through


class Row(QWidget):
    """A control beside its label, which wraps. The columns of all rows line up."""

    def __init__(self, text: str, control: QWidget) -> None:
        super().__init__()
        width_of = self.fontMetrics().horizontalAdvance
        label = QLabel(text.replace(" %", "\u00a0%"))  # a unit is not left alone on a line
        label.setTextFormat(Qt.TextFormat.PlainText)
        label.setWordWrap(True)
        label.setFixedWidth(max(map(width_of, [LABEL_CHARACTERS * "n", *text.split()])))
        label.setToolTip(control.toolTip())
        control.setAccessibleName(text)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(label)
        layout.addWidget(control, 1)


class Rows(QWidget):
    """Rows, one under another."""

    def __init__(self) -> None:
        super().__init__()
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(ROW_SPACING_PX)

    def add(self, text: str, control: QWidget) -> None:
        """Add a control with its label."""
        self.add_wide(Row(text, control))

    def add_wide(self, widget: QWidget) -> None:
        """Add something that needs no label, across both columns."""
        self._column.addWidget(widget)


class Section(Rows):
    """A heading, perhaps with something that stays under it, over rows that come and go."""

    def __init__(self, title: str, staying: QWidget | None = None) -> None:
        super().__init__()
        heading = QLabel(f"<b>{escape(title)}</b>")
        heading.setWordWrap(True)
        self.add_wide(heading)
        if staying is not None:
            self.add_wide(staying)
        self._shown: list[QWidget] = []

    def show_only(self, rows: list[QWidget]) -> None:
        """Show these rows in this order, taking them from any other section that has them."""
        own = [row for row in self._shown if row.parentWidget() is self]
        if rows == own:
            return
        for row in own:
            self._column.removeWidget(row)
            row.setVisible(row in rows)
        for row in rows:
            self.add_wide(row)
            row.show()
        self._shown = rows


class Scrolling(QgsScrollArea):
    """Scrolls up and down only: it asks for the width that its content needs."""

    def __init__(self, content: QWidget) -> None:
        super().__init__()
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._wanted: QWidget | None = None
        self._soon = QTimer(self)
        self._soon.setSingleShot(True)
        self._soon.setInterval(LAYOUT_MS)
        self._soon.timeout.connect(self._scroll_to_wanted)
        self.setWidget(content)
        for part in (self.viewport(), content):  # the tab's own colour shows through
            part.setAutoFillBackground(False)

    def bring_into_view(self, widget: QWidget) -> None:
        """Scroll as little as shows this part of the content, once that has been laid out."""
        self._wanted = widget
        self._soon.start()

    def _scroll_to_wanted(self) -> None:
        if self._wanted is not None and self._wanted.isVisible():
            self.ensureWidgetVisible(self._wanted, 0, ROW_SPACING_PX)

    def minimumSizeHint(self) -> QSize:
        width = self.widget().minimumSizeHint().width() + self.verticalScrollBar().sizeHint().width()
        return QSize(width, super().minimumSizeHint().height())

    def viewportEvent(self, event: Any) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()
        return bool(super().viewportEvent(event))
