"""A synthetic country for the local services to describe. It lies on a part of Sierra Leone, because QGIS's world map
says which country an area is in, but its names, buildings and people are all invented.

Two provinces hold four districts of six chiefdoms each. The corner where four of Microsoft's tiles meet is in the
middle. Microsoft has nothing for the north-east one.
"""

from __future__ import annotations

import math
from functools import cache
from typing import NamedTuple

import numpy as np

from hearth.plugin.engine.sample.village import HEIGHT_M, WIDTH_M, lay_out

CODE = "SLE"
NAME = "Sierra Leone"
WEST, SOUTH, EAST, NORTH = -12.02, 8.36, -11.90, 8.44
COLUMNS, ROWS = 6, 4  # of chiefdoms
SIDE = 0.02  # of a chiefdom, in degrees
NORTH_M = 110_600  # in a degree
EAST_M = 111_320 * math.cos(math.radians(8.4))
PROVINCES = ("Upland", "Lowland")
DISTRICTS = ("Kambui", "Térénga", "Sowa", "Moa Bend")  # north-west, north-east, south-west, south-east
TOWN = (-11.995, 8.425)  # the north-west corner of the sample's village, of which there is sharp imagery
SYLLABLES = ("ba", "de", "gbo", "ji", "ko", "lu", "ma", "ne", "pe", "sa", "to", "wa")


class Zone(NamedTuple):
    name: str
    code: str
    bounds: tuple[float, float, float, float]
    parents: tuple[Zone, ...] = ()


def invented_name(number):
    return "".join(
        SYLLABLES[(number * step + number // 12 * shift) % 12] for step, shift in ((1, 0), (5, 1), (7, 3))
    ).title()


def _bounds(left, top, columns, rows):
    return WEST + left * SIDE, NORTH - (top + rows) * SIDE, WEST + (left + columns) * SIDE, NORTH - top * SIDE


@cache
def levels():
    """The zones of each level, from the country down."""
    whole = Zone(NAME, "SL", (WEST, SOUTH, EAST, NORTH))
    provinces = [Zone(name, f"SL0{n + 1}", _bounds(0, 2 * n, 6, 2), (whole,)) for n, name in enumerate(PROVINCES)]
    districts = []
    chiefdoms = []
    for number, name in enumerate(DISTRICTS):
        province = provinces[number // 2]
        left, top = 3 * (number % 2), 2 * (number // 2)
        district = Zone(name, f"{province.code}0{number % 2 + 1}", _bounds(left, top, 3, 2), (whole, province))
        districts.append(district)
        for n in range(6):
            bounds = _bounds(left + n % 3, top + n // 3, 1, 1)
            name = invented_name(len(chiefdoms))
            chiefdoms.append(Zone(name, f"{district.code}0{n + 1}", bounds, (whole, province, district)))
    return [[whole], provinces, districts, chiefdoms]


class Buildings(NamedTuple):
    longitude: np.ndarray
    latitude: np.ndarray
    length_m: np.ndarray
    width_m: np.ndarray
    turn: np.ndarray
    people: np.ndarray

    def within(self, bounds):
        west, south, east, north = bounds
        return (self.longitude >= west) & (self.longitude < east) & (self.latitude >= south) & (self.latitude < north)

    def ring(self, index):
        corners = np.array([-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j, -1 - 1j]) / 2
        turned = (corners.real * self.length_m[index] + 1j * corners.imag * self.width_m[index]) * np.exp(
            1j * self.turn[index]
        )
        return np.column_stack(
            [self.longitude[index] + turned.real / EAST_M, self.latitude[index] - turned.imag / NORTH_M]
        )


@cache
def town():
    return lay_out(np.random.RandomState(1))


@cache
def villages():
    """Their longitudes and latitudes. Some lie beyond the border."""
    return np.random.RandomState(2).uniform((WEST - 0.02, SOUTH - 0.02), (EAST + 0.02, NORTH + 0.02), (70, 2))


@cache
def buildings():
    """The town, villages of all sizes, and lone farms."""
    rng = np.random.RandomState(3)
    clusters = [middle + rng.normal(0, 0.0012, (int(rng.lognormal(3.8, 0.8)), 2)) for middle in villages()]
    farms = rng.uniform((WEST - 0.02, SOUTH - 0.02), (EAST + 0.02, NORTH + 0.02), (400, 2))
    points = np.vstack([*clusters, farms])
    east_m, south_m = ((points - TOWN) * (EAST_M, -NORTH_M)).T
    points = points[~((east_m > -20) & (east_m < WIDTH_M + 20) & (south_m > -20) & (south_m < HEIGHT_M + 20))]
    length_m = rng.uniform(6, 12, len(points))
    width_m = rng.uniform(4, 7.5, len(points))
    rural = np.column_stack(
        [points, length_m, width_m, rng.uniform(0, 3, len(points)), rng.poisson(length_m * width_m / 10)]
    )
    urban = [(TOWN[0] + each.x / EAST_M, TOWN[1] - each.y / NORTH_M, *each[2:]) for each in town()]
    return Buildings(*np.vstack([rural, urban]).T)


def people_in(zone):
    return int(buildings().people[buildings().within(zone.bounds)].sum())


def zone_named(name):
    return next(zone for level in levels() for zone in level if zone.name == name)
