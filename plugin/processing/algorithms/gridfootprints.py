"""hearth:gridfootprints."""

from __future__ import annotations

from typing import Any

from qgis.core import QgsGeometry

from ...engine.buildings.footprints import grid_from_footprints
from ...engine.census.join import find_column
from ...engine.geometry.zones import Zones
from ...engine.runtime.errors import ZoneError
from ...engine.runtime.language import tr
from ...engine.runtime.progress import Progress, stage
from ..algorithm import HearthAlgorithm, Work
from ..io.features import Features, crs_text
from ..io.footprints import batches_of
from ..io.inputs import Inputs
from ..io.outputs import Outputs
from ..parameters.kinds import field, number, points_or_polygons, polygons, raster_output

MARGIN = 0.02  # of the layer's extent, round it, where no mapped area is given
# As OpenStreetMap, Overture, Google and Microsoft name them, and as shapefiles cut them.
USUAL_FIELDS = {
    "FLOORS_FIELD": ("building:levels", "building_levels", "building_l", "levels", "num_floors", "floors"),
    "HEIGHT_FIELD": ("height",),
    "TYPE_FIELD": ("building", "class", "subtype", "type"),
    "CONFIDENCE_FIELD": ("confidence",),
    "AREA_FIELD": ("area_in_meters", "area_in_me", "area_m2"),
}


def _extent_of(layer: Features) -> Zones:
    if layer.extent.isEmpty():
        raise ZoneError(
            tr("'{layer}' covers no land of its own. Give the area in which it is complete.", layer=layer.name)
        )
    extent = QgsGeometry.fromRect(layer.extent.buffered(MARGIN * max(layer.extent.width(), layer.extent.height())))
    return Zones(layer.name, crs_text(layer.crs), [extent.asWkb().data()], [layer.name])


class GridFootprints(HearthAlgorithm):
    NAME, TITLE = "gridfootprints", tr("Building grid from footprints")
    HELP = tr(
        "Makes the same building grid as 'Detect buildings' from polygons or points that are already mapped, such as "
        "OpenStreetMap's, Google Open Buildings, Microsoft's or Overture's. Floors and building types, where the "
        "layer has them, help 'Estimate population' to tell homes from the rest.\n"
        "Such layers have holes. 'Estimate population' takes a counted zone with far too few roofs for unmapped."
    )

    def initAlgorithm(self, configuration: Any = None) -> None:
        self.add(
            points_or_polygons("FOOTPRINTS", tr("Footprints"), optional=False),
            tr("A polygon or a point for each building."),
        )
        self.add(
            polygons("AREA", tr("Mapped area")),
            tr("Where the footprints are complete. The rest is unseen. Left empty: the layer's extent."),
        )
        for name, label, help_text in (
            (
                "FLOORS_FIELD",
                tr("Floors field"),
                tr("A blank takes the median of its building type. Found if left empty."),
            ),
            (
                "HEIGHT_FIELD",
                tr("Height field"),
                tr("In metres, for buildings with no floors given. Found if left empty."),
            ),
            ("TYPE_FIELD", tr("Type field"), tr("OpenStreetMap's values: house, garage, school… Found if left empty.")),
            ("CONFIDENCE_FIELD", tr("Confidence field"), tr("From 0 to 1. Found if left empty.")),
            ("AREA_FIELD", tr("Roof area field"), tr("In m², for points, which else get 60. Found if left empty.")),
        ):
            self.add(field(name, label, "FOOTPRINTS"), help_text)
        self.add(
            number("MIN_CONFIDENCE", tr("Least confidence"), 0.65, 0, 1), tr("Buildings in more doubt are left out.")
        )
        self.add(raster_output("BUILDINGS", tr("Buildings")), tr("The building grid."))

    def gather(self, inputs: Inputs) -> Work:
        footprints, area = inputs.required_features("FOOTPRINTS"), inputs.features("AREA")
        names, least = {name.lower(): name for name in footprints.fields.names()}, inputs.number("MIN_CONFIDENCE")
        fields = {}
        for name, usual in USUAL_FIELDS.items():
            if inputs.given(name):
                fields[name] = find_column(dict.fromkeys(names.values(), ()), inputs.field(name), footprints.name)
            elif found := [names[field] for field in usual if field in names]:
                fields[name] = found[0]

        def work(outputs: Outputs, progress: Progress) -> None:
            if fields:
                outputs.tell(tr("Fields used: {names}.", names=", ".join(fields.values())))
            batches = batches_of(footprints, stage(progress, 0, 0.8), fields, least)
            mapped = area.zones if area else _extent_of(footprints)
            grid_from_footprints(footprints.name, batches, mapped, outputs.file("BUILDINGS"), stage(progress, 0.8, 1))

        return work
