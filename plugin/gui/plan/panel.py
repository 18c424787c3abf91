"""The Plan tab."""

from __future__ import annotations

from pathlib import Path
from typing import Any, Callable

from qgis.core import QgsProject
from qgis.gui import QgsMapCanvas
from qgis.PyQt.QtCore import QSignalBlocker, Qt, QTimer
from qgis.PyQt.QtWidgets import QComboBox, QHBoxLayout, QPushButton, QStackedWidget, QToolButton, QVBoxLayout, QWidget

from ...engine.runtime.language import tr
from ..controls import narrow
from ..labels import message_label
from ..rows import Scrolling
from ..run_layers import layers_from
from . import remembered
from .feeding import Feeding
from .sites_page import SitesPage
from .step_page import StepPage
from .steps import NEXT_USE, PLAN_LAYERS, POPULATION, STEPS

NO_GRID = tr("A plan needs a population map. Make one on the Inputs tab, or choose a grid under 'More options'.")
OUT_OF_DATE = tr("A setting has changed since this step was run. Run it again to bring its answer up to date.")
NO_AREAS = tr("The pack has a page for each area. Go back and run 'Work areas', or choose any polygons.")


class PlanPanel(QWidget):
    """A chooser over the steps' pages. Each run saves inside `folder()`; `run_inputs()` are the Inputs tab's."""

    def __init__(
        self, canvas: QgsMapCanvas, folder: Callable[[], Path], run_inputs: Callable[[], dict[str, Any]]
    ) -> None:
        super().__init__()
        self.pages = {
            step.name: (SitesPage if step.name == "sites" else StepPage)(step, canvas, folder) for step in STEPS
        }
        self.sites: Any = self.pages["sites"]
        self._defaults = {name: page.form.values() for name, page in self.pages.items()}
        self.feeding = Feeding(self.pages, run_inputs, self)
        self.chooser = QComboBox()
        self.chooser.setAccessibleName(tr("Step"))
        narrow(self.chooser)
        self._stack = QStackedWidget()
        for number, step in enumerate(STEPS, 1):
            self.chooser.addItem(f"{number}. {step.title}", step.name)
            scrolling = Scrolling(self.pages[step.name])
            self._stack.addWidget(scrolling)
            self.pages[step.name].answer.succeeded.connect(self._show_answer)
        self.back_button = QToolButton()
        self.back_button.setArrowType(Qt.ArrowType.LeftArrow)
        self.back_button.setToolTip(tr("Back"))
        self.next_button = QPushButton(tr("Next"))
        self.notice = message_label("planNotice")
        header = QHBoxLayout()
        header.addWidget(self.back_button)
        header.addWidget(self.chooser, 1)
        header.addWidget(self.next_button)
        layout = QVBoxLayout(self)
        layout.addLayout(header)
        layout.addWidget(self.notice)
        layout.addWidget(self._stack, 1)

        self.chooser.currentIndexChanged.connect(self._show_step)
        self.chooser.currentIndexChanged.connect(self._show_on_map)
        self.back_button.clicked.connect(lambda: self.chooser.setCurrentIndex(self.chooser.currentIndex() - 1))
        self.next_button.clicked.connect(lambda: self.chooser.setCurrentIndex(self.chooser.currentIndex() + 1))
        for page in self.pages.values():
            page.form.changed.connect(self._show_notice)
            page.answer.busy.connect(self._show_notice)
        self.feeding.control(NEXT_USE["SITES"]).chosen.connect(self.sites.show_sites)
        project = QgsProject.instance()
        project.writeProject.connect(self._keep)
        self._opened = QTimer(
            self
        )  # the forms first take the project's newest layers, which must not have the last word
        self._opened.setSingleShot(True)
        self._opened.timeout.connect(self._restore)
        project.readProject.connect(self._restore_soon)
        project.cleared.connect(self._reset)
        self._restore()
        self._show_step()

    def open_step(self, name: str) -> StepPage:
        """Show the step with this algorithm's name."""
        self.chooser.setCurrentIndex(self.chooser.findData(name))
        return self.pages[name]

    def _show_step(self, *_: Any) -> None:
        index = self.chooser.currentIndex()
        self.sites.keep()
        self.feeding.take_newest()
        self._stack.setCurrentIndex(index)
        self._show_notice()
        self.back_button.setEnabled(index > 0)
        self.next_button.setEnabled(index < len(STEPS) - 1)

    def _show_on_map(self, *_: Any) -> None:
        if self.isVisible():
            self.pages[self.chooser.currentData()].show_on_map()

    def _show_notice(self, *_: Any) -> None:
        notice = ""
        if not self.feeding.control(POPULATION[0]).value():
            notice = NO_GRID
        elif self.chooser.currentData() == "fieldpack" and not self.feeding.control(NEXT_USE["AREAS"]).value():
            notice = NO_AREAS
        elif self.pages[self.chooser.currentData()].is_out_of_date():
            notice = OUT_OF_DATE
        self.notice.setText(notice)
        self.notice.setVisible(bool(notice))

    def _show_answer(self, *_: Any) -> None:
        """Bring it into view, once it has been laid out."""
        self._show_on_map()
        if self.sender() is self.pages[self.chooser.currentData()].answer:
            self.pages[self.chooser.currentData()].bring_into_view()
            QTimer.singleShot(0, self._scroll_to_answer)

    def _scroll_to_answer(self) -> None:
        scrolling: Any = self._stack.currentWidget()
        scrolling.verticalScrollBar().setValue(scrolling.widget().run_button.y())

    def _keep(self, *_: Any) -> None:
        remembered.keep(self.pages, self.chooser.currentData())

    def _reset(self) -> None:
        for name, page in self.pages.items():
            page.last_values = {}
            page.flagged.list_layers({})
            for parameter, value in self._defaults[name].items():
                page.form.controls[parameter].set_value(value)
        self.feeding.pass_over_newest()
        self.chooser.setCurrentIndex(0)

    def _restore_soon(self, *_: Any) -> None:
        self._opened.start()

    def _restore(self) -> None:
        if not remembered.is_kept():
            self.feeding.take_newest()
            return
        self.feeding.pass_over_newest()
        step = remembered.restore(self.pages)
        newest = {output: layers[0] for output in PLAN_LAYERS if (layers := layers_from(output))}
        for page in self.pages.values():
            page.flagged.list_layers(newest)
        if step in self.pages:
            with QSignalBlocker(self.chooser):  # the map stays as it was saved
                self.open_step(step)
            self._show_step()

    def shut_down(self) -> None:
        """Stop all work, and take the tool off the map."""
        self.sites.shut_down()
