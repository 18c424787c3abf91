"""hearth:gridfootprints."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from qgis.core import QgsProcessing, QgsProcessingContext, QgsProcessingParameterFeatureSource, QgsVectorLayer

from ...engine.buildings.footprints import grid_from_footprints
from ...engine.buildings.footprints.fields import Role
from ...engine.buildings.footprints.files import delivered_file, is_openstreetmap, open_footprints
from ...engine.buildings.footprints.reading import FootprintReader
from ...engine.runtime.language import tr
from ...engine.runtime.progress import Progress, stage
from ..algorithm import HearthAlgorithm, Work
from ..io.features import Features
from ..io.footprints import LayerFootprints
from ..io.inputs import Inputs
from ..io.outputs import Outputs
from ..parameters.kinds import field, number, polygons, raster_output

READING_SHARE = 0.7  # of the progress bar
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


def _footprints(inputs: Inputs) -> Path | Features:
    """The file, if it is one that QGIS misreads; else the layer."""
    if path := delivered_file(inputs.text("FOOTPRINTS")):
        inputs.files.add(path.resolve())
        return path
    layer = inputs.required_features("FOOTPRINTS")
    path = delivered_file(layer.whole_source)
    # A table that the user has given a CRS stays as they set it up.
    return path if path and (is_openstreetmap(path) or not layer.crs.isValid()) else layer


def _report(reader: FootprintReader, outputs: Outputs) -> None:
    counts = reader.counts
    outputs.results.update(COUNT=counts.buildings, SKIPPED=counts.skipped)
    outputs.tell(tr("Buildings in the grid: {count:,}.", count=counts.buildings))
    if counts.skipped:
        outputs.tell(tr("Features skipped: {reasons}.", reasons=counts.reasons()))
    if counts.points_without_area:
        outputs.tell(tr("Points with no roof area, taken as 60 m²: {count:,}.", count=counts.points_without_area))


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
        self.add(
            polygons("AREA", tr("Mapped area")),
            tr("Where the footprints are complete. The rest is unseen. Left empty: the land among the buildings."),
        )
        for name, (_, label, help_text) in FIELDS.items():
            self.add(field(name, label, "FOOTPRINTS"), help_text)
        self.add(
            number("MIN_CONFIDENCE", tr("Least confidence"), None, 0, 1),
            tr("Buildings in more doubt are left out. Left empty: 0.65, but all of Hearth's own outlines are kept."),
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
        footprints = _footprints(inputs)
        area = inputs.features("AREA")
        chosen = {role: inputs.field(name) for name, (role, _, _) in FIELDS.items() if inputs.given(name)}
        least_confidence = inputs.optional_number("MIN_CONFIDENCE")

        def work(outputs: Outputs, progress: Progress) -> None:
            if isinstance(footprints, Path):
                source = open_footprints(footprints, list(chosen.values()))
            else:
                source = LayerFootprints(footprints)
            reader = FootprintReader(source, chosen, least_confidence)
            if names := reader.fields.names():
                outputs.tell(tr("Fields used: {names}.", names=", ".join(names)))
            grid_from_footprints(
                source.name,
                reader.batches(stage(progress, 0, READING_SHARE)),
                area.zones if area else None,
                outputs.file("BUILDINGS"),
                stage(progress, READING_SHARE, 1),
                counts=reader.counts,
            )
            _report(reader, outputs)

        return work
