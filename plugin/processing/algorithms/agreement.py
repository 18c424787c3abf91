"""hearth:agreement."""

from __future__ import annotations

from typing import Any

import numpy as np

from ...engine.grids.building_grid import BuildingGrid
from ...engine.imagery.image import Image
from ...engine.runtime.language import tr
from ...engine.runtime.progress import Progress
from ..algorithm import HearthAlgorithm, Work
from ..io.inputs import Inputs
from ..io.outputs import NUMBER, TEXT, Outputs, plain_number
from ..parameters.kinds import polygon_output, raster, raster_output, rasters

COLUMNS = {"kind": TEXT, "km2": NUMBER, "pct_land": NUMBER, "pct_settle": NUMBER, "verdict": TEXT}


class SettlementAgreement(HearthAlgorithm):
    """Where a building grid agrees and disagrees with other settlement layers."""

    NAME = "agreement"
    TITLE = tr("Agreement with other settlement layers")
    HELP = tr(
        "Maps every combination of settled and empty between a building grid and one or two other layers (GHSL, WSF), "
        "and outlines the areas where Hearth disagrees with all of them, largest first, without single cells or "
        "unseen land.\n"
        "Step through those areas on the dock's Tools tab to give each a verdict."
    )

    def initAlgorithm(self, configuration: Any = None) -> None:
        self.add(raster("BUILDINGS", tr("Building grid")), tr("The grid to check."))
        self.add(
            rasters("OTHERS", tr("Other settlement layers"), optional=False),
            tr("One or two; settled where band 1 is above 0."),
        )
        self.add(raster_output("COMBINATIONS", tr("Settled in")), tr("Which layers call each cell settled."))
        self.add(polygon_output("DISAGREEMENTS", tr("Disagreements")), tr("Where Hearth stands alone."))
        self.add_report()

    def gather(self, inputs: Inputs) -> Work:
        grid = inputs.required_raster("BUILDINGS")
        others = inputs.rasters("OTHERS")

        def work(outputs: Outputs, progress: Progress) -> None:
            from ...engine.report.checks import of_agreement
            from ...engine.validation.agreement import compare_settlement

            found = compare_settlement(
                BuildingGrid(grid.path), list(map(Image, others)), outputs.file("COMBINATIONS"), progress
            )
            if outputs.wants("DISAGREEMENTS"):
                land_km2 = float(found.km2.sum())
                settled_km2 = float(found.km2[1::2].sum()) or np.nan  # Hearth is settled in the odd combinations
                with outputs.shapes("DISAGREEMENTS", COLUMNS) as add:
                    add(
                        (wkb, kind, km2, 100 * km2 / land_km2, plain_number(100 * km2 / settled_km2), None)
                        for km2, kind, wkb in found.patches
                    )
            outputs.summary(of_agreement(found))

        return work
