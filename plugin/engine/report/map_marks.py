"""What is written over a report's map: zones' labels, a scale bar and north. Lengths are in the picture's pixels."""

from __future__ import annotations

import math
from collections.abc import Sequence
from html import escape

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from ..geometry.box import Box
from ..runtime.language import tr

# All chosen by eye, for a map that is printed about 15 cm wide.
FONT_PX = 16
LETTER_PX = 0.6 * FONT_PX  # the mean width
LONGEST_NAME = 24
LEAST_ROOM_PX = 4  # from a label's middle to its zone's edge
MOST_LABELS = 30
MOST_COVERED = 0.12  # the share of the land that labels may hide, once there are a few
FEW_LABELS = 5
SPACING_PX = 6
SCALE_HEIGHT = 40


def _shortened(name: str) -> str:
    return name if len(name) <= LONGEST_NAME else name[: LONGEST_NAME - 1] + "…"


def _middles(zone: NDArray[np.int_], is_edge: NDArray[np.bool_]) -> list[tuple[int, int]]:
    """The row and column of the spot furthest from each zone's edge, the roomiest zone first."""
    room = ndimage.distance_transform_edt(np.pad(~is_edge & (zone >= 0), 1))[1:-1, 1:-1]
    spots = np.flatnonzero(room >= min(LEAST_ROOM_PX, max(room.max(), 1)))
    smoothed = ndimage.uniform_filter(room, 2 * FONT_PX).ravel()[spots]  # or a long zone's middle would be a line
    spots = spots[np.lexsort((-smoothed, -room.ravel()[spots]))]
    _, first = np.unique(zone.ravel()[spots], return_index=True)
    return [divmod(spot, zone.shape[1]) for spot in spots[np.sort(first)].tolist()]


def _plate(lines: Sequence[str], x: int, y: int, map_width: int) -> Box:
    """The space that a label takes, moved in from the map's sides."""
    half_width = round(max(map(len, lines)) * LETTER_PX / 2) + 2
    half_height = len(lines) * FONT_PX // 2 + 2
    if map_width > 2 * half_width:
        x = min(max(x, half_width), map_width - half_width)
    return Box(x - half_width, y - half_height, x + half_width, y + half_height)


def labels(zone: NDArray[np.int_], is_edge: NDArray[np.bool_], texts: Sequence[Sequence[str]]) -> str:
    """SVG of the lines of text of the roomiest zones, as many as fit. `zone` is each pixel's, or -1."""
    spare_px = MOST_COVERED * np.count_nonzero(zone >= 0)
    taken: list[Box] = []
    marks = []
    for y, x in _middles(zone, is_edge):
        if len(taken) == MOST_LABELS or (spare_px < 0 and len(taken) >= FEW_LABELS):
            break
        lines = [_shortened(line) for line in texts[zone[y, x]] if line]
        plate = _plate(lines, x, y, zone.shape[1]) if lines else None
        if plate and all((plate.grown(SPACING_PX) & other).empty for other in taken):
            taken.append(plate)
            spare_px -= plate.width * plate.height
            marks.append(f'<rect x="{plate.left}" y="{plate.top}" width="{plate.width}" height="{plate.height}"/>')
            middle = (plate.left + plate.right) // 2
            for number, line in enumerate(lines, 1):
                marks.append(f'<text x="{middle}" y="{plate.top + number * FONT_PX - 1}">{escape(line)}</text>')
    return f'<g text-anchor="middle" font-size="{FONT_PX}">{"".join(marks)}</g>'


def scale_bar(width_px: int, pixel_m: float) -> str:
    """SVG, SCALE_HEIGHT high, of a bar of a round length up to a third of the width, and an arrow for north."""
    most_m = max(width_px / 3, 2 * FONT_PX) * pixel_m
    power = 10.0 ** math.floor(math.log10(most_m))
    length_m = next(step * power for step in (5, 2, 1) if step * power <= most_m)
    length = tr("{km:,.10g} km", km=length_m / 1000) if length_m >= 1000 else tr("{m:g} m", m=length_m)
    end = 2 * FONT_PX + length_m / pixel_m
    start = 2 * FONT_PX
    return (
        f'<g font-size="{FONT_PX}"><path d="M8 4l6 16h-12z"/><text x="2" y="36">{escape(tr("N"))}</text>'
        f'<path class="bar" d="M{start} 16v8H{end:.1f}v-8" fill="none" stroke="#111" stroke-width="2"/>'
        f'<text x="{end + SPACING_PX:.0f}" y="26">{escape(length)}</text></g>'
    )
