"""hearth:verdicts."""

from __future__ import annotations

from typing import Any

import numpy as np

from ...engine.runtime.language import tr
from ...engine.runtime.progress import Progress
from ..algorithm import HearthAlgorithm, Work
from ..io.inputs import Inputs
from ..io.outputs import Outputs
from ..parameters.kinds import polygons


class VerdictTotals(HearthAlgorithm):
    """Reviewed disagreements in, their shares out."""

    NAME, TITLE = "verdicts", tr("Total the verdicts on disagreements")
    HELP = tr(
        "Adds up the reviewed disagreements as the HRSL paper does: false positives, false negatives, valid and "
        "undetermined, as shares of the land compared and of the land that Hearth calls settled."
    )

    def initAlgorithm(self, configuration: Any = None) -> None:
        self.add(
            polygons("DISAGREEMENTS", tr("Disagreements"), optional=False),
            tr("From 'Agreement with other settlement layers'."),
        )
        self.add_report()

    def gather(self, inputs: Inputs) -> Work:
        areas = inputs.required_features("DISAGREEMENTS").without_shapes()

        def work(outputs: Outputs, progress: Progress) -> None:
            from ...engine.report.checks import of_verdicts
            from ...engine.validation.agreement import verdict_totals

            amounts = np.column_stack([areas.counts(name) for name in ("km2", "pct_land", "pct_settle")])
            outputs.summary(of_verdicts(verdict_totals(areas.column("verdict"), amounts)))

        return work
