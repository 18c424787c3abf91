"""What the user chooses or assumes about allocation."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum

from ..runtime.language import stored, tr


class Method(Enum):
    """How a zone's people are shared among its cells. The last two are the HRSL paper's."""

    LEARNED = stored("Learned occupancy")
    EQUAL_SHARES = stored("Equal shares for settled cells")
    BUILT_AREA = stored("By built area")


@dataclass(frozen=True)
class Settings:
    """The settings of allocation. The default figures are assumptions, for the user to replace with local ones."""

    method: Method = Method.LEARNED
    people_per_dwelling: float = 5.0  # where no count gives a rate
    inhabited_share: float = 1.0  # of the buildings
    roof_m2_per_person: float | None = None  # replaces people per dwelling
    smallest_dwelling_m2: float = 5.0
    m2_per_dwelling: float | None = None  # for building grids that do not count buildings
    buffer_m: float = 0.0  # the width of the coastal buffer

    def assumption(self) -> str:
        """What stands in for counts, in words."""
        share = ""
        if self.inhabited_share < 1:
            share = tr(", with {inhabited_share:.0%} of buildings inhabited", inhabited_share=self.inhabited_share)
        if self.roof_m2_per_person:
            return tr(
                "{roof_m2_per_person:g} m² of roof a person{share}",
                roof_m2_per_person=self.roof_m2_per_person,
                share=share,
            )
        return tr(
            "{people_per_dwelling:g} people per dwelling{share}",
            people_per_dwelling=self.people_per_dwelling,
            share=share,
        )
