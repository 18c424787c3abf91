"""hearth:teach."""

from __future__ import annotations

from typing import Any

from osgeo import ogr
from qgis.core import QgsProcessingOutputBoolean, QgsProcessingOutputString, QgsWkbTypes

from ...engine.geometry.zones import Zones
from ...engine.runtime.language import tr
from ...engine.runtime.packages import require
from ...engine.runtime.progress import Progress
from ..algorithm import HearthAlgorithm, Work
from ..io.features import Features
from ..io.inputs import Inputs
from ..io.outputs import NUMBER, Outputs
from ..parameters.kinds import model_output, point_output, points_or_polygons, polygons, rasters

SCORES = {
    "PRECISION_BEFORE": tr("Precision before, on marks kept back"),
    "PRECISION_AFTER": tr("Precision after"),
    "RECALL_BEFORE": tr("Recall before"),
    "RECALL_AFTER": tr("Recall after"),
}


def _shapes(marks: Features | None) -> Zones | None:
    from ...engine.buildings.fine_tuning.marks import POINT_RADIUS_M

    if not marks or not marks.rows:
        return None
    return Zones.around(marks.name, *marks.positions(), POINT_RADIUS_M) if marks.are_points else marks.zones


class Teach(HearthAlgorithm):
    """A roof model adapted to the marks that a user made."""

    NAME, TITLE = "teach", tr("Teach it my area")
    HELP = tr(
        "Adapts the roof model to your imagery from a few marks: about 30 buildings, above all of the kinds that it "
        "misses, and some of its false alarms. Footprints for a small part of the scene serve as well.\n"
        "Each mark is scored by a model that has not seen it. If teaching does not do better on those, the file holds "
        "the shipped model. Give the file to 'Model file' in a run, or to a colleague."
    )

    def initAlgorithm(self, configuration: Any = None) -> None:
        self.add(rasters("IMAGERY", tr("Imagery"), optional=False), tr("The imagery that the marks are on."))
        self.add(
            points_or_polygons("MARKS", tr("Buildings"), optional=False), tr("A point on each roof, or its outline.")
        )
        self.add(points_or_polygons("FALSE_ALARMS", tr("False alarms")), tr("Things that are no buildings."))
        self.add(polygons("AREA", tr("Mapped area")), tr("Land in which every building is marked."))
        self.add(model_output("MODEL", tr("Taught model")), tr("An ONNX file."))
        self.add(point_output("PROPOSALS", tr("Least certain spots")), tr("Where marks would teach the most."))
        self.add_numbers(SCORES)
        self.addOutput(QgsProcessingOutputBoolean("IMPROVED", tr("Whether teaching helped")))
        self.addOutput(QgsProcessingOutputString("SUMMARY", tr("The summary as HTML")))

    def gather(self, inputs: Inputs) -> Work:
        require("onnxruntime")
        sources, buildings = inputs.imagery("IMAGERY"), inputs.required_features("MARKS")
        alarms, area = inputs.features("FALSE_ALARMS"), inputs.features("AREA")

        def work(outputs: Outputs, progress: Progress) -> None:
            from ...engine.buildings.fine_tuning.marks import Marks
            from ...engine.buildings.fine_tuning.teach import teach
            from ...engine.report.learning import of_teaching

            marks = Marks(_shapes(buildings), _shapes(alarms), area.zones if area else None, not buildings.are_points)
            taught = teach(sources, marks, outputs.file("MODEL"), progress)
            before, after = taught.before, taught.after
            precisions = (before.precision, after.precision) if taught.alarms_checked else (None, None)
            outputs.results.update(zip(SCORES, (*precisions, before.recall, after.recall)), IMPROVED=taught.improved)
            if outputs.wants("PROPOSALS"):
                with outputs.shapes("PROPOSALS", {"roof": NUMBER}, QgsWkbTypes.Type.Point) as add:
                    for longitude, latitude, roof in taught.proposals:
                        add([(bytes(ogr.CreateGeometryFromWkt(f"POINT ({longitude} {latitude})").ExportToWkb()), roof)])
            outputs.summary(of_teaching(taught))

        return work
