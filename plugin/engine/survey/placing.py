"""Which plot each submission belongs to: by the team's answer where its position agrees, and else by its position."""

from __future__ import annotations

import re
from collections import Counter
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from osgeo import ogr

from ..geometry.geodesy import CELLS_PER_DEGREE, cell_frame, cell_size_m, unwrapped
from ..geometry.polygons import Polygons
from ..geometry.zones import Zones
from ..runtime.errors import CensusError, listing
from ..runtime.language import tr
from .export import Submissions
from .export_words import key_of

# Judgements. A phone's stated accuracy holds two times in three, and imagery can be some metres off too.
LEAST_GPS_ERROR_M = 20
MOST_GPS_ERROR_M = 100
NEXT_DOOR_M = 250  # a home may be counted by mistake this far outside; from farther, the form was filled in elsewhere
FEWEST_TO_SHOW_A_VISIT = 3  # households whose positions alone put them in a plot
NOWHERE = -1


class Placed(NamedTuple):
    """Arrays have one entry a submission."""

    plot: NDArray[np.int64]  # NOWHERE for a home outside the plots
    is_moved: NDArray[np.bool_]  # from the plot that it names to the one that it is in
    is_far: NDArray[np.bool_]  # kept in the plot that it names, although its position is far from it
    place_m: NDArray[np.floating]  # rows of east and north, from no stated origin


def _plot_key(name: str) -> str:
    """P1, p 01 and P01 are one plot, and so are 7 and 7.0."""
    return re.sub(r"(?<!\d)0+(?=\d)", "", key_of(name.removesuffix(".0")).replace("_", "") if name else "")


def _named(submissions: Submissions, plots: Zones) -> NDArray[np.int64]:
    keys = [_plot_key(name) for name in plots.names]
    numbers = {key: number for number, key in enumerate(keys) if key}
    answers = {answer: numbers.get(_plot_key(answer), NOWHERE) for answer in set(submissions.plot.tolist())}
    uses = Counter(keys)
    if repeated := sorted(answer for answer, plot in answers.items() if plot != NOWHERE and uses[keys[plot]] > 1):
        raise CensusError(
            tr(
                "'{layer}' has more than one plot called {names}. Give each plot a name of its own.",
                layer=plots.layer,
                names=listing(repeated),
            )
        )
    return np.array([answers[answer] for answer in submissions.plot.tolist()], np.int64)


def _distances_m(
    plots: Zones,
    longitude: NDArray[np.floating],
    latitude: NDArray[np.floating],
    named: NDArray[np.int64],
    error_m: NDArray[np.floating],
) -> list[dict[int, float]]:
    """From each position to the plots that may be within its error, and to the `named` one if that is next door."""
    distances: list[dict[int, float]] = [{} for _ in longitude]
    point = ogr.Geometry(ogr.wkbPoint)
    for plot, shape in enumerate(Polygons(plots, cell_frame(plots.longitude)).shapes):
        west, east, south, north = shape.GetEnvelope()
        across_m, down_m = np.array(cell_size_m(-north * CELLS_PER_DEGREE)) * CELLS_PER_DEGREE
        beside_m = np.maximum(west - longitude, longitude - east) * across_m
        above_m = np.maximum(south - latitude, latitude - north) * down_m
        near = np.flatnonzero(np.maximum(beside_m, above_m) <= np.where(named == plot, NEXT_DOOR_M, error_m))
        if shape.IsEmpty() or not len(near):
            continue
        in_metres = _scaled(shape, across_m, down_m)
        for home in near.tolist():
            point.SetPoint_2D(0, longitude[home] * across_m, latitude[home] * down_m)
            distances[home][plot] = in_metres.Distance(point)
    return distances


def _scaled(shape: ogr.Geometry, across: float, down: float) -> ogr.Geometry:
    scaled = ogr.ForceToMultiPolygon(shape.Clone())
    for polygon in scaled:
        for ring in polygon:
            for number, (x, y) in enumerate(ring.GetPoints()):
                ring.SetPoint_2D(number, x * across, y * down)
    return scaled


def place(submissions: Submissions, plots: Zones) -> Placed:
    """A team at a plot's edge knows better than its GPS which side it is on, so its answer stands within that error."""
    longitude = unwrapped(submissions.longitude, plots.longitude)
    latitude = submissions.latitude
    named = _named(submissions, plots)
    error_m = np.clip(2 * np.nan_to_num(submissions.accuracy_m), LEAST_GPS_ERROR_M, MOST_GPS_ERROR_M)
    distances = _distances_m(plots, longitude, latitude, named, error_m)
    to_named_m = np.array([own.get(plot, np.inf) for own, plot in zip(distances, named.tolist())])
    agrees = (named != NOWHERE) & ((to_named_m <= error_m) | np.isnan(latitude))

    def nearest(among: NDArray[np.bool_]) -> NDArray[np.int64]:
        """Of these plots, the nearest to each position that is within its error."""
        within = (
            {plot: metres for plot, metres in own.items() if among[plot] and metres <= most_m}
            for own, most_m in zip(distances, error_m)
        )
        return np.array([min(own, key=own.__getitem__, default=NOWHERE) for own in within], np.int64)

    # A few positions that drift over an edge must not make the plot next door look visited, and nearly empty.
    holder = nearest(np.ones(len(plots), bool))
    is_visited = np.bincount(named[agrees], minlength=len(plots)) > 0
    holds = np.bincount(holder[~agrees & (holder != NOWHERE)], minlength=len(plots))
    for plot in np.argsort(-holds, kind="stable")[: np.count_nonzero(holds)].tolist():
        own = np.flatnonzero(~agrees & (holder == plot))
        drifted = [
            any(is_visited[other] and metres <= error_m[home] for other, metres in distances[home].items())
            for home in own
        ]
        is_alone = not any(drifted) and (named[own] == NOWHERE).any()
        is_visited[plot] |= is_alone or len(own) - sum(drifted) >= FEWEST_TO_SHOW_A_VISIT

    by_position = nearest(is_visited)
    is_far = ~agrees & (named != NOWHERE) & (by_position == NOWHERE) & (to_named_m > NEXT_DOOR_M)
    is_moved = ~agrees & (named != NOWHERE) & (by_position != NOWHERE)
    scale_m = np.array(cell_size_m(-np.nan_to_num(latitude) * CELLS_PER_DEGREE)).T * CELLS_PER_DEGREE
    place_m = np.column_stack([longitude - plots.longitude, latitude]) * scale_m
    return Placed(np.where(agrees | is_far, named, by_position), is_moved, is_far, place_m)
