"""hearth:surveydesign: plots to count on the ground, and the form to count them with."""

from __future__ import annotations

from typing import Any

import numpy as np
from qgis.core import QgsProcessingParameterFileDestination, QgsProcessingParameterNumber, QgsWkbTypes

from ...engine.grids.building_grid import BuildingGrid
from ...engine.runtime.errors import HearthError
from ...engine.runtime.language import tr
from ...engine.runtime.progress import Progress, stage
from ...engine.survey import defaults, fields
from ..algorithm import HearthAlgorithm, Work
from ..io.inputs import Inputs
from ..io.new_layers import write_layer
from ..io.outputs import Outputs
from ..parameters.kinds import number, polygon_output, polygons, raster, switch, whole_number

NUMBERS = {
    "PLOT_COUNT": tr("Plots to count"),
    "SPARE_COUNT": tr("Spare plots"),
    "EXPECTED_PRECISION": tr("Precision to expect, ± %"),
}
LARGEST_SEED = 2**31 - 1


class DesignSurvey(HearthAlgorithm):
    """A stratified, well-spread sample of plots with known probabilities."""

    NAME = "surveydesign"
    TITLE = tr("Draw survey plots")
    HELP = tr(
        "Draws plots that a team can count in a few hours, from every kind of settlement and from land where no "
        "building was found. Give a number of plots to learn the precision that it buys, or a precision to learn "
        "the number.\n"
        "It also writes a form for KoBo and ODK. Keep the plots: their counts go back into 'Estimate population'."
    )

    def initAlgorithm(self, configuration: Any = None) -> None:
        whole = QgsProcessingParameterNumber.Type.Integer
        self.add(raster("BUILDINGS", tr("Building grid")), tr("'Buildings' from an earlier run."))
        self.add(polygons("ZONES", tr("Area"), optional=False), tr("The land whose people you want to know."))
        self.add(
            QgsProcessingParameterNumber(
                "COUNT", tr("Plots"), whole, None, True, defaults.FEWEST_PLOTS, defaults.MOST_PLOTS
            ),
            tr("Without spares. If this and the precision are blank, {count}.", count=defaults.PLOTS),
        )
        self.add(
            number("PRECISION", tr("Or precision, ± %"), None, 1, 50),
            tr("Half the width of the total's 90% interval: 10 for ±10%."),
        )
        self.add(
            whole_number("PLOT_SIZE", tr("Most buildings in a plot"), defaults.BUILDINGS_A_PLOT, 5, 500),
            tr("Fifty take a team about four hours."),
        )
        self.add(switch("CAMP", tr("A camp of shelters")), tr("Its plots are more alike, so fewer are needed."))
        self.add(
            whole_number("SPARES", tr("Spares, %"), round(100 * defaults.SPARE_SHARE), 0, 100),
            tr("Further plots, to stand in for those that cannot be reached."),
            advanced=True,
        )
        self.add(
            number("VARIATION", tr("Variation between plots, %"), None, 5, 200),
            tr(
                "Of their people, for the same buildings. The forecast of precision assumes it: if blank, {usual:.0%}, "
                "or {camp:.0%} in a camp.",
                usual=defaults.VARIATION,
                camp=defaults.CAMP_VARIATION,
            ),
            advanced=True,
        )
        self.add(
            polygons("NON_RESIDENTIAL", tr("Non-residential land")),
            tr("Lakes, airports and the like, which get no plots. Give the estimate the same."),
            advanced=True,
        )
        self.add(
            whole_number("SEED", tr("Seed"), 1, 0, LARGEST_SEED),
            tr("The same seed draws the same plots. Drawing again until you like them biases the survey."),
            advanced=True,
        )
        self.add(polygon_output("PLOTS", tr("Survey plots")), tr("Keep them: they hold the survey's weights."))
        self.add(
            QgsProcessingParameterFileDestination(
                "FORM", tr("Form for KoBo and ODK"), tr("Excel workbooks (*.xlsx)"), None, True, True
            ),
            tr("An XLSForm, to upload as it is."),
        )
        self.add_report()
        self.add_numbers(NUMBERS)

    def gather(self, inputs: Inputs) -> Work:
        buildings = inputs.required_raster("BUILDINGS")
        area = inputs.required_features("ZONES")
        excluded = inputs.features("NON_RESIDENTIAL")
        count = inputs.optional_number("COUNT")
        precision = inputs.optional_number("PRECISION")
        most_buildings = inputs.number("PLOT_SIZE")
        spare_share = inputs.number("SPARES") / 100
        is_camp = inputs.switch("CAMP")
        usual_variation = defaults.CAMP_VARIATION if is_camp else defaults.VARIATION
        variation = inputs.number("VARIATION") / 100 if inputs.given("VARIATION") else usual_variation
        seed = int(inputs.number("SEED"))
        if count and precision:
            raise HearthError(tr("Give a number of plots or a precision, but not both: each decides the other."))

        def work(outputs: Outputs, progress: Progress) -> None:
            # These need scipy, which the plugin must load without.
            from ...engine.population.ground import Site
            from ...engine.population.settings import Settings
            from ...engine.report.spreadsheet import write_xlsx
            from ...engine.report.survey_design import of_design
            from ...engine.survey.drawing import Design
            from ...engine.survey.form import draw_code, form_sheets
            from ...engine.survey.frame import cut_into_plots
            from ...engine.survey.plots import plot_fields, plot_outlines
            from ...engine.survey.precision import expected_precision, plots_for

            non_residential = excluded.zones if excluded else None
            site = Site(BuildingGrid(buildings.path), Settings(camp=is_camp), non_residential)
            frame = cut_into_plots(site, area.zones, most_buildings, stage(progress, 0, 0.9))
            wanted = plots_for(frame, precision / 100, variation) if precision else int(count or defaults.PLOTS)
            design = Design(frame, wanted, spare_share)
            draw = design.draw(seed)

            shapes, zone_names = plot_outlines(frame, draw.plots, non_residential)
            codes = np.full(len(shapes), draw_code(shapes), object)
            columns = {**plot_fields(design, draw), fields.ZONE: zone_names, fields.DRAW: codes}
            write_layer(outputs, "PLOTS", shapes, columns, QgsWkbTypes.Type.MultiPolygon)
            if outputs.wants("FORM"):
                write_xlsx(outputs.file("FORM"), form_sheets(columns[fields.PLOT].tolist(), shapes))
            outputs.results.update(
                PLOT_COUNT=design.count,
                SPARE_COUNT=int(draw.is_spare.sum()),
                EXPECTED_PRECISION=100 * expected_precision(design, variation),
            )
            outputs.summary(of_design(design, draw, columns, variation))

        return work
