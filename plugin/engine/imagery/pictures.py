"""Windows of sharp imagery as the 8-bit pictures that models take, each scene with its own exposure."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import Any, Callable

import numpy as np
from numpy.typing import NDArray

from ..geometry.box import Box
from ..geometry.cell_fractions import CellFractions
from .drawings import check_is_imagery, is_drawn
from .image import Image, Masked
from .levels import Levels, measure_levels
from .mosaic import Mosaic
from .reader import Look, MosaicReader
from .sampling import MARGIN_M, PATCH_PX, area_by_patch, sample_of
from .seams import scenes_of
from .sharpness import blurred_in, sample_detail


def _images_near(mosaic: Mosaic, area: CellFractions | None) -> list[tuple[Image, Box]]:
    if area is None:
        return mosaic.placed
    return mosaic.under(area.box.scaled(PATCH_PX, PATCH_PX).grown(math.ceil(MARGIN_M / mosaic.gsd_m)))


class PictureReader(MosaicReader):
    """Gives red, green and blue from 0 to 255. Images that have no `levels` are unseen."""

    def __init__(
        self, mosaic: Mosaic, levels: Mapping[Image, Levels], check_cancelled: Callable[[], None] = lambda: None
    ) -> None:
        super().__init__(mosaic, check_cancelled)
        self.levels = levels
        self._dtype = np.uint8

    def __reduce__(self) -> tuple[Any, ...]:
        return PictureReader, (self.mosaic, self.levels)

    @classmethod
    def calibrated(cls, reader: MosaicReader) -> PictureReader:
        """A reader of the same mosaic, calibrated from a sample of each of its scenes. Stops at what is no imagery."""
        mosaic = reader.mosaic
        area = area_by_patch(mosaic.area, mosaic.frame)
        by_image: dict[Image, Levels] = {}
        for scene in scenes_of(reader, _images_near(mosaic, area)):
            # A scene that only lies beside the zones may still be read for their coastal buffer.
            sample = sample_of(reader, scene, area) or (area and sample_of(reader, scene, None))
            if not sample:
                continue
            check_is_imagery(sample, scene[0][0].name)
            if mosaic.is_bytes and is_drawn(sample):
                levels = Levels()
            elif sample_detail(sample, mosaic).is_too_coarse():
                continue
            else:
                levels = measure_levels(sample, mosaic.is_bytes)
            by_image.update((image, levels) for image, _ in scene)
        return cls(mosaic, by_image, reader.check_cancelled)

    def read_image(self, image: Image, placed: Box, part: Box) -> Masked:
        """One image's picture in `part`, and which of its pixels are neither no-data nor glaring cloud."""
        if image not in self.levels:
            return self._blank(part)
        stored, valid = super().read_image(image, placed, part)
        if stored.dtype.kind == "f" and not valid.all():
            stored[:, ~valid] = 0  # fill may be NaN, or too large to scale
        levels = self.levels[image]
        glare = levels.glare(stored)
        return levels.applied(stored), valid if glare is None else valid & ~glare

    def read_clear(self, box: Box, look: Look) -> Masked:
        """As `read`, less the cloud that `look` finds and what is blurred. Later images fill both."""

        def look_for_blur_too(picture: NDArray[np.uint8], seen: NDArray[np.bool_]) -> tuple[Any, Any]:
            picture, cloud = look(picture, seen)
            blurred = blurred_in(picture, seen, self.mosaic.gsd_m)
            if cloud is None or blurred is None:
                return picture, blurred if cloud is None else cloud
            return picture, cloud | blurred

        picture, seen = super().read_clear(box, look_for_blur_too)
        if not seen.all():
            picture *= seen  # the models know that a black edge is no wall, and would take a white one for a roof
        return picture, seen
