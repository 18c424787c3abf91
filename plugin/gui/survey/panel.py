"""The Survey tab's three steps, each filled in from the last run and from the step before."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import Any

from qgis.core import QgsProject
from qgis.PyQt.QtCore import Qt, QTimer
from qgis.PyQt.QtWidgets import QTabWidget, QVBoxLayout, QWidget

from ...engine.runtime.language import tr
from ...engine.survey import defaults
from ..algorithm_panel import AlgorithmPanel
from ..form import Form
from ..labels import link_to, message_label
from ..rows import Scrolling
from ..run_layers import layers_from, newest_roofs, runs
from ..zooming import Zoomer
from .results_page import ResultsPage

NO_RUN = tr(
    "Plots are drawn from a run's buildings. First press Run on the Inputs tab, with no counts if you have none."
)
NO_PLOTS = tr("Draw the plots first.")
# With a population grid, each page would give its estimate, and a team that knows the answer tends to find it.
NOT_ON_THE_MAPS = ("POPULATION", "CATCHMENTS", "SITES")
FORM_FILE = "form.xlsx"
IN_THE_WAY = ("ERRORS", "ESTIMATES", "DENSITY")  # a run's colours and labels


def _where_the_form_is(plots: Any) -> str:
    """As HTML. Nothing if there are no plots, or no form beside them."""
    folder = Path("" if plots is None else plots.source().partition("|")[0]).parent
    if not (folder.is_absolute() and (folder / FORM_FILE).is_file()):
        return ""
    return tr("The form for KoBo and ODK is {file}. Upload it as it is.", file=link_to(folder, FORM_FILE))


class SurveyPanel(QWidget):
    """Whatever it fills in, the user can change. That choice stands until a newer layer comes."""

    def __init__(self, iface: Any, form: Form) -> None:
        super().__init__()
        self._run_form = form
        self._zoomer = Zoomer(iface.mapCanvas(), self)
        self._filled: dict[Any, Any] = {}  # what each control was last given
        self.plots = AlgorithmPanel(
            "hearth:surveydesign", form.save_folder, ("COUNT", "PRECISION", "PLOT_SIZE", "CAMP")
        )
        self.plots.run_button.setText(tr("Draw plots"))
        self.plots.form.controls["COUNT"].set_value(defaults.PLOTS)
        self.maps = AlgorithmPanel(
            "hearth:fieldpack", form.save_folder, ("AREAS", "TITLE", "IMAGERY", "PAPER"), left_out=NOT_ON_THE_MAPS
        )
        self.maps.run_button.setText(tr("Make maps and GPX"))
        self.maps.answer.set_hint(tr("A page to print for each plot, and its outline for phones and GPS receivers."))
        self.results = ResultsPage(iface, form)
        self.notice = message_label("surveyNotice")
        self.notice.setTextInteractionFlags(Qt.TextInteractionFlag.TextBrowserInteraction)
        self.notice.setOpenExternalLinks(True)
        self.steps = QTabWidget()
        self.steps.setUsesScrollButtons(False)
        pages: dict[str, QWidget] = {tr("Plots"): self.plots, tr("Maps"): self.maps, tr("Results"): self.results}
        for number, (title, page) in enumerate(pages.items(), 1):
            margin = self.fontMetrics().height() // 3
            page.setContentsMargins(margin, margin, margin, margin)
            self.steps.addTab(Scrolling(page), f"{number}. {title}")
        layout = QVBoxLayout(self)
        layout.addWidget(self.notice)
        layout.addWidget(self.steps, 1)

        for page, name in ((self.plots, "BUILDINGS"), (self.plots, "ZONES"), (self.maps, "AREAS")):
            page.form.controls[name].allow_empty()  # else it takes whichever layer comes first
            page.form.changed.connect(self._show_notice)
        for typed, other in (("COUNT", "PRECISION"), ("PRECISION", "COUNT")):
            self.plots.form.controls[typed].valueChanged.connect(partial(self._clear_other, typed, other))
        self.plots.answer.succeeded.connect(self._show_plots)
        self.steps.currentChanged.connect(self._show_notice)
        self._soon = QTimer(self)  # a layer joins the tree after it joins the project
        self._soon.setSingleShot(True)
        self._soon.timeout.connect(self._take_newest)
        QgsProject.instance().layersAdded.connect(self._soon.start)
        QgsProject.instance().layersRemoved.connect(self._soon.start)
        QgsProject.instance().cleared.connect(self._forget)
        self._take_newest()

    def showEvent(self, event: Any) -> None:
        self._take_newest()

    def _forget(self) -> None:
        self._filled.clear()
        self.steps.setCurrentIndex(0)

    def _clear_other(self, typed: str, other: str, *_: Any) -> None:
        """The number of plots and the precision each decide the other."""
        controls = self.plots.form.controls
        if controls[typed].value() is not None:
            controls[other].set_value(None)

    def _newest(self) -> dict[Any, Any]:
        """A value for each control that follows the project."""
        inputs = self._run_form.values()
        run = {output: layer.id() for output, layer in next(iter(runs()), {}).items()}
        grid = run.get("DETECTED") or inputs["BUILDINGS"]
        plots = next((layer.id() for layer in layers_from("PLOTS")), None)
        drawing = self.plots.form.controls
        mapping = self.maps.form.controls
        return {
            drawing["BUILDINGS"]: grid,
            drawing["ZONES"]: run.get("ESTIMATES"),
            drawing["NON_RESIDENTIAL"]: inputs["NON_RESIDENTIAL"],
            drawing["CAMP"]: inputs["CAMP"],
            mapping["AREAS"]: plots,
            mapping["IMAGERY"]: inputs["IMAGERY"] or [],
            mapping["BUILDINGS"]: newest_roofs(inputs) or grid,
            self.results.plots: plots,
        }

    def _take_newest(self) -> None:
        for control, value in self._newest().items():
            if control not in self._filled or value != self._filled[control]:
                self._filled[control] = value
                control.set_value(value)
        self._show_notice()

    def _show_notice(self, *_: Any) -> None:
        drawing = self.plots.form.values()
        plots = self.maps.form.controls["AREAS"].currentLayer()
        notices = [
            _where_the_form_is(plots) if drawing["BUILDINGS"] and drawing["ZONES"] else NO_RUN,
            NO_PLOTS if plots is None else _where_the_form_is(plots),
            "",
        ]
        self.notice.setText(notices[self.steps.currentIndex()])
        self.notice.setVisible(bool(self.notice.text()))

    def _show_plots(self, *_: Any) -> None:
        """The new plots, over the imagery, with no earlier draw among them."""
        root = QgsProject.instance().layerTreeRoot()
        newest, *earlier = layers_from("PLOTS")
        has_imagery = bool(self._run_form.values()["IMAGERY"])
        for layer in (*earlier, *layers_from(*(IN_THE_WAY if has_imagery else IN_THE_WAY[:-1]))):
            root.findLayer(layer).setItemVisibilityChecked(False)
        self._zoomer.zoom_if_unseen(newest)
        self._take_newest()
