"""The sample village as seen from above."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from scipy import ndimage

from .village import HEIGHT_M, WIDTH_M, Building, lane_x, road_y

GSD_M = 0.5
SOIL, GRASS, TRACK, TREE = np.array([(168, 135, 100), (112, 118, 76), (196, 165, 128), (54, 76, 44)], np.float32)
ROOFS = np.array([(215, 218, 222), (175, 182, 192), (150, 88, 66), (96, 134, 178), (200, 196, 188)], np.float32)
SHADOW_PX = (3, 2)


def draw(buildings: Sequence[Building], rng: np.random.RandomState) -> np.ndarray:
    """Red, green and blue bands that show these buildings among roads and trees."""
    shape = round(HEIGHT_M / GSD_M), round(WIDTH_M / GSD_M)
    y, x = (np.indices(shape, np.float32) + 0.5) * GSD_M

    def mottle(grain_px: int) -> np.ndarray:
        coarse = rng.randn(shape[0] // grain_px + 2, shape[1] // grain_px + 2).astype(np.float32)
        return ndimage.zoom(coarse, grain_px, order=1)[: shape[0], : shape[1]]

    def paint(where: tuple[slice, ...], cover: np.ndarray, colour: np.ndarray, casts_shadow: bool = False) -> None:
        if casts_shadow:
            picture[where] *= 1 - 0.55 * np.roll(cover, SHADOW_PX, (0, 1))[..., None]
        picture[where] += cover[..., None] * (colour - picture[where])

    def around(east_m: float, south_m: float, reach_m: float) -> tuple[slice, ...]:
        return tuple(
            slice(max(int((at - reach_m) / GSD_M), 0), int((at + reach_m) / GSD_M)) for at in (south_m, east_m)
        )

    fine = mottle(2)
    leafy = mottle(5)
    picture = SOIL + np.clip(0.55 + 0.3 * mottle(120) + 0.15 * mottle(20), 0, 1)[..., None] * (GRASS - SOIL)
    from_road = np.minimum(np.abs(y - road_y(x)) - 1, np.abs(x - lane_x(y)))
    paint((), np.clip(3 - from_road + 0.3 * leafy, 0, 1), TRACK)
    for building in buildings:
        spot = around(building.x, building.y, 22)
        yard = building.length_m - np.hypot(x[spot] - building.x, y[spot] - building.y)
        paint(spot, np.clip(yard / 4 + 0.2 * leafy[spot], 0, 0.8), SOIL)
    picture *= (1 + 0.035 * fine + 0.025 * leafy)[..., None]
    homes = np.array([building[:2] for building in buildings])
    for east, south in rng.uniform(10, (WIDTH_M - 10, HEIGHT_M - 10), (900, 2)):
        if np.hypot(*(homes - (east, south)).T).min() > 15:
            spot = around(east, south, 9)
            crown = rng.uniform(2, 5) - np.hypot(x[spot] - east, y[spot] - south) + 0.7 * leafy[spot]
            paint(spot, np.clip(crown, 0, 1), TREE * (1 + 0.25 * fine[spot][..., None]), casts_shadow=True)
    for building in buildings:
        spot = around(building.x, building.y, building.length_m)
        offset = (x[spot] - building.x + 1j * (y[spot] - building.y)) * np.exp(-1j * building.turn)
        inside = np.minimum(building.length_m / 2 - np.abs(offset.real), building.width_m / 2 - np.abs(offset.imag))
        light = np.where(offset.imag < 0, 1.06, 0.86) + 0.015 * fine[spot]
        paint(spot, np.clip(inside / GSD_M + 0.5, 0, 1), ROOFS[rng.randint(len(ROOFS))] * light[..., None], True)
    picture = ndimage.gaussian_filter(picture, (0.5, 0.5, 0)).clip(1, 255)
    picture[x - y > WIDTH_M - 110] = 0  # a corner that the flight missed
    return np.moveaxis(picture, -1, 0).astype(np.uint8)
