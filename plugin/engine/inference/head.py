"""A network of one hidden layer that shifts another's logits, and how to fit it."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from scipy import special

HIDDEN = 32
BATCH = 512
LEARNING_RATE, DECAY, DROPOUT = 0.01, 0.05, 0.25


class Examples(NamedTuple):
    features: np.ndarray
    logits: np.ndarray  # the network's own; a column for each that the head shifts
    targets: np.ndarray  # probabilities
    weights: np.ndarray  # how often each is drawn

    def where(self, chosen: np.ndarray) -> Examples:
        return Examples(*(values[chosen] for values in self))


class Head(NamedTuple):
    hidden_weights: np.ndarray
    hidden_biases: np.ndarray
    weights: np.ndarray
    biases: np.ndarray

    @classmethod
    def idle(cls, features: int, shifts: int) -> Head:
        return cls(*(np.zeros(shape, np.float32) for shape in ((features, HIDDEN), HIDDEN, (HIDDEN, shifts), shifts)))

    def shifts(self, features: np.ndarray) -> np.ndarray:
        return np.maximum(features @ self.hidden_weights + self.hidden_biases, 0) @ self.weights + self.biases


def fit_head(examples: Examples, steps: int) -> Head:
    """Adam on cross-entropy, from a head that shifts nothing. The same examples always give the same head."""
    rng, (count, width) = np.random.default_rng(0), examples.features.shape
    drawn = rng.choice(count, (steps, BATCH), p=examples.weights / examples.weights.sum())
    sample = examples.features[drawn[:20].ravel()].astype(np.float32)
    mean, spread = sample.mean(0), sample.std(0) + 0.1 * sample.std() + 1e-6
    head = Head.idle(width, examples.logits.shape[1])
    head.hidden_weights[:] = rng.normal(0, width**-0.5, head.hidden_weights.shape)
    moments = [np.zeros((2, *values.shape), np.float32) for values in head]
    for step, rows in enumerate(drawn, 1):
        kept = (rng.random((BATCH, width), np.float32) > DROPOUT) / np.float32(1 - DROPOUT)
        features = (examples.features[rows] - mean) / spread * kept
        hidden = np.maximum(features @ head.hidden_weights + head.hidden_biases, 0)
        errors = special.expit(examples.logits[rows] + hidden @ head.weights + head.biases) - examples.targets[rows]
        errors = errors.astype(np.float32) / BATCH
        blame = errors @ head.weights.T * (hidden > 0)
        rate = LEARNING_RATE * min(1, 2 * (1 - step / (steps + 1)))
        for values, slope, (first, second) in zip(
            head, (features.T @ blame, blame.sum(0), hidden.T @ errors, errors.sum(0)), moments
        ):
            first += 0.1 * (slope - first)
            second += 0.01 * (slope**2 - second)
            values -= rate * (first / (1 - 0.9**step) / (np.sqrt(second / (1 - 0.99**step)) + 1e-8) + DECAY * values)
    weights = head.hidden_weights / spread[:, None]
    return head._replace(hidden_weights=weights, hidden_biases=head.hidden_biases - mean @ weights)
