"""The dock's tab for a run's verdict, what changed since the run before, and its statistics."""

from __future__ import annotations

from html import escape
from typing import Any

from qgis.core import QgsProject
from qgis.PyQt.QtCore import QUrl, pyqtSignal
from qgis.PyQt.QtGui import QDesktopServices
from qgis.PyQt.QtWidgets import QTextBrowser

from ..engine.runtime.language import tr
from .labels import link_to
from .summary_changes import before_and_after

DISTRICTS = "hearth:districtreports"


class SummaryPanel(QTextBrowser):
    """Shows the results of hearth:estimate, once its layers are in the project."""

    districts_wanted = pyqtSignal()

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("summary")
        self.setPlaceholderText(tr("A run's total and its errors appear here."))
        self.setOpenLinks(False)
        self.anchorClicked.connect(self._open)
        QgsProject.instance().cleared.connect(self.clear)

    def _open(self, url: QUrl) -> None:
        if url == QUrl(DISTRICTS):
            self.districts_wanted.emit()
        else:
            QDesktopServices.openUrl(url)

    def show_results(self, results: dict[str, Any]) -> None:
        """Show a finished run."""
        headline, end, rest = results["SUMMARY"].partition("</h3>")
        report = link_to(results["REPORT"], tr("Open the report"))
        districts = f'<a href="{DISTRICTS}">{escape(tr("A report for each district"))}</a>'
        self.setHtml(f"{headline}{end}<p>{report} · {districts}</p>{before_and_after()}{rest}")
