"""hearth:districtreports."""

from __future__ import annotations

from typing import Any

from qgis.core import QgsProcessingParameterFolderDestination

from ...engine.runtime.language import tr
from ...engine.runtime.progress import Progress
from ..algorithm import HearthAlgorithm, Work
from ..io.inputs import Inputs
from ..io.outputs import Outputs
from ..parameters.kinds import field, polygons, raster


class DistrictReports(HearthAlgorithm):
    """One finished population grid in, a report for each district out."""

    NAME = "districtreports"
    TITLE = tr("A report for each district")
    HELP = tr(
        "Writes a report for each district from one run, so that all rest on the same rates and add up to the whole. "
        "Each has its own verdict, map, method, limits and sources.\n"
        "Choose a layer of districts, or the run's zones with the field that names each one's district."
    )

    def initAlgorithm(self, configuration: Any = None) -> None:
        self.add(raster("POPULATION", tr("Population grid")), tr("'People per cell' from an earlier run."))
        self.add(polygons("AREAS", tr("Districts or zones"), optional=False), tr("Any polygons."))
        self.add(
            field("NAME_FIELD", tr("District field"), "AREAS"),
            tr("Polygons that share its value are one district. Left empty, each polygon gets a report."),
        )
        self.add(
            polygons("ERRORS", tr("Relative error")), tr("The same run's error layer, to give each report its checks.")
        )
        self.add(
            QgsProcessingParameterFolderDestination("FOLDER", tr("Folder of reports")),
            tr("No file in it is replaced."),
        )
        self.add_report()

    def gather(self, inputs: Inputs) -> Work:
        population = inputs.required_raster("POPULATION")
        areas = inputs.required_features("AREAS")
        name_field = inputs.field("NAME_FIELD")
        errors = inputs.features("ERRORS")

        def work(outputs: Outputs, progress: Progress) -> None:
            from ...engine.report.districts import district_reports  # needs scipy

            folder = outputs.file("FOLDER", at_once=True)
            outputs.summary(
                district_reports(
                    population.path, areas, folder, name_field=name_field, errors=errors, progress=progress
                )
            )

        return work
