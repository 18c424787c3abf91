"""People per unit of room as a smooth function of a cell's features, fitted on zone totals.

A zone's people are the sum over its cells of room × occupancy, times a level that neighbouring zones share. That
level soaks up what differs between districts, so that the features are left to explain what differs within one.
Occupancy is a ridge regression on random features, and the log of the level is a Gaussian process over the zones.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import linalg, sparse, spatial, special

# The model's form and all the constants of this file were chosen while watching the Boston benchmark.
RANDOM_FEATURES = 128  # they let features interact: a large roof is flats in town and a shed outside
RIDGE_PENALTY = 1.2
LOCAL_VARIANCE = 3.0  # of the shared level, in units of a typical zone's own noise
OVERALL_VARIANCE = 100.0  # of the level of all zones together: so large that the counts alone decide it
CORRELATION_LENGTH = 4.0  # of the shared level, in distances between neighbouring counted zones
OUTLIER = 0.2  # beyond this log error a zone weighs no more, so that one prison or campus cannot bend the fit
LEAST_OCCUPANCY = 0.03  # else, in a zone that is all offices, trifles would decide where its people go
STEPS = 6
DAMPING = 0.7  # the share of each step but the first that is taken
LARGEST_RESIDUAL = 1.5  # as a share of the expected people: beyond it, a step would overshoot

SOFTPLUS_SHIFT = 1.85  # log(e² - 1), which puts occupancy near 1 at a score of 0
PLACES_AT_ONCE = 2000  # bounds the size of a covariance matrix
# OpenBLAS gives any larger product to threads of its own, which would fight with those that work on the tiles.
PART_ROWS = 32
PARTS_AT_ONCE = 32  # keeps the random features in the processor's cache


class Basis:
    """Turns cells' features into the regression's terms: random features, then the standardised features themselves."""

    def __init__(self, features: NDArray[np.float32], room: NDArray[np.floating]) -> None:
        weights = room[:, None] * ~np.isnan(features)
        weights /= np.maximum(weights.sum(0), 1e-30)
        self._mean = np.nansum(weights * features, 0)
        deviation = np.sqrt(np.nansum(weights * (features - self._mean) ** 2, 0))
        varies = deviation > 1e-4 * np.abs(self._mean) + 1e-9
        self._scale = np.divide(1, deviation, out=np.zeros_like(deviation), where=varies)

        random = np.random.RandomState(0)
        directions = random.randn(len(deviation), RANDOM_FEATURES) / np.sqrt(max(int(varies.sum()), 1))
        self._directions = directions.astype(np.float32)
        self._shifts = (0.7 * random.randn(RANDOM_FEATURES)).astype(np.float32)

    def _standardised(self, features: NDArray[np.float32]) -> NDArray[np.float32]:
        """An unknown feature is taken to be average."""
        standardised = features - self._mean.astype(np.float32)
        standardised *= self._scale.astype(np.float32)
        standardised[np.isnan(standardised)] = 0
        return standardised.clip(-3, 3, out=standardised)

    def _folded(self, standardised: NDArray[np.float32]) -> NDArray[np.float32]:
        """|projection + shift|, which is a random feature plus 1. It is worked out in place, for every built cell."""
        projected = standardised @ self._directions
        projected += self._shifts
        return np.abs(projected, out=projected)

    def __call__(self, features: NDArray[np.float32]) -> NDArray[np.float32]:
        """A row of terms for each row of features."""
        standardised = self._standardised(features)
        return np.hstack([self._folded(standardised) - 1, standardised])

    def scores(self, features: NDArray[np.float32], coefficients: NDArray[np.float32]) -> NDArray[np.float32]:
        """Each row's terms times the coefficients, without ever holding all the terms."""
        of_random, of_features = np.split(coefficients, [RANDOM_FEATURES])
        padded = np.pad(self._standardised(features), ((0, -len(features) % PART_ROWS), (0, 0)))
        parts = padded.reshape(-1, PART_ROWS, features.shape[1])
        chunks = np.array_split(parts, len(parts) // PARTS_AT_ONCE + 1)
        scores = np.concatenate([self._folded(chunk) @ of_random + chunk @ of_features for chunk in chunks])
        return scores.ravel()[: len(features)] - of_random.sum()


def occupancy(score: NDArray[np.floating]) -> NDArray[np.floating]:
    """About 1 at a score of 0. It grows only linearly, so a cell unlike any counted one cannot draw a zone's people."""
    return LEAST_OCCUPANCY + np.logaddexp(0, 2 * score.astype(float) + SOFTPLUS_SHIFT) / 2


def _occupancy_slope(score: NDArray[np.floating]) -> NDArray[np.floating]:
    return special.expit(2 * score + SOFTPLUS_SHIFT)


def _covariance(first_m: NDArray[np.floating], second_m: NDArray[np.floating], length_m: float) -> NDArray[np.floating]:
    """Of the log level, between two sets of places."""
    return OVERALL_VARIANCE + LOCAL_VARIANCE * np.exp(-spatial.distance.cdist(first_m, second_m) / length_m)


@dataclass(frozen=True)
class Fit:
    """A fitted occupancy model."""

    coefficients: NDArray[np.float32]  # a cell's terms times these are its score
    places_m: NDArray[np.floating]  # of the training zones
    correlation_length_m: float
    dual_weights: NDArray[np.floating]  # a place's covariances with the training zones times these are its log level
    rate: float  # people for each unit of room × occupancy, at a level of 1

    def rates(self, places_m: NDArray[np.floating]) -> NDArray[np.floating]:
        """People for each unit of room × occupancy, at these places."""
        log_levels = [
            _covariance(part, self.places_m, self.correlation_length_m) @ self.dual_weights
            for part in np.array_split(places_m, len(places_m) // PLACES_AT_ONCE + 1)
        ]
        return self.rate * np.exp(np.concatenate(log_levels))


def _neighbour_distance_m(places_m: NDArray[np.floating]) -> float:
    distances_m, _ = spatial.cKDTree(places_m).query(places_m, 2)  # each place's nearest is itself
    return max(float(np.median(distances_m[:, 1])), 1.0)


def _noise(people: NDArray[np.floating], expected: NDArray[np.floating]) -> NDArray[np.floating]:
    """The variance of each zone's relative error: 1 for a typical zone, and more for a small one or an outlier."""
    typical = people.mean()
    noise = 0.3 + 0.7 * typical / np.maximum(expected, 0.01 * typical)  # the second part is Poisson's
    log_error = np.log((people + 0.05 * typical) / (expected + 0.05 * typical))
    return noise * np.sqrt(1 + log_error**2 / (noise * OUTLIER**2))


def fit(
    rooms: sparse.csr_matrix, terms: NDArray[np.float32], people: NDArray[np.floating], places_m: NDArray[np.floating]
) -> Fit:
    """Robust Poisson regression by Gauss-Newton steps. `rooms` has a row a zone and a column a row of `terms`."""
    length_m = CORRELATION_LENGTH * _neighbour_distance_m(places_m)
    covariance = _covariance(places_m, places_m, length_m)
    rate = people.sum() / rooms.sum()
    coefficients = np.zeros(terms.shape[1], np.float32)
    dual_weights = np.zeros(len(people))
    for step in range(STEPS if people.any() else 0):
        score = terms @ coefficients
        occupied_room = rooms @ occupancy(score)
        log_level = covariance @ dual_weights
        expected = rate * occupied_room * np.exp(log_level)

        # Near the present fit, a zone's log people are linear in the coefficients, with this gradient.
        room_slopes = (rooms @ sparse.diags(_occupancy_slope(score))).astype(np.float32)
        gradient = room_slopes @ terms / occupied_room[:, None]
        residual = np.minimum(people / expected - 1, LARGEST_RESIDUAL)
        target = gradient @ coefficients + log_level + residual

        # Solved in the dual, one unknown a zone, which gives the coefficients and the level together.
        kernel = gradient @ (gradient.T / RIDGE_PENALTY)
        kernel += covariance
        kernel[np.diag_indices_from(kernel)] += _noise(people, expected)
        solved = linalg.cho_solve(linalg.cho_factor(kernel.T, lower=True, overwrite_a=True), target, check_finite=False)
        pace = DAMPING if step else 1.0
        coefficients += pace * (gradient.T @ solved / RIDGE_PENALTY - coefficients)
        dual_weights += pace * (solved - dual_weights)

    # Discounting outliers leans towards the median zone; totals need the mean.
    levelled_room = rooms @ occupancy(terms @ coefficients) * np.exp(covariance @ dual_weights)
    return Fit(coefficients, places_m, length_m, dual_weights, float(people.sum() / levelled_room.sum()))
