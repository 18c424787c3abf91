"""Any one algorithm in the dock: its inputs, a Run button, and its answer."""

from __future__ import annotations

import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from html import escape
from pathlib import Path
from typing import Any, Callable

from qgis.core import (
    QgsApplication,
    QgsProcessingAlgorithm,
    QgsProcessingOutputLayerDefinition,
    QgsProject,
)
from qgis.PyQt.QtWidgets import QPushButton, QVBoxLayout, QWidget

from ..engine.runtime.language import tr
from ..engine.runtime.staging import unused
from .answer import Answer
from .layer_controls import is_optional
from .parameter_form import ParameterForm, input_names

LAYER_SUFFIXES = {"sink": ".gpkg", "vectorDestination": ".gpkg", "rasterDestination": ".tif"}
ANSWER_LINES = 9  # in view at the least


def files_in(folder: Path, algorithm: QgsProcessingAlgorithm) -> dict[str, Any]:
    """Destinations in this folder for the outputs that an algorithm makes by default. Its layers are to be loaded."""
    values: dict[str, Any] = {}
    outputs: list[Any] = algorithm.destinationParameterDefinitions()
    for output in outputs:
        name = output.name()
        if is_optional(output) and not output.createByDefault():
            continue
        if output.type() in LAYER_SUFFIXES:
            stem = algorithm.name() if name == "OUTPUT" else name.lower()
            path = folder / f"{stem}{LAYER_SUFFIXES[output.type()]}"
            values[name] = QgsProcessingOutputLayerDefinition(str(path), QgsProject.instance())
        elif output.type() == "folderDestination":
            values[name] = str(folder)
        else:
            values[name] = str(folder / f"{name.lower()}.{output.defaultFileExtension()}")
    return values


class AlgorithmPanel(QWidget):
    """Shows the parameters in `shown`, or all but the advanced. Each run saves in a new folder inside `folder()`."""

    def __init__(
        self,
        algorithm_id: str,
        folder: Callable[[], Path],
        shown: Sequence[str] | None = None,
        kinds: Mapping[str, Any] | None = None,
        left_out: Sequence[str] = (),
    ) -> None:
        super().__init__()
        self.algorithm = algorithm = QgsApplication.processingRegistry().createAlgorithmById(algorithm_id)
        self._parent_folder = folder
        self._folder = Path()
        self.last_values: dict[str, Any] = {}  # the inputs of the last run
        shown = input_names(algorithm, advanced=False) if shown is None else shown
        folded = [name for name in input_names(algorithm) if name not in (*shown, *left_out)]
        self.form = ParameterForm(algorithm, shown, folded, kinds)
        self.run_button = QPushButton(tr("Run"))
        self.answer = Answer("".join(f"<p>{escape(line)}</p>" for line in algorithm.shortHelpString().splitlines()))
        self.answer.page.setMinimumHeight(ANSWER_LINES * self.fontMetrics().height())
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.form)
        layout.addWidget(self.run_button)
        layout.addWidget(self.answer, 1)
        self.run_button.clicked.connect(lambda: self.run())
        self.answer.busy.connect(self.run_button.setDisabled)
        self.answer.stopped.connect(self._tidy)

    def _missing(self, values: dict[str, Any]) -> list[str]:
        parameters = map(self.algorithm.parameterDefinition, values)
        lines = [
            tr("Fill in '{label}'.", label=parameter.description())
            for parameter in parameters
            if values[parameter.name()] in (None, []) and not is_optional(parameter)
        ]
        if not self._parent_folder().is_absolute():
            lines.append(tr("Choose a folder to save in, on the Inputs tab."))
        return lines

    def run(self, values: dict[str, Any] | None = None) -> None:
        """Run on these inputs, or on the form's."""
        values = self.form.values() if values is None else values
        if missing := self._missing(values):
            self.answer.say("".join(f"<p><b>{escape(line)}</b></p>" for line in missing))
            return
        self._folder = unused(self._parent_folder() / time.strftime(f"{self.algorithm.name()}_%Y-%m-%d_%H%M"))
        self.last_values = values
        values = {**values, **files_in(self._folder, self.algorithm)}
        self.answer.run(self.algorithm.id(), values, f"{self.algorithm.displayName()}, {time.strftime('%H:%M')}")

    def _tidy(self) -> None:
        with suppress(OSError):  # it stays if anything was left in it
            self._folder.rmdir()
