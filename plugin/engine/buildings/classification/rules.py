"""The ways in which pixels can get their class."""

from enum import Enum

from ...runtime.language import stored

MOST_CLASSES = 40  # a field with more values than this holds names or numbers, not classes


class Rule(Enum):
    """How pixels get their class. Each value is the name that users see."""

    LIKELIHOOD = stored("Maximum likelihood")
    DISTANCE = stored("Minimum distance")
    CLUSTERS = stored("K-means")
    BACKSCATTER = stored("Radar backscatter alone")
