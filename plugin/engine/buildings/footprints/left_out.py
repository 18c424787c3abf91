"""How many of a layer's features were left out, and why."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from enum import Enum

from ...runtime.errors import ZoneError
from ...runtime.language import stored, tr


class Reason(Enum):
    """Why a feature was left out. Each value follows a number in the log."""

    NOT_A_BUILDING = stored("tagged as something other than a building")
    DOUBTED = stored("below the least confidence")
    UNREADABLE = stored("with a missing or broken shape")
    TOO_LARGE = stored("too large to be a building")
    OUTSIDE = stored("outside the mapped area")


# A few bad shapes are in every real layer. More than this many, and than this share, mean that it is being misread.
FEW_FAULTS = 2
MOST_FAULTY_SHARE = 0.1


def no_buildings(layer: str) -> ZoneError:
    """The error for a layer with nothing in it."""
    return ZoneError(
        tr("'{layer}' has no buildings. Choose another layer, or clear its filter or selection.", layer=layer)
    )


@dataclass
class FeatureCounts:
    """Filled in as a layer is read and gridded."""

    features: int = 0
    left_out: Counter[Reason] = field(default_factory=Counter)
    buildings: int = 0  # in the grid; an outline may hold several
    points_without_area: int = 0

    def add(self, batch: FeatureCounts) -> None:
        """Take in those of one batch."""
        self.features += batch.features
        self.left_out.update(batch.left_out)
        self.points_without_area += batch.points_without_area

    @property
    def skipped(self) -> int:
        """How many features were left out, for any reason."""
        return sum(self.left_out.values())

    def reasons(self) -> str:
        """The numbers left out, each with its reason."""
        return "; ".join(f"{self.left_out[reason]:,} {tr(reason.value)}" for reason in Reason if self.left_out[reason])

    def lines(self) -> list[str]:
        """What was left out or assumed, for the log."""
        lines = []
        if self.skipped:
            lines.append(tr("Features skipped: {reasons}.", reasons=self.reasons()))
        if self.points_without_area:
            lines.append(tr("Points with no roof area, taken as 60 m²: {count:,}.", count=self.points_without_area))
        return lines

    def _has_many(self, reason: Reason) -> bool:
        candidates = self.features - self.left_out[Reason.NOT_A_BUILDING]
        return self.left_out[reason] > max(FEW_FAULTS, MOST_FAULTY_SHARE * candidates)

    def check(self, layer: str) -> None:
        """Once all is read, stop unless what is left can stand for the layer's buildings."""
        if self._has_many(Reason.UNREADABLE):
            raise ZoneError(
                tr(
                    "{count:,} of the {features:,} features of '{layer}' have no polygon or point that can be read. "
                    "Check its coordinates and their reference system, or filter those features out.",
                    count=self.left_out[Reason.UNREADABLE],
                    features=self.features,
                    layer=layer,
                )
            )
        if self._has_many(Reason.TOO_LARGE):
            raise ZoneError(
                tr(
                    "{count:,} polygons of '{layer}' are too large to be buildings. Choose a layer with a polygon for "
                    "each building, or correct its coordinate reference system.",
                    count=self.left_out[Reason.TOO_LARGE],
                    layer=layer,
                )
            )
        if not self.features:
            raise no_buildings(layer)
        if self.skipped >= self.features:
            raise ZoneError(
                tr(
                    "No feature of '{layer}' counts as a building ({reasons}). Choose a layer of buildings, such as an "
                    "OpenStreetMap file's multipolygons, or a lower least confidence.",
                    layer=layer,
                    reasons=self.reasons(),
                )
            )
