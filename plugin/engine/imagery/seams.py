"""Which files of a mosaic are tiles of one scene, and so share an exposure."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from scipy.cluster.hierarchy import DisjointSet

from ..geometry.box import Box
from .image import Image
from .reader import MosaicReader

SEAM_PX = 256  # the length that is compared
FEWEST_PX = 16
# Across a seam within one scene, values differ about as they do between any two lines of pixels. A step of a few
# percent beyond that is too small to matter.
LINE_DIFFERENCES = 3
SMALL_STEP = 0.04


def _middle(box: Box, width: int, height: int) -> Box:
    left = (box.left + box.right - width) // 2
    top = (box.top + box.bottom - height) // 2
    return box & Box(left, top, left + width, top + height)


def _is_continuous(reader: MosaicReader, first: tuple[Image, Box], second: tuple[Image, Box]) -> bool:
    """Whether two images show the same values where they meet or overlap."""
    boxes = [reader.mosaic.working_box(placed) for _, placed in (first, second)]
    contact = boxes[0].grown(2) & boxes[1].grown(2)
    is_upright = contact.height > contact.width
    seam = _middle(contact, 4, SEAM_PX) if is_upright else _middle(contact, SEAM_PX, 4)
    sides = []  # two lines of pixels from each image, along the seam
    for entry in (first, second):
        values, valid = reader.read_from([entry], seam)
        brightness = np.where(valid, values.mean(0), np.nan)
        lines = brightness.T if is_upright else brightness
        sides.append(lines[np.isfinite(lines).any(1)][:2])
    lines = np.concatenate(sides)
    lines = np.sort(lines[:, np.isfinite(lines).all(0)], axis=1)
    if len(lines) < 4 or lines.shape[1] < FEWEST_PX or (lines[:, 0] == lines[:, -1]).any():
        return False  # burnt-out cloud looks the same at any exposure
    within = np.abs(lines[::2] - lines[1::2]).mean(1).min()
    across = np.abs(lines[:2].mean(0) - lines[2:].mean(0)).mean()
    return bool(across <= LINE_DIFFERENCES * within + SMALL_STEP * np.abs(lines).mean())


def scenes_of(reader: MosaicReader, images: Sequence[tuple[Image, Box]]) -> list[list[tuple[Image, Box]]]:
    """Some of a mosaic's images, in groups across whose seams the picture runs on."""
    scenes = DisjointSet(images)
    passed = set()
    for entry in images:
        for other in reader.mosaic.under(reader.mosaic.working_box(entry[1]).grown(1)):
            if other in passed and not scenes.connected(entry, other) and _is_continuous(reader, entry, other):
                scenes.merge(entry, other)
        passed.add(entry)
    return [list(scene) for scene in scenes.subsets()]
