"""Synthetic homes: compounds, roofs among trees, crowded quarters and large flat roofs."""

from __future__ import annotations

from collections.abc import Sequence

import cv2
import numpy as np
from scipy import ndimage

from .chips import Chip
from .farmland import add_track
from .paint import PLAIN, SHEET, THATCH, Palette, billows, blend, colour
from .stamps import FINE, STAMP_PX, Canvas, Shape

SHINE = [(225, 222, 222), (215, 205, 195), (200, 200, 210)]
EAVES = [(85, 65, 60), (110, 80, 68), (60, 58, 62), (90, 88, 85)]


def small_roofs(chips: Sequence[Chip]) -> list[Shape]:
    """The real roofs that fit a stamp."""
    roofs = []
    for chip in chips:
        for number, spot in enumerate(ndimage.find_objects(chip.buildings.clip(0)), 1):
            if spot and all(6 < side.stop - side.start < STAMP_PX - 10 for side in spot):
                top, left = ((side.start + side.stop - STAMP_PX) // 2 for side in spot)
                stamp = np.s_[max(top, 0) : top + STAMP_PX, max(left, 0) : left + STAMP_PX]
                if chip.buildings[stamp].shape == (STAMP_PX, STAMP_PX):
                    roofs.append((chip.buildings[stamp] == number, chip.pixels[stamp]))
    return roofs


def real_roof(canvas: Canvas, roofs: Sequence[Shape]) -> Shape:
    """One of `roofs`, turned, relit and often made smaller."""
    rng = canvas.rng
    outline, paint = roofs[int(rng.integers(len(roofs)))]
    side = STAMP_PX * FINE
    turn = cv2.getRotationMatrix2D((STAMP_PX / 2,) * 2, rng.uniform(0, 360), FINE * rng.uniform(0.6, 1.05))
    turn[:, 2] += (side - STAMP_PX) / 2
    outline = cv2.warpAffine(outline.astype(np.float32), turn, (side, side)) > 0.55
    paint = cv2.warpAffine(paint, turn, (side, side), flags=cv2.INTER_CUBIC)
    return outline, paint * np.float32(rng.uniform(0.7, 1.25))


def hut(canvas: Canvas, palette: Palette) -> Shape:
    """A round, conical roof."""
    rng = canvas.rng
    radius = np.hypot(canvas.x, canvas.y) / rng.uniform(1.4, 3.5) * (1 + 0.03 * canvas.mottle(14))
    away_from_sun = np.cos(np.arctan2(canvas.y, canvas.x) - canvas.sun) * radius ** rng.uniform(0, 0.8)
    light = 1 - rng.uniform(0.06, 0.42) * away_from_sun
    light += rng.uniform(-0.1, 0.25) * (0.7 - radius) + rng.uniform(0.01, 0.06) * canvas.mottle(24)
    paint = (light[..., None] * colour(rng, palette)).astype(np.float32)
    if rng.random() < 0.6:  # worn straw shines on the sunny side, where the roof may then show no edge
        shine = (-away_from_sun).clip(0, 1) ** rng.uniform(1, 4)
        blend(paint, shine * rng.uniform(0.3, 1), colour(rng, SHINE))
    if rng.random() < 0.6:  # the eaves are dark, and most of all on the far side
        eaves = ((radius - rng.uniform(0.5, 0.8)) * 4).clip(0, 1)
        far_side = (away_from_sun + rng.uniform(0.2, 0.9)).clip(0, 1)
        blend(paint, eaves * far_side * rng.uniform(0.4, 0.95), colour(rng, EAVES))
    return radius < 1, paint


def house(canvas: Canvas, palette: Palette, turn: float, half_width_m: float, stretch: float) -> Shape:
    """A gabled, hipped or flat roof. Those of the palette PLAIN show hardly any ridge."""
    rng = canvas.rng
    along, across = canvas.turned(turn)
    half_length_m = min(half_width_m * stretch, 9)
    facing = turn + np.sign(across) * np.pi / 2
    if rng.random() < (0.2 if palette in (SHEET, PLAIN) else 0.7):
        is_hip = half_length_m - abs(along) < half_width_m - abs(across)
        facing = np.where(is_hip, turn + np.pi * (along < 0), facing)
    pitch = rng.uniform(0, 0.06) if palette is PLAIN else rng.uniform(0.02, 0.26)
    light = 1 - pitch * np.cos(facing - canvas.sun) + rng.uniform(0, 0.04) * canvas.mottle(24)
    paint = light[..., None].astype(np.float32) * colour(rng, palette)
    if palette is SHEET and rng.random() < 0.35:  # rust, a sheet at a time
        blend(paint, rng.random(64)[(along // 1.5).astype(int)] ** 2, colour(rng, SHEET[2:3]))
    elif palette is SHEET and rng.random() < 0.4:  # glare
        paint *= rng.uniform(1.1, 1.6)
    return (abs(along) < half_length_m) & (abs(across) < half_width_m), paint


def add_compound(canvas: Canvas, roofs: Sequence[Shape]) -> None:
    """A few huts and houses round a yard."""
    rng = canvas.rng
    middle = canvas.anywhere()
    count = int(rng.integers(1, 7))
    turn = rng.uniform(0, np.pi)
    spread_px = 7 * np.sqrt(count - 0.8)
    if rng.random() < 0.88:
        canvas.yard(middle, rng.uniform(0.7, 1.3) * spread_px + rng.uniform(7, 16))
    ground = canvas.pixels[tuple(middle.astype(int))] * rng.normal(1, 0.03, 3)
    if not canvas.buildings.any():  # a later path would run over the roofs
        for _ in range(rng.integers(3)):
            add_track(canvas.pixels, rng, through=middle, widths_px=(1, 1, 2))
    # Dry thatch is often the colour of the yard, and shows by its shadow alone.
    thatch = THATCH if rng.random() < 0.4 else [tuple(ground * rng.uniform(0.68, 1.02))]
    for kind in rng.random(count):
        if kind < 0.58:
            shape = hut(canvas, thatch)
        elif kind < 0.65:
            shape = real_roof(canvas, roofs)
        else:
            palette = SHEET if kind > 0.74 else thatch
            shape = house(canvas, palette, turn + rng.normal(0, 0.3), rng.uniform(1.4, 4.2), rng.uniform(1, 2.6))
        canvas.put(shape, middle + rng.uniform(-1.3, 1.3, 2) * spread_px, rng.uniform(0.25, 1.1), is_building=True)


def _any_roof(canvas: Canvas, roofs: Sequence[Shape], turn: float) -> Shape:
    rng = canvas.rng
    if rng.random() < 0.5:
        return real_roof(canvas, roofs)
    palette = PLAIN if rng.random() < 0.6 else SHEET
    return house(canvas, palette, turn + rng.normal(0, 0.15), rng.uniform(1.6, 5), rng.uniform(1, 2.2))


def add_roofs_among_trees(canvas: Canvas, roofs: Sequence[Shape], canopy: np.ndarray) -> None:
    """Roofs with no yard, some of them partly under crowns cut from the real forest `canopy`."""
    rng = canvas.rng
    turn = rng.uniform(0, np.pi)
    for _ in range(rng.integers(1, 12)):
        middle = canvas.anywhere()
        if rng.random() < 0.25:
            canvas.yard(middle + rng.normal(0, 6, 2), rng.uniform(6, 14))
        canvas.put(_any_roof(canvas, roofs, turn), middle, rng.uniform(0, 1.5), is_building=True)
    crowns = ((billows(rng, canvas.size, 9, 1.1) - rng.uniform(0.5, 1.5)) * 4).clip(0, 1)
    shadow = np.roll(crowns, np.rint(canvas.shadow_step(1.5)).astype(int), (0, 1))
    canvas.pixels *= 1 - canvas.shadow_darkness * shadow[..., None]
    blend(canvas.pixels, crowns, canopy)
    canvas.buildings[cv2.erode(crowns, np.ones((3, 3), np.uint8)) > 0.6] = 0


def add_crowded_quarter(canvas: Canvas, roofs: Sequence[Shape]) -> None:
    """Roofs that touch and overlap, each still one building."""
    rng = canvas.rng
    middle = canvas.anywhere()
    turn = rng.uniform(0, np.pi)
    radius_px = rng.uniform(25, 70)
    canvas.yard(middle, 1.2 * radius_px)
    for _ in range(int(radius_px**2 / 45)):
        shape = _any_roof(canvas, roofs, turn + np.pi / 2 * rng.integers(2))
        canvas.put(shape, middle + rng.uniform(-radius_px, radius_px, 2), 0.9, is_building=True, overlap=0.08)


def add_large_roof(canvas: Canvas) -> None:
    """A warehouse, school or market hall of 12 to 55 m a side."""
    rng = canvas.rng
    half_length, half_width = rng.uniform(12, 55, 2)
    turn = rng.uniform(0, np.pi)
    y, x = np.indices(canvas.buildings.shape) - canvas.anywhere()[:, None, None]
    along = x * np.cos(turn) + y * np.sin(turn)
    across = y * np.cos(turn) - x * np.sin(turn)
    inset = np.minimum(half_length - abs(along), half_width - abs(across))
    cover = (inset + 0.5).clip(0, 1).astype(np.float32)
    for share in (0.33, 0.67, 1):
        row, column = canvas.shadow_step(2.5) * share + np.array([np.sin(canvas.sun), np.cos(canvas.sun)])
        shadow = cv2.warpAffine(cover, np.array([[1, 0, column], [0, 1, row]]), cover.shape)
        canvas.pixels *= 1 - 0.5 * canvas.shadow_darkness * shadow[..., None]
    light = 1 + rng.uniform(0, 0.03) * billows(rng, canvas.size, 4, 0.7)
    light += rng.uniform(-0.1, 0.1) * np.sign(across) * (rng.random() < 0.6)  # a ridge
    light += rng.uniform(0, 0.04) * rng.normal(size=512)[(along // rng.uniform(2, 9)).astype(int)]  # sheets
    light += rng.uniform(-0.2, 0.3) * (inset < 1.5)  # a parapet or gutter
    vents = cv2.dilate((rng.random(cover.shape) < rng.uniform(-0.002, 0.003)).astype(np.uint8), np.ones((2, 2)))
    light += rng.uniform(-0.4, 0.4) * vents
    blend(canvas.pixels, cover, (light[..., None] * colour(rng, PLAIN + SHEET)).astype(np.float32))
    canvas.buildings[cover > 0.5] = canvas.buildings.max() + 1
