"""The dock's tabs, which all stay in view in any language, and their Help button."""

from __future__ import annotations

from qgis.core import QgsApplication
from qgis.PyQt.QtCore import QSize
from qgis.PyQt.QtWidgets import QTabBar, QTabWidget, QToolButton, QWidget

from ..engine.runtime.language import tr
from .help import HelpWindow

TITLE_PADDING_PX = 14  # about half of Qt's, with which six French titles would take a third of a laptop's screen


class _CloseTabBar(QTabBar):
    def tabSizeHint(self, index: int) -> QSize:
        width = self.fontMetrics().horizontalAdvance(self.tabText(index)) + TITLE_PADDING_PX
        return QSize(width, super().tabSizeHint(index).height())

    def minimumTabSizeHint(self, index: int) -> QSize:
        return self.tabSizeHint(index)


class Tabs(QTabWidget):
    """Each page has a place in the manual, which Help opens."""

    def __init__(self) -> None:
        super().__init__()
        self.setTabBar(_CloseTabBar())
        self.setUsesScrollButtons(False)
        self.help_links: list[str] = []
        self.help = HelpWindow(self)
        self.help_button = QToolButton()
        self.help_button.setIcon(QgsApplication.getThemeIcon("/mActionHelpContents.svg"))
        self.help_button.setAutoRaise(True)
        self.help_button.setText(tr("Help"))
        self.help_button.setToolTip(tr("Help"))
        self.help_button.clicked.connect(self._show_help)
        self.setCornerWidget(self.help_button)

    def add(self, page: QWidget, title: str, help_link: str) -> None:
        """Add a page. Its link is as the guide would write it."""
        self.addTab(page, title)
        self.help_links.append(help_link)

    def _show_help(self) -> None:
        self.help.open_at(self.help_links[self.currentIndex()])
