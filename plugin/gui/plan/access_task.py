"""Working out, in the background, what it takes to show the effect of moving a site at once."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from qgis.core import QgsProcessingAlgorithm, QgsTask
from qgis.PyQt.QtCore import pyqtSignal

from ...engine.runtime.errors import CancelledError, HearthError
from ...engine.runtime.faults import guarded
from ...engine.runtime.language import tr
from ...engine.runtime.packages import require
from ...processing.io.inputs import Inputs
from ...processing.io.places import positions_in
from ...processing.parameters.reach import gather_reach
from ..runner import project_context

if TYPE_CHECKING:
    from ...engine.planning.access import Trial
    from ...engine.planning.travel import Positions


class AccessTask(QgsTask):
    """From the inputs of hearth:sites and its sites, a `Trial`. Making it raises HearthError if an input has gone."""

    prepared = pyqtSignal(object)
    stopped = pyqtSignal(str)  # why, or nothing if it was cancelled

    def __init__(self, algorithm: QgsProcessingAlgorithm, values: dict[str, Any], sites: Positions) -> None:
        super().__init__(tr("Getting ready to move sites"))
        context = project_context()
        with guarded():
            require("scipy")
            inputs = Inputs(algorithm, values, context)
            self._population = inputs.required_raster("POPULATION")
            self._existing = inputs.features("POINTS")
            self._read_reach = gather_reach(inputs)
        self._sites = sites
        self._trial: Trial | None = None
        self._fault = ""

    def _progress(self, done: float) -> None:
        if self.isCanceled():
            raise CancelledError(tr("Cancelled."))
        self.setProgress(100 * done)

    def run(self) -> bool:
        # These need scipy, which the plugin must load without.
        from ...engine.grids.query import PopulationGrid
        from ...engine.planning.access import Access, Trial

        try:
            with guarded():
                grid = PopulationGrid(self._population.path, self._population.crs)
                existing = positions_in(self._existing)[0] if self._existing else None
                self._trial = Trial(Access(grid, self._read_reach(), existing, self._progress), self._sites)
        except HearthError as error:
            self._fault = str(error)
        return True

    def finished(self, result: bool) -> None:
        if self.isCanceled():
            self.stopped.emit("")
        elif self._trial is None:
            self.stopped.emit(self._fault)
        else:
            self.prepared.emit(self._trial)
