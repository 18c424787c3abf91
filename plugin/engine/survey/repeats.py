"""Households that an export holds more than once: forms sent twice, second visits, and plots counted again."""

from __future__ import annotations

from itertools import combinations

import numpy as np
from numpy.typing import NDArray
from scipy import sparse, spatial
from scipy.sparse.csgraph import maximum_bipartite_matching

from . import fields
from .export import Submissions
from .placing import NOWHERE, Placed

# All are judgements.
SAME_DOOR_M = 10
RETURN_HOURS = 3  # an interview that follows sooner is taken to be next door's
FEWEST_IN_A_RECOUNT = 5  # households
RECOUNT_M = 15  # between two teams' positions for one door
# The share of a visit's households that must match. Neighbours often have the same size, but seldom the same ages.
ALIKE_IN_AGES, ALIKE_IN_SIZE = 0.6, 0.8
WITHOUT_ANSWER = (fields.REFUSED, fields.ABSENT)


def are_repeats(submissions: Submissions) -> NDArray[np.bool_]:
    """All but the last of the rows with one identifier, and of those that were begun at one moment in one place."""
    is_repeat = np.zeros(len(submissions.row), bool)
    places = np.nan_to_num([submissions.longitude, submissions.latitude]).round(6).T.tolist()
    has_moment = np.char.count(submissions.start, ":") > 1  # a spreadsheet may have cut the seconds
    answers = zip(submissions.plot.tolist(), np.nan_to_num(submissions.people).tolist())
    moments = [(start, *own, *said) for start, own, said in zip(submissions.start.tolist(), places, answers)]
    for keys, has_key in (
        (submissions.identifier.tolist(), submissions.identifier != ""),
        (moments, has_moment & ~np.isnan(submissions.latitude)),
    ):
        last = {keys[row]: row for row in np.flatnonzero(has_key & ~is_repeat).tolist()}
        is_repeat |= has_key & ~np.isin(np.arange(len(keys)), list(last.values()))
    return is_repeat


def _hours(start: str) -> float:
    try:
        return float(np.datetime64(start[:19].replace("/", "-"), "s").astype(float)) / 3600 if start else np.nan
    except ValueError:
        return np.nan


def hours_of(submissions: Submissions) -> NDArray[np.floating]:
    """When each was begun, in hours from no stated origin. NaN where that is not known."""
    return np.array([_hours(start) for start in submissions.start.tolist()])


def were_revisited(submissions: Submissions, placed: Placed) -> NDArray[np.bool_]:
    """Households that gave no answer, and at whose door a team filled in another form when it came back."""
    revisited = np.zeros(len(submissions.row), bool)
    hours = hours_of(submissions)
    known = np.flatnonzero(~np.isnan(hours + submissions.latitude) & (placed.plot != NOWHERE))
    unanswered = np.isin(submissions.status, WITHOUT_ANSWER)
    if not unanswered[known].any():
        return revisited
    doors = spatial.cKDTree(placed.place_m[known])
    for later, near in zip(known, doors.query_ball_point(placed.place_m[known], SAME_DOOR_M)):
        earlier = known[near]
        earlier = earlier[(hours[earlier] <= hours[later] - RETURN_HOURS) & ~revisited[earlier]]
        if len(earlier):
            first = earlier[np.hypot(*(placed.place_m[earlier] - placed.place_m[later]).T).argmin()]
            revisited[first] = unanswered[first] and placed.plot[first] == placed.plot[later]
    return revisited


def _visits(rows: NDArray[np.intp], hours: NDArray[np.floating], team: NDArray[np.str_]) -> list[NDArray[np.intp]]:
    """The rows of one plot, cut into each team's spells of work, in the order that those began."""
    rows = rows[np.lexsort((hours[rows], team[rows]))]
    breaks = (np.diff(hours[rows]) >= RETURN_HOURS) | (team[rows][1:] != team[rows][:-1])
    return sorted(np.split(rows, np.flatnonzero(breaks) + 1), key=lambda visit: np.nan_to_num(hours[visit[0]]))


def are_recounts(submissions: Submissions, placed: Placed) -> NDArray[np.bool_]:
    """The households of a visit to a plot, if most of them pair off with like households of an earlier visit."""
    again = np.zeros(len(submissions.row), bool)
    hours = hours_of(submissions)
    answers = np.nan_to_num([submissions.people, *submissions.groups.values()]).T
    usable = (submissions.people > 0) & ~np.isnan(submissions.latitude) & (placed.plot != NOWHERE)
    has_ages = len(submissions.groups) >= len(fields.AGE_GROUPS)
    for plot in np.unique(placed.plot[usable]):
        visits = _visits(np.flatnonzero(usable & (placed.plot == plot)), hours, submissions.team)
        for first, second in combinations([visit for visit in visits if len(visit) >= FEWEST_IN_A_RECOUNT], 2):
            is_near = spatial.distance.cdist(placed.place_m[first], placed.place_m[second]) <= RECOUNT_M
            is_alike = spatial.distance.cdist(answers[first], answers[second]) == 0
            pairs = (maximum_bipartite_matching(sparse.csr_matrix(is_near & is_alike)) >= 0).sum()
            fewer, more = sorted([len(first), len(second)])
            again[second] |= pairs >= (ALIKE_IN_AGES * fewer if has_ages else ALIKE_IN_SIZE * max(fewer, more / 2))
    return again
