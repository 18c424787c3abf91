"""The dock's tabs, which all stay in view in any language, and their Help button."""

from __future__ import annotations

from qgis.core import QgsApplication
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import QTabWidget, QToolButton, QWidget

from ..engine.runtime.language import tr
from .help import HelpWindow

# With Qt's own padding, six French titles would take a third of a laptop's screen.
CLOSE_TABS = """
QTabBar::tab { padding: 5px 6px; min-width: 0; border: none; border-bottom: 3px solid transparent; }
QTabBar::tab:hover { border-bottom-color: palette(mid); }
QTabBar::tab:selected { border-bottom-color: palette(highlight); }
"""


class Tabs(QTabWidget):
    """Each page has a place in the manual, which Help opens."""

    def __init__(self) -> None:
        super().__init__()
        self.tabBar().setStyleSheet(CLOSE_TABS)
        self.setElideMode(Qt.TextElideMode.ElideNone)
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
