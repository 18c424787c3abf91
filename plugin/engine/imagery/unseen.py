"""Why a run saw nothing."""

from __future__ import annotations

from collections.abc import Sequence

from ..runtime.errors import ImageryError, listing
from ..runtime.language import tr
from .mosaic import Mosaic
from .reader import MosaicReader
from .sampling import PATCH_PX, area_by_patch, sample_of, scattered_blocks
from .sentinel import SentinelScene
from .sharpness import sample_detail
from .stack import Stack


def too_coarse(names: Sequence[str]) -> ImageryError:
    """The error for imagery that is blurred wherever it is asked for."""
    return ImageryError(
        tr(
            "{names} is too coarse to show single buildings here: its pixels are small, but it has been enlarged "
            "from imagery of about 2 m or more. Use sharper imagery, Sentinel-2 at its own 10 m, or footprints.",
            names=listing(names),
        )
    )


def _lies_on_the_zones(mosaic: Mosaic) -> bool:
    if mosaic.area is None:
        return True
    area = area_by_patch(mosaic.area, mosaic.frame)
    if area is None:
        return False
    for block, inside in scattered_blocks([mosaic.working_box(box) for _, box in mosaic.placed], area):
        for _, placed in mosaic.under(block):
            shown = (mosaic.working_box(placed) & block).moved(-block.left, -block.top)
            if inside[shown.blocks(PATCH_PX).slices].any():
                return True
    return False


def why_unseen(mosaics: Sequence[Mosaic]) -> ImageryError | None:
    """The error that names the cause. None if the imagery lies elsewhere, or is online and did not load."""
    blank = []
    blurred = []
    cloudy = []
    for mosaic in filter(_lies_on_the_zones, mosaics):
        image = mosaic.placed[0][0]
        sample = sample_of(MosaicReader(mosaic), mosaic.placed, area_by_patch(mosaic.area, mosaic.frame))
        if sample is None:
            if not image.may_change:
                blank.append(image.name)
        elif isinstance(image, SentinelScene):
            cloudy.append(image.name)
        elif isinstance(image, Stack):  # a classifier hides no cloud, and leaves out only what its radar lacks
            return ImageryError(
                tr("The radar has no data where '{name}' has. Choose radar of the same place.", name=image.name)
            )
        elif (detail := sample_detail(sample, mosaic)).has_blurred_ground() or detail.is_too_coarse():
            blurred.append(image.name)
        else:
            cloudy.append(image.name)
    if blurred:
        return too_coarse(blurred)
    if cloudy:
        return ImageryError(
            tr(
                "Cloud, its shadow or snow hides all the ground asked for in {names}. Choose or add imagery of "
                "another day.",
                names=listing(cloudy),
            )
        )
    if blank:
        return ImageryError(
            tr(
                "{names} holds only no-data or a blank border over the ground asked for. Choose imagery that shows "
                "the ground there.",
                names=listing(blank),
            )
        )
    return None
