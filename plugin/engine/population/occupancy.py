"""People per unit of room as a smooth function of a cell's features, fitted on zone totals.

A zone's people are the sum over its cells of room × occupancy, times a level that neighbouring zones share. That
level soaks up what differs between districts, so that the features are left to explain what differs within one.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from scipy import linalg, sparse, spatial, special

BENDS = 128  # fixed random ridges, which let features interact: a large roof is flats in town and a shed outside
STIFFNESS = 1.2
LOCAL_VARIANCE = 3.0  # of the shared level, in units of a typical zone's own noise
REACH = 4.0  # of the shared level, in distances between neighbouring counted zones
OUTLIER = 0.2  # beyond this log error a zone pulls no harder, so that one prison or campus cannot bend the fit
LEAST_OCCUPANCY = 0.03  # else, in a zone that is all offices, trifles would decide where its people go
STEPS = 6
FREE_LEVEL = 100.0


class Basis:
    """Standardised features and their ridges."""

    def __init__(self, features: np.ndarray, room: np.ndarray) -> None:
        weights = room[:, None] * ~np.isnan(features)
        weights /= np.maximum(weights.sum(0), 1e-30)
        self._mean = np.nansum(weights * features, 0)
        spread = np.sqrt(np.nansum(weights * (features - self._mean) ** 2, 0))
        varies = spread > 1e-4 * np.abs(self._mean) + 1e-9
        self._scale = np.divide(1, spread, out=np.zeros_like(spread), where=varies)
        rng = np.random.RandomState(0)
        self._ridges = (rng.randn(len(spread), BENDS) / np.sqrt(max(int(varies.sum()), 1))).astype(np.float32)
        self._shifts = (0.7 * rng.randn(BENDS)).astype(np.float32)

    def __call__(self, features: np.ndarray) -> np.ndarray:
        plain = np.nan_to_num((features - self._mean.astype(np.float32)) * self._scale.astype(np.float32)).clip(-3, 3)
        terms = np.empty((len(plain), plain.shape[1] + BENDS), np.float32)
        terms[:, BENDS:] = plain
        bent = plain @ self._ridges
        bent += self._shifts
        np.subtract(np.abs(bent, out=bent), 1, out=terms[:, :BENDS])
        return terms


def occupancy(score: np.ndarray) -> np.ndarray:
    """About 1 at a score of 0. It grows only linearly, so a cell unlike any counted one cannot draw a zone's people."""
    return LEAST_OCCUPANCY + np.logaddexp(0, 2 * score.astype(float) + 1.85) / 2


@dataclass(frozen=True)
class Fit:
    coefficients: np.ndarray
    places_m: np.ndarray
    reach_m: float
    pulls: np.ndarray
    rate: float

    def rates(self, places_m: np.ndarray) -> np.ndarray:
        """People for each unit of room × occupancy, at these places."""
        parts = np.array_split(places_m, len(places_m) // 2000 + 1)
        return self.rate * np.exp(
            np.concatenate([_kinship(p, self.places_m, self.reach_m) @ self.pulls for p in parts])
        )


def _kinship(first_m: np.ndarray, second_m: np.ndarray, reach_m: float) -> np.ndarray:
    return FREE_LEVEL + LOCAL_VARIANCE * np.exp(-spatial.distance.cdist(first_m, second_m) / reach_m)


def fit(rooms: sparse.csr_matrix, terms: np.ndarray, people: np.ndarray, places_m: np.ndarray) -> Fit:
    """Robust Poisson regression by Gauss-Newton steps. `rooms` has a row a zone and a column a row of `terms`."""
    reach_m = REACH * max(float(np.median(spatial.cKDTree(places_m).query(places_m, 2)[0][:, 1])), 1.0)
    kinship = _kinship(places_m, places_m, reach_m)
    rate, typical = people.sum() / rooms.sum(), people.mean()
    coefficients, pulls = np.zeros(terms.shape[1], np.float32), np.zeros(len(people))
    for step in range(STEPS if typical else 0):
        score = terms @ coefficients
        room = rooms @ occupancy(score)
        slopes = (rooms @ sparse.diags(special.expit(2 * score + 1.85))).astype(np.float32) @ terms / room[:, None]
        level = kinship @ pulls
        expected = rate * room * np.exp(level)
        noise = 0.3 + 0.7 * typical / np.maximum(expected, 0.01 * typical)
        miss = np.log((people + 0.05 * typical) / (expected + 0.05 * typical))
        noise *= np.sqrt(1 + miss**2 / (noise * OUTLIER**2))
        target = slopes @ coefficients + level + np.minimum(people / expected - 1, 1.5)
        solved = linalg.solve(slopes @ slopes.T / STIFFNESS + kinship + np.diag(noise), target, assume_a="pos")
        pace = 1.0 if step == 0 else 0.7
        coefficients += pace * (slopes.T @ solved / STIFFNESS - coefficients)
        pulls += pace * (solved - pulls)
    # Discounting outliers leans towards the median zone; totals need the mean.
    rate = people.sum() / (rooms @ occupancy(terms @ coefficients) * np.exp(kinship @ pulls)).sum()
    return Fit(coefficients, places_m, reach_m, pulls, float(rate))
