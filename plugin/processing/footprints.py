"""hearth:gridfootprints."""

from __future__ import annotations

from typing import Any

import numpy as np

from ..engine.census.counts import parse_count
from ..engine.detection.existing import grid_from_footprints
from ..engine.progress import Progress
from .algorithm import HearthAlgorithm, Work
from .inputs import Inputs
from .outputs import Outputs
from .parameters import field, polygons, raster_output


def _floors(value: object) -> float:
    try:
        return parse_count(value)
    except ValueError:  # mappers write such things as "2;3"
        return np.nan


class GridFootprints(HearthAlgorithm):
    NAME, TITLE = "gridfootprints", "Building grid from footprints"
    HELP = (
        "Makes the same building grid as 'Detect buildings' from polygons that are already mapped, such as "
        "OpenStreetMap's. Floors and building types, where the layer has them, help 'Estimate population' to tell "
        "homes from the rest."
    )

    def initAlgorithm(self, configuration: Any = None) -> None:
        self.add(polygons("FOOTPRINTS", "Footprints", optional=False), "One polygon for each building.")
        self.add(
            polygons("AREA", "Mapped area", optional=False), "Where the footprints are complete. The rest is unseen."
        )
        self.add(field("FLOORS_FIELD", "Floors field", "FOOTPRINTS"), "A blank takes the median of its building type.")
        self.add(field("TYPE_FIELD", "Type field", "FOOTPRINTS"), "OpenStreetMap's values: house, garage, school…")
        self.add(raster_output("BUILDINGS", "Buildings"), "The building grid.")

    def gather(self, inputs: Inputs) -> Work:
        footprints, area = inputs.required_features("FOOTPRINTS"), inputs.required_features("AREA")
        floors_field, type_field = inputs.field("FLOORS_FIELD"), inputs.field("TYPE_FIELD")

        def work(outputs: Outputs, progress: Progress) -> None:
            floors = np.array([_floors(value) for value in footprints.column(floors_field)]) if floors_field else None
            types = [str(value or "") for value in footprints.column(type_field)] if type_field else None
            grid_from_footprints(footprints.zones, area.zones, outputs.file("BUILDINGS"), floors, types, progress)

        return work
