"""The dock's tab for a run's verdict, what changed since the run before, and its statistics."""

from __future__ import annotations

import re
from html import escape
from pathlib import Path
from typing import Any

from qgis.core import QgsProject
from qgis.PyQt.QtCore import QUrl, pyqtSignal
from qgis.PyQt.QtGui import QDesktopServices
from qgis.PyQt.QtWidgets import QTextBrowser

from ..engine.folder import FILES
from ..engine.runtime.language import tr
from .labels import link_to
from .run_layers import layers_from
from .summary_changes import before_and_after

DISTRICTS = "hearth:districtreports"
SURVEY = "hearth:survey"
SUMMARY_PROPERTY = "hearth/summary"  # on a run's layer of estimates
OWN_TAGS = re.compile(r'</?(h3|h4|p|b|hr|tr|td|table( class="rows")?)>')


class SummaryPanel(QTextBrowser):
    """Shows the results of hearth:estimate, once its layers are in the project."""

    districts_wanted = pyqtSignal()
    survey_wanted = pyqtSignal()

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("summary")
        self.setPlaceholderText(tr("A run's total and its errors appear here."))
        self.setOpenLinks(False)
        self.anchorClicked.connect(self._open)
        QgsProject.instance().cleared.connect(self.clear)
        QgsProject.instance().readProject.connect(self._show_saved)
        self._show_saved()

    def _open(self, url: QUrl) -> None:
        if url == QUrl(DISTRICTS):
            self.districts_wanted.emit()
        elif url == QUrl(SURVEY):
            self.survey_wanted.emit()
        else:
            QDesktopServices.openUrl(url)

    def show_results(self, results: dict[str, Any]) -> None:
        """Show a finished run, and keep its summary in the project."""
        for layer in layers_from("ESTIMATES")[:1]:
            layer.setCustomProperty(SUMMARY_PROPERTY, results["SUMMARY"])
        self._show(results["SUMMARY"], Path(results["REPORT"]))

    def _show_saved(self, *_: Any) -> None:
        """That of the project's newest run. A project may be anyone's, so it must hold no link or picture."""
        for layer in layers_from("ESTIMATES")[:1]:
            summary = str(layer.customProperty(SUMMARY_PROPERTY, ""))
            if summary and "<" not in OWN_TAGS.sub("", summary):
                self._show(summary, Path(layer.source().partition("|")[0]).with_name(FILES["REPORT"]))

    def _show(self, summary: str, report: Path) -> None:
        headline, end, rest = summary.partition("</h3>")
        links = [link_to(report, tr("Open the report"))] if report.is_file() else []
        links.append(f'<a href="{DISTRICTS}">{escape(tr("A report for each district"))}</a>')
        links.append(f'<a href="{SURVEY}">{escape(tr("Plan a survey"))}</a>')
        self.setHtml(f"{headline}{end}<p>{' · '.join(links)}</p>{before_and_after()}{rest}")
