"""A network of one hidden layer that shifts another's logits, and how to fit it."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import special

HIDDEN = 32
BATCH = 512
LEARNING_RATE = 0.01
WEIGHT_DECAY = 0.05
DROPOUT = 0.25
# OpenBLAS gives any larger product to threads that spin while they wait, which on a busy machine
# is many times slower than one thread. Its thread count belongs to all of QGIS, so a batch is multiplied in parts.
PART_ROWS = 16


class Examples(NamedTuple):
    """What a head learns from, a row for each example."""

    features: NDArray[np.floating]
    logits: NDArray[np.floating]  # the network's own; a column for each that the head shifts
    targets: NDArray[np.floating]  # probabilities
    weights: NDArray[np.number]  # how often each is drawn

    def where(self, chosen: NDArray[np.bool_] | NDArray[np.integer]) -> Examples:
        """Some of the examples."""
        return Examples._make(values[chosen] for values in self)


class Head(NamedTuple):
    """The weights of the hidden layer and of the output."""

    hidden_weights: NDArray[np.floating]
    hidden_biases: NDArray[np.floating]
    weights: NDArray[np.floating]
    biases: NDArray[np.floating]

    @classmethod
    def idle(cls, features: int, shifts: int) -> Head:
        """A head that shifts nothing."""
        return cls(*(np.zeros(shape, np.float32) for shape in ((features, HIDDEN), HIDDEN, (HIDDEN, shifts), shifts)))

    def shifts(self, features: NDArray[np.floating]) -> NDArray[np.floating]:
        """What to add to the logits, for a row of features each."""
        return np.maximum(features @ self.hidden_weights + self.hidden_biases, 0) @ self.weights + self.biases


def _gradients(head: Head, features: np.ndarray, logits: np.ndarray, targets: np.ndarray) -> Head:
    """Of a batch's mean cross-entropy, for each of the head's arrays."""
    features, logits, targets = (rows.reshape(-1, PART_ROWS, rows.shape[1]) for rows in (features, logits, targets))
    hidden = np.maximum(features @ head.hidden_weights + head.hidden_biases, 0)
    errors = special.expit(logits + hidden @ head.weights + head.biases) - targets
    errors = errors.astype(np.float32) / BATCH
    hidden_errors = errors @ head.weights.T * (hidden > 0)
    by_part = (
        features.swapaxes(1, 2) @ hidden_errors,
        hidden_errors.sum(1),
        hidden.swapaxes(1, 2) @ errors,
        errors.sum(1),
    )
    return Head._make(gradients.sum(0) for gradients in by_part)


def fit_head(examples: Examples, steps: int) -> Head:
    """Adam on cross-entropy, from a head that shifts nothing. The same examples always give the same head."""
    rng = np.random.default_rng(0)
    count, width = examples.features.shape
    drawn = rng.choice(count, (steps, BATCH), p=examples.weights / examples.weights.sum())
    sample = examples.features[drawn[:20].ravel()].astype(np.float32)
    mean = sample.mean(0)
    spread = sample.std(0) + 0.1 * sample.std() + 1e-6
    head = Head.idle(width, examples.logits.shape[1])
    head.hidden_weights[:] = rng.normal(0, width**-0.5, head.hidden_weights.shape)
    moments = [np.zeros((2, *values.shape), np.float32) for values in head]
    scale = 1 / (spread * np.float32(1 - DROPOUT))
    for step, rows in enumerate(drawn, 1):
        features = examples.features[rows].astype(np.float32, copy=False)
        features -= mean
        features *= scale
        features *= rng.random((BATCH, width), np.float32) > DROPOUT
        gradients = _gradients(head, features, examples.logits[rows], examples.targets[rows])
        rate = LEARNING_RATE * min(1, 2 * (1 - step / (steps + 1)))
        for values, gradient, (first, second) in zip(head, gradients, moments):
            first += 0.1 * (gradient - first)
            second += 0.01 * (gradient**2 - second)
            direction = first / (1 - 0.9**step) / (np.sqrt(second / (1 - 0.99**step)) + 1e-8)
            values -= rate * (direction + WEIGHT_DECAY * values)
    # Fold the standardisation into the weights, so that the head takes features as they come.
    weights = head.hidden_weights / spread[:, None]
    return head._replace(hidden_weights=weights, hidden_biases=head.hidden_biases - mean @ weights)
