"""Hearth's dock: its tabs, and what passes between them."""

from __future__ import annotations

from html import escape
from pathlib import Path
from typing import Any

from qgis.core import QgsGeometry, QgsProject
from qgis.gui import QgsDockWidget
from qgis.PyQt.QtCore import QUrl
from qgis.PyQt.QtGui import QDesktopServices
from qgis.PyQt.QtWidgets import QTabWidget, QTextBrowser

from ..engine.runtime.errors import HearthError
from ..engine.runtime.language import tr
from ..processing.jobs import Job
from .answer import Answer
from .errors_panel import ErrorsPanel
from .install_panel import InstallPanel
from .marks import mark
from .people_panel import PeoplePanel
from .review_panel import ReviewPanel
from .run_panel import RunPanel
from .teach_panel import TeachPanel
from .tools_panel import ToolsPanel


class HearthDock(QgsDockWidget):
    """The tabs Inputs, Summary, Errors, Teach and Tools."""

    def __init__(self, iface: Any) -> None:
        super().__init__("Hearth", iface.mainWindow())
        self.setObjectName("hearthDock")
        self._canvas = canvas = iface.mapCanvas()
        self.run_panel = RunPanel(canvas)
        self.errors_panel = ErrorsPanel(canvas)
        self.people_panel = PeoplePanel(canvas)
        self.review_panel = ReviewPanel(canvas)
        self.teach_panel = TeachPanel(canvas, self.run_panel.form)
        self.summary = QTextBrowser()
        self.summary.setObjectName("summary")
        self.summary.setPlaceholderText(tr("A run's total and its errors appear here."))
        self.summary.setOpenLinks(False)
        self.summary.anchorClicked.connect(self._open_link)
        self.install_panel = InstallPanel()
        self.install_panel.installed.connect(self.run_panel.refresh)
        self.tools = ToolsPanel(self.run_panel.form.save_folder)
        self.tools.add_panel("drawn", Job.PEOPLE, tr("People in a shape that you draw"), self.people_panel)
        self.tools.add_panel("review", Job.CHECK, tr("Review disagreements"), self.review_panel)
        self.tools.add_panel("installation", None, tr("Installation"), self.install_panel)
        self.tabs = QTabWidget()
        self.tabs.setMinimumWidth(340)
        for page, title in (
            (self.run_panel, tr("Inputs")),
            (self.summary, tr("Summary")),
            (self.errors_panel, tr("Errors")),
            (self.teach_panel, tr("Teach")),
            (self.tools, tr("Tools")),
        ):
            self.tabs.addTab(page, title)
        self.setWidget(self.tabs)
        self.run_panel.finished.connect(self._show_summary)
        self.errors_panel.tool.drawn.connect(self._mark_non_residential)
        self.errors_panel.rerun.connect(self._run_again)
        self.errors_panel.teach_button.clicked.connect(lambda: self.tabs.setCurrentWidget(self.teach_panel))
        self.teach_panel.rerun.connect(self._run_again)
        QgsProject.instance().cleared.connect(self.summary.clear)

    def _open_link(self, url: QUrl) -> None:
        QDesktopServices.openUrl(url)

    def _show_summary(self, results: dict[str, Any]) -> None:
        link = escape(QUrl.fromLocalFile(results["REPORT"]).toEncoded().data().decode())
        label = tr("Open the report")
        self.summary.setHtml(f'{results["SUMMARY"]}<p><a href="{link}">{label}</a></p>')
        self.tabs.setCurrentWidget(self.summary)

    def _mark_non_residential(self, shape: QgsGeometry) -> None:
        form = self.run_panel.form
        crs = self._canvas.mapSettings().destinationCrs()
        control = form.controls["NON_RESIDENTIAL"]
        try:
            control.setLayer(mark("NON_RESIDENTIAL", shape, crs, control.currentLayer(), Path(form.folder.filePath())))
        except HearthError as error:
            self.errors_panel.detail.setText(escape(str(error)))

    def _run_again(self) -> None:
        self.tabs.setCurrentWidget(self.run_panel)
        self.run_panel.refresh()
        self.run_panel.run_button.click()

    def shut_down(self) -> None:
        """Stop all work, and take the tools off the map, before the plugin unloads."""
        for panel in (self.run_panel, self.review_panel, self.teach_panel):
            if panel.runner:
                panel.runner.cancel(wait=True)
        for answer in self.findChildren(Answer):
            answer.cancel(wait=True)
        for offer in (self.install_panel, self.run_panel.offer):
            offer.installer.cancel()
        for tool in (self.people_panel.tool, self.errors_panel.tool, *self.teach_panel.tools.values()):
            tool.shut_down()
