"""What a detection run will do, worked out from the files' headers before any pixel is read."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import astuple, replace
from functools import cached_property

import numpy as np

from ..geometry.box import Box
from ..geometry.coastal_buffer import buffered, reach_cells
from ..geometry.geodesy import cell_frame, place_name
from ..geometry.placement import Placement, place
from ..geometry.zones import Zones
from ..imagery.image import Image, ImageSource
from ..imagery.mosaic import mosaics_of
from ..imagery.overlaps import Overlap, widest_overlap
from ..imagery.scenes import focused, open_images
from ..imagery.unseen import why_unseen
from ..runtime.errors import ImageryError
from ..runtime.language import tr
from .apart import check_near
from .choices import Choices, choose_detector
from .detector import Detector
from .fingerprints import file_version, fingerprint_of

# Windows are tested against the area in blocks of this many cells a side, so that a country's mask stays small.
AREA_BLOCK_CELLS = 8
# A guard against a wrong CRS rather than a limit of the method: about 600,000 km² at 0.55 m.
LARGEST_RUN_PX = 2e12


class Plan:
    """The detector, the mosaics, and each mosaic's windows that touch `area` or lie within `buffer_m` of it.

    The detector is chosen from the imagery and `choices`, unless one is given. `box` is the building grid's extent in
    cells, and `fractions` is `area` on that grid.
    """

    def __init__(
        self,
        sources: Sequence[ImageSource | Image],
        area: Zones | None = None,
        choices: Choices | None = None,
        buffer_m: float = 0,
        window_px: int | None = None,
        detector: Detector | None = None,
    ) -> None:
        images: Sequence[Image] = focused(open_images(sources), area)
        if detector is None:
            images, detector = choose_detector(images, choices or Choices())
        self.images = images
        self.detector = detector
        self.area = area
        self.buffer_m = buffer_m
        self.window_px = window_px or detector.window_px
        self.frame = cell_frame(self.images[0].frame.longitude)
        self.mosaics = [mosaic for mosaic in mosaics_of(self.images, detector.gsd_m) if not mosaic.box.empty]
        self._check_size()
        self.windows = [
            place(mosaic.windows(self.window_px, detector.halo_px), mosaic.frame, self.frame) for mosaic in self.mosaics
        ]
        self.box = Box.union(window.box for windows in self.windows for window in windows)
        self.fractions = area.fractions(self.frame) if area else None
        if area and self.fractions:
            reach = reach_cells(self.fractions.box, buffer_m)
            self.box &= self.fractions.box.grown(reach)
            self.windows = [[]] if self.box.empty else self._windows_touching(area, reach)
            if not any(self.windows):
                raise self.miss()

    def _check_size(self) -> None:
        boxes = [mosaic.working_box(box) for mosaic in self.mosaics for _, box in mosaic.placed]
        if not 0 < sum(box.width * box.height for box in boxes) <= LARGEST_RUN_PX:
            raise ImageryError(
                tr(
                    "One run takes from a square metre to {largest_run_px:.0f} trillion pixels of imagery, and "
                    "{imagery_names} is outside that. Check its coordinate reference system, or clip it.",
                    largest_run_px=LARGEST_RUN_PX / 1e12,
                    imagery_names=self.imagery_names(),
                )
            )

    @cached_property
    def overlap(self) -> Overlap | None:
        """Two of the images that show the same ground, if there are such."""
        return widest_overlap(self.images)

    def check_near(self) -> None:
        """Stop if no area was asked for, and the images lie too far apart for one grid."""
        if not self.area:
            check_near(self.imagery_names(), [window.box for windows in self.windows for window in windows])

    def _windows_touching(self, area: Zones, reach: int) -> list[list[Placement]]:
        """Each mosaic's windows that come within `reach` cells of the area."""
        block_frame = replace(self.frame, transform=tuple(term * AREA_BLOCK_CELLS for term in self.frame.transform))
        blocks = self.box.grown(reach).blocks(AREA_BLOCK_CELLS)
        touched = np.zeros(blocks.shape, bool)
        for pieces in area.fractions(block_frame).tiles(blocks):
            touched[pieces.box.within(blocks)] = pieces.by_cell(pieces.share) > 0

        def touches(window: Placement) -> bool:
            under = window.box.grown(reach).blocks(AREA_BLOCK_CELLS) & blocks
            return not under.empty and bool(touched[under.within(blocks)].any())

        return [[window for window in windows if touches(window)] for windows in self.windows]

    def wanted_box(self) -> Box:
        """The cells around the area and its buffer. With no area, those around the imagery."""
        return buffered(self.fractions.box, self.buffer_m) if self.fractions else self.box

    def wanted_names(self) -> str:
        """What sets `wanted_box`, for messages."""
        return f"'{self.area.layer}'" if self.area else self.imagery_names()

    def imagery_names(self) -> str:
        """The first image's name and how many others there are, for messages."""
        others = len(self.images) - 1
        more = tr(" and {count} more", count=others) if others else ""
        return f"'{self.images[0].name}'{more}"

    def miss(self) -> ImageryError:
        """The error for imagery that shows none of the ground asked for."""
        if error := why_unseen(self.mosaics):
            return error
        if self.images[0].may_change:
            return ImageryError(
                tr(
                    "Nothing of {imagery_names} could be loaded there. Check the connection, and that the layer shows "
                    "imagery when you zoom in on the place.",
                    imagery_names=self.imagery_names(),
                )
            )
        if not self.area:
            return ImageryError(
                tr(
                    "{imagery_names} holds only no-data. Choose imagery that shows the ground.",
                    imagery_names=self.imagery_names(),
                )
            )
        image = self.images[0]
        middle = np.array([image.pixels.width / 2]), np.array([image.pixels.height / 2])
        longitude, latitude = image.frame.degrees(*middle)
        return ImageryError(
            tr(
                "The imagery ({imagery_names}, near {place}) does not cover any part of '{layer}' (near "
                "{other_place}). Choose imagery of the same place, or correct the coordinate reference system of the "
                "layer that is out of place.",
                imagery_names=self.imagery_names(),
                place=place_name(longitude[0], latitude[0]),
                layer=self.area.layer,
                other_place=self.area.whereabouts(),
            )
        )

    @property
    def may_change(self) -> bool:
        """Whether the imagery can change without a trace in the fingerprint, so that no grid of it is reused."""
        return any(image.may_change for image in self.images)

    def fingerprint(self, *more: object) -> str:
        """Equal for two runs only if they would give the same building grid."""
        return fingerprint_of(
            [
                (astuple(image.source), astuple(image.frame), image.bands, image.nodata, image.settings())
                for image in self.images
            ],
            [(name, file_version(name)) for image in self.images for name in image.files],
            self.detector.settings(),
            self.area.fingerprint() if self.area else None,
            self.buffer_m,
            self.window_px,
            more,
        )
