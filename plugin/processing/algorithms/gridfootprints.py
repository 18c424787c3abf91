"""hearth:gridfootprints."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from qgis.core import QgsProcessing, QgsProcessingContext, QgsProcessingParameterFeatureSource, QgsVectorLayer

from ...engine.buildings.building_data import footprints_in
from ...engine.buildings.footprints.fields import Role
from ...engine.buildings.footprints.files import delivered_file
from ...engine.credits import Role as Use
from ...engine.credits import credits_record
from ...engine.runtime.language import tr
from ...engine.runtime.progress import Progress
from ..algorithm import HearthAlgorithm, Work
from ..io.inputs import Inputs
from ..io.outputs import Outputs
from ..parameters.building_data import add_least_confidence, add_mapped_area
from ..parameters.kinds import field, raster_output, switch

FIELDS = {
    "FLOORS_FIELD": (
        Role.FLOORS,
        tr("Floors field"),
        tr("A blank takes the median of its building type. Found if left empty."),
    ),
    "HEIGHT_FIELD": (
        Role.HEIGHT,
        tr("Height field"),
        tr("In metres, for buildings with no floors given. Found if left empty."),
    ),
    "TYPE_FIELD": (
        Role.TYPE,
        tr("Type field"),
        tr("OpenStreetMap's values: house, garage, school… Found if left empty."),
    ),
    "CONFIDENCE_FIELD": (Role.CONFIDENCE, tr("Confidence field"), tr("From 0 to 1. Found if left empty.")),
    "AREA_FIELD": (Role.AREA, tr("Roof area field"), tr("In m², for points, which else get 60. Found if left empty.")),
}


class GridFootprints(HearthAlgorithm):
    """A building grid from polygons or points."""

    NAME = "gridfootprints"
    TITLE = tr("Building grid from footprints")
    HELP = tr(
        "Makes the same building grid as 'Detect buildings' from polygons or points that are already mapped, such as "
        "OpenStreetMap's, Google Open Buildings, Microsoft's or Overture's. Floors and building types, where the "
        "layer has them, help 'Estimate population' to tell homes from the rest.\n"
        "Such layers have holes. 'Estimate population' takes a counted zone with far too few roofs for unmapped."
    )

    def initAlgorithm(self, configuration: Any = None) -> None:
        self.add(
            QgsProcessingParameterFeatureSource("FOOTPRINTS", tr("Footprints"), [QgsProcessing.SourceType.TypeVector]),
            tr("A polygon or a point for each building: a layer, or a .csv, .csv.gz, .osm or .pbf file as downloaded."),
        )
        add_mapped_area(self, "AREA")
        for name, (_, label, help_text) in FIELDS.items():
            self.add(field(name, label, "FOOTPRINTS"), help_text)
        add_least_confidence(self)
        self.add(
            switch("ROOF_MAP", tr("Keep where each roof stands")),
            tr("Lets this grid be compared with another date's roof by roof. Several times slower."),
        )
        self.add(raster_output("BUILDINGS", tr("Buildings")), tr("The building grid."))
        self.add_numbers({"COUNT": tr("Buildings in the grid"), "SKIPPED": tr("Features skipped")})

    def checkParameterValues(self, parameters: dict[str, Any], context: QgsProcessingContext) -> tuple[bool, str]:
        """QGIS would try to open a delivered file as a layer, which fails for some and takes minutes for others."""
        source = parameters.get("FOOTPRINTS")
        if isinstance(source, str) and delivered_file(source):
            parameters = {**parameters, "FOOTPRINTS": QgsVectorLayer("Point", "stand-in", "memory")}
        return super().checkParameterValues(parameters, context)

    def gather(self, inputs: Inputs) -> Work:
        footprints = inputs.footprints("FOOTPRINTS")
        area = inputs.features("AREA")
        record = credits_record(inputs.credits("FOOTPRINTS", Use.BUILDINGS))
        chosen = {role: inputs.field(name) for name, (role, _, _) in FIELDS.items() if inputs.given(name)}
        least_confidence = inputs.optional_number("MIN_CONFIDENCE")
        with_roof_map = inputs.switch("ROOF_MAP")

        def work(outputs: Outputs, progress: Progress) -> None:
            data = footprints_in(footprints, area.zones if area else None, chosen, least_confidence)
            data = replace(data, with_roof_map=with_roof_map)
            counts = data.write_grid(outputs.file("BUILDINGS"), progress, outputs.tell, record)
            outputs.results.update(COUNT=counts.buildings, SKIPPED=counts.skipped)

        return work
