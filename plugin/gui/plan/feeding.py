"""Filling in each step from the last run, from the project's layers, and from the steps before it."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from typing import Any, Callable

from qgis.core import QgsProject
from qgis.PyQt.QtCore import QObject, QTimer

from ...processing.io.styles import style
from ..run_layers import layers_from, newest_roofs
from .step_page import StepPage
from .steps import FOUND, MADE_IN, NEXT_USE, POPULATION, SHARED, Input


class Feeding(QObject):
    """Whatever it fills in, the user can change. That choice stands until a newer layer comes."""

    def __init__(
        self, pages: Mapping[str, StepPage], run_inputs: Callable[[], dict[str, Any]], parent: QObject
    ) -> None:
        super().__init__(parent)
        self._pages = pages
        self._run_inputs = run_inputs
        self._found: dict[Input, Any] = {}  # what each input was last filled with
        for inputs in SHARED:
            for source in inputs:
                self._on_change(source, partial(self._share, source, inputs))
        self._on_change(POPULATION[0], self._follow_population)
        for page in pages.values():
            page.answer.succeeded.connect(partial(self._pass_on, page))
        pages["targetgroups"].answer.succeeded.connect(self._carry_groups)
        self._soon = QTimer(self)  # a layer joins the tree after it joins the project
        self._soon.setSingleShot(True)
        self._soon.timeout.connect(self.take_newest)
        QgsProject.instance().layersAdded.connect(self._soon.start)
        self._offer_groups()

    def control(self, source: Input) -> Any:
        """The widget of an input."""
        step, parameter = source
        return self._pages[step].form.controls[parameter]

    def _on_change(self, source: Input, react: Callable[[], None]) -> None:
        """A form tells only that one of its inputs has changed."""
        last = self.control(source).value()

        def check() -> None:
            nonlocal last
            if self.control(source).value() != last:
                last = self.control(source).value()
                react()

        self._pages[source[0]].form.changed.connect(check)

    def _share(self, source: Input, inputs: list[Input]) -> None:
        value = self.control(source).value()
        if source[1] == "NAME_FIELD" and not value:
            return  # it also goes blank while its own layer is being changed
        for control in map(self.control, inputs):
            if control.value() != value:
                control.set_value(value)

    def _offer_groups(self) -> None:
        self.control(("workareas", "GROUP")).offer_groups_of(self.control(POPULATION[0]).currentLayer())

    def _follow_population(self) -> None:
        self._offer_groups()
        for target in NEXT_USE.values():
            self.control(target).set_value(None)

    def _pass_on(self, page: StepPage, *_: Any) -> None:
        for output, layer in page.answer.layers.items():
            if output in NEXT_USE and layer.featureCount():
                self.control(NEXT_USE[output]).set_value(layer.id())
            elif output in NEXT_USE:
                self.control(NEXT_USE[output]).set_value(None)

    def _carry_groups(self, *_: Any) -> None:
        """The grid with groups serves every step from now on, and what has been made so far is counted again on it."""
        grid = self._pages["targetgroups"].answer.layers["OUTPUT"]
        style(grid, "POPULATION")
        group = QgsProject.instance().layerTreeRoot().findLayer(grid).parent()
        group.setItemVisibilityChecked(False)
        group.setExpanded(False)
        made = {output: self.control(target).value() for output, target in NEXT_USE.items()}
        again = {step: self._pages[step].inputs() for output, step in MADE_IN.items() if made[output]}
        self.control(POPULATION[0]).set_value(grid.id())
        changes = {
            "sites": {"CANDIDATES": made["SITES"], "KEEP_ALL": True},  # they may have been moved by hand
            "workareas": {"GROUP": self.control(("workareas", "GROUP")).value()},
        }
        for step, inputs in again.items():
            self._pages[step].run({**inputs, **changes.get(step, {}), "POPULATION": grid.id()})

    def _newest(self) -> dict[Input, Any]:
        inputs = self._run_inputs()
        newest: dict[Input, Any] = {
            ("fieldpack", "IMAGERY"): inputs["IMAGERY"] or [],
            ("fieldpack", "BUILDINGS"): newest_roofs(inputs),
        }
        for target, roles in FOUND.items():
            layers = layers_from(*roles)
            newest[target] = layers[0].id() if layers else None
        return newest

    def take_newest(self) -> None:
        """Fill in the layers that have come since the last time."""
        for target, value in self._newest().items():
            if value != self._found.get(target) and (value or self.control(target).value() == self._found.get(target)):
                self._found[target] = value
                self.control(target).set_value(value)

    def pass_over_newest(self) -> None:
        """Leave the inputs as they are, until yet newer layers come."""
        self._found = self._newest()
