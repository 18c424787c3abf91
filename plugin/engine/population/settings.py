"""What the user chooses or assumes about allocation."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import Enum

from ..runtime.language import stored, tr

HOUSEHOLD = 5.0  # the people assumed in a dwelling that is known to be one, such as a counted home or a family tent


class Method(Enum):
    """How a zone's people are shared among its cells. The last two are the HRSL paper's."""

    LEARNED = stored("Learned occupancy")
    EQUAL_SHARES = stored("Equal shares for settled cells")
    BUILT_AREA = stored("By built area")


@dataclass(frozen=True)
class Settings:
    """The settings of allocation. Where no count gives a rate, a figure given here replaces the first estimate's."""

    method: Method = Method.LEARNED
    people_per_dwelling: float | None = None
    inhabited_share: float = 1.0  # of the buildings
    roof_m2_per_person: float | None = None  # replaces people per dwelling
    smallest_dwelling_m2: float = 5.0
    m2_per_dwelling: float | None = None  # for building grids that do not count buildings
    buffer_m: float = 0.0  # the width of the coastal buffer
    camp: bool = False  # the buildings are a camp's shelters

    @property
    def has_own_rate(self) -> bool:
        """Whether the user said how many people the buildings hold."""
        return bool(self.people_per_dwelling or self.roof_m2_per_person)

    def with_households(self) -> Settings:
        """For when the user says how many dwellings there are. Each holds a household, which a building need not."""
        return self if self.has_own_rate else replace(self, people_per_dwelling=HOUSEHOLD)

    def assumption(self) -> str:
        """What stands in for counts, in words that follow 'assumes'."""
        if self.roof_m2_per_person:
            rate = tr("{roof_m2_per_person:g} m² of roof a person", roof_m2_per_person=self.roof_m2_per_person)
        elif self.people_per_dwelling:
            rate = tr("{people_per_dwelling:g} people per dwelling", people_per_dwelling=self.people_per_dwelling)
        elif self.camp:
            rate = tr("that shelters are as full as camps are planned to be")
        else:
            rate = tr("that buildings hold as many people as similar ones in other countries")
        if self.inhabited_share == 1:
            return rate
        return tr("{rate}, with {share:.0%} of buildings inhabited", rate=rate, share=self.inhabited_share)
