"""What all of Hearth's algorithms share. They import the engine's scipy side only when they run."""

from __future__ import annotations

from pathlib import Path
from typing import Any, Callable

from qgis.core import (  # type: ignore[attr-defined]  # QGIS's stubs lack its exceptions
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

from ..engine.runtime.errors import CancelledError, HearthError, UnexpectedError
from ..engine.runtime.faults import LOG, guarded
from ..engine.runtime.gdal_scope import quietly
from ..engine.runtime.language import tr
from ..engine.runtime.memory import give_memory_back
from ..engine.runtime.packages import require
from ..engine.runtime.progress import Progress
from ..engine.runtime.scratch import clear_leftovers
from .io.inputs import Inputs, is_product, listed, opening
from .io.outputs import Outputs
from .jobs import job_of

ICON = Path(__file__).resolve().parents[2] / "resources" / "hearth.svg"
Work = Callable[[Outputs, Progress], None]


def _reported(error: HearthError) -> QgsProcessingException:
    """QGIS shows only the message, so whatever caused it goes to the log."""
    if error.__cause__ and not isinstance(error, UnexpectedError):
        LOG.info("Stopped", exc_info=error)
    return QgsProcessingException(str(error))


class HearthAlgorithm(QgsProcessingAlgorithm):
    """A subclass sets NAME, TITLE and HELP, adds its parameters in `initAlgorithm`, and writes `gather`."""

    NAME = TITLE = HELP = ""

    def name(self) -> str:
        return self.NAME

    def displayName(self) -> str:
        return self.TITLE

    def shortHelpString(self) -> str:
        return self.HELP

    def group(self) -> str:
        return tr(job_of(self.NAME).value)

    def groupId(self) -> str:
        return job_of(self.NAME).name.lower()

    def icon(self) -> QIcon:
        return QIcon(str(ICON))

    def createInstance(self) -> HearthAlgorithm:
        return type(self)()

    def add(self, parameter: QgsProcessingParameterDefinition, help_text: str, advanced: bool = False) -> None:
        """Add a parameter with its help."""
        parameter.setHelp(help_text)
        if advanced:
            parameter.setFlags(parameter.flags() | QgsProcessingParameterDefinition.Flag.FlagAdvanced)
        self.addParameter(parameter)

    def add_report(self) -> None:
        """Add the outputs that `Outputs.summary` fills."""
        for name, label, kinds, help_text in (
            ("REPORT", tr("Report"), tr("HTML files (*.html)"), tr("One web page to send on or print.")),
            ("CSV", tr("Main table as CSV"), tr("CSV files (*.csv)"), tr("The report's last table.")),
            ("XLSX", tr("Tables as a workbook"), tr("Excel workbooks (*.xlsx)"), tr("All the report's tables.")),
        ):
            self.add(QgsProcessingParameterFileDestination(name, label, kinds, None, True, name == "REPORT"), help_text)
        self.addOutput(QgsProcessingOutputString("SUMMARY", tr("The summary as HTML")))

    def add_numbers(self, labels: dict[str, str]) -> None:
        """Add numeric outputs, by name."""
        for name, label in labels.items():
            self.addOutput(QgsProcessingOutputNumber(name, label))

    def gather(self, inputs: Inputs) -> Work:
        """On the main thread, copy what is needed from live layers. Returns the work, which must touch none."""
        raise NotImplementedError

    def checkParameterValues(self, parameters: dict[str, Any], context: QgsProcessingContext) -> tuple[bool, str]:
        """QGIS cannot open a Sentinel-2 folder or zip as a layer, and Hearth can."""
        layers = [value for value in listed(parameters.get("IMAGERY")) if not is_product(value)]
        checked = {**parameters, "IMAGERY": layers or None} if "IMAGERY" in parameters else parameters
        with quietly(), opening(layers):
            return super().checkParameterValues(checked, context)

    def prepareAlgorithm(self, parameters: dict[str, Any], context: QgsProcessingContext, feedback: Any) -> bool:
        inputs = Inputs(self, parameters, context, feedback)
        self._input_files = inputs.files
        try:
            with guarded(), quietly():
                require("scipy")
                self._work: Work | HearthError = self.gather(inputs)
                self._record = inputs.record()
        except HearthError as error:
            self._work = error  # raised here, it would reach a script as only "there were errors"
        return True

    def processAlgorithm(
        self, parameters: dict[str, Any], context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> dict[str, Any]:
        try:
            return self._results(parameters, context, feedback)
        except HearthError as error:
            reported = _reported(error)
        finally:
            clear_leftovers()  # those that the work itself still held
            give_memory_back()
        # QGIS never frees the exception, so it must lead to nothing that holds a file open: neither to the error and
        # its frames, nor, through this frame, to layers.
        del parameters, context, feedback
        raise reported

    def _results(
        self, parameters: dict[str, Any], context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> dict[str, Any]:
        def progress(done: float) -> None:
            if feedback.isCanceled():
                raise CancelledError(tr("Cancelled."))
            feedback.setProgress(100 * done)

        # Dropping the work frees its layers' snapshots, which would keep their files open.
        work = self.__dict__.pop("_work")
        if isinstance(work, HearthError):
            raise work
        with (
            guarded(),
            Outputs(self, parameters, context, feedback, self._input_files, self._record) as outputs,
        ):
            work(outputs, progress)
            progress(1)
        return outputs.results
