"""Where the sample's buildings stand and who lives in them. Positions are metres east and south of its corner."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

WIDTH_M, HEIGHT_M = 900, 600
MARKET = (450.0, 330.0)
CROWDED = (825.0, 300.0)
# A stream, too narrow to show in the picture. It winds between the houses, and only the main road bridges it.
STREAM = [(455, -300), (468, 20), (472, 90), (480, 150), (505, 215), (548, 255), (556, 295), (590, 325), (594, 380)]
STREAM += [(570, 420), (570, 470), (578, 530), (592, 590), (610, 900)]
# Invented names. Nobody lives at the last.
PLACES = {"Amaro": (130, 330), "Belisa": (290, 90), "Kodeni": (450, 510), "Tavuna": (760, 270), "Old Sefa": (1300, 80)}
# Both lie west of the stream, so that the crowded quarter is far from care.
HEALTH_CENTRE = (370.0, 345.0)
HEALTH_POST = (70.0, 335.0)


class Building(NamedTuple):
    """A rectangular roof, turned by `turn` radians about its middle, and the people under it."""

    x: float
    y: float
    length_m: float
    width_m: float
    turn: float
    people: int


def road_y(x: np.ndarray | float) -> np.ndarray:
    """How far south the main road lies at this distance east."""
    return 300 + 45 * np.sin(x / 150)


def lane_x(y: np.ndarray | float) -> np.ndarray:
    """How far east the lane lies at this distance south."""
    return 250 + 0.45 * y + 25 * np.sin(y / 90)


def lay_out(rng: np.random.RandomState) -> list[Building]:
    """Houses, thick along the roads; market sheds where few live; and a crowded quarter. The last two make errors."""
    buildings = [
        Building(MARKET[0] + 25 + 32 * column, MARKET[1] + 20 + 24 * row, 24, 13, 0.05, 1)
        for row in range(2)
        for column in range(4)
    ]
    while len(buildings) < 480:
        x = rng.uniform(12, WIDTH_M - 12)
        y = rng.uniform(12, HEIGHT_M - 12)
        from_road = min(abs(y - road_y(x)), abs(x - lane_x(y)))
        in_market = 450 < x < 600 and 200 < y < 400
        crowded = np.hypot(x - CROWDED[0], y - CROWDED[1]) < 90
        clear = all(np.hypot(x - other.x, y - other.y) > 9 + other.length_m / 2 for other in buildings)
        if clear and from_road > 10 and rng.rand() < (0.05 if in_market else 1) * (np.exp(-from_road / 45) + 0.04):
            length_m = rng.uniform(7, 12)
            width_m = rng.uniform(5, 7.5)
            people = 1 + rng.poisson(length_m * width_m / 15 * (4 if crowded else 1))
            buildings.append(Building(x, y, length_m, width_m, rng.normal(0.2, 0.35), people))
    return buildings
