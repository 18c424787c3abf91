"""What a detection run will do, worked out from the files' headers before any pixel is read."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Sequence
from dataclasses import astuple, replace
from pathlib import Path

import numpy as np
from osgeo import gdal

from ..box import Box
from ..building_grid import BuildingGrid
from ..errors import GridError, ImageryError
from ..fringe import reach_cells
from ..geodesy import cell_frame, place_name
from ..imagery.image import Image, ImageSource
from ..imagery.mosaic import mosaics_of
from ..zones import Zones
from .models import WORKING_GSD_M, choose_model
from .placement import Placement, place

WINDOW_PX = 1024
AREA_BLOCK_CELLS = 8
LARGEST_RUN_PX = 2e12


class Plan:
    def __init__(
        self,
        sources: Sequence[ImageSource],
        area: Zones | None = None,
        model: Path | None = None,
        buffer_m: float = 0,
        window_px: int = WINDOW_PX,
    ) -> None:
        self.images = [Image(source) for source in sources]
        self.model = choose_model(self.images, model)
        self.area, self.buffer_m, self.window_px = area, buffer_m, window_px
        self.frame = cell_frame(self.images[0].frame.longitude)
        self.mosaics = [mosaic for mosaic in mosaics_of(self.images, WORKING_GSD_M) if not mosaic.box.empty]
        boxes = [mosaic.working_box(box) for mosaic in self.mosaics for _, box in mosaic.placed]
        if not 0 < sum(box.width * box.height for box in boxes) <= LARGEST_RUN_PX:
            raise ImageryError(
                f"One run takes from a square metre to {LARGEST_RUN_PX / 1e12:.0f} trillion pixels of imagery, and "
                f"{self.imagery_names()} is outside that. Check its coordinate reference system, or clip it."
            )
        self.windows = [place(mosaic.windows(window_px), mosaic.frame, self.frame) for mosaic in self.mosaics]
        self.box = Box.union(window.box for windows in self.windows for window in windows)
        self.coverage = area.coverage(self.frame) if area else None
        if area and self.coverage:
            reach = reach_cells(self.coverage.box, buffer_m)
            self.box &= self.coverage.box.grown(reach)
            self.windows = [[]] if self.box.empty else self._windows_touching(area, reach)
            if not any(self.windows):
                raise self.miss()

    def _windows_touching(self, area: Zones, reach: int) -> list[list[Placement]]:
        coarse = replace(self.frame, transform=tuple(v * AREA_BLOCK_CELLS for v in self.frame.transform))
        blocks = self.box.grown(reach).blocks(AREA_BLOCK_CELLS)
        touched = np.zeros(blocks.shape, bool)
        for pieces in area.coverage(coarse).tiles(blocks):
            touched[pieces.box.within(blocks)] = pieces.by_cell(pieces.share) > 0

        def touches(window: Placement) -> bool:
            under = window.box.grown(reach).blocks(AREA_BLOCK_CELLS) & blocks
            return not under.empty and bool(touched[under.within(blocks)].any())

        return [[window for window in windows if touches(window)] for windows in self.windows]

    def imagery_names(self) -> str:
        return f"'{self.images[0].name}'" + (f" and {len(self.images) - 1} more" if self.images[1:] else "")

    def miss(self) -> ImageryError:
        """The error for imagery that shows none of the ground asked for."""
        if not self.area:
            return ImageryError(f"{self.imagery_names()} holds only no-data. Choose imagery that shows the ground.")
        image = self.images[0]
        longitude, latitude = image.frame.degrees(
            np.array([image.pixels.width / 2]), np.array([image.pixels.height / 2])
        )
        return ImageryError(
            f"The imagery ({self.imagery_names()}, near {place_name(longitude[0], latitude[0])}) does not cover any "
            f"part of '{self.area.layer}' (near {self.area.whereabouts()}). Choose imagery of the same place, or "
            "correct the coordinate reference system of the layer that is out of place."
        )

    def was_run_for(self, grid: Path) -> bool:
        try:
            return BuildingGrid(grid).record.get("fingerprint") == self.fingerprint()
        except GridError:
            return False

    def fingerprint(self) -> str:
        """Equal for two runs only if they would give the same building grid."""
        files = [(name, gdal.VSIStatL(name)) for image in self.images for name in image.files]
        inputs = (
            [(astuple(image.source), astuple(image.frame), image.bands, image.nodata) for image in self.images],
            [(name, stat.size, stat.mtime) for name, stat in files if stat],
            hashlib.sha256(self.model.path.read_bytes()).hexdigest(),
            self.area.fingerprint() if self.area else None,
            self.buffer_m,
            self.window_px,
        )
        return hashlib.sha256(json.dumps(inputs).encode()).hexdigest()
