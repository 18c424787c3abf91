"""What a population grid keeps of a survey, so that counted people are a floor in every later query.

A surveyed area is cut out of the zones that it lies in. The zone table then has a row for the land that is left of each
zone, followed by a counted row for each surveyed area's part of each zone.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..runtime.arithmetic import ratio
from .error_model import ASSUMED_LOG_ERROR, ErrorModel

# A judgement: households that gave no size may be this much smaller or larger than those that did, all of them alike.
IMPUTED_ERROR = 1 / 3
IMPUTED_CHANCE = 2.0  # times the root of their people: the 90% margin if households of five vary by over half of that


def imputed_margins(people: NDArray[np.floating]) -> tuple[NDArray[np.floating], NDArray[np.floating]]:
    """How many fewer and more there could be than so many supposed people."""
    margin = np.hypot(IMPUTED_ERROR * people, IMPUTED_CHANCE * np.sqrt(people))
    return np.minimum(margin, people), margin


class DesignError(NamedTuple):
    """The error of a survey whose plots were drawn by chance. It depends on people alone, so zones leave no trace."""

    of_total: float  # half the 90% interval of log(true / estimate), for all the uncounted land that they stand for
    people: float  # estimated on that land

    def bounds(
        self, people: NDArray[np.floating], evenly: NDArray[np.floating], plots: ErrorModel
    ) -> tuple[NDArray[np.floating], NDArray[np.floating]]:
        """For so many uncounted people, of whom `evenly` had no buildings to go by.

        A small area errs as a plot does. That error fades as the area nears the whole, whose error is the design's.
        """
        own_share = np.sqrt(np.clip(1 - ratio(people, np.full(len(people), self.people)), 0, 1))
        spreading = 2 * ASSUMED_LOG_ERROR * ratio(evenly, people)
        widening = plots.widening(people)
        below = np.hypot(self.of_total, own_share * np.hypot(plots.low * widening, spreading))
        above = np.hypot(self.of_total, own_share * np.hypot(plots.high * widening, spreading))
        return people * np.exp(-below), people * np.exp(above)


@dataclass(frozen=True)
class Surveyed:
    """Arrays have one entry a row of the zone table."""

    zone: NDArray[np.int64]  # that the row is part of
    # Only an area's whole count is known, and not how a boundary divides it. So its rows err together.
    first_row: NDArray[np.int64]  # of those that share this row's count
    imputed_share: NDArray[np.floating]  # of the people, those supposed for households that gave no size
    design: DesignError | None = None

    @property
    def is_surveyed(self) -> NDArray[np.bool_]:
        """The rows of surveyed areas."""
        return self.zone != np.arange(len(self.zone))

    def to_json(self) -> dict[str, Any]:
        """As plain lists."""
        return {
            "zone": self.zone.tolist(),
            "first_row": self.first_row.tolist(),
            "imputed_share": self.imputed_share.round(8).tolist(),
            "design": self.design._asdict() if self.design else None,
        }

    @classmethod
    def from_json(cls, kept: dict[str, Any]) -> Surveyed:
        """The reverse of `to_json`."""
        return cls(
            zone=np.array(kept["zone"], np.int64),
            first_row=np.array(kept["first_row"], np.int64),
            imputed_share=np.array(kept["imputed_share"], float),
            design=DesignError(**kept["design"]) if kept["design"] else None,
        )
