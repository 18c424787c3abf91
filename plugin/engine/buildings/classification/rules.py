"""The ways in which pixels can get their class."""

from enum import Enum

from ...runtime.language import stored

MOST_CLASSES = 40


class Rule(Enum):
    LIKELIHOOD = stored("Maximum likelihood")
    DISTANCE = stored("Minimum distance")
    CLUSTERS = stored("K-means")
    BACKSCATTER = stored("Radar backscatter alone")
