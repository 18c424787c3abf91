"""The dock's last tab: every other tool, grouped by job, each with its inputs and its answer."""

from __future__ import annotations

from html import escape
from pathlib import Path
from typing import Callable

from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import (
    QHBoxLayout,
    QPushButton,
    QStackedWidget,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from ..engine.runtime.language import tr
from ..processing.jobs import Job, job_of
from ..processing.provider import ALGORITHMS
from .algorithm_panel import AlgorithmPanel
from .change_panel import ChangePanel
from .labels import message_label
from .rows import Scrolling

KEY = Qt.ItemDataRole.UserRole
# These have a place of their own in the dock: the Inputs tab, the Teach tab, and 'Review disagreements'.
ELSEWHERE = ("estimate", "getdata", "teach", "verdicts")


class ToolsPanel(QWidget):
    """A list of tools. A click puts one in the list's place, and 'All tools' leads back."""

    def __init__(self, folder: Callable[[], Path]) -> None:
        super().__init__()
        self.items: dict[str, QTreeWidgetItem] = {}
        self._folder = folder
        self._pages: dict[str, Scrolling] = {}
        self.tree = QTreeWidget()
        self.tree.setHeaderHidden(True)
        self.tree.setRootIsDecorated(False)
        self.tree.setItemsExpandable(False)
        self.tree.setWordWrap(True)
        self.tree.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._groups: dict[Job | None, QTreeWidgetItem] = {job: self._add_group(tr(job.value)) for job in Job}
        self._groups[None] = self._add_group(tr("Set up"))
        for algorithm in ALGORITHMS:
            if algorithm.NAME not in ELSEWHERE:
                self._add_item(algorithm.NAME, job_of(algorithm.NAME), algorithm.TITLE, algorithm.HELP)
        self.back_button = QPushButton(tr("‹ All tools"))
        self._title = message_label("tool")
        self._stack = QStackedWidget()
        self._stack.addWidget(self.tree)
        heading = QHBoxLayout()
        heading.addWidget(self.back_button)
        heading.addWidget(self._title, 1)
        layout = QVBoxLayout(self)
        layout.addLayout(heading)
        layout.addWidget(self._stack, 1)
        self.tree.itemClicked.connect(self._item_chosen)
        self.tree.itemActivated.connect(self._item_chosen)
        self.back_button.clicked.connect(self.show_list)
        self.show_list()

    def _add_group(self, title: str) -> QTreeWidgetItem:
        group = QTreeWidgetItem(self.tree, [title])
        font = group.font(0)
        font.setBold(True)
        group.setFont(0, font)
        group.setFlags(Qt.ItemFlag.ItemIsEnabled)
        group.setExpanded(True)
        group.setHidden(True)
        return group

    def _add_item(self, key: str, job: Job | None, title: str, help_text: str) -> None:
        item = QTreeWidgetItem(self._groups[job], [title])
        item.setData(0, KEY, key)
        item.setToolTip(0, f"<p>{escape(help_text)}</p>")
        self._groups[job].setHidden(False)
        self.items[key] = item

    def _add_page(self, key: str, panel: QWidget) -> None:
        self._pages[key] = Scrolling(panel)
        self._stack.addWidget(self._pages[key])

    def add_panel(self, key: str, job: Job | None, title: str, panel: QWidget) -> None:
        """List a tool that is more than an algorithm, under a job or under 'Set up'."""
        self._add_item(key, job, title, title)
        self._add_page(key, panel)

    def _item_chosen(self, item: QTreeWidgetItem) -> None:
        if key := item.data(0, KEY):
            self.open(key)

    def open(self, key: str) -> QWidget:
        """Show the panel with this key, or that of the algorithm with this name, and return it."""
        if key not in self._pages:
            panel = ChangePanel(self._folder) if key == "change" else AlgorithmPanel(f"hearth:{key}", self._folder)
            self._add_page(key, panel)
            panel.answer.busy.connect(lambda: self._pages[key].bring_into_view(panel.answer))
        self._title.setText(f"<b>{escape(self.items[key].text(0))}</b>")
        self._show(self._pages[key])
        return self._pages[key].widget()

    def show_list(self) -> None:
        """Go back to the list. A tool that is running goes on, and keeps its answer."""
        self._show(self.tree)

    def _show(self, page: QWidget) -> None:
        self._stack.setCurrentWidget(page)
        self.back_button.setVisible(page is not self.tree)
        self._title.setVisible(page is not self.tree)
