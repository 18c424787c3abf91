"""The classes and colours that the map layers and the report share."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ..runtime.language import tr

DENSITY_BREAKS = (1000, 2500, 5000, 10_000, 20_000, 40_000)
# It darkens steadily, so it reads without colour vision and in print.
PEOPLE_COLOURS = ("#fff0f0", "#fcd0cd", "#faa6b8", "#f768a1", "#d42a91", "#91017a", "#49006a")
ERROR_COLOURS = {
    tr("Overestimated by more than 100%"): "#8c2d04",
    tr("Overestimated by 50 to 100%"): "#ffb000",
    tr("Within 50%"): "#f2f2ea",
    tr("Underestimated by more than 50%"): "#1a8cff",
    tr("Not scored"): "#a8a8a8",
}
WITHIN = 2
PERCENTILES = (90, 95, 99)  # of people, for distances


def class_labels(breaks: Sequence[float]) -> list[str]:
    return [
        tr("Up to {breaks:,}", breaks=breaks[0]),
        *(tr("{low:,} to {high:,}", low=low, high=high) for low, high in zip(breaks, breaks[1:])),
        tr("Over {breaks:,}", breaks=breaks[-1]),
    ]


def error_class(rel_delta: np.ndarray) -> np.ndarray:
    """Positions in ERROR_COLOURS."""
    return np.select([rel_delta < -100, rel_delta < -50, rel_delta <= 50, rel_delta > 50], [0, 1, WITHIN, 3], 4)
