"""Hearth's dock: its tabs, and what passes between them."""

from __future__ import annotations

from html import escape
from pathlib import Path
from typing import Any

from qgis.core import QgsGeometry, QgsProject
from qgis.gui import QgsDockWidget
from qgis.PyQt.QtCore import QUrl
from qgis.PyQt.QtGui import QDesktopServices
from qgis.PyQt.QtWidgets import QTabWidget, QTextBrowser, QToolBox

from ..engine.errors import HearthError
from .errors_panel import ErrorsPanel
from .marked_land import mark
from .people_panel import PeoplePanel
from .review_panel import ReviewPanel
from .run_panel import RunPanel
from .tools_panel import ToolsPanel


class HearthDock(QgsDockWidget):
    def __init__(self, iface: Any) -> None:
        super().__init__("Hearth", iface.mainWindow())
        self.setObjectName("hearthDock")
        self._canvas = canvas = iface.mapCanvas()
        self.run_panel, self.errors_panel = RunPanel(canvas), ErrorsPanel(canvas)
        self.people_panel, self.review_panel, self.tools_panel = PeoplePanel(canvas), ReviewPanel(canvas), ToolsPanel()
        self.summary = QTextBrowser(objectName="summary", placeholderText="A run's total and its errors appear here.")
        self.summary.setOpenLinks(False)
        self.summary.anchorClicked.connect(QDesktopServices.openUrl)
        self.tools = QToolBox()
        self.tools.addItem(self.people_panel, "People in an area")
        self.tools.addItem(self.tools_panel, "Checks, distances and other algorithms")
        self.tools.addItem(self.review_panel, "Review disagreements")
        self.tabs = QTabWidget()
        self.tabs.setMinimumWidth(340)
        for page, title in (
            (self.run_panel, "Inputs"),
            (self.summary, "Summary"),
            (self.errors_panel, "Errors"),
            (self.tools, "Tools"),
        ):
            self.tabs.addTab(page, title)
        self.setWidget(self.tabs)
        self.run_panel.finished.connect(self._show_summary)
        self.errors_panel.tool.drawn.connect(self._mark_non_residential)
        self.errors_panel.rerun.connect(self._run_again)
        QgsProject.instance().cleared.connect(self.summary.clear)

    def _show_summary(self, results: dict[str, Any]) -> None:
        link = escape(QUrl.fromLocalFile(results["REPORT"]).toString(QUrl.ComponentFormattingOption.FullyEncoded))
        self.summary.setHtml(f'{results["SUMMARY"]}<p><a href="{link}">Open the report</a></p>')
        self.tabs.setCurrentWidget(self.summary)

    def _mark_non_residential(self, shape: QgsGeometry) -> None:
        form, crs = self.run_panel.form, self._canvas.mapSettings().destinationCrs()
        control = form.controls["NON_RESIDENTIAL"]
        try:
            control.setLayer(mark(shape, crs, control.currentLayer(), Path(form.folder.filePath())))
        except HearthError as error:
            self.errors_panel.detail.setText(escape(str(error)))

    def _run_again(self) -> None:
        self.tabs.setCurrentWidget(self.run_panel)
        self.run_panel.refresh()
        self.run_panel.run_button.click()

    def shut_down(self) -> None:
        for panel in (self.run_panel, self.people_panel, self.review_panel):
            if panel.runner:
                panel.runner.cancel(wait=True)
        for tool in (self.people_panel.tool, self.errors_panel.tool):
            tool.shut_down()
