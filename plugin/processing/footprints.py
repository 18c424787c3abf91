"""hearth:gridfootprints, and the reading of a footprint layer in batches."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any

import numpy as np
from qgis.core import QgsGeometry

from ..engine.census.join import find_column
from ..engine.detection.existing import Mapped, grid_from_footprints
from ..engine.detection.rings import rings_of
from ..engine.errors import ZoneError
from ..engine.geodesy import check_crs, to_degrees
from ..engine.language import tr
from ..engine.progress import Progress, stage
from ..engine.zones import Zones
from .algorithm import HearthAlgorithm, Work
from .features import Features, crs_text
from .inputs import Inputs
from .outputs import Outputs
from .parameters import field, number, points_or_polygons, polygons, raster_output

BATCH = 50_000
FLOOR_HEIGHT_M = 3.0
MARGIN = 0.02  # of the layer's extent, round it, where no mapped area is given
# As OpenStreetMap, Overture, Google and Microsoft name them, and as shapefiles cut them.
USUAL_FIELDS = {
    "FLOORS_FIELD": ("building:levels", "building_levels", "building_l", "levels", "num_floors", "floors"),
    "HEIGHT_FIELD": ("height",),
    "TYPE_FIELD": ("building", "class", "subtype", "type"),
    "CONFIDENCE_FIELD": ("confidence",),
    "AREA_FIELD": ("area_in_meters", "area_in_me", "area_m2"),
}


def _number(value: Any) -> float:
    try:
        return float(value.replace(",", ".").removesuffix("m") if isinstance(value, str) else value)
    except (TypeError, ValueError):  # blank, or such things as mappers' "2;3"
        return np.nan


def batches_of(
    layer: Features, progress: Progress, fields: Mapping[str, str] = {}, least_confidence: float = 0
) -> Iterator[Mapped]:
    crs, indices = crs_text(layer.crs), {name: layer.fields.indexOf(field) for name, field in fields.items()}
    check_crs(layer.name, crs)
    features, done = layer.stream(list(indices.values())), 0
    while True:
        shapes, sound, rows = [], [], []
        for feature in islice(features, BATCH):
            geometry = feature.geometry()
            shapes.append(geometry.asWkb().data())
            sound.append(geometry.isGeosValid())
            rows.append(feature.attributes() if indices else ())
            if not len(rows) % 5000:
                progress(min((done + len(rows)) / max(layer.count, 1), 1))
        if not rows:
            return
        done += len(rows)
        floors, height, confidence, point_m2 = (
            np.array([_number(row[indices[name]]) for row in rows]) if name in indices else np.full(len(rows), np.nan)
            for name in ("FLOORS_FIELD", "HEIGHT_FIELD", "CONFIDENCE_FIELD", "AREA_FIELD")
        )
        uses = [row[indices["TYPE_FIELD"]] for row in rows] if "TYPE_FIELD" in indices else [""] * len(rows)
        doubted = (confidence >= 0) & (confidence < least_confidence)  # Microsoft writes -1 for unknown
        points, lengths, owners, holes = rings_of([b"" if out else wkb for wkb, out in zip(shapes, doubted)], sound)
        if len(points):
            floors = np.where(floors > 0, floors, np.where(height > 0, np.maximum(height // FLOOR_HEIGHT_M, 1), np.nan))
            yield Mapped(
                *to_degrees(points[:, 0], points[:, 1], crs),
                lengths,
                owners,
                holes,
                floors,
                [use if isinstance(use, str) else "" for use in uses],
                point_m2,
            )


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
