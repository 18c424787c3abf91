"""Hearth's dock: its tabs, and what passes between them."""

from __future__ import annotations

from typing import Any

from qgis.core import QgsProject
from qgis.gui import QgsDockWidget
from qgis.PyQt.QtWidgets import QTabWidget, QTextBrowser

from .people_panel import PeoplePanel
from .run_panel import RunPanel


class HearthDock(QgsDockWidget):
    def __init__(self, iface: Any) -> None:
        super().__init__("Hearth", iface.mainWindow())
        self.setObjectName("hearthDock")
        self.run_panel, self.people_panel = RunPanel(iface.mapCanvas()), PeoplePanel(iface.mapCanvas())
        self.summary = QTextBrowser(objectName="summary", placeholderText="A run's total and its errors appear here.")
        self.tabs = QTabWidget()
        self.tabs.setMinimumWidth(340)
        self.tabs.addTab(self.run_panel, "Inputs")
        self.tabs.addTab(self.summary, "Summary")
        self.tabs.addTab(self.people_panel, "People in an area")
        self.setWidget(self.tabs)
        self.run_panel.finished.connect(self._show_summary)
        QgsProject.instance().cleared.connect(self.summary.clear)

    def _show_summary(self, results: dict[str, Any]) -> None:
        self.summary.setHtml(results["SUMMARY"])
        self.tabs.setCurrentWidget(self.summary)

    def shut_down(self) -> None:
        for runner in filter(None, (self.run_panel.runner, self.people_panel.runner)):
            runner.cancel(wait=True)
        self.people_panel.shut_down()
