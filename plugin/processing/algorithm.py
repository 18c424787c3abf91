"""What all of Hearth's algorithms share. They import the engine's scipy side only when they run."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Callable

from qgis.core import (
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsProcessingOutputNumber,
    QgsProcessingOutputString,
    QgsProcessingParameterDefinition,
    QgsProcessingParameterFileDestination,
)
from qgis.PyQt.QtGui import QIcon

from ..engine.errors import CancelledError, HearthError
from ..engine.packages import require
from ..engine.progress import Progress
from .inputs import Inputs
from .outputs import Outputs

ICON = Path(__file__).resolve().parents[2] / "resources" / "hearth.svg"
Work = Callable[[Outputs, Progress], None]


@contextmanager
def _plain_errors() -> Iterator[None]:
    try:
        yield
    except HearthError as error:
        raise QgsProcessingException(str(error)) from None
    except (OSError, RuntimeError) as error:  # GDAL raises the latter; what it reads has messages of its own
        raise QgsProcessingException(
            f"Hearth could not finish writing ({error}). Check that the disk has room and can be written to."
        ) from None


class HearthAlgorithm(QgsProcessingAlgorithm):
    NAME = TITLE = HELP = ""

    def name(self) -> str:
        return self.NAME

    def displayName(self) -> str:
        return self.TITLE

    def shortHelpString(self) -> str:
        return self.HELP

    def icon(self) -> QIcon:
        return QIcon(str(ICON))

    def createInstance(self) -> HearthAlgorithm:
        return type(self)()

    def add(self, parameter: QgsProcessingParameterDefinition, help_text: str, advanced: bool = False) -> None:
        parameter.setHelp(help_text)
        if advanced:
            parameter.setFlags(parameter.flags() | QgsProcessingParameterDefinition.Flag.FlagAdvanced)
        self.addParameter(parameter)

    def add_report(self) -> None:
        for name, label, kinds, help_text in (
            ("REPORT", "Report", "HTML files (*.html)", "One web page to send on or print."),
            ("CSV", "Main table as CSV", "CSV files (*.csv)", "The report's last table."),
            ("XLSX", "Tables as a workbook", "Excel workbooks (*.xlsx)", "All the report's tables."),
        ):
            self.add(QgsProcessingParameterFileDestination(name, label, kinds, None, True, name == "REPORT"), help_text)
        self.addOutput(QgsProcessingOutputString("SUMMARY", "The summary as HTML"))

    def add_numbers(self, labels: dict[str, str]) -> None:
        for name, label in labels.items():
            self.addOutput(QgsProcessingOutputNumber(name, label))

    def gather(self, inputs: Inputs) -> Work:
        """On the main thread, copy what is needed from live layers. Returns the work, which must touch none."""
        raise NotImplementedError

    def prepareAlgorithm(self, parameters: dict[str, Any], context: QgsProcessingContext, feedback: Any) -> bool:
        inputs = Inputs(self, parameters, context)
        self._input_files = inputs.files
        try:
            require("scipy")
            self._work: Work | HearthError = self.gather(inputs)
            self._record = inputs.record()
        except HearthError as error:
            self._work = error  # raised here, it would reach a script as only "there were errors"
        return True

    def processAlgorithm(
        self, parameters: dict[str, Any], context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> dict[str, Any]:
        def progress(done: float) -> None:
            if feedback.isCanceled():
                raise CancelledError("Cancelled.")
            feedback.setProgress(100 * done)

        # Dropping the work frees its layers' snapshots, which would keep their files open.
        work = self.__dict__.pop("_work")
        if isinstance(work, HearthError):
            raise QgsProcessingException(str(work))
        with _plain_errors(), Outputs(self, parameters, context, feedback, self._input_files, self._record) as outputs:
            work(outputs, progress)
            progress(1)
        return outputs.results
