"""Hearth's dock: its tabs, and what passes between them."""

from __future__ import annotations

from typing import Any, cast

from qgis.gui import QgsDockWidget

from ..engine.runtime.language import tr
from ..processing.jobs import Job
from .answer import Answer
from .change_panel import ChangePanel
from .errors_panel import ErrorsPanel
from .install_panel import InstallPanel
from .people_panel import PeoplePanel
from .plan.panel import PlanPanel
from .review_panel import ReviewPanel
from .run_panel import RunPanel
from .summary_panel import SummaryPanel
from .survey.panel import SurveyPanel
from .tabs import Tabs
from .teach_panel import TeachPanel
from .tools_panel import ToolsPanel


class HearthDock(QgsDockWidget):
    """The tabs Inputs, Summary, Errors, Teach, Survey, Plan and Tools."""

    def __init__(self, iface: Any) -> None:
        super().__init__("Hearth", iface.mainWindow())
        self.setObjectName("hearthDock")
        canvas = iface.mapCanvas()
        self.run_panel = RunPanel(canvas)
        self.errors_panel = ErrorsPanel(canvas, self.run_panel.form)
        self.people_panel = PeoplePanel(canvas)
        self.review_panel = ReviewPanel(canvas)
        self.teach_panel = TeachPanel(canvas, self.run_panel.form)
        form = self.run_panel.form
        self.survey_panel = SurveyPanel(iface, form)
        self.plan_panel = PlanPanel(canvas, form.save_folder, form.values)
        self.summary = SummaryPanel()
        self.install_panel = InstallPanel()
        self.install_panel.installed.connect(self.run_panel.refresh)
        self.tools = ToolsPanel(self.run_panel.form.save_folder)
        self.tools.add_panel("drawn", Job.PEOPLE, tr("People in a shape that you draw"), self.people_panel)
        self.tools.add_panel("review", Job.CHECK, tr("Review disagreements"), self.review_panel)
        self.tools.add_panel("installation", None, tr("Installation"), self.install_panel)
        self.tabs = Tabs()
        self.tabs.add(self.run_panel, tr("Inputs"), "guide.md")
        self.tabs.add(self.summary, tr("Summary"), "report.md#the-summary")
        self.tabs.add(self.errors_panel, tr("Errors"), "report.md#where-the-map-is-wrong")
        self.tabs.add(self.teach_panel, tr("Teach"), "report.md#teach-it-your-area")
        self.tabs.add(self.survey_panel, tr("Survey"), "survey.md")
        self.tabs.add(self.plan_panel, tr("Plan"), "field_plan.md")
        self.tabs.add(self.tools, tr("Tools"), "guide.md#tools")
        self.setWidget(self.tabs)
        self.run_panel.finished.connect(self._show_summary)
        self.run_panel.comparison_wanted.connect(self._open_change)
        self.summary.districts_wanted.connect(self._open_district_reports)
        self.errors_panel.rerun.connect(self._run_again)
        self.errors_panel.teach_button.clicked.connect(lambda: self.tabs.setCurrentWidget(self.teach_panel))
        self.teach_panel.rerun.connect(self._run_again)
        self.survey_panel.results.rerun.connect(self._run_again)
        self.summary.survey_wanted.connect(self.open_survey)
        self.run_panel.survey_wanted.connect(self.open_survey)

    def open_survey(self) -> None:
        """Show the Survey tab."""
        self.tabs.setCurrentWidget(self.survey_panel)

    def _show_summary(self, results: dict[str, Any]) -> None:
        self.summary.show_results(results)
        self.tabs.setCurrentWidget(self.summary)

    def _open_district_reports(self) -> None:
        self.tabs.setCurrentWidget(self.tools)
        self.tools.open("districtreports")

    def _open_change(self, dates: list[str], values: dict[str, Any]) -> None:
        self.tabs.setCurrentWidget(self.tools)
        cast(ChangePanel, self.tools.open("change")).choose(dates, values)

    def _run_again(self) -> None:
        self.tabs.setCurrentWidget(self.run_panel)
        self.run_panel.refresh()
        self.run_panel.run_button.click()

    def shut_down(self) -> None:
        """Stop all work, and take the tools off the map, before the plugin unloads."""
        self.plan_panel.shut_down()
        answers: list[Any] = self.findChildren(Answer)
        for answer in answers:
            answer.cancel(wait=True)
        self.install_panel.installer.cancel()
        for part in (self.run_panel, self.people_panel, self.errors_panel, self.review_panel, self.teach_panel):
            part.shut_down()
